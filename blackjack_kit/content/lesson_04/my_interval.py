"""A learner's own interval, and its result code."""

from random import Random

from blackjack_kit.content.lesson_04.samples import ROUNDS, Sample, play_sample, read_samples
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.pooling.codes import AVERAGE
from blackjack_kit.store import Memory
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.result_codes import code_to_send
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row


def my_interval(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """A robot copies the dealer for 1,000 rounds where ties push, which gives one 95% interval.

    remember: a name to keep it under, for when the cell runs again.
    """
    return MyInterval(seed_or_none(seed), Memory(remember, "interval"))


class MyInterval(Explorer):
    def __init__(self, seed: int | None, memory: Memory) -> None:
        super().__init__(memory)
        self._random = Random(seed)
        self._sample: Sample | None = None
        self.remember(self._written, self._read, seed)
        self._go = self.button(f"Play {ROUNDS:,} rounds", self._play, main=True)
        self.show(row(self._go))

    def _written(self) -> Parts:
        return {"code": AVERAGE.write(self._sample) if self._sample else ""}

    def _read(self, parts: Parts) -> None:
        self._sample = None if parts["code"] == "" else read_samples(parts["code"]).found[0]

    def _play(self) -> None:
        self._sample = play_sample(self._random.getrandbits(64))

    def refresh(self) -> None:
        super().refresh()
        self.grey_out(self._go, "You get one try, so nobody can pick." if self._sample else "")

    def say(self) -> str:
        if self._sample is None:
            return "Your robot has cards of its own, and has not played yet."
        value, low, high = (signed(figure, 1) for figure in self._sample.interval)
        return (
            f"Your robot won {self._sample.won} rounds and lost {self._sample.lost}: a return of "
            f"{value} chips per 100 bet. Your 95% interval runs from {low} to {high}."
        )

    def picture(self) -> str:
        return code_to_send(AVERAGE.write(self._sample)) if self._sample else ""
