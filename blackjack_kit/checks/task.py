"""A task: a function from a random generator to a prompt and a judge."""

import inspect
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from blackjack_kit.checks.faults import Place, blamed_on
from blackjack_kit.checks.ideas import Idea
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Problem, Verdict
from blackjack_kit.engine.inputs import either, refusal, true_or_false, whole_number

FOUND = "__tasks__"  # A task file's tasks, in a list, so that two functions may share a name.
Maker = Callable[..., Problem]


def tidy_id(written: object) -> str:
    """ "5.2" becomes "05.2", and "Quiz.1" becomes "quiz.1". What is no id becomes ""."""
    match = re.fullmatch(
        r"([a-z0-9_-]{1,30})\.([0-9]{1,4}|[a-z]{1,20})", "".join(str(written).lower().split())
    )
    if not match:
        return ""
    group, own = match.groups()
    return f"{group.zfill(2) if group.isdigit() else group}.{int(own) if own.isdigit() else own}"


def group_of(task_id: str) -> str:
    """The part before the dot: a lesson's number, or a name such as "quiz"."""
    return task_id.partition(".")[0]


def in_order(task_id: str) -> tuple[str, bool, int, str]:
    """A key for sorting, which puts 05.10 after 05.9, and 05.a after both."""
    group, _, own = task_id.partition(".")
    return group, own.isalpha(), int(own) if own.isdigit() else 0, own


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    make: Maker
    hints: Sequence[str]
    marks: int
    optional: bool
    label: str
    solution: str
    practice: bool
    revision: int
    place: Place
    levels: Sequence[str] = ()  # Only a row of a rubric has these. See rubric.py.
    about_running: bool = False
    idea: Idea | None = None

    @property
    def is_numbered(self) -> bool:
        """Numbered tasks go on worksheets. Those with letters are asked in lessons or practice."""
        return self.id[-1].isdigit()

    @property
    def uses_data(self) -> bool:
        """Whether it cannot be judged without the learner's data. With `using=None`, it can."""
        using = inspect.signature(self.make).parameters.get("using")
        return using is not None and using.default is using.empty

    @property
    def heading(self) -> str:
        marks = f"{self.marks} marks" if self.marks > 1 else ""
        note = ", ".join(filter(None, [self.label, "optional" if self.optional else "", marks]))
        return f"{self.id} {self.title}" + (note and f" ({note})")

    def draw(self, random: Random, using: object = None) -> Problem:
        """The task, with its numbers taken from this generator or from the learner's data."""
        with blamed_on(self.place):
            wanted = inspect.signature(self.make).parameters
            problem = self.make(*(using if name == "using" else random for name in wanted))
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

    def judge(self, answer: object, using: object = None) -> Verdict:
        """Mark an answer, without showing or recording anything."""
        if answer is ...:
            return NOT_ATTEMPTED
        if self.uses_data and using is None:
            return Verdict("not yet", "This check needs your data too. Put its using=... back.")
        judge = (self.problem if using is None else self.draw(Random(self.id), using)).judge
        with blamed_on(self.place):
            verdict = judge(answer)
            if not isinstance(verdict, Verdict):
                raise TypeError(refusal("What a judge returns", "a Verdict", verdict))
        return verdict

    def idea_of(self, verdict: Verdict) -> Idea | None:
        """What an answer shows something about: its mistake's idea, or else the task's."""
        return verdict.idea or self.idea

    def validate(self) -> None:
        with blamed_on(self.place):
            if not isinstance(self.id, str) or tidy_id(self.id) != self.id:
                allowed = 'a name, a dot and a number, in quotes, such as "quiz.1" or "05.10"'
                raise ValueError(refusal("A task's id", allowed, self.id))
            if not all(isinstance(words, str) for words in (self.title, self.label, *self.hints)):
                raise TypeError("A task's title, label and hints must be text, in quotes.")
            whole_number("marks", self.marks, 1, 100)
            whole_number("revision", self.revision, 1, 1000)
            true_or_false("optional", self.optional)
            if not isinstance(self.idea, Idea | None):
                allowed = either([f"Idea.{idea.name}" for idea in Idea])
                raise TypeError(refusal("A task's idea", allowed, self.idea))
            if self.is_numbered and (self.uses_data or self.practice):
                raise ValueError('With using or practice, an id needs letters: "quiz.a".')


def task(
    id: str,
    title: str,
    *,
    idea: Idea | None = None,
    hints: Sequence[str] = (),
    marks: int = 1,
    optional: bool = False,
    label: str = "",
    solution: str = "",
    practice: bool = False,
    revision: int = 1,
) -> Callable[[Maker], Maker]:
    """Make the function below into a task. It may take `random`, a `random.Random`, and `using`,
    which is what the learner gives in check(id, answer, using=...). A numbered task may take
    `using=None`, to see the work behind an answer when its worksheet's check gives it.

    id: such as "quiz.1". Learners' notebooks and progress files hold it, so never reuse one.
    idea: what it is mainly about, such as Idea.PRICING. Reviews and a term's record go by these.
    marks: what a right answer earns when the work is marked.
    optional: the task is checked like any other, but is left out of the score.
    label: a word for the heading, such as "warm-up".
    solution: code that solves a task which is asked in a lesson, such as "05.a".
    practice: `practice` asks it, with new numbers each time. Its id is like "05.price".
    revision: raise it when the right answer changes, so that work which was set before is not
        marked wrong. Rewording needs none.
    """
    caller = sys._getframe(1)
    found, place = caller.f_globals.setdefault(FOUND, []), Place.of(caller)
    name = (tidy_id(id) or id) if isinstance(id, str) else id

    def register(make: Maker) -> Maker:
        listed = [hints] if isinstance(hints, str) else list(hints)
        code = inspect.cleandoc(solution)
        facts = marks, optional, label, code, practice, revision, place
        found.append(Task(name, title, make, listed, *facts, idea=idea))
        return make

    return register
