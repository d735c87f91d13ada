"""A worksheet with room for each answer, and its key."""

import re
from collections.abc import Iterator
from numbers import Real
from string import ascii_lowercase
from typing import Any

import nbformat

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.handouts.forms import Form, forms_for, printed_cells
from blackjack_kit.classroom.handouts.typesetting import NAME, room_for, typeset
from blackjack_kit.classroom.worksheets import CHECK, REGION, WRITTEN, tags
from blackjack_kit.content.sheet import CODE, WHOLE, Back, Room
from blackjack_kit.views.markup import heading

_ONLY_GAPS = re.compile(r"(\w+ = \.\.\.\s*)+")
_LETTERS_TO_A_LINE = 60  # In handwriting.


def worksheet_html(name: str, notebook: Any, course: Course) -> str:
    solved = [path for path in course.notebooks("solutions") if path.name == name]
    cells = [cell for path in solved for cell in printed_cells(nbformat.read(path, as_version=4))]
    models, forms = (
        {cell.get("id"): cell.source for cell in cells},
        forms_for("worksheet", name, cells),
    )

    def html(cell: Any) -> str:
        form = forms.get(cell.get("id", "")) or _blank(cell, models.get(cell.get("id"), ""), course)
        asked = typeset(cell, *(part for part in form if not isinstance(part, Back)))
        return asked + (NAME if cell.get("id") == "title" else "")

    return "".join(_sections([(cell, html(cell)) for cell in _without_checks(notebook)]))


def key_html(name: str, notebook: Any, course: Course) -> str:
    cells = _without_checks(notebook)
    forms = forms_for("worksheet", name, cells)

    def html(cell: Any) -> str:
        form = forms.get(cell.get("id", ""), ())
        if cell.cell_type == "code" and (task := _solved(cell, course)):
            working = [p for part in form if isinstance(part, Back) for p in part.parts]
            return typeset(cell, *working or [_result(task)], WHOLE)
        title = heading("Answer key") if cell.get("id") == "title" else ""
        return typeset(cell, *(form or _prompt(cell, course))) + title

    return "".join(_sections([(cell, html(cell)) for cell in cells]))


def _without_checks(notebook: Any) -> list[Any]:
    cells = printed_cells(notebook)
    return [cell for cell in cells if not (cell.cell_type == "code" and CHECK.match(cell.source))]


def _sections(cells: list[tuple[Any, str]]) -> Iterator[str]:
    """Each task is kept on one page."""
    yield "<section>"
    for cell, html in cells:
        yield '</section><section class="bj-task">' * ("prompt" in cell.metadata) + html
    yield "</section>"


def _solved(cell: Any, course: Course) -> Task | None:
    return course.tasks.get(cell.metadata.get("solves"))


def _prompt(cell: Any, course: Course) -> Form:
    """A task's prompt may have other words for paper."""
    if "prompt" in cell.metadata:
        group, _, own = cell.id.removeprefix("task-").rpartition("-")
        if (task := course.tasks.get(f"{group}.{own}")) and task.problem.on_paper:
            return 0, task.problem.on_paper
    return (WHOLE,)


def _blank(cell: Any, model: str, course: Course) -> Form:
    """`model` is the same cell in the solution. The room is sized for it."""
    if WRITTEN in tags(cell):
        return (Room(max(3, len(model) // _LETTERS_TO_A_LINE + 1)),)
    if not cell.metadata.get("nbgrader", {}).get("solution"):
        return _prompt(cell, course)
    room = room_for("".join(answer for _, answer in REGION.findall(model)), cell.source)
    return (room,) if _ONLY_GAPS.fullmatch(cell.source) else (CODE, room)


def _result(task: Task) -> str:
    """The number or the letter that the solution's code comes to, if it is that kind of task."""
    answer = task.problem.answer
    if isinstance(answer, Real):
        rounded = float(answer) if abs(float(answer)) >= 1000 else float(f"{float(answer):.4g}")
        return f"**Answer: {rounded:,.12g}**".replace("-", "−")
    letters = ascii_lowercase if task.problem.on_paper else ""
    return "".join(f"**Answer: {n}**" for n in letters if task.judge(n).state == "right")
