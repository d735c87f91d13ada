"""Inspect a known shoe again and again, and see how often the test rejects it."""

from functools import partial

from blackjack_kit.content.lesson_19.plot import LINE, inspections_plot, rejected
from blackjack_kit.content.lesson_19.shoes import MISSING, inspect, statistics
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.odds.grid import Ints
from blackjack_kit.store import Memory
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row

SIZES = (65, 130, 260, 650, 1300, 2600)  # The smallest expects five of each rank.
MOST_INSPECTIONS = 10_000
_SEED_BITS = 32


def many_inspections(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """The chi-square of many inspections, for a shoe and a number of cards that you choose.

    remember: a name to keep the inspections under, for when the cell runs again.
    """
    return ManyInspections(seed, Memory(remember, "inspections"))


class ManyInspections(Explorer):
    """A menu redoes every inspection with its new choice, so the heap moves at once."""

    stays_in_view = True

    def __init__(self, seed: int | None, memory: Memory) -> None:
        super().__init__(memory)
        self._dice = Dice(seed)
        self._start_again()
        self._shoe = self.menu("Shoe", {shoe: shoe for shoe in MISSING})
        self._cards = self.menu("Cards drawn", {f"{size:,}": size for size in SIZES}, 260)
        self._more = [
            self.button("Inspect once", partial(self._inspect, 1), main=True),
            self.button("Inspect 1,000 times", partial(self._inspect, 1000), main=True),
        ]
        again = self.usual_focus = self.button("Start again", self._start_again)
        self.remember(self._written, self._read, seed, shoe=self._shoe, cards=self._cards)
        self.show(row(self._shoe, self._cards), row(*self._more, again))

    def _written(self) -> Parts:
        return {"inspections": [self._seed, self._times], "dice": self._dice.written()}

    def _read(self, parts: Parts) -> None:
        seed, times = parts["inspections"]
        self._seed = whole_number("seed", seed, 0, 2**_SEED_BITS)
        self._times = whole_number("times", times, 0, MOST_INSPECTIONS)
        self._dice.read(parts["dice"])

    def _start_again(self) -> None:
        self._seed, self._times = self._dice.getrandbits(_SEED_BITS), 0

    def _inspect(self, times: int) -> None:
        self._times = min(self._times + times, MOST_INSPECTIONS)

    def counts(self) -> Ints:
        return inspect(self._shoe.value, self._cards.value, self._times, self._seed)

    def refresh(self) -> None:
        super().refresh()
        full = f"{MOST_INSPECTIONS:,} inspections are enough."
        for button in self._more:
            self.grey_out(button, full if self._times == MOST_INSPECTIONS else "")

    def say(self) -> str:
        counts = self.counts()
        if not self._times:
            return f"No inspections yet. Each will draw {self._cards.value:,} cards."
        if self._times == 1:
            verdict = "above {}: reject" if rejected(counts) else "not above {}: do not reject"
            return f"χ² is {statistics(counts)[0]:.2f}, which is {verdict.format(LINE)} H₀."
        times = rejected(counts)
        return (
            f"The test rejected H₀ in {times:,} of {self._times:,} inspections, "
            f"which is {times / self._times:.1%}."
        )

    def picture(self) -> str:
        return inspections_plot(self.counts(), self._cards.value)
