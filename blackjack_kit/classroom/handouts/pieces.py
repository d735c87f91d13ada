"""What paper shows for each cell of a notebook."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from blackjack_kit.checks.calls import without_check
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.faults import Place, TaskError
from blackjack_kit.checks.solutions import MARKERS, solution_to
from blackjack_kit.classroom import cells
from blackjack_kit.classroom.handouts.typesetting import code_html, outputs_html, prose, room_for
from blackjack_kit.classroom.texts.drafts import Draft, Group
from blackjack_kit.classroom.texts.passages import Passage
from blackjack_kit.content.printed import SEED, box
from blackjack_kit.predictions.answers import printed_answer
from blackjack_kit.predictions.questions import Question, Ranking
from blackjack_kit.typed.python import parsed
from blackjack_kit.views.markup import heading, paragraph

NEEDS_A_COMPUTER = paragraph("This part needs a computer.", "note")
_PRINT_THEMSELVES = {"predict", "reveal", "answer_box"}
_NEW_PAGE = '<div class="bj-new-page"></div>'


class Piece(NamedTuple):
    html: str
    is_answer: bool = False  # It goes at the back of a lesson, or in a worksheet's key.
    belongs_above: bool = False  # A page must not end before it.


def as_saved(cell: Any) -> Group:
    """For a cell that no text wrote, or that has been edited since."""
    return [Passage(cell.cell_type, cell.source, Place(Path(), 1), tuple(cells.tags(cell)))]


def own_passage(group: Group) -> Passage:
    return next((passage for passage in group if passage.in_notebook), group[0])


def is_replaced(group: Group) -> bool:
    """Whether paper has words of its own for an interactive, a turn or a task's answer."""
    printed = [one for one in group[group.index(own_passage(group)) + 1 :] if one.on_paper]
    return bool(printed) and not printed[0].at_the_back


def require_paper_forms(draft: Draft) -> None:
    for cell in filter(cells.is_interactive, draft.notebook.cells):
        group = draft.groups[cell.id]
        own = own_passage(group)
        if own.on_paper and not is_replaced(group) and _PRINT_THEMSELVES.isdisjoint(_calls(cell)):
            name = f"the cell {own.id}" if own.id else "this cell"
            raise TaskError(
                f"{own.place}: {name} shows an interactive, and paper has nothing in its place. "
                f'Put a cell of prose below it, under  +++ {{"tags": ["{cells.PAPER_ONLY}"]}}  '
                f"or else give it the tag {cells.SCREEN_ONLY}."
            )


def pieces_of(cell: Any, group: Group, course: Course) -> Iterator[Piece]:
    own = own_passage(group)
    for passage in (passage for passage in group if passage.on_paper):
        if cells.NEW_PAGE in passage.tags:
            yield Piece(_NEW_PAGE)
        if passage.kind == "code":
            yield from _code(cell, group, course)
        elif passage.kind == "markdown":
            html = prose(MARKERS.sub("", passage.source), cell.get("attachments"))
            if not passage.in_notebook:  # Its paragraphs introduce its data, so stay with them.
                html = html[:1] + html[1:].replace("<p>", '<p class="bj-more">')
            follows_code = own.kind == "code" and own.on_paper and passage is not own
            yield Piece(html, passage.at_the_back, belongs_above=follows_code)
    if own.on_paper and (solution := _solution(cell, course)):
        yield Piece(prose(f"```python\n{solution}\n```"), is_answer=True)


def _code(cell: Any, group: Group, course: Course) -> Iterator[Piece]:
    own, called = own_passage(group), _calls(cell)
    code, outputs = code_html(without_check(cell.source)), outputs_html(cell)
    if question := _question(called.get("predict"), course):
        parts = f" ({'; '.join(sorted(question.parts))}.)" if isinstance(question, Ranking) else ""
        html = heading("Predict") + paragraph(question.text + parts) + box(1, "Your guess")
    elif question := _question(called.get("reveal"), course):
        told = heading("Compare this with your prediction") + printed_answer(question, SEED)
        yield Piece(told, is_answer=True)
        return
    elif "answer_box" in called:
        html = box(own.lines or 3)
    elif cells.check_in(cell) or cells.is_interactive(cell):
        if is_replaced(group):
            return
        room = box(own.lines) if own.lines else room_for(_solution(cell, course), cell.source)
        html = code + room if cells.check_in(cell) else outputs + NEEDS_A_COMPUTER
    elif _only_imports(cell):
        return
    elif own.lines:  # It has a gap, but no check.
        html = code + box(own.lines)
    else:
        html = outputs if cells.OUTPUT_ONLY in own.tags else code + outputs
    yield Piece(html, own.at_the_back, belongs_above=True)


def _solution(cell: Any, course: Course) -> str:
    if "solution" in cell.metadata:
        return without_check(cell.metadata.solution)
    task = (check := cells.check_in(cell)) and course.tasks.get(check.task)
    found = solution_to(task, course) if task and not task.is_numbered else []
    return "".join(part.text for part in found)


def _question(topic: object, course: Course) -> Question | Ranking | None:
    found = course.questions.get(" ".join(str(topic).lower().split()))
    return found if isinstance(found, Question | Ranking) else None


def _statements(cell: Any) -> list[ast.stmt]:
    tree = parsed(cell.source)  # A teacher's cell may hold IPython's magics.
    return tree.body if tree else []


def _only_imports(cell: Any) -> bool:
    lines = _statements(cell)
    return bool(lines) and all(isinstance(line, ast.Import | ast.ImportFrom) for line in lines)


def _calls(cell: Any) -> dict[str, object]:
    """{function's name: its first argument, if that is written out}."""
    return {
        node.func.id: next((a.value for a in node.args[:1] if isinstance(a, ast.Constant)), None)
        for line in _statements(cell)
        for node in ast.walk(line)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    }
