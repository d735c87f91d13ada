"""Every hand a player can hold and every hand a dealer can end on, found by asking the engine.

Order does not change a hand's chance or its worth, so a hand here is a count of each value.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from blackjack_kit.engine.hands import add_card, final, may_hit
from blackjack_kit.engine.rules import Rules
from blackjack_kit.odds.grid import DEALER_FINALS, VALUES, Bools, Floats, Ints, row_of
from blackjack_kit.odds.rule_keys import for_dealer

Counts = tuple[int, ...]
NO_CARDS = (0,) * len(VALUES)


def _with(hand: Counts, index: int) -> Counts:
    return (*hand[:index], hand[index] + 1, *hand[index + 1 :])


@dataclass(frozen=True)
class PlayerHands:
    """The 3,072 hands of two or more cards that have not bust, smallest first."""

    counts: Ints  # [hand, value]
    total: Ints
    soft: Ints
    may_hit: Bools
    row: Ints  # Its row in the grid, if the player stands.
    after: Ints  # [hand, value]: the hand after drawing that value; one past the last is a bust.
    before: Ints  # [hand, value]: the hand that drew it; one past the last if there is none.
    by_size: list[slice]


@cache
def player_hands() -> PlayerHands:
    level: dict[Counts, tuple[int, bool]] = {NO_CARDS: (0, False)}
    states: dict[Counts, tuple[int, bool]] = {}
    draws, by_size = [], []
    while level:
        if sum(next(iter(level))) >= 2:
            by_size.append(slice(len(states), len(states) + len(level)))
            states |= level
        bigger = {}
        for hand, (total, soft) in level.items():
            for index, value in enumerate(VALUES):
                state = add_card(total, soft, value)
                if state[0] > 21:
                    continue
                bigger[drawn := _with(hand, index)] = state
                if by_size:
                    draws.append((hand, index, drawn))
        level = bigger
    number = {hand: n for n, hand in enumerate(states)}
    source, card, target = np.array([(number[a], i, number[b]) for a, i, b in draws]).T
    after, before = np.full((2, len(states), len(VALUES)), len(states))
    after[source, card], before[target, card] = target, source
    facts = [
        (total, soft, may_hit(total, soft, sum(hand)), row_of(final(total, sum(hand))))
        for hand, (total, soft) in states.items()
    ]
    totals, softs, choices, rows = np.array(facts).T
    return PlayerHands(
        np.array(list(states)), totals, softs, choices > 0, rows, after, before, by_size
    )


@dataclass(frozen=True)
class DealerHands:
    """The dealer's finished hands, upcard included: 3,357 when standing on all 17s."""

    counts: Ints  # [hand, value]
    column: Ints  # Its column in the grid.
    orders: Floats  # [hand, upcard]: in how many orders the dealer can draw exactly these cards.


def dealer_hands(rules: Rules) -> DealerHands:
    return _dealer_hands(for_dealer(rules))


@cache
def _dealer_hands(rules: Rules) -> DealerHands:
    level = {
        (_with(NO_CARDS, index), *add_card(0, False, value)): np.eye(len(VALUES))[index]
        for index, value in enumerate(VALUES)
    }
    finished = []
    while level:
        bigger: dict[tuple[Counts, int, bool], Floats] = defaultdict(lambda: np.zeros(len(VALUES)))
        for (hand, total, soft), orders in level.items():
            if rules.dealer_hits(total, soft):
                for index, value in enumerate(VALUES):
                    bigger[_with(hand, index), *add_card(total, soft, value)] += orders
            else:
                finished.append((hand, DEALER_FINALS.index(final(total, sum(hand))), orders))
        level = bigger
    return DealerHands(*map(np.array, zip(*finished, strict=True)))
