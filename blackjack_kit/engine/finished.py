"""A finished hand as a rule of one's own sees it, and every one that there can be."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.hands import EVERY_TOTAL, Final, add_card, final, may_hit

VALUES = tuple(range(2, ACE + 1))
Values = tuple[int, ...]
Shape = tuple[int, int]  # A total, and a number of cards.
Draws = frozenset[tuple[int, bool]]  # Every (total, soft) on which a dealer hits.


@dataclass(frozen=True)
class FinishedHand:
    """All that a rule of your own can ask about.

    >>> game = Table(stack="K 10 A 9").deal()
    >>> hand = game.finished_hands[0]
    >>> hand.outcome, hand.total, hand.card_count, hand.values, hand.upcard, hand.dealer_total
    ('blackjack', 21, 2, (10, 11), 10, 19)
    """

    outcome: str
    total: int  # Over 21 for a bust.
    card_count: int
    values: Values  # Sorted, with every ace as 11.
    upcard: int
    dealer_total: int


class DealerEnd(NamedTuple):
    upcard: int
    total: int
    is_blackjack: bool

    @property
    def final(self) -> Final:
        return final(self.total, 2 if self.is_blackjack else 3)


def draws_of(dealer_hits: Callable[[int, bool], bool]) -> Draws:
    return frozenset(hand for hand in EVERY_TOTAL if dealer_hits(*hand))


@lru_cache
def dealer_ends(draws: Draws) -> tuple[DealerEnd, ...]:
    """Each upcard with each way that this dealer can finish."""
    reached = {add_card(*hand, value) for hand in draws for value in VALUES}
    totals = sorted({total for total, _ in reached - draws})
    drawn = (DealerEnd(upcard, total, False) for upcard in VALUES for total in totals)
    return (*drawn, DealerEnd(10, 21, True), DealerEnd(ACE, 21, True))


@cache
def players_hands(every: bool) -> dict[Shape, list[Values]]:
    """The hands that a player can finish with: all 12,506, or a few of each shape."""
    found: dict[Shape, list[Values]] = {}
    level: dict[Values, tuple[int, bool]] = {
        (value,): add_card(0, False, value) for value in VALUES
    }
    while level:
        bigger = {
            tuple(sorted((*values, value))): add_card(total, soft, value)
            for values, (total, soft) in level.items()
            if may_hit(total, soft, len(values))
            for value in VALUES
        }
        examples = {state: values for values, state in bigger.items()}
        level = bigger if every else {values: state for state, values in examples.items()}
        for values, (total, _) in level.items():
            found.setdefault((total, len(values)), []).append(values)
    return found
