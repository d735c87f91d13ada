"""What the lesson's interactives share: a robot plays on, and some inspectors' bars move."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from blackjack_kit.content.lesson_13.plot import beliefs_plot
from blackjack_kit.content.lesson_13.suspects import Chances
from blackjack_kit.content.lesson_13.watching import MOST_ROUNDS, Inspector, Visit
from blackjack_kit.engine.inputs import true_or_false
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import row
from blackjack_kit.widgets.undo import Undo


class Bars(Explorer):
    inspectors: Sequence[Inspector]
    strides: Sequence[int] = (1, 10, 100)

    def __init__(self, tables: Chances, seed: int | None, memory: Memory) -> None:
        """tables: what the real table is drawn from, at every start."""
        self._tables, self._random = tables, Dice(seed)
        super().__init__(memory)
        self._new_visit()
        self.remember(self._written, self._read, seed)
        tip = "Bring back the rounds you had seen"
        self._undo = Undo(self, tip, self._visit_written, self._read_visit)
        self._more = [
            self.button(f"Play {n:,}", partial(self._play, n), main=True) for n in self.strides
        ]
        again = self.usual_focus = self.button("Start again", self._start_again)
        self.show(row(*self._more, again, *self.other_controls(), *self._undo.buttons))

    def other_controls(self) -> list[Any]:
        return []

    def _written(self) -> Parts:
        return self._visit_written() | {"dice": self._random.written()}

    def _read(self, parts: Parts) -> None:
        self._read_visit(parts)
        self._random.read(parts["dice"])

    def _visit_written(self) -> Parts:
        return {"visit": self.visit.written(), "told": self.told}

    def _read_visit(self, parts: Parts) -> None:
        self.visit, self.told = Visit.read(parts["visit"]), true_or_false("told", parts["told"])
        if self.visit.secret not in self._tables:
            raise ValueError("That table is not one of these.")

    def _start_again(self) -> None:
        if self.visit.rounds:
            self._undo.offer()
        self._new_visit()

    def _new_visit(self) -> None:
        [secret] = self._random.choices(list(self._tables), list(self._tables.values()))
        self.visit = Visit(secret, self._random.getrandbits(64))
        self.told = False  # Whether the secret has been asked for.

    def _play(self, rounds: int) -> None:
        self.visit.play(rounds)

    def refresh(self) -> None:
        super().refresh()
        full = f"A visit ends at {MOST_ROUNDS:,} rounds."
        for button in self._more:
            self.grey_out(button, full if self.visit.rounds == MOST_ROUNDS else "")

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
