"""Drawing a class's papers, and the key by which they are marked."""

import json
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from inspect import signature
from itertools import zip_longest
from pathlib import Path
from random import Random, SystemRandom

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.checks.value_judges import as_number, number
from blackjack_kit.checks.verdict import Problem
from blackjack_kit.classroom.rosters import Roster
from blackjack_kit.engine.inputs import either, quoted, whole_number

KEY = "key.json"
_VERSION = 1
_DRAWS = 40  # For numbers that no classmate has yet.
_LETTERS = "ACDEFHJKMNPRTUVWXY"


@dataclass(frozen=True)
class Question:
    """All that marking needs, so that a later kit or a changed task file cannot alter a mark."""

    title: str
    marks: int
    prompt: str
    answer: float
    mistakes: dict[str, float]
    within: float
    per_100: bool
    working: str

    @property
    def problem(self) -> Problem:
        return number(
            self.prompt, self.answer, self.mistakes, within=self.within, per_100=self.per_100
        )


@dataclass(frozen=True)
class Paper:
    code: str  # Random. It says whose paper this is, and nothing about its numbers.
    student: str
    ids: list[str]
    questions: list[Question]


@dataclass(frozen=True)
class Quiz:
    title: str
    papers: list[Paper]

    def as_bytes(self) -> bytes:
        return json.dumps({"version": _VERSION, **asdict(self)}, indent=1).encode()

    @staticmethod
    def read(folder: Path) -> "Quiz":
        if not (path := folder / KEY).is_file():
            raise ValueError(f"{folder} has no {KEY}. Give the folder that quiz --out wrote.")
        try:
            key = json.loads(path.read_bytes())
            if key["version"] == _VERSION:
                papers = [
                    Paper(**paper | {"questions": [Question(**q) for q in paper["questions"]]})
                    for paper in key["papers"]
                ]
                return Quiz(key["title"], papers)
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{path} is damaged, and cannot be read as a quiz's key.") from None
        raise ValueError(f"{path} was written by a later kit. Upgrade this one to read it.")


def kinds_for(course: Course, lessons: Sequence[str], count: int | None) -> list[Task]:
    """The lessons take turns, so that a short quiz still has something from each."""
    usable = [task for task in course.tasks.values() if _suits_a_quiz(task)]
    groups = []
    for lesson in dict.fromkeys(group_of(tidy_id(f"{name}.1")) or name for name in lessons):
        groups.append([task for task in usable if group_of(task.id) == lesson])
        if not groups[-1]:
            known = either(list(dict.fromkeys(group_of(task.id) for task in usable)))
            raise ValueError(f"There are no questions on {quoted(lesson)}. Choose from {known}.")
    in_turn = [task for turn in zip_longest(*groups) for task in turn if task]
    count = len(in_turn) if count is None else whole_number("--questions", count, 1, len(in_turn))
    return [task for group in groups for task in group if task in in_turn[:count]]


def _suits_a_quiz(task: Task) -> bool:
    """A practice question, or a teacher's own task that draws a number."""
    is_own = task.place.file.parent.name == "tasks"
    draws = list(signature(task.make).parameters) not in ([], ["using"]) and not task.uses_data
    return (task.practice or (is_own and draws)) and as_number(task.problem.answer) is not None


def draw_quiz(roster: Roster, kinds: Sequence[Task], random: Random | None = None) -> Quiz:
    """Every paper has the same kinds of question in the same order. Only the numbers differ."""
    random = random or SystemRandom()
    columns = [_for_everyone(kind, len(roster.students), random) for kind in kinds]
    papers = [
        Paper("".join(secrets.choice(_LETTERS) for _ in range(8)), s.label, list(s.ids), list(row))
        for s, row in zip(roster.students, zip(*columns, strict=True), strict=True)
    ]
    groups = [g.lstrip("0") for g in dict.fromkeys(group_of(kind.id) for kind in kinds)]
    numbers = [group for group in groups if group.isdigit()]
    listed = " and ".join(filter(None, [", ".join(numbers[:-1]), *numbers[-1:]]))
    # A plain "Quiz" would take the gradebook's column from a worksheet of that name.
    topic = f"lesson{'s' * bool(numbers[1:])} {listed}" if numbers else "our own questions"
    return Quiz(f"Quiz on {topic}", papers)


def _for_everyone(kind: Task, count: int, random: Random) -> list[Question]:
    """Answers are shared out as evenly as this kind of question allows, and then prompts."""
    used, questions = Counter[object](), []
    pool = [kind.draw(Random(random.getrandbits(64))) for _ in range(min(_DRAWS * count, 4000))]
    for _ in range(count):
        one = min(pool, key=lambda p: (used[round(p.answer, 6)], used[p.prompt]))
        used.update([round(one.answer, 6), one.prompt])
        facts = (one.answer, dict(one.mistakes), one.within, one.per_100, one.working)
        questions.append(Question(kind.title, kind.marks, one.prompt, *facts))
    random.shuffle(questions)
    return questions
