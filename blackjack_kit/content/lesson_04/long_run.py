"""A running average closing in on the exact value."""

from functools import partial
from typing import Any

import numpy as np

from blackjack_kit.content.lesson_04.plot import running_average_plot
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.chart import CELLS, Chart
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.views.numbers import signed
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row
from blackjack_kit.widgets.setup import version_of
from blackjack_kit.widgets.undo import Undo

_STRIDES = (1, 100, 10_000)


def long_run(
    rules: Rules = HOUSE,
    strategy: Strategy | None = None,
    *,
    seed: int | None = None,
    remember: str | None = None,
) -> Panel:
    """Play 1, 100 or 10,000 more rounds, each from a fresh shuffle.

    It gives no interval and no verdict, as those hold only if the rounds were fixed beforehand.

    remember: a name to keep the rounds under, for when the cell runs again.
    """
    rules = checked_rules(rules).replace(shuffle="machine")
    return LongRun(rules, strategy, seed, Memory(remember, "long run"))


class LongRun(Explorer):
    def __init__(
        self, rules: Rules, strategy: Strategy | None, seed: int | None, memory: Memory
    ) -> None:
        self._rules, self._random = rules, Dice(seed)
        super().__init__(memory)
        self._chart = best_strategy(rules) if strategy is None else Chart(strategy)
        self._truth = exact(rules, self._chart)
        self._exact = self.switch("Exact", False)
        self._put(([], np.zeros(0)))
        hits = [cell in self._chart.hits for cell in CELLS]
        self.remember(self._written, self._read, version_of(rules), hits, seed, exact=self._exact)
        tip = "Bring back the rounds you had played"
        self._undo = Undo(self, tip, lambda: (self._presses, self.nets), self._put)
        again = self.usual_focus = self.button("Start again", self._clear)
        more = [self.button(f"{n:,} more", partial(self._play, n), main=True) for n in _STRIDES]
        self.show(row(*more, again, *self._undo.buttons, self._exact))

    def _put(self, work: tuple[list[list[int]], Any]) -> None:
        self._presses, self.nets = work  # A press is its rounds and their seed.

    def _written(self) -> Parts:
        presses = {f"press {number}": press for number, press in enumerate(self._presses)}
        return presses | {"presses": len(presses), "dice": self._random.written()}

    def _read(self, parts: Parts) -> None:
        presses = [parts[f"press {number}"] for number in range(parts["presses"])]
        self._put((presses, np.concatenate([[], *(self._nets(*press) for press in presses)])))
        self._random.read(parts["dice"])

    def _clear(self) -> None:
        if self._presses:
            self._undo.offer()
        self._put(([], np.zeros(0)))

    def _play(self, rounds: int) -> None:
        press = [rounds, self._random.getrandbits(64)]
        self._put(([*self._presses, press], np.append(self.nets, self._nets(*press))))

    def _nets(self, rounds: int, seed: int) -> Any:
        rounds = whole_number("rounds", rounds, 1, max(_STRIDES))
        played = simulate(self._rules, self._chart, rounds=rounds, seed=seed, keep_rounds=True)
        return np.ravel(np.asarray(played.nets))

    def say(self) -> str:
        truth = f" The exact value is {signed(100 * self._truth.ev)}." if self._exact.value else ""
        if not len(self.nets):
            return f"No rounds yet.{truth}"
        return (
            f"After {counted(len(self.nets), 'round')} the return is "
            f"{signed(100 * self.nets.mean(), 1)} chips per 100 bet.{truth}"
        )

    def picture(self) -> str:
        truth = self._truth.ev if self._exact.value else None
        return running_average_plot(self.nets, truth)
