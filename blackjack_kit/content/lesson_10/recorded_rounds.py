"""A long record of rounds, with the running count before each, to try a counter's plan on."""

from dataclasses import dataclass

import numpy as np

from blackjack_kit.content.lesson_10.counting import running_count
from blackjack_kit.engine.inputs import seed_or_none, whole_number
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.dealing import plan_for, play_round
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.odds.paytable import paytable
from blackjack_kit.odds.shoes import new_shoes

_MOST_ROUNDS = 5_000_000
_ROUNDS_AT_A_TABLE = 500  # About a dozen shoes.


@dataclass(frozen=True, repr=False)
class RecordedRounds:
    """Three lists, with a place in each for every round. Nets are for a bet of one chip."""

    counts: list[int]  # The running count before the deal.
    casino: list[float]
    house: list[float]

    def __repr__(self) -> str:
        return f"<{len(self.counts):,} rounds, with .counts, .casino and .house>"


def recorded_rounds(rounds: int = 1_000_000, *, seed: int | None = None) -> RecordedRounds:
    """One player follows the casino's best chart, uninsured. Each round is paid at both tables.

    >>> recorded_rounds(1000)
    <1,000 rounds, with .counts, .casino and .house>
    """
    rounds = whole_number("rounds", rounds, 1, _MOST_ROUNDS)
    tables = -(-rounds // _ROUNDS_AT_A_TABLE)
    shoes = new_shoes(CASINO, tables, seed_or_none(seed))
    plan = plan_for(CASINO, best_strategy(CASINO))
    tags = np.array([running_count([value]) for value in VALUES])
    counts, cells = np.zeros((2, tables, _ROUNDS_AT_A_TABLE), dtype=int)
    count = np.zeros(tables, dtype=int)
    for step in range(_ROUNDS_AT_A_TABLE):
        counts[:, step] = count
        (cells[:, step],), ends = play_round(shoes, plan, 1)
        used = ends - shoes.start
        for depth, cards in enumerate(shoes.take(shoes.start, used.max())):
            count += tags.take(cards) * (depth < used)
        shoes.next_round(ends.copy())
        count[shoes.start != ends] = 0  # These shoes have been shuffled.
    never_insured = (paytable(rules).nets[[0, 0]] for rules in (CASINO, HOUSE))
    nets = (grid.take(cells.ravel()[:rounds]).tolist() for grid in never_insured)
    return RecordedRounds(counts.ravel()[:rounds].tolist(), *nets)
