"""A task: a function from a random generator to a prompt and a judge."""

import inspect
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from blackjack_kit.checks.faults import Place, blamed_on
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Problem, Verdict
from blackjack_kit.engine.inputs import refusal, true_or_false, whole_number

FOUND = "__tasks__"  # A task file's tasks, in a list, so that two functions may share a name.
Maker = Callable[..., Problem]


def tidy_id(written: object) -> str:
    """ "5.2" becomes "05.2", and "Quiz.1" becomes "quiz.1". What is no id becomes ""."""
    match = re.fullmatch(r"([a-z0-9_-]{1,30})\.([0-9]{1,4})", "".join(str(written).lower().split()))
    if not match:
        return ""
    return f"{match[1].zfill(2) if match[1].isdigit() else match[1]}.{int(match[2])}"


def group_of(task_id: str) -> str:
    """The part before the dot: a lesson's number, or a name such as "quiz"."""
    return task_id.partition(".")[0]


def in_order(task_id: str) -> tuple[str, int]:
    """A key for sorting, which puts 05.10 after 05.9."""
    return group_of(task_id), int(task_id.partition(".")[2])


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    make: Maker
    hints: Sequence[str]
    marks: int
    optional: bool
    label: str
    place: Place

    @property
    def heading(self) -> str:
        notes = [self.label, "optional" * self.optional, f"{self.marks} marks" * (self.marks > 1)]
        note = ", ".join(filter(None, notes))
        return f"{self.id} {self.title}" + (note and f" ({note})")

    def draw(self, random: Random) -> Problem:
        """The task, with its numbers taken from this generator."""
        with blamed_on(self.place):
            problem = self.make(random) if inspect.signature(self.make).parameters else self.make()
            if not isinstance(problem, Problem):
                allowed = "number(...), choice(...), function(...), strategy(...) or a Problem"
                raise TypeError(refusal("What a task returns", allowed, problem))
            if not isinstance(problem.prompt, str):
                raise TypeError(refusal("The prompt, which comes first,", "text", problem.prompt))
        return problem

    @cached_property
    def problem(self) -> Problem:
        """The task as its worksheet has it. The id is the seed, so its numbers never change."""
        return self.draw(Random(self.id))

    def judge(self, answer: object) -> Verdict:
        """Mark an answer, without showing or recording anything."""
        if answer is ...:
            return NOT_ATTEMPTED
        judge = self.problem.judge
        with blamed_on(self.place):
            verdict = judge(answer)
            if not isinstance(verdict, Verdict):
                raise TypeError(refusal("What a judge returns", "a Verdict", verdict))
        return verdict

    def validate(self) -> None:
        with blamed_on(self.place):
            if not isinstance(self.id, str) or tidy_id(self.id) != self.id:
                allowed = 'a name, a dot and a number, in quotes, such as "quiz.1" or "05.10"'
                raise ValueError(refusal("A task's id", allowed, self.id))
            if not all(isinstance(words, str) for words in (self.title, self.label, *self.hints)):
                raise TypeError("A task's title, label and hints must be text, in quotes.")
            whole_number("marks", self.marks, 1, 100)
            true_or_false("optional", self.optional)


def task(
    id: str,
    title: str,
    *,
    hints: Sequence[str] = (),
    marks: int = 1,
    optional: bool = False,
    label: str = "",
) -> Callable[[Maker], Maker]:
    """Make the function below into a task. It may take one argument, a `random.Random`.

    id: such as "quiz.1". Learners' notebooks and progress files hold it, so never reuse one.
    marks: what a right answer earns when the work is marked.
    optional: the task is checked like any other, but is left out of the score.
    label: a word for the heading, such as "warm-up".
    """
    caller = sys._getframe(1)
    found, place = caller.f_globals.setdefault(FOUND, []), Place.of(caller)
    name = (tidy_id(id) or id) if isinstance(id, str) else id

    def register(make: Maker) -> Maker:
        listed = [hints] if isinstance(hints, str) else list(hints)
        found.append(Task(name, title, make, listed, marks, optional, label, place))
        return make

    return register
