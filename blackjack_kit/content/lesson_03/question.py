"""The prediction."""

from blackjack_kit.content.experiments import next_card

HOLE_CARD = next_card(
    "hole card",
    "The dealer shows a 6. How many times in 100 is the hole card worth 10?",
    lambda card: card.value == 10,
    seen="6",
)
