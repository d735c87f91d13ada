"""Hands to draw beside feedback."""

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.hands import Hand


def hand_of(values: list[int]) -> Hand:
    """Cards with these values, and a suit each so that they draw as real ones."""
    return Hand([f"{'A' if v == ACE else v}{'SHDC'[n % 4]}" for n, v in enumerate(values)])


def hand_worth(total: int, soft: bool = False) -> Hand:
    """Some hand with this total."""
    if soft:
        return hand_of([ACE, 5, 5] if total == 21 else [ACE, ACE if total == 12 else total - ACE])
    if total > 20:
        return hand_of([10, 6, total - 16])
    return hand_of([10, total - 10] if total >= 12 else [total - 2, 2])


def facing(total: int, soft: bool, upcard: int) -> tuple[tuple[str, Hand], ...]:
    return ("You", hand_worth(total, soft)), ("Dealer", hand_of([upcard]))
