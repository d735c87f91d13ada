"""The teacher's page: what to reteach and who needs help, then everything else."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from blackjack_kit.checks.task import group_of, in_order
from blackjack_kit.classroom.marking.class_list import class_list
from blackjack_kit.classroom.marking.gradebook import Filled
from blackjack_kit.classroom.marking.marks import (
    AWAITING,
    COLLECTED,
    HELPER,
    MARKED,
    REPLACED,
    Marked,
    Part,
    figure,
)
from blackjack_kit.classroom.marking.your_marks.rows import Row
from blackjack_kit.classroom.pages import page

_RETEACH_BELOW = 2 / 3  # The share of the class that has a task right.
_HELP_AT = 1 / 2  # The share of the marks that a student has.
_STRAY_BELOW = 1 / 4  # Of the students who began the commonest worksheet.


@dataclass
class Tally:
    """How a task went, without answers that are still in doubt."""

    id: str
    heading: str
    states: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)

    @property
    def share_right(self) -> float:
        return self.states["right"] / self.states.total()


def summary(pages: Mapping[Marked, str], filled: Filled | None, unused: Sequence[Row]) -> bytes:
    """pages: each file, and the address of its feedback."""
    work = [one for one in pages if one.counts and not one.is_exit]
    strays = _strays(work)
    usual = [one for one in work if one.lesson not in strays]
    tallies = _hardest_first(usual)
    weak = [m for m in usual if m.score is not None and m.out_of and m.score <= _HELP_AT * m.out_of]
    listed = [one for one in pages if _needs_a_look(one)]
    reteach = [tally for tally in tallies if tally.share_right < _RETEACH_BELOW]
    exits = defaultdict(list)
    for one in sorted(pages, key=lambda one: (one.lesson, one.student.casefold())):
        if one.counts and one.is_exit:
            exits[one.lesson].append(one)
    questions = {task: one.questions[task] for one in work for task in one.written}
    return page(
        "marking/summary.html",
        pages=pages,
        work=work,
        tallies=tallies + _hardest_first([one for one in work if one.lesson in strays]),
        # Saved work holds every week so far, and the latest is the one to act on.
        reteach=sorted(reteach, key=lambda tally: group_of(tally.id), reverse=True),
        lessons=sorted({one.lesson for one in usual}),
        strays=dict(sorted((one.lesson, one.title) for one in work if one.lesson in strays)),
        exits=exits.values(),
        everyone=class_list(pages, {student for student, *_ in filled.gaps} if filled else set()),
        notebooks=[one for one in pages if not one.is_exit],
        is_cumulative=any(one.is_from_saved_work for one in pages),
        struggling=sorted(weak, key=lambda one: one.student.casefold()),  # It is no ranking.
        to_look_at=sorted(
            listed, key=lambda one: one.status in (MARKED, COLLECTED) or bool(one.set_aside)
        ),
        unused=unused,
        filled=filled,
        questions={task: questions[task] for task in sorted(questions, key=in_order)},
        rubric={task.id: task for one in work for task in one.rubric}.values(),
        awaiting=sum(one.status == AWAITING for one in work),
        marks_for=lambda task: _marks_for(task.id, work),
        figure=figure,
    )


def _strays(work: Sequence[Marked]) -> set[str]:
    """Worksheets that so few have begun that they say nothing about the class."""
    begun = Counter(one.lesson for one in work if not one.is_blank)
    most = max(begun.values(), default=0)
    least = max(min(most, 2), _STRAY_BELOW * most)
    return {one.lesson for one in work if begun[one.lesson] < least}


def _needs_a_look(one: Marked) -> bool:
    if one.status == HELPER or (one.status == REPLACED and one.is_from_saved_work):
        return False  # If it differs from the piece that replaces it, that one says so.
    return one.status not in (MARKED, COLLECTED) or bool(one.remarks)


def _marks_for(task: str, work: Sequence[Marked]) -> list[float]:
    return [mark for one in work if (mark := one.entered(Part("task", task))) is not None]


def _hardest_first(work: Sequence[Marked]) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    for one in work:
        doubted = {part for part, _ in one.open_doubts}
        for task in (task for task in one.tasks if not task.levels):
            tally = tallies.setdefault(task.id, Tally(task.id, one.heading(task)))
            verdict, part = one.verdicts.get(task.id), Part("task", task.id)
            if (entered := one.entered(part)) is not None:
                tally.states["right" if entered >= task.marks else "not yet"] += 1
            elif verdict and part not in doubted:
                tally.states[verdict.state] += 1
                tally.mistakes.update(filter(None, [verdict.diagnosis]))
    return sorted((t for t in tallies.values() if t.states), key=lambda tally: tally.share_right)
