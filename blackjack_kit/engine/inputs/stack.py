"""Checks that the cards somebody names are really in the decks."""

from collections import Counter
from collections.abc import Sequence

from blackjack_kit.engine.cards import SUITS, Card


def take_out(wanted: Sequence[Card], decks: float) -> list[Card]:
    """Find the wanted cards in the decks, choosing a suit for any card that has none."""
    for rank, count in Counter(card.rank for card in wanted).items():
        check_supply("stack", f"cards of rank {rank}", count, len(SUITS) * decks)
    taken = Counter(card for card in wanted if card.suit)
    for card, count in taken.items():
        check_supply("stack", f"copies of {card}", count, decks)
    found = []
    for place, card in enumerate(wanted):
        if not card.suit:
            suits = [SUITS[(place + turn) % len(SUITS)] for turn in range(len(SUITS))]
            card = min((Card(card.rank + suit) for suit in suits), key=taken.__getitem__)
            taken[card] += 1
        found.append(card)
    return found


def check_supply(name: str, what: str, count: int, supply: float) -> None:
    if count > supply:
        raise ValueError(
            f"{name} has {count} {what}, but the decks in play hold only {supply}. "
            "Use fewer of them, or more decks."
        )
