"""The prediction."""

from blackjack_kit.content.experiments import rule_cost

PAYOUT = rule_cost("payout", "blackjack pays 1:1 instead of 3:2", "blackjack_pays")
