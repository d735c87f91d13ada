"""The prediction."""

from blackjack_kit.authoring import Hand
from blackjack_kit.content.experiments import next_card

ACE_DROPS = next_card(
    "ace",
    "You hold an ace and a 6, and take one more card. How many times in 100 does the new "
    "card leave you with no ace counting 11?",
    lambda card: not Hand(["A", "6", card]).is_soft,
    seen="A 6",
)
