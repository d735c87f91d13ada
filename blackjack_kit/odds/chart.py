"""A strategy written out as a chart: hit or stand, for every total and upcard."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.errors import StrategyError
from blackjack_kit.engine.hands import may_hit
from blackjack_kit.engine.inputs import refusal, whole_number
from blackjack_kit.engine.strategy import (
    Strategy,
    checked_strategy,
    situation,
    strategy_name,
    wants_hit,
)
from blackjack_kit.odds.grid import VALUES, Bools


class Cell(NamedTuple):
    total: int
    soft: bool
    upcard: int

    def __repr__(self) -> str:
        return f"<{situation(*self)}>"


TOTALS = tuple(
    (total, soft)
    for soft, lowest in ((False, 4), (True, 12))
    for total in range(lowest, 22)
    if may_hit(total, soft, card_count=3)
)
CELLS = tuple(Cell(total, soft, upcard) for total, soft in TOTALS for upcard in VALUES)
_PASSES = 5
_SECONDS_OF_ASKING_AGAIN = 2.0  # Only a slow strategy gets fewer passes.


class Inconsistent(StrategyError):
    """A strategy gave two answers to one question."""


@dataclass(frozen=True, init=False, repr=False)
class Chart(Drawable):
    """Chart(my_strategy) asks the function every question. The chart is itself a strategy.

    >>> def careful(total, soft, upcard):
    ...     return total < 17 and (total, soft, upcard) != (16, False, 6)
    >>> Chart(careful).differences(mimic_dealer)
    [<hard 16 against 6>]
    >>> Chart(careful)(16, False, 10)  # True means hit.
    True
    """

    hits: frozenset[Cell]
    # For `best_strategy`: the antes that it loses in a round by seeing only totals, and not cards.
    shortfall: float = field(default=0, compare=False)

    def __init__(self, strategy: Strategy) -> None:
        hits = strategy.hits if isinstance(strategy, Chart) else _interview(strategy)
        object.__setattr__(self, "hits", hits)

    @staticmethod
    def hitting(cells: Iterable[Cell], shortfall: float = 0) -> "Chart":
        """The chart that hits in these cells and stands in the rest."""
        chart = object.__new__(Chart)
        object.__setattr__(chart, "hits", frozenset(cells))
        object.__setattr__(chart, "shortfall", shortfall)
        return chart

    def __call__(self, total: int, soft: bool, upcard: int) -> bool:
        if upcard not in VALUES:
            raise ValueError(f"upcard must be from 2 to 11, where 11 is an ace, not {upcard!r}.")
        if soft not in (True, False):
            raise TypeError(refusal("soft", "True or False", soft))
        if (total, soft) not in TOTALS:  # A finished hand stands; a lone card plays as hard.
            total, soft = max(whole_number("total", total, 0, 40), 4), False
        return (total, soft, upcard) in self.hits

    def differences(self, other: Strategy) -> list[Cell]:
        """The cells in which this chart and another strategy disagree."""
        changed = self.hits ^ Chart(other).hits
        return [cell for cell in CELLS if cell in changed]

    def as_array(self) -> Bools:
        """[soft, total, upcard's index]"""
        array = np.zeros((2, 22, len(VALUES)), dtype=bool)
        for total, soft, upcard in self.hits:
            array[int(soft), total, VALUES.index(upcard)] = True
        return array

    def __repr__(self) -> str:
        return f"<Chart: hits in {len(self.hits)} of {len(CELLS)} cells>"


def _interview(strategy: Strategy) -> frozenset[Cell]:
    """Ask each question, then ask again, to catch a strategy that is random or has a memory."""
    checked_strategy(strategy)
    answers = {cell: wants_hit(strategy, *cell) for cell in CELLS}
    enough = time.monotonic() + _SECONDS_OF_ASKING_AGAIN
    for cell in CELLS * _PASSES:
        if any(wants_hit(strategy, *cell) != answers[cell] for _ in range(2)):
            raise Inconsistent(
                f"On {situation(*cell)}, {strategy_name(strategy)} answered both hit and "
                "stand. It must give the same answer to the same question every time."
            )
        if time.monotonic() > enough:
            break
    return frozenset(cell for cell, hit in answers.items() if hit)
