"""`practice` and `final_check`: choosing what to ask, from the course and the learner's record."""

from collections.abc import Iterable
from random import Random

from blackjack_kit import store
from blackjack_kit.checks.course import Course, course_here
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.engine.inputs import either, refusal, seed_or_none
from blackjack_kit.home.standing import LessonStanding, Level, Stage, standings
from blackjack_kit.home.syllabus import syllabus
from blackjack_kit.practising.final_check import FinalCheck
from blackjack_kit.practising.history import History, subject
from blackjack_kit.practising.questions import lesson_name
from blackjack_kit.practising.session import Practice
from blackjack_kit.widgets.panel import Panel


def practice(
    lesson: str | int | Iterable[str | int] | None = None, *, seed: int | None = None
) -> Panel:
    """Fresh questions, with a box for the answer.

    practice("05") is on one lesson, and practice([5, 6, 7]) mixes several. practice() is a review
    of all that you have met, with the weakest and oldest ideas first.
    """
    course, random = course_here(), Random(seed_or_none(seed))
    kinds = [task for task in course.tasks.values() if task.practice]
    if lesson is None:
        chosen, note = _review(course, kinds)
        return Practice(chosen, random, course.tasks, note)
    groups = _groups(lesson, kinds)
    chosen = [kind for kind in kinds if group_of(kind.id) in groups]
    return Practice(chosen, random, course.tasks if len(groups) > 1 else None)


def final_check(*, seed: int | None = None) -> Panel:
    """A fresh question from each core lesson. They are marked at the end, which names the lessons
    to revisit. It carries on where you stopped, and you can take it again."""
    core = [one for one in syllabus(course_here()) if one.listed.is_core and one.practice]
    if not core:
        raise ValueError("No core lesson of this course has practice questions to draw from.")
    kinds = [kind for one in core for kind in one.practice]
    return FinalCheck({one.id: one.title for one in core}, kinds, Random(seed_or_none(seed)))


def _groups(lessons: object, kinds: list[Task]) -> set[str]:
    known = dict.fromkeys(group_of(kind.id) for kind in kinds)
    if isinstance(lessons, str):
        lessons = lessons.split(",")
    named = list(lessons) if isinstance(lessons, Iterable) else [lessons]
    groups = set()
    for name in named or [lessons]:
        if (group := group_of(tidy_id(f"{name}.1"))) not in known:
            raise ValueError(refusal("The lesson", either([f'"{one}"' for one in known]), name))
        groups.add(group)
    return groups


def _review(course: Course, kinds: list[Task]) -> tuple[list[Task], str]:
    """The kinds that the learner has met, and a sentence about them."""
    file = store.progress_file()
    lessons = [one for one in standings(course, file) if one.lesson.practice]
    met = {kind.id for one in lessons for kind in _met(one, course)}
    # A teacher's questions may belong to no lesson.
    listed = {one.lesson.id for one in lessons}
    worked = {group_of(name) for name in History(course.tasks, file).latest if name in course.tasks}
    if chosen := [k for k in kinds if k.id in met or group_of(k.id) in worked - listed]:
        groups = dict.fromkeys(group_of(kind.id) for kind in chosen)
        names = [group.lstrip("0") for group in groups]
        which = f"{'lessons' if names[1:] else 'lesson'} {either(names, 'and')}"
        return chosen, f"This reviews what you have met in {which}, weakest and oldest ideas first."
    begun = [one for one in lessons if one.stage is not Stage.NEW] or lessons
    group = begun[0].lesson.id if begun else group_of(kinds[0].id)
    note = f"You have nothing to review yet, so these questions are from {lesson_name(group)}."
    return [kind for kind in kinds if group_of(kind.id) == group], note


def _met(one: LessonStanding, course: Course) -> list[Task]:
    """Half way through a lesson, that is the ideas of the turns that have been tried."""
    if one.stage is Stage.FINISHED or one.exercises.tried:
        return list(one.lesson.practice)
    tried = [name for name, level in one.turns.levels.items() if level is not Level.NEW]
    ideas = {subject(course.tasks[name]) for name in tried}
    return [
        kind
        for kind in one.lesson.practice
        if subject(kind) in ideas or one.practice.levels[kind.id] is not Level.NEW
    ]
