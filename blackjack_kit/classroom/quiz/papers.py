"""Drawing a class's papers, and the key by which they are marked."""

import json
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from inspect import signature
from itertools import zip_longest
from pathlib import Path
from random import Random, SystemRandom

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.ideas import idea_behind, stored_idea
from blackjack_kit.checks.rounding import written_out
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.checks.value_judges import RIGHT, as_number, choice, number
from blackjack_kit.checks.verdict import Problem, passing_mistake
from blackjack_kit.classroom.rosters import Roster
from blackjack_kit.engine.inputs import either, quoted, whole_number
from blackjack_kit.typed.letters import lettered

KEY = "key.json"
_VERSION = 3
_DRAWS = 40  # For numbers that no classmate has yet.
_LETTERS = "ACDEFHJKMNPRTUVWXY"


@dataclass(frozen=True)
class Question:
    """All that marking needs, so that a later kit or a changed task file cannot alter a mark."""

    title: str
    marks: int
    prompt: str
    answer: float | str  # A choice's is a letter.
    mistakes: dict[str, float]
    within: float
    per_100: bool
    working: str
    payout: bool = False  # A key of version 1 lacks it.
    # Ideas' ids, which keys before version 3 lack: the question's, and {a mistake: its own}.
    idea: str | None = None
    mistake_ideas: dict[str, str] = field(default_factory=dict)
    # A choice's, in the order of their letters: {its words: why it is wrong}. Also from version 3.
    options: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def of(kind: Task, one: Problem) -> "Question":
        options = {
            words: one.judge(letter).diagnosis for letter, words in lettered(one.options).items()
        }
        whys = [*one.mistakes, *options.values()]
        ideas = kind.idea, {why: str(idea) for why in whys if (idea := idea_behind(why))}
        answer = one.right_letter or one.answer
        facts = answer, dict(one.mistakes), one.within, one.per_100, one.working, one.payout
        return Question(kind.title, kind.marks, one.question or one.prompt, *facts, *ideas, options)

    @property
    def lettered(self) -> dict[str, str]:
        return lettered(list(self.options))

    @property
    def asked(self) -> str:
        """In plain text, with any options."""
        return "\n".join([self.prompt, *(f"{n}. {words}" for n, words in self.lettered.items())])

    @staticmethod
    def written(answer: float | str) -> str:
        return answer if isinstance(answer, str) else written_out(answer)

    @property
    def solution(self) -> str:
        """A number's working ends on the answer. A choice's only says why."""
        answer = f"The answer is {self.written(self.answer)}."
        return f"{answer}\n{self.working}".strip() if self.options else self.working or answer

    @property
    def problem(self) -> Problem:
        if self.options:
            replies = {
                words: RIGHT if letter == self.answer else self._named(self.options[words])
                for letter, words in self.lettered.items()
            }
            return choice(self.prompt, replies)
        return number(
            self.prompt,
            self.answer,
            {self._named(why): wrong for why, wrong in self.mistakes.items()},
            within=self.within,
            per_100=self.per_100,
            payout=self.payout,
        )

    def _named(self, why: str) -> str:
        idea = stored_idea(self.mistake_ideas.get(why))
        return idea.mistake(why) if idea else why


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
            if key["version"] in (1, 2, _VERSION):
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
    usable = [task for task in course.tasks.values() if _suits_a_quiz(task, course)]
    groups = []
    for lesson in dict.fromkeys(group_of(tidy_id(f"{name}.1")) or name for name in lessons):
        groups.append([task for task in usable if group_of(task.id) == lesson])
        if not groups[-1]:
            known = either(list(dict.fromkeys(group_of(task.id) for task in usable)))
            raise ValueError(f"There are no questions on {quoted(lesson)}. Choose from {known}.")
    in_turn = _in_turn(*map(_in_order_of_need, groups))
    count = len(in_turn) if count is None else whole_number("--questions", count, 1, len(in_turn))
    return [task for group in groups for task in group if task in in_turn[:count]]


def _in_order_of_need(kinds: Sequence[Task]) -> list[Task]:
    """Numbers and choices alternate, so that a short quiz also asks what a result means."""
    choices = [kind for kind in kinds if kind.problem.options]
    return _in_turn([kind for kind in kinds if kind not in choices], choices)


def _in_turn(*groups: Sequence[Task]) -> list[Task]:
    return [task for turn in zip_longest(*groups) for task in turn if task]


def _suits_a_quiz(task: Task, course: Course) -> bool:
    """A practice question, or a teacher's own task that draws a number or a choice."""
    draws = list(signature(task.make).parameters) not in ([], ["using"]) and not task.uses_data
    if not (task.practice or (draws and task in course.own_tasks)):
        return False
    # One whose prompt is in a worksheet's text has no words for other numbers.
    if task.problem.options:
        return bool(task.problem.question)
    return bool(task.problem.prompt) and as_number(task.problem.answer) is not None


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
    lessons = "lessons" if numbers[1:] else "lesson"
    # A plain "Quiz" would take the gradebook's column from a worksheet of that name.
    topic = f"{lessons} {listed}" if numbers else "our own questions"
    return Quiz(f"Quiz on {topic}", papers)


def _for_everyone(kind: Task, count: int, random: Random) -> list[Question]:
    """Answers are shared out as evenly as this kind of question allows, and then prompts."""
    used, questions = Counter[object](), []
    pool = [kind.draw(Random(random.getrandbits(64))) for _ in range(min(_DRAWS * count, 4000))]
    unsound = pool[0].mistakes_that_pass()
    if not (pool := [problem for problem in pool if not problem.mistakes_that_pass()]):
        raise ValueError(f"{kind.place}: {passing_mistake(kind.id, unsound[0])}")
    keyed = [(p.right_letter or round(p.answer, 6), p) for p in pool]
    for _ in range(count):
        answer, one = min(keyed, key=lambda pair: (used[pair[0]], used[pair[1].prompt]))
        used.update([answer, one.prompt])
        questions.append(Question.of(kind, one))
    random.shuffle(questions)
    return questions
