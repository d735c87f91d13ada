"""The prediction."""

from blackjack_kit.content.experiments import rule_cost

PAYOUT = rule_cost(
    "payout",
    "A casino changes one rule: blackjack pays 1:1 instead of 3:2. "
    "For every 100 chips bet, how many more does a perfect player lose?",
    "blackjack_pays",
)
