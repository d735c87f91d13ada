"""What the lesson's interactives share: a robot plays on, and some inspectors' bars move."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from blackjack_kit.content.lesson_13.plot import beliefs_plot
from blackjack_kit.content.lesson_13.suspects import Chances
from blackjack_kit.content.lesson_13.watching import MOST_ROUNDS, Inspector, Visit
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.views.markup import counted
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import row


class Bars(Explorer):
    inspectors: Sequence[Inspector]
    strides: Sequence[int] = (1, 10, 100)

    def __init__(self, tables: Chances, seed: int | None) -> None:
        """tables: what the real table is drawn from, at every start."""
        super().__init__()
        self._tables, self._random = tables, Random(seed_or_none(seed))
        self.start_again()
        self._more = [
            self.button(f"Play {n:,}", partial(self._play, n), main=True) for n in self.strides
        ]
        self._again = self.button("Start again", self.start_again)
        self.show(row(*self._more, self._again, *self.other_controls()))

    def other_controls(self) -> list[Any]:
        return []

    def start_again(self) -> None:
        [secret] = self._random.choices(list(self._tables), list(self._tables.values()))
        self.visit = Visit(secret, self._random.getrandbits(64))

    def _play(self, rounds: int) -> None:
        self.visit.play(rounds)

    def refresh(self) -> None:
        super().refresh()
        full = f"A visit ends at {MOST_ROUNDS:,} rounds." * (self.visit.rounds == MOST_ROUNDS)
        for button in self._more:
            self.grey_out(button, full)

    def next_focus(self) -> Any:
        return self._again

    def beliefs(self) -> dict[str, Chances]:
        return {inspector.name: inspector.belief(self.visit) for inspector in self.inspectors}

    def say(self) -> str:
        visit = self.visit
        if not visit.latest:
            return "No rounds yet, so the bars show the prior."
        word = "lost" if visit.latest.net < 0 else "safe"
        return (
            f"Round {visit.rounds:,} was {word}. The robot has lost {visit.lost:,} of "
            f"{counted(visit.rounds, 'round')}."
        )

    def picture(self) -> str:
        return beliefs_plot(self.beliefs())
