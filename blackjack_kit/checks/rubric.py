"""A task that no check can judge: a row of a rubric, which a teacher marks."""

import sys
from collections.abc import Sequence

from blackjack_kit.checks.faults import Place
from blackjack_kit.checks.ideas import Idea
from blackjack_kit.checks.task import FOUND, Task, tidy_id
from blackjack_kit.checks.verdict import Problem, Verdict

_NO_CHECK = Verdict("not attempted", "No check can judge this. Hold it against its rubric.")


def rubric_row(
    id: str,
    title: str,
    *levels: str,
    idea: Idea | None = None,
    hints: Sequence[str] = (),
    about_running: bool = False,
) -> Task:
    """levels: what earns full marks, then one fewer, and so on down to 1.
    about_running: the row is about the whole notebook's code, so marking says how that ran.
    """
    caller = sys._getframe(1)
    if not levels or not all(isinstance(level, str) for level in levels):
        raise TypeError("After its title, a rubric's row needs a text for each mark, best first.")
    marks = " | ".join(f"{n} mark{'s' * (n > 1)}" for n in range(len(levels), 0, -1))
    table = f"| {marks} |\n{'|:--' * len(levels)}|\n| {' | '.join(levels)} |"
    row = Task(
        tidy_id(id) or id,
        title,
        make=lambda: Problem(table, lambda _: _NO_CHECK),
        hints=[hints] if isinstance(hints, str) else list(hints),
        marks=len(levels),
        optional=False,
        label="",
        solution="",
        practice=False,
        revision=1,
        place=Place.of(caller),
        levels=levels,
        about_running=about_running,
        idea=idea,
    )
    caller.f_globals.setdefault(FOUND, []).append(row)
    return row
