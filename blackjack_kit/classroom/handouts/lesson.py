"""A lesson on paper: its questions with room to write, and then its answers, from a new page."""

from typing import Any

from blackjack_kit.checks.answers import printed_answer
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.questions import Question, Ranking
from blackjack_kit.checks.task import Task, tidy_id
from blackjack_kit.classroom.folds import ANSWER
from blackjack_kit.classroom.handouts.calls import calls, kit_imports, makes_widget, only_imports
from blackjack_kit.classroom.handouts.forms import Form, forms_for, printed_cells
from blackjack_kit.classroom.handouts.typesetting import (
    NAME,
    kept_together,
    paragraphs,
    room_for,
    typeset,
)
from blackjack_kit.classroom.worksheets import tags
from blackjack_kit.content.printed import SEED
from blackjack_kit.content.sheet import CODE, NEW_PAGE, OUTPUT, WHOLE, Back, Room
from blackjack_kit.views.markup import heading, paragraph

NEEDS_A_COMPUTER = paragraph("This part needs a computer.", "note")
_HOW_TO_USE = paragraph(
    "You need a pencil, and a calculator helps. Grey boxes hold Python, with what it prints "
    "underneath. The answers are at the back: read each when you are sent to it, and cover the "
    "rest.",
    "note",
)
_POOLS = "class_"  # How the name of a widget begins, if it pools a class's results.
_LINKS = "onward"  # The cell that ends a lesson with links to other notebooks.


def lesson_html(name: str, notebook: Any, course: Course) -> str:
    cells = printed_cells(notebook)
    forms = lesson_forms(name, cells, course)
    body, answers, answering = list[str](), list[str](), False
    for cell, form in zip(cells, forms, strict=True):
        for part in _stand_in(cell, course) if form is None else form:
            if not isinstance(part, Back):
                html = typeset(cell, part)  # A code cell's words go with its figures.
                body.append(f"<div>{html}</div>" if cell.cell_type == "code" else html)
                answering = False
                continue
            if not answering:  # Answers with nothing between them are read as one.
                answers.append("")
                body.append(paragraph(f"→ Now read answer {len(answers)}, at the back.", "pointer"))
            answers[-1] += typeset(cell, *part.parts)
            answering = True
    if not answers:
        return kept_together("".join(body))
    body[0] += _HOW_TO_USE
    front = kept_together("".join(body).replace("</h1>", f"</h1>{NAME}", 1))
    back = "".join(f"<h3>Answer {n}</h3>{answer}" for n, answer in enumerate(answers, 1))
    return f'{front}<section class="bj-answers"><h2>Answers</h2>{kept_together(back)}</section>'


def lesson_forms(name: str, cells: list[Any], course: Course) -> list[Form | None]:
    """One for each cell. It is None for an interactive or a turn that has been given no form."""
    given, kit = forms_for("lesson", name, cells), kit_imports(cells)
    left_out = _class_only(cells, kit, course)

    def form(place: int, cell: Any) -> Form | None:
        turn = _turn(cell, course)
        if cell.get("id") in given:
            return _with_solution(given[cell.id], turn)
        if place in left_out:
            return ()
        if (usual := _usual(cell, course)) is not None:
            return usual
        return None if turn or any(makes_widget(kit.get(n)) for n in calls(cell)) else (WHOLE,)

    return [form(place, cell) for place, cell in enumerate(cells)]


def _class_only(cells: list[Any], kit: dict[str, Any], course: Course) -> set[int]:
    """Where a cell calls or imports a pooling widget, the prose above, and the answer below."""
    names = {name for name in kit if name.startswith(_POOLS)}
    pools = {
        n
        for n, cell in enumerate(cells)
        if names & {*calls(cell), *kit_imports([cell])} and _usual(cell, course) is None
        if any(makes_widget(kit.get(name)) for name in calls(cell))
    }
    above = {n for n, cell in enumerate(cells) if n + 1 in pools and cell.cell_type == "markdown"}
    below = {n for n, cell in enumerate(cells) if n - 1 in pools and ANSWER in tags(cell)}
    return pools | above | below


def _usual(cell: Any, course: Course) -> Form | None:
    """The forms that every lesson shares."""
    called = calls(cell)
    if question := course.questions.get(_topic(called.get("predict"))):
        assert isinstance(question, Question | Ranking)
        parts = f" ({'; '.join(sorted(question.parts))}.)" if isinstance(question, Ranking) else ""
        return heading("Predict") + paragraph(question.text + parts), Room(1, "Your guess")
    if question := course.questions.get(_topic(called.get("reveal"))):
        assert isinstance(question, Question | Ranking)
        told = printed_answer(question, SEED)
        return (Back(heading("Compare this with your prediction") + told),)
    if "answer_box" in called:
        return (Room(),)
    if only_imports(cell) or cell.get("id") == _LINKS:
        return ()
    if ANSWER in tags(cell):
        return _answer_form(cell)
    return None


def _answer_form(cell: Any) -> Form:
    """From its first heading on, the cell carries the lesson forward, so that gets a new page."""
    if cell.cell_type == "markdown":
        for place, words in enumerate(paragraphs(cell)):
            if words.startswith("#"):
                return *[Back(slice(place))] * bool(place), NEW_PAGE, slice(place, None)
    return (Back(WHOLE),)


def _topic(written: object) -> str:
    return " ".join(written.lower().split()) if isinstance(written, str) else ""


def _turn(cell: Any, course: Course) -> Task | None:
    return course.tasks.get(tidy_id(calls(cell).get("check")))


def _with_solution(form: Form, turn: Task | None) -> Form:
    return (*form, Back(f"```python\n{turn.solution}\n```")) if turn and turn.solution else form


def _stand_in(cell: Any, course: Course) -> Form:
    """For a teacher's own lesson: a turn is written out in Python."""
    if turn := _turn(cell, course):
        return _with_solution((CODE, room_for(turn.solution)), turn)
    return OUTPUT, NEEDS_A_COMPUTER
