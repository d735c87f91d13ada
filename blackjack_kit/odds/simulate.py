"""Many rounds from real shoes, with an honest error."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from blackjack_kit.engine.inputs import seed_or_none, true_or_false, whole_number
from blackjack_kit.engine.inputs.rule_arguments import checked_rules, rules_are_not_options
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.seats import MOST_SEATS
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.dealing import Plan, plan_for, play_round
from blackjack_kit.odds.estimates import Z
from blackjack_kit.odds.grid import Floats, Ints
from blackjack_kit.odds.paytable import paytable
from blackjack_kit.odds.results import Simulation
from blackjack_kit.odds.shoes import Shoes, new_shoes

MOST_ROUNDS = 1_000_000_000
MOST_KEPT_HANDS = 10_000_000
_LONG_RUN = 10_000_000  # Hands. From here on, a progress bar shows.


@rules_are_not_options
def simulate(
    rules: Rules = HOUSE,
    strategy: Strategy | None = None,
    *,
    rounds: float = 1_000_000,
    players: int = 1,
    seed: int | None = None,
    always_insure: bool = False,
    keep_rounds: bool = False,
) -> Simulation:
    """Play many rounds, with every seat on one strategy: the best chart, unless given another.

    A chart cannot chase five cards or three sevens. So with a rule of your own, or a dealer who
    does not stand on 17, the default is the best play for the very cards, as in `exact`.

    `keep_rounds` also keeps every hand's net, as `.nets`, with a row per round.

    >>> played = simulate(HOUSE, mimic_dealer, rounds=100_000, seed=1)
    >>> low, high = played.interval
    >>> round(low, 3), round(high, 3)
    (-0.182, -0.169)
    >>> low < exact(HOUSE, mimic_dealer).ev < high  # True for about 19 seeds in 20.
    True
    """
    run = Run(rounds, players, seed, always_insure, keep_rounds)
    return run.play([checked_rules(rules)], strategy)[0].result()


class Run:
    """The rounds are shared among many tables, each with a shoe of its own.

    Seats share a dealer and rounds share a shoe, so hands are not independent. Tables are.
    The error therefore comes from the spread of the tables' totals.
    """

    def __init__(
        self, rounds: float, players: int, seed: int | None, always_insure: bool, keep: bool = False
    ) -> None:
        self.rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
        self.seats = whole_number("players", players, 1, MOST_SEATS)
        self.seed = seed_or_none(seed)
        self.always_insure = true_or_false("always_insure", always_insure)
        self.keep = true_or_false("keep_rounds", keep)
        self.hands = self.rounds * self.seats
        if self.keep and self.hands > MOST_KEPT_HANDS:
            raise ValueError(
                f"keep_rounds holds at most {MOST_KEPT_HANDS:,} hands, not {self.hands:,}."
            )
        # Enough tables to measure their spread, yet few enough that each plays whole shoes.
        self.tables = min(self.rounds, max(256, self.rounds // 100), 8192)
        self.rounds_at = (self.rounds - np.arange(self.tables) - 1) // self.tables + 1

    def play(self, rule_sets: Sequence[Rules], strategy: Strategy | None) -> list["Record"]:
        """Rule sets that can share a shoe start every round on the very same cards."""
        chart = None if strategy is None else Chart(strategy)
        by_cards = any(rules.own_rules or rules.dealer_stands_on != 17 for rules in rule_sets)
        records, groups = [], dict[tuple[float, str], list[Record]]()
        for rules in rule_sets:
            plan = plan_for(rules, chart or (None if by_cards else best_strategy(rules)))
            records.append(Record(self, rules, plan))
            groups.setdefault((rules.decks, rules.shuffle), []).append(records[-1])
        shoes = [new_shoes(group[0].rules, self.tables, self.seed) for group in groups.values()]
        for tables in self._steps():
            for shoe, group in zip(shoes, groups.values(), strict=True):
                cells = _play_on_same_cards(shoe, [record.plan for record in group], self.seats)
                for record in group:
                    record.add(cells[record.plan][:, :tables])
        return records

    def margins(self, totals: Floats) -> tuple[float, float]:
        """From each table's total, the standard error per hand and the 95% margin."""
        if self.tables == 1:
            return math.inf, math.inf
        surprises = totals - totals.sum() / self.rounds * self.rounds_at
        freedom = self.tables - 1
        stderr = math.sqrt((surprises**2).sum() * self.tables / freedom) / self.hands
        # Student's t, by the first terms of its series about the normal.
        t = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
        # A short run may show no spread, having met no tie or blackjack. By the rule of three,
        # something it never saw could still happen in 3 rounds of every `rounds`.
        return stderr, max(t * stderr, 3 / self.rounds)

    def _steps(self) -> Iterator[int]:
        """How many tables' rounds count at each step: all of them, until the last."""
        sizes = (min(self.tables, left) for left in range(self.rounds, 0, -self.tables))
        if self.hands < _LONG_RUN:
            yield from sizes
            return
        from tqdm.auto import tqdm

        with tqdm(total=self.rounds, unit=" rounds", unit_scale=True, leave=False) as bar:
            for size in sizes:
                yield size
                bar.update(size)


def _play_on_same_cards(shoes: Shoes, plans: list[Plan], seats: int) -> dict[Plan, Ints]:
    """Each plan plays the round from the same place. The first decides where the next starts."""

    def play_all() -> dict[Plan, tuple[Ints, Ints]]:
        return {plan: play_round(shoes, plan, seats) for plan in dict.fromkeys(plans)}

    played = play_all()
    if shoes.refill(reduce(np.maximum, (ends for _, ends in played.values()))):
        played = play_all()
    shoes.next_round(played[plans[0]][1])
    return {plan: cells for plan, (cells, _) in played.items()}


@dataclass
class Record:
    """What has happened under one set of rules."""

    run: Run
    rules: Rules
    plan: Plan

    def __post_init__(self) -> None:
        self._insured = self.rules.insurance and self.run.always_insure
        self._pays = paytable(self.rules)
        self._nets = self._pays.nets[[0, int(self._insured)]].ravel()
        self._counts = np.zeros(self._nets.size, dtype=np.int64)
        self.totals = np.zeros(self.run.tables)
        steps = self.run.rounds_at[0] if self.run.keep else 0
        self._kept, self._step = np.zeros((self.run.tables, steps, self.run.seats)), 0

    def add(self, cells: Ints) -> None:
        nets = self._nets.take(cells)
        self._counts += np.bincount(cells.ravel(), minlength=self._counts.size)
        self.totals[: cells.shape[1]] += nets.sum(axis=0)
        if self.run.keep:
            self._kept[: cells.shape[1], self._step] = nets.T
        self._step += 1

    def result(self) -> Simulation:
        run, grid = self.run, self._counts.reshape(2, -1) / self.run.hands
        if not self._insured:
            grid = np.stack([grid.sum(axis=0), np.zeros_like(grid[1])])
        nets = self._kept[np.arange(self._step) < run.rounds_at[:, None]] if run.keep else None
        errors = run.margins(self.totals)
        return Simulation(self.rules, self._pays, grid, run.rounds, run.seats, *errors, nets)
