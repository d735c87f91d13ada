"""Each lesson's standing, from any progress file. It shows nothing, and records nothing."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.task import Task
from blackjack_kit.home.record import Record, read_record
from blackjack_kit.home.syllabus import Lesson, Page, syllabus
from blackjack_kit.practising.mastery import IN_A_ROW


class Stage(Enum):
    NEW = "new"
    STARTED = "started"
    FINISHED = "finished"


class Level(Enum):
    """How far one turn, exercise or kind of practice question has come."""

    NEW = "not tried"
    TRIED = "not right yet"
    DONE = "done"  # With help. For practice: right last time, but not yet enough times running.
    MASTERED = "mastered"


@dataclass(frozen=True)
class Tally:
    """An optional task is in it only once it is right, so that it counts against nobody."""

    levels: dict[str, Level]  # By task id.

    def at(self, *levels: Level) -> list[str]:
        return [name for name, level in self.levels.items() if level in levels]

    @property
    def total(self) -> int:
        return len(self.levels)

    @property
    def tried(self) -> int:
        return self.total - len(self.at(Level.NEW))

    @property
    def done(self) -> int:
        """Those that are mastered are among them."""
        return len(self.at(Level.DONE, Level.MASTERED))

    @property
    def mastered(self) -> int:
        return len(self.at(Level.MASTERED))

    @property
    def is_complete(self) -> bool:
        return self.done == self.total


@dataclass(frozen=True)
class LessonStanding:
    lesson: Lesson  # It has the `id`, such as "05", and the `title`.
    stage: Stage
    turns: Tally
    exercises: Tally
    practice: Tally
    is_read: bool  # The lesson itself was followed as far as its last exit question.
    last_in: dict[str, int]  # {a notebook's path: the latest line of the file that it wrote}

    @property
    def is_core(self) -> bool:
        return self.lesson.listed.is_core


def standings(course: Course, progress_file: Path | None) -> list[LessonStanding]:
    """In the course's order. A missing or damaged file gives lessons that are new."""
    record = read_record(progress_file)
    return [_standing(lesson, record) for lesson in syllabus(course)]


def _standing(lesson: Lesson, record: Record) -> LessonStanding:
    practice = Tally({kind.id: _practised(kind, record) for kind in lesson.practice})
    # Practice has fresh numbers, so mastering it shows what a helped answer could not.
    is_proved = 0 < practice.mastered == practice.total
    turns, exercises = (_tally(of, record, is_proved) for of in (lesson.turns, lesson.exercises))
    last_in = {
        page.path: max(lines)
        for page in lesson.pages
        if (lines := [record.latest[name] for name in _names(page) if name in record.latest])
    }
    is_read = bool(lesson.notebook and _is_read(lesson.notebook, turns, record))
    is_worked = exercises.is_complete and any(not task.optional for task in lesson.exercises)
    # A worksheet with nothing to check, and no lesson, has no end but its beginning.
    if is_read or is_worked or (last_in and not lesson.notebook and exercises.is_complete):
        stage = Stage.FINISHED
    else:
        stage = Stage.STARTED if last_in or practice.tried else Stage.NEW
    return LessonStanding(lesson, stage, turns, exercises, practice, is_read, last_in)


def _practised(kind: Task, record: Record) -> Level:
    run = record.kept.get(("practice: runs", kind.id))
    if type(run) is not int:
        return Level.NEW
    if run <= 0:
        return Level.TRIED
    return Level.MASTERED if run >= IN_A_ROW else Level.DONE


def _tally(tasks: Iterable[Task], record: Record, is_proved: bool) -> Tally:
    levels = {}
    for task in tasks:
        if task.id in record.right:
            is_helped = not is_proved and _was_helped(task, record)
            levels[task.id] = Level.DONE if is_helped else Level.MASTERED
        elif not task.optional:
            levels[task.id] = Level.TRIED if task.id in record.missed else Level.NEW
    return Tally(levels)


def _was_helped(task: Task, record: Record) -> bool:
    """By its solution, or by ruling a choice's letters out."""
    if task.id in record.helped:
        return True
    try:
        return task.id in record.missed and not task.uses_data and bool(task.problem.options)
    except TaskError:  # Its own check reports a teacher's fault.
        return False


def _bookmark(page: Page) -> str:
    return f"lesson: {Path(page.path).name[:100]}"


def _names(page: Page) -> list[str]:
    """Those that work in this notebook is recorded under."""
    names = [page.path, *page.tasks, *(f"prediction: {topic}" for topic in page.topics)]
    names += [f"answer: {name}" for name in page.exit_answers]
    return [*names, _bookmark(page)] if page.path.startswith("lessons/") else names


def _is_read(page: Page, turns: Tally, record: Record) -> bool:
    """Only the extension keeps a bookmark, so without one the work has to tell."""
    if any((_bookmark(page), step) in record.steps for step in page.steps[-1:]):
        return True
    answers = (record.kept.get((f"answer: {name}", "text")) for name in page.exit_answers[-1:])
    if any(isinstance(answer, str) and answer.strip() for answer in answers):
        return True
    if _bookmark(page) in record.latest:
        return False
    if turns.total:
        return turns.is_complete
    if page.topics:
        return all(record.kept.get((f"prediction: {t}", "revealed")) for t in page.topics)
    return len(page.steps) == 1 and page.path in record.latest
