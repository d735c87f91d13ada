"""One inspector at a table that is drawn from the prior."""

from typing import Any

from blackjack_kit.content.lesson_13.bars import Bars
from blackjack_kit.content.lesson_13.suspects import PRIOR
from blackjack_kit.content.lesson_13.watching import Inspector
from blackjack_kit.store import Memory
from blackjack_kit.widgets.panel import Panel


def suspect_bars(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """Each suspect's chance, as you hear of every round at an unknown table: lost, or safe.

    remember: a name to keep the visit under, for when the cell runs again.
    """
    return SuspectBars(PRIOR, seed, Memory(remember, "suspects"))


class SuspectBars(Bars):
    inspectors = (Inspector("Your belief", PRIOR),)

    def other_controls(self) -> list[Any]:
        return [self.button("Which table is it?", self._tell)]

    def _tell(self) -> None:
        self.told = True

    def say(self) -> str:
        secret = f" This table is really “{self.visit.secret}”." if self.told else ""
        return super().say() + secret
