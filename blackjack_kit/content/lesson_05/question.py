"""The prediction."""

from blackjack_kit.content.experiments import rule_cost

TIES = rule_cost("ties", "ties now go to the house", "ties")
