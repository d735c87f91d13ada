"""The prediction."""

from blackjack_kit.content.experiments import next_card

DUE = next_card(
    "due",
    "Normally about 31 cards in 100 are worth 10. The first ten cards from a six-deck shoe "
    "include none. How many times in 100 is the next card worth 10?",
    lambda card: card.value == 10,
    seen="2 3 4 5 6 7 8 9 A 5",
)
