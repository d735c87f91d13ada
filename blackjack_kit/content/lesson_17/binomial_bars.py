"""The binomial distribution, as an evening gets longer."""

import ipywidgets as w

from blackjack_kit.content.lesson_17.binomial import at_least_one
from blackjack_kit.content.lesson_17.evening import chance_of, chance_of_blackjack
from blackjack_kit.content.lesson_17.plots import LONGEST, bars_plot, race_plot
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.views.numbers import percent
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, labelled, row

_AT_FIRST = 3  # Rounds, as in the lesson's list of outcomes.


def binomial_bars(*, remember: str | None = None) -> Panel:
    """The chance of each number of blackjacks, or of ties, in an evening of any length.

    remember: a name to keep its settings under, for when the cell runs again.
    """
    return BinomialBars(Memory(remember, "binomial bars"))


class BinomialBars(Explorer):
    stays_in_view = True

    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        self._chances = {"blackjack": chance_of_blackjack(), "tie": chance_of("tie")}
        self._thing = self.menu("Count", {"Blackjacks": "blackjack", "Ties": "tie"})
        lengths = range(1, LONGEST + 1)
        slider = labelled(
            w.SelectionSlider,
            "Rounds",
            480,
            options=lengths,
            value=_AT_FIRST,
            continuous_update=False,
        )
        self._rounds = self.watch(slider)
        self._race = self.switch("Test Sam's sum", False)
        self.remember(thing=self._thing, rounds=self._rounds, race=self._race)
        fewer = self.button("Fewer", lambda: self._nudge(-1))
        more = self.button("More", lambda: self._nudge(1))
        self.show(row(self._rounds, fewer, more), row(self._thing, self._race))

    def _nudge(self, rounds: int) -> None:
        self._rounds.value = min(max(self._rounds.value + rounds, 1), LONGEST)

    def _chosen(self) -> tuple[str, int, float]:
        return self._thing.value, self._rounds.value, self._chances[self._thing.value]

    def say(self) -> str:
        thing, n, p = self._chosen()
        rounds, chance = counted(n, "round"), percent(at_least_one(n, p))
        if self._race.value:  # The sum soon leaves the top of the chart.
            return (
                f"In {rounds}, Sam's sum is {n} × {p:.2%} = {n * p:.1%}. "
                f"The chance of at least one is {chance}."
            )
        return (
            f"B({n}, {p}). In {rounds}, the mean is {n * p:.2f} {thing}s, and the "
            f"chance of at least one is {chance}."
        )

    def picture(self) -> str:
        chart = race_plot if self._race.value else bars_plot
        return chart(*self._chosen())
