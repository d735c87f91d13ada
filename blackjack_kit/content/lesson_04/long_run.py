"""A running average closing in on the exact value."""

from functools import partial
from random import Random
from typing import Any

import numpy as np

from blackjack_kit.content.lesson_04.plot import running_average_plot
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.estimates import average
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.views.markup import counted
from blackjack_kit.views.numbers import signed
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row
from blackjack_kit.widgets.undo import Undo


def long_run(
    rules: Rules = HOUSE, strategy: Strategy | None = None, *, seed: int | None = None
) -> Panel:
    """Play 1, 100 or 10,000 more rounds, each from a fresh shuffle."""
    return LongRun(checked_rules(rules).replace(shuffle="machine"), strategy, seed)


class LongRun(Explorer):
    def __init__(self, rules: Rules, strategy: Strategy | None, seed: int | None) -> None:
        super().__init__()
        self._rules, self._random = rules, Random(seed_or_none(seed))
        self._chart = best_strategy(rules) if strategy is None else Chart(strategy)
        self._truth = exact(rules, self._chart)
        self._exact = self.switch("Exact", False)
        self.nets = np.zeros(0)
        self._undo = Undo(self, "Bring back the rounds you had played")
        self._again = self.button("Start again", self._clear)
        more = [
            self.button(f"{n:,} more", partial(self._play, n), main=True) for n in (1, 100, 10_000)
        ]
        self.show(row(*more, self._again, self._undo.button, self._exact))

    def _clear(self) -> None:
        if len(self.nets):
            self._undo.offer(partial(setattr, self, "nets", self.nets))
        self.nets = np.zeros(0)

    def _play(self, rounds: int) -> None:
        self._undo.withdraw()
        seed = self._random.getrandbits(64)
        played = simulate(self._rules, self._chart, rounds=rounds, seed=seed, keep_rounds=True)
        self.nets = np.append(self.nets, np.asarray(played.nets))

    def next_focus(self) -> Any:
        return self._again

    def say(self) -> str:
        truth = f" The exact value is {signed(100 * self._truth.ev)}." if self._exact.value else ""
        if not len(self.nets):
            return f"No rounds yet.{truth}"
        mean = average(self.nets.sum(), len(self.nets), self._truth.variance)
        verdict = "could still be a fair game" if mean.covers(0) else "does not look fair"
        return (
            f"After {counted(len(self.nets), 'round')} the return is "
            f"{signed(100 * mean.value, 1)} chips per 100 bet, give or take "
            f"{100 * mean.margin:.1f}. That {verdict}.{truth}"
        )

    def picture(self) -> str:
        truth = self._truth.ev if self._exact.value else None
        return running_average_plot(self.nets, self._truth.variance, truth)
