"""Finding a task's solution in the course's notebooks."""

import re
from typing import Any, NamedTuple

from blackjack_kit.checks.calls import without_check
from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.checks.task import Task, group_of

FILL_IN = "# Fill this in."  # It ends a line that names an answer for nbgrader's students.
# Those lines, and the ones around whatever nbgrader takes out of a solution.
MARKERS = re.compile(
    rf"(?m)^( *### (BEGIN|END) SOLUTION| *<!-- (BEGIN|END) MARK SCHEME -->|.*  {FILL_IN}) *\n?"
)


class Shown(NamedTuple):
    text: str
    is_code: bool = True
    is_written: bool = False  # It is the model answer to a question in words.


def solution_to(task: Task, course: Course) -> list[Shown]:
    """A teacher's notebook comes before the kit's."""
    if task.solution:
        return [Shown(task.solution)]
    paths = course.every_notebook("solutions" if task.is_numbered else "lessons")[::-1]
    for path in sorted(paths, key=lambda path: not path.name.startswith(group_of(task.id))):
        cells = [c for c in read_notebook(path)["cells"] if c["metadata"].get("solves") == task.id]
        if cells:
            return list(map(_shown, cells))
    return []


def _shown(cell: Any) -> Shown:
    """A lesson's turn keeps its solved form in its metadata."""
    text = MARKERS.sub("", cell["metadata"].get("solution") or "".join(cell["source"]))
    is_written = "written" in cell["metadata"].get("tags", ())
    return Shown(without_check(text), cell["cell_type"] == "code", is_written)
