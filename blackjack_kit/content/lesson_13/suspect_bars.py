"""One inspector at a table that is drawn from the prior."""

from typing import Any

from blackjack_kit.content.lesson_13.bars import Bars
from blackjack_kit.content.lesson_13.suspects import PRIOR
from blackjack_kit.content.lesson_13.watching import Inspector
from blackjack_kit.widgets.panel import Panel


def suspect_bars(*, seed: int | None = None) -> Panel:
    """Each suspect's chance, as you hear of every round at an unknown table: lost, or safe."""
    return SuspectBars(PRIOR, seed)


class SuspectBars(Bars):
    inspectors = (Inspector("Your belief", PRIOR),)

    def other_controls(self) -> list[Any]:
        return [self.button("Which table is it?", self._tell)]

    def start_again(self) -> None:
        super().start_again()
        self._told = False

    def _tell(self) -> None:
        self._told = True

    def say(self) -> str:
        return super().say() + f" This table is really “{self.visit.secret}”." * self._told
