"""Hands played by their totals at thousands of tables at once, through lookup tables.

A hand and the upcard it faces are one number, its code. Codes are spaced 100 apart, so that a
code plus the next two cards, as a two-digit number, indexes a flat table.

Cards are single bytes. Widen an array before it can pass 255: under NumPy 1, multiplying it by a
wider scalar does not.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from blackjack_kit.engine.hands import add_card
from blackjack_kit.odds.chart import TOTALS
from blackjack_kit.odds.grid import VALUES, Bools, Columns, Ints, place_in
from blackjack_kit.odds.shoes import Shoes

State = tuple[int, bool]  # A total, and whether it is soft.
_BLACKJACK = (0, True)
STATES: tuple[State, ...] = (*TOTALS, _BLACKJACK, *((total, False) for total in range(21, 31)))
_CARDS = len(VALUES)
SPACING = _CARDS**2
_SITUATIONS = [(upcard, state) for upcard in range(_CARDS) for state in STATES]
_CODES = {situation: number * SPACING for number, situation in enumerate(_SITUATIONS)}
BLACKJACK = _CODES[0, _BLACKJACK]


def _by_code(answer: Callable[[int, State], int]) -> Ints:
    return np.repeat([int(answer(*situation)) for situation in _SITUATIONS], SPACING)


@cache
def opening_codes() -> Ints:
    """The code for each upcard and two cards."""
    pairs = [add_card(*add_card(0, False, first), second) for first in VALUES for second in VALUES]
    states = [_BLACKJACK if total == 21 else (total, soft) for total, soft in pairs]
    return np.array([_CODES[up, state] for up in range(_CARDS) for state in states], np.uint16)


@cache
def places_in(finals: Columns) -> Ints:
    """Each code's place among these finals."""
    return _by_code(
        lambda _, s: place_in(finals, 21, 2) if s == _BLACKJACK else place_in(finals, s[0], 3)
    )


@cache
def upcards() -> Ints:
    return _by_code(lambda upcard, _: upcard)


@cache
def _after_one_card() -> Ints:
    """[situation, card]: the next code."""
    return np.array(
        [
            [_CODES[up, add_card(*state, value)] if state in TOTALS else 0 for value in VALUES]
            for up, state in _SITUATIONS
        ]
    )


class Drawer:
    """Plays hands out, up to two cards at a step."""

    def __init__(self, hits: Callable[[int, bool, int], bool]) -> None:
        self._hits: Bools = _by_code(lambda up, s: s in TOTALS and hits(*s, VALUES[up])) > 0
        index = np.arange(len(self._hits))
        codes, used = index - index % SPACING, np.zeros_like(index)
        for card in (index % SPACING // _CARDS, index % _CARDS):
            used += self._hits[codes]
            codes = np.where(self._hits[codes], _after_one_card()[codes // SPACING, card], codes)
        self._codes, self._used = codes.astype(np.uint16), used.astype(np.uint8)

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
