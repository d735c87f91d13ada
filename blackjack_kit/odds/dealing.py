"""One round at thousands of tables at once, through lookup tables built by asking the engine.

A hand and the upcard it faces are one number, its code. Codes are spaced 100 apart, so that a
code plus the next two cards, as a two-digit number, indexes a flat table.

Cards are single bytes. Widen an array before it can pass 255: under NumPy 1, multiplying it by a
wider scalar does not.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from blackjack_kit.engine.hands import Final, add_card, final
from blackjack_kit.engine.rules import Rules
from blackjack_kit.odds.chart import TOTALS, Chart
from blackjack_kit.odds.grid import ACE_INDEX, DEALER_FINALS, SHAPE, VALUES, Bools, Ints, row_of
from blackjack_kit.odds.rule_keys import for_dealing
from blackjack_kit.odds.shoes import Shoes

State = tuple[int, bool] | Final  # A (total, soft), or "blackjack" or "bust".
STATES: tuple[State, ...] = (*TOTALS, (21, False), "blackjack", "bust")
_CARDS = len(VALUES)
_SPACING = _CARDS**2
_SITUATIONS = [(upcard, state) for upcard in range(_CARDS) for state in STATES]


def _code(upcard: int, total: int, soft: bool, card_count: int) -> int:
    end = final(total, card_count)
    state = end if isinstance(end, str) else (total, soft)
    return (upcard * len(STATES) + STATES.index(state)) * _SPACING


def _by_code(answer: Callable[[int, State], int]) -> Ints:
    return np.repeat([int(answer(*situation)) for situation in _SITUATIONS], _SPACING)


@cache
def _tables() -> tuple[Ints, Ints, Ints]:
    """The code for an upcard and two cards; then a code's place in the grid, for a player and for
    the dealer. The grid's insured half takes every round in which an ace shows."""

    def end(state: State) -> Final:
        return state[0] if isinstance(state, tuple) else state

    pairs = [
        _code(up, *add_card(*add_card(0, False, first), second), 2)
        for up in range(_CARDS)
        for first in VALUES
        for second in VALUES
    ]
    rows = _by_code(lambda up, state: (up == ACE_INDEX) * SHAPE[1] + row_of(end(state)))
    columns = _by_code(lambda _, s: DEALER_FINALS.index(end(s)) if end(s) in DEALER_FINALS else 0)
    return np.array(pairs, dtype=np.int16), rows * SHAPE[2], columns


@cache
def _after_one_card() -> Ints:
    """[situation, card]: the next code."""
    return np.array(
        [
            [
                _code(up, *add_card(*state, value), 3) if isinstance(state, tuple) else 0
                for value in VALUES
            ]
            for up, state in _SITUATIONS
        ]
    )


class Drawer:
    """Plays hands out, up to two cards at a step."""

    def __init__(self, hits: Callable[[int, bool, int], bool]) -> None:
        self._hits: Bools = (
            _by_code(lambda up, s: isinstance(s, tuple) and hits(*s, VALUES[up])) > 0
        )
        index = np.arange(len(self._hits))
        codes, used = index - index % _SPACING, np.zeros_like(index)
        for card in (index % _SPACING // _CARDS, index % _CARDS):
            used += self._hits[codes]
            codes = np.where(self._hits[codes], _after_one_card()[codes // _SPACING, card], codes)
        self._codes, self._used = codes.astype(np.int16), used.astype(np.uint8)

    def play(self, codes: Ints, shoes: Shoes, place: Ints) -> Ints:
        """The finished hands. Moves `place` past the cards they took."""
        codes, moved = self._step(codes, shoes, place)
        place += moved
        live = self._hits.take(codes).nonzero()[0]
        while live.size:
            at = place.take(live)
            now, moved = self._step(codes.take(live), shoes, at)
            codes[live], place[live] = now, at + moved
            live = live.compress(self._hits.take(now))
        return codes

    def _step(self, codes: Ints, shoes: Shoes, at: Ints) -> tuple[Ints, Ints]:
        index = (codes + shoes.take_two(at)).astype(np.intp)
        used = self._used.take(index)
        moved = used if shoes.stride == 1 else used.astype(np.intp) * shoes.stride
        return self._codes.take(index), moved


@dataclass(frozen=True, eq=False)
class Plan:
    """All that decides which cards are drawn. Payouts play no part in it."""

    player: Drawer
    dealer: Drawer
    rules: Rules


def plan_for(rules: Rules, chart: Chart) -> Plan:
    return _plan(chart, for_dealing(rules))


@lru_cache(maxsize=32)
def _plan(chart: Chart, rules: Rules) -> Plan:
    dealer = Drawer(lambda total, soft, _: rules.dealer_hits(total, soft))
    return Plan(Drawer(chart), dealer, rules)


def play_round(shoes: Shoes, plan: Plan, seats: int) -> tuple[Ints, Ints]:
    """[seat, table]: each hand's cell in the flat grid. Then where each table's cards ended."""
    pairs, rows, columns = _tables()
    european, peeks = plan.rules.hole_card == "european", plan.rules.hole_card == "peek"
    dealt = shoes.take(shoes.start, 2 * seats + (1 if european else 2))
    place = shoes.start + len(dealt) * shoes.stride
    upcard, hole = dealt[seats], dealt[-1]
    blackjack = _code(0, 21, True, 2)
    peeked = pairs.take(upcard * _CARDS + hole) == blackjack if peeks else None
    cells = np.empty((seats, len(place)), dtype=np.intp)
    for seat in range(seats):
        hand = pairs.take(
            upcard.astype(np.int16) * _SPACING + (dealt[seat] * _CARDS + dealt[seats + 1 + seat])
        )
        if peeked is None:
            hand = plan.player.play(hand, shoes, place)
        else:  # Where the peek ended the round, a hand that draws nothing stands in.
            played = plan.player.play(np.where(peeked, blackjack, hand), shoes, place)
            hand = np.where(peeked, hand, played)
        cells[seat] = rows.take(hand)
    if european:
        (hole,) = shoes.take(place, 1)
        place += shoes.stride
    cells += columns.take(plan.dealer.play(pairs.take(upcard * _CARDS + hole), shoes, place))
    return cells, place
