"""Counting the ways to be dealt two cards."""

from itertools import product

from blackjack_kit.engine.cards import RANKS, SUITS
from blackjack_kit.engine.hands import Hand


def deals_by_rank(decks: int) -> dict[tuple[str, str], int]:
    """{(first rank, second rank): the ways to be dealt them in that order}"""
    each = decks * len(SUITS)
    return {(a, b): each * (each - (a == b)) for a, b in product(RANKS, RANKS)}


def all_deals(decks: int) -> int:
    return sum(deals_by_rank(decks).values())


def blackjacks(decks: int) -> int:
    return sum(ways for pair, ways in deals_by_rank(decks).items() if Hand(pair).is_blackjack)
