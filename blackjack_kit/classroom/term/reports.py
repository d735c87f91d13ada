"""term.csv, the class's page and each student's."""

import re
from collections.abc import Iterator, Sequence
from itertools import count

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.ideas import Idea
from blackjack_kit.classroom.marking.gradebook import Filled
from blackjack_kit.classroom.marking.marks import figure
from blackjack_kit.classroom.pages import page
from blackjack_kit.classroom.term.learning import learning_of, needing_help, shared_slips
from blackjack_kit.classroom.term.likeness import Likeness
from blackjack_kit.classroom.term.work import MISSING, Line, Term
from blackjack_kit.engine.inputs import either
from blackjack_kit.engine.spreadsheet import csv_bytes


def reports(
    term: Term, course: Course, alike: Sequence[Likeness], filled: Filled | None
) -> dict[str, bytes]:
    learning = {line: learning_of(line) for line in term.lines}
    pages = _addresses(term.lines)
    met = {piece.name for piece in term.pieces}
    taught = {idea: _in_lessons(course.lessons_on(idea), met) for idea in Idea}
    shared = {"figure": figure, "taught": taught, "name_of": _name_of, "MISSING": MISSING}
    shared["listed"] = lambda items: either(list(items), "and")
    headings = (f"{piece.heading} (out of {figure(piece.out_of)})" for piece in term.pieces)
    head = ["student", *headings, "total", "out_of"]
    files = {"term.csv": csv_bytes(head, map(_row, term.lines))}
    files["term.html"] = page(
        "term/class.html",
        term=term,
        pages=pages,
        learning=learning,
        ideas=needing_help(learning.values()),
        slips=shared_slips(list(learning.values())),
        to_settle={line: found for line in term.lines if (found := list(_to_settle(line)))},
        likenesses=alike,
        filled=filled,
        **shared,
    )
    for line, address in pages.items():
        files[address] = page("term/student.html", line=line, learning=learning[line], **shared)
    return files | ({"gradebook.csv": filled.content} if filled else {})


def _addresses(lines: Sequence[Line]) -> dict[Line, str]:
    pages, taken = {}, set[str]()
    for line in lines:
        name = re.sub(r"\W+", "_", line.student.label).strip("_")[:50] or "student"
        names = (name if n == 1 else f"{name}_{n}" for n in count(1))
        name = next(each for each in names if each.casefold() not in taken)
        taken.add(name.casefold())
        pages[line] = f"students/{name}.html"
    return pages


def _row(line: Line) -> list[object]:
    marks = (c.status if c.score is None else figure(c.score) for c in line.cells.values())
    totals = [figure(line.total), figure(line.out_of)] if line.out_of else ["", ""]
    return [line.student.label, *marks, *totals]


def _to_settle(line: Line) -> Iterator[str]:
    if missing := [piece.name for piece, cell in line.cells.items() if cell.status == MISSING]:
        yield f"Missing: {', '.join(missing)}."
    for piece, cell in line.cells.items():
        if cell.score is None and (go := cell.go or cell.unread):
            yield f"{piece.name}: {go.result.status}, in {go.place}. {go.result.remarks}"
        yield from (f"{piece.name}: {why}" for why in cell.warnings)


def _name_of(kind: Idea | str) -> str:
    return kind.words if isinstance(kind, Idea) else ""


def _in_lessons(lessons: Sequence[str], met: set[str]) -> str:
    """Of those that teach an idea, the ones that the class has had."""
    best = [lesson for lesson in lessons if lesson in met][:2] or lessons[:1]
    numbers = [lesson.lstrip("0") for lesson in sorted(best)]
    noun = "lessons" if numbers[1:] else "lesson"
    return f" ({noun} {either(numbers, 'and')})" if numbers else ""
