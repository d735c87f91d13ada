"""A worksheet with room for each answer, and its key."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.solutions import MARKERS, solution_to
from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.cells import WRITTEN, check_in, tags
from blackjack_kit.classroom.handouts.pieces import Piece, is_replaced, own_passage, pieces_of
from blackjack_kit.classroom.handouts.typesetting import (
    NAME,
    code_html,
    outputs_html,
    prose,
    room_for,
)
from blackjack_kit.classroom.proofs import short_answer
from blackjack_kit.classroom.texts.drafts import Group
from blackjack_kit.content.printed import box
from blackjack_kit.views.dollars import plain_dollars
from blackjack_kit.views.markup import heading

_ONLY_GAPS = re.compile(r"(\w+ = \.\.\.\s*)+")
_LETTERS_TO_A_LINE = 60  # In handwriting.


def worksheet_html(cells: Sequence[tuple[Any, Group]], course: Course) -> str:
    def html(cell: Any, group: Group) -> str:
        task, lines = course.tasks.get(cell.metadata.get("solves")), own_passage(group).lines
        if not task:
            return _joined(_pieces(cell, group, course), answers=False)
        if task.levels:
            return "".join(
                prose(line.removesuffix("...")) + box(lines or 2)
                for line in cell.source.split("\n\n")
            )
        solution = solution_to(task, course)  # The room is sized for it.
        if WRITTEN in tags(cell):
            model = "".join(part.text for part in solution if part.is_written)
            return box(lines or max(3, len(model) // _LETTERS_TO_A_LINE + 1))
        asked = _joined(_pieces(cell, _beside(group), course), answers=False)
        if is_replaced(group):
            return asked
        model = next((part.text for part in solution if part.is_code), "")
        room = box(lines) if lines else room_for(model, cell.source)
        return ("" if _ONLY_GAPS.fullmatch(cell.source) else code_html(cell.source)) + room + asked

    return _page(cells, html, NAME)


def key_html(cells: Sequence[tuple[Any, Group]], course: Course) -> str:
    def html(cell: Any, group: Group) -> str:
        task = course.tasks.get(cell.metadata.get("solves"))
        if not (task and cell.cell_type == "code"):
            return "".join(piece.html for piece in _pieces(cell, group, course))
        working = _joined(_pieces(cell, _beside(group), course), answers=True)
        code = code_html(MARKERS.sub("", cell.source).strip())
        return (working or _result(task)) + code + outputs_html(cell)

    return _page(cells, html, heading("Answer key"))


def _page(cells: Sequence[tuple[Any, Group]], html: Callable[..., str], subtitle: str) -> str:
    """Each task is kept on one page."""
    page = "<section>"
    for cell, group in cells:
        if "prompt" in cell.metadata:
            page += '</section><section class="bj-task">'
        if printed := _beside(group) if check_in(cell) else group:
            page += html(cell, printed)
    return page.replace("</h1>", f"</h1>{subtitle}", 1) + "</section>"


def _beside(group: Group) -> Group:
    return [passage for passage in group if not passage.in_notebook]


def _pieces(cell: Any, group: Group, course: Course) -> list[Piece]:
    """A prompt from tasks/ has no text, but it too may have other words for paper."""
    if "prompt" in cell.metadata and len(group) == 1:
        task = course.tasks.get(".".join(cell.id.removeprefix("task-").rsplit("-", 1)))
        if task and task.problem.on_paper:
            on_screen, on_paper = map(plain_dollars, (task.problem.prompt, task.problem.on_paper))
            return [Piece(prose(cell.source.replace(on_screen.strip(), on_paper.strip())))]
    return list(pieces_of(cell, group, course)) if group else []


def _joined(pieces: list[Piece], answers: bool) -> str:
    return "".join(piece.html for piece in pieces if piece.is_answer == answers)


def _result(task: Task) -> str:
    answer = short_answer(task)
    if isinstance(answer, float):
        rounded = answer if abs(answer) >= 1000 else float(f"{answer:.4g}")
        answer = f"{rounded:,.12g}".replace("-", "−")
    return prose(f"**Answer: {answer}**") if answer else ""
