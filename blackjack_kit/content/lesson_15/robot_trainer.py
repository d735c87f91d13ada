"""Train a robot on the learner's own functions, and price its chart as it goes."""

import ast
import asyncio
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import ipywidgets as w

from blackjack_kit.checks.advice import syntax_of, what_happened
from blackjack_kit.checks.course import passes
from blackjack_kit.content.lesson_15 import learner
from blackjack_kit.content.lesson_15.pictures import learned_grid, notes_on
from blackjack_kit.content.lesson_15.robot import Notes, Robot
from blackjack_kit.engine.inputs import either, seed_or_none, true_or_false
from blackjack_kit.engine.inputs.guard import TooSlow, guarded, own_line
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.odds.best import review
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.exact import exact
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import paragraph
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.pacing import later, notebook_loop
from blackjack_kit.widgets.panel import Panel, row
from blackjack_kit.widgets.undo import Undo

Function = Callable[..., Any]
_TURNS = {"worth": "15.a", "learn": "15.b", "choose": "15.c"}
_BATCH, _MILLION = 500, 1_000_000  # Rounds.
_SLICE, _REST, _BETWEEN_SAVES = 0.25, 0.02, 5.0  # Seconds. Stop is heard in the rests.


def robot_trainer(
    worth: Function = learner.worth,
    learn: Function = learner.learn,
    choose: Function | None = None,
    *,
    rules: Rules = HOUSE,
    checked: bool = True,
    seed: int | None = None,
    remember: str | None = None,
) -> Panel:
    """A robot to train. It has `.rounds`, `.tries` and `.worths`. Its `.chart` is a strategy.

    worth, learn, choose: lesson 15's functions. With no `choose`, it never explores.
    checked: the kit's own function stands in for any that fails the lesson's check. Give False
        to try out ideas of your own.
    remember: a name to keep its notes under, for when the cell runs again.
    """
    true_or_false("checked", checked)
    given = {"worth": worth, "learn": learn, **({} if choose is None else {"choose": choose})}
    failed = [n for n in given if checked and not passes(_TURNS[n], given[n])]
    parts = {"choose": learner.never_explore, **given} | {n: getattr(learner, n) for n in failed}
    for name, part in parts.items():
        if not callable(part):
            raise TypeError(f"{name} must be a function, given by its name with no brackets.")
    memory = Memory(remember, "robot")
    versions = [rule.digest for rule in checked_rules(rules).own_rules]
    arguments = rules, choose is None, checked, seed_or_none(seed), *versions
    timed = not checked or any(map(_may_never_end, parts.values()))
    return Trainer(Robot(**parts), rules, seed, memory, arguments, failed, timed)


def _may_never_end(function: Function) -> bool:
    """Watching for endless loops makes training several times slower. A function that has passed
    its check is spared that, unless it has a while loop."""
    nodes = syntax_of(function)
    return not nodes or any(isinstance(node, ast.While) for node in nodes)


def _next_goal(rounds: int) -> int:
    """100, 1,000 and so on, and then every million."""
    if rounds >= _MILLION:
        return (rounds // _MILLION + 1) * _MILLION
    return int(10 ** max(2, len(str(rounds))))


class Trainer(Explorer):
    def __init__(
        self,
        robot: Robot,
        rules: Rules,
        seed: int | None,
        memory: Memory,
        arguments: tuple[object, ...],
        failed: list[str],
        timed: bool,
    ) -> None:
        super().__init__(memory)
        self._run = partial(_carefully, timed)
        self._robot, self._rules, self._seed = robot, rules, seed
        self._goal = 0  # While it trains, the number of rounds at which it will stop.
        self._timer: asyncio.TimerHandle | None = None
        self._saved_at = time.monotonic()
        self._load(Notes(), Chart.hitting(()), {})
        self._train = self.button("", self._start, "Play more rounds, and learn from them", True)
        self._train.layout.min_width = "230px"  # So that Stop stays where it is.
        self._stop = self.button("Stop", self._halt)
        self._again = self.button("Start again", self._forget, "Wipe its notes", once=True)
        self._undo = Undo(self, "Bring back its notes", self._written, self._restore)
        self._meetings = self.switch("Show times met", False)
        self.remember(self._written, self._restore, *arguments, meetings=self._meetings)
        self._bar = w.HTML()
        self._stand_ins = paragraph(_stand_ins(failed), "notice") if failed else ""
        self.show(
            w.HTML(self._stand_ins),
            row(
                self._train, self._stop, self._again, *self._undo.buttons, self._meetings, self._bar
            ),
        )

    @property
    def rounds(self) -> int:
        return self._notes.rounds

    @property
    def tries(self) -> dict[str, int]:
        return dict(self._notes.tries)

    @property
    def worths(self) -> dict[str, float]:
        return {move: learner.worth(n, self._notes.chips[move]) for move, n in self.tries.items()}

    def _load(self, notes: Notes, chart: Chart, record: dict[int, float]) -> None:
        """record: {rounds: chips per 100 behind the best chart}, at each goal that it reached."""
        self._notes, self.chart, self._record = notes, chart, record
        self._review = review(self._rules, chart)

    def _written(self) -> Parts:
        record = [list(entry) for entry in self._record.items()]
        return {"notes": {"notes": self._notes.written(), "record": record}}

    def _restore(self, parts: Parts) -> None:
        self._halt()
        saved = parts["notes"]
        notes, record = Notes.read(saved["notes"]), {int(n): float(x) for n, x in saved["record"]}
        chart = self._run(self._robot.chart, notes) if notes.rounds else Chart.hitting(())
        self._load(notes, chart, record)

    def keep(self) -> None:
        if not self._goal or time.monotonic() - self._saved_at > _BETWEEN_SAVES:
            self._saved_at = time.monotonic()
            super().keep()

    def _forget(self) -> None:
        self._undo.offer()
        self._load(Notes(), Chart.hitting(()), {})

    def _start(self) -> None:
        """A browser's Python has no threads, so training is cut into slices, with rests between."""
        self._goal = _next_goal(self.rounds)
        if notebook_loop():
            self._timer = later(_REST, self._wake)
        else:  # Outside a notebook, nobody can watch or press Stop.
            while self._goal:
                self._slice()

    def _wake(self) -> None:
        self.act(self._slice, needs_a_look=True)
        if self._goal:
            self._timer = later(_REST, self._wake)

    def _slice(self) -> None:
        goal, self._goal = self._goal, 0  # So that any error ends the training.
        notes, until = self._notes, time.monotonic() + _SLICE
        while notes.rounds < goal:
            # A seed gives the same robot however the slices fall, and after a rerun too.
            random = Random(None if self._seed is None else f"{self._seed} {notes.rounds}")
            rounds = min(_BATCH, goal - notes.rounds)
            notes = self._run(self._robot.practise, notes, rounds, self._rules, random)
            if time.monotonic() >= until:
                break
        self._load(notes, self._run(self._robot.chart, notes), self._record)
        if notes.rounds < goal:
            self._goal = goal
        else:
            self._record = self._record | {goal: 100 * self._review.cost}

    def _halt(self) -> None:
        self._goal = 0
        if self._timer:
            self._timer.cancel()

    def close(self) -> None:
        if hasattr(self, "_timer"):
            self._halt()
        super().close()

    def next_focus(self) -> Any:
        return self._stop if self._goal else self._train

    def refresh(self) -> None:
        busy = "It is training." if self._goal else ""
        self._train.description = f"Train to {self._goal or _next_goal(self.rounds):,} rounds"
        self.grey_out(self._train, busy)
        self.grey_out(self._stop, "" if busy else "It is not training.")
        self.grey_out(self._again, busy or ("" if self.rounds else "Its notes are empty."))
        self._bar.value = busy and (
            f'<progress aria-label="Training" value="{self.rounds}" max="{self._goal}"></progress>'
        )
        super().refresh()

    def _standing(self) -> str:
        behind = 100 * self._review.cost
        loses = behind - 100 * exact(self._rules).ev
        return (
            f"After {self.rounds:,} rounds, its chart {'loses' if loses > 0 else 'wins'} "
            f"{abs(loses):.1f} chips per 100 bet, which is {behind:.1f} behind the best chart."
        )

    def say(self) -> str:
        if self._goal:  # A screen reader would start again at every change of figure.
            return "Training. Stop whenever you like: it keeps what it has learned."
        return self._standing() if self.rounds else "Its notes are empty. It has played no rounds."

    def picture(self) -> str:
        wrong = [mistake.cell for mistake in self._review.mistakes]
        met = [cell for cell in wrong if self._notes.met(cell)]
        lines = [f"Costliest mistake: {notes_on(self._notes, cell)}" for cell in met[:1]]
        if self._goal:
            lines = [self._standing()]
        if self._record:
            stages = "; ".join(f"{x:.1f} after {n:,}" for n, x in list(self._record.items())[-5:])
            lines.append(f"Behind the best: {stages}.")
        beside = "".join(map(paragraph, lines))
        return learned_grid(self._notes, self.chart, wrong, self._meetings.value, beside)

    def still(self) -> str:
        return self._stand_ins + super().still()


def _stand_ins(names: list[str]) -> str:
    return (
        f"For now, this robot borrows the kit's {either(names, 'and')}. When your own "
        f"{'pass their checks' if names[1:] else 'passes its check'}, run this cell again."
    )


def _carefully(timed: bool, work: Function, *arguments: object) -> Any:
    """The work calls the learner's functions, which may fail, print or never end."""
    try:
        with guarded() as guard:
            if not timed:
                sys.settrace(None)
            return guard.call(work, *arguments)
    except (Exception, SystemExit, TooSlow) as error:
        words = " ".join([f"Training stopped. Your code {what_happened(error)}", *own_line(error)])
        raise ValueError(words) from None
