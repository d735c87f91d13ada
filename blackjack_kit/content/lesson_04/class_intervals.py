"""A class's intervals, stacked up against the truth."""

from blackjack_kit.content.lesson_04.samples import Sample, play_sample, read_samples, true_return
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.odds.estimates import Estimate
from blackjack_kit.pooling.codes import AVERAGE
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, INK, RED, Axes, plot
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel
from blackjack_kit.widgets.pool import Pool

_CLASS = 30


def class_intervals(
    text: str = "", *, seed: int | None = None, remember: str | None = None
) -> Panel:
    """Stack up the intervals whose codes, from `my_interval`, are in any text.

    remember: a name to keep the codes under. The rest of the text is never kept.
    """
    return ClassIntervals(text, seed_or_none(seed), Memory(remember, "class intervals"))


class ClassIntervals(Pool[Sample]):
    def __init__(self, text: str, seed: int | None, memory: Memory) -> None:
        super().__init__(read_samples, text, memory)
        self._random, self._robots = Dice(seed), list[Sample]()
        self._part = f"made up {seed}"  # The codes do not depend on the seed, but these do.
        self._exact = self.switch("Exact", False)
        made_up = self.switch("Make up a class of 30", False, self._make_up)
        self.remember(self._written, self._read, self._paste.given)
        self.show(exact=self._exact, made_up=made_up)

    def _make_up(self, on: bool) -> None:
        count = _CLASS if on else 0
        self._robots = [play_sample(self._random.getrandbits(64)) for _ in range(count)]

    def _written(self) -> Parts:
        return {self._part: [" ".join(map(AVERAGE.write, self._robots)), self._random.written()]}

    def _read(self, parts: Parts) -> None:
        codes, dice = parts[self._part]
        self._robots = read_samples(codes).found
        self._random.read(dice)

    def _intervals(self) -> list[Estimate]:
        """Real ones first, in the order of their random ids, which is nobody's order."""
        made_up = self._robots[len(self.found) :]
        return [sample.interval for sample in [*sorted(self.found), *made_up]]

    def say(self) -> str:
        intervals, truth = self._intervals(), true_return()
        if not intervals:
            return "No codes yet."
        count = counted(len(intervals), "interval")
        if made_up := len(intervals) - len(self.found):
            count += f", {made_up} of them made up"
        if not self._exact.value:
            return f"{count}. How many do you expect to miss the truth? Then turn on Exact."
        misses = sum(not interval.covers(truth) for interval in intervals)
        return (
            f"{count}. {misses} missed the true return, {signed(truth)}. On average 1 in 20 do, "
            f"which here would be {len(intervals) / 20:g}."
        )

    def picture(self) -> str:
        intervals, truth = self._intervals(), true_return()
        if not intervals:
            return ""

        def draw(axes: Axes) -> None:
            groups: dict[tuple[str, str, str], list[tuple[float, ...]]] = {}
            for row, interval in enumerate(intervals):
                look = ("Sent in", BLUE, "o") if row < len(self.found) else ("Made up", GREY, "o")
                if self._exact.value and not interval.covers(truth):
                    look = "Missed", RED, "X"
                groups.setdefault(look, []).append((row, *interval))
            for (label, colour, marker), group in groups.items():
                rows, values, lows, highs = zip(*group, strict=True)
                axes.hlines(rows, lows, highs, colour, lw=2)
                size = 8 if marker == "X" else 4
                axes.plot(values, rows, marker, color=colour, ms=size, label=label)
            axes.axvline(0, color=INK, ls=":", lw=1, label="Fair")
            if self._exact.value:
                axes.axvline(truth, color=INK, lw=1.5, label=f"Exact ({signed(truth)})")
            axes.set(yticks=[], ylim=(max(len(intervals), 10), -1))

        unit = "Return (chips per 100 bet)"
        return plot(draw, self.say(), unit, "95% intervals", height=3.7, left=0.06)
