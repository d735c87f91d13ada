"""Every hand a player can hold and every hand a dealer can end on, found by asking the engine.

Order does not change a hand's chance or its worth, so a hand here is a count of each value.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from blackjack_kit.engine.finished import Draws, Values
from blackjack_kit.engine.hands import add_card, may_hit
from blackjack_kit.odds.grid import VALUES, Bools, Columns, Floats, Ints, place_in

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
    facts = [(total, soft, may_hit(total, soft, sum(h))) for h, (total, soft) in states.items()]
    totals, softs, choices = np.array(facts).T
    return PlayerHands(np.array(list(states)), totals, softs, choices > 0, after, before, by_size)


@dataclass(frozen=True)
class FinishedHands:
    """The player's hands, followed by the 9,434 busts."""

    values: list[Values]
    total: list[int]
    after: Ints  # [hand that may hit, value]
    bust_counts: Ints  # [bust, value]


@cache
def finished_hands() -> FinishedHands:
    hands, cards = player_hands(), np.array(VALUES)
    values = [tuple(cards.repeat(counts).tolist()) for counts in hands.counts]
    totals, after, busts = hands.total.tolist(), hands.after.copy(), dict[Values, int]()
    busting = (hands.after == len(values)) & hands.may_hit[:, None]
    firsts, numbers = [], []
    for hand, index in np.argwhere(busting).tolist():
        bust = tuple(sorted((*values[hand], VALUES[index])))
        if bust not in busts:
            busts[bust] = len(totals)
            totals.append(add_card(totals[hand], False, VALUES[index])[0])
            firsts.append((hand, index))
        numbers.append(busts[bust])
    after[busting] = numbers
    before, card = np.array(firsts).T
    counts = hands.counts[before] + np.eye(len(VALUES), dtype=int)[card]
    return FinishedHands([*values, *busts], totals, after, counts)


@dataclass(frozen=True)
class DealerHands:
    """The dealer's finished hands, upcard included: 3,357 when standing on all 17s."""

    counts: Ints  # [hand, value]
    orders: Floats  # [hand, upcard]: in how many orders the dealer can draw exactly these cards.
    column: Ints  # [hand]: the place of its final
    columns: Columns  # among these.


@lru_cache(maxsize=16)
def dealer_hands(draws: Draws, columns: Columns) -> DealerHands:
    level = {
        (_with(NO_CARDS, index), *add_card(0, False, value)): np.eye(len(VALUES))[index]
        for index, value in enumerate(VALUES)
    }
    finished = []
    while level:
        bigger: dict[tuple[Counts, int, bool], Floats] = defaultdict(lambda: np.zeros(len(VALUES)))
        for (hand, total, soft), orders in level.items():
            if (total, soft) in draws:
                for index, value in enumerate(VALUES):
                    bigger[_with(hand, index), *add_card(total, soft, value)] += orders
            else:
                finished.append((hand, place_in(columns, total, sum(hand)), orders))
        level = bigger
    counts, column, orders = map(np.array, zip(*finished, strict=True))
    return DealerHands(counts, orders, column, columns)
