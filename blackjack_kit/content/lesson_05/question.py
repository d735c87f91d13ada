"""The prediction."""

from blackjack_kit.content.experiments import rule_cost

TIES = rule_cost(
    "ties",
    "A casino changes one rule: ties now go to the house. "
    "For every 100 chips bet, how many more does a perfect player lose?",
    "ties",
)
