"""The question that ends each lesson, and a student's answer to it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any

from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.classroom.editions import source_of
from blackjack_kit.classroom.marking.marks import Marked
from blackjack_kit.classroom.marking.notebook_files import Notebook, fingerprint_of, shortened
from blackjack_kit.classroom.marking.written import LONGEST_ANSWER, words_in
from blackjack_kit.home.syllabus import Lesson, boxes_in, syllabus
from blackjack_kit.store import Memory
from blackjack_kit.views.dollars import plain_dollars
from blackjack_kit.widgets.journal import Journal

EXIT = "exit"
_ENDS_THE_ANSWER = re.compile(r"\s*(---|## )")


class _Box(Memory):
    """An answer box's lines in a student's progress file, rather than in the teacher's."""

    def __init__(self, name: str, progress: Path | None) -> None:
        super().__init__(name, "answer")
        self._path = progress


@dataclass(frozen=True)
class ExitQuestion:
    lesson: str  # Its id, such as "05".
    notebook: str  # Such as "05_ties".
    words: str
    boxes: tuple[str, ...]  # The names that its answers are kept under.

    @property
    def id(self) -> str:
        return f"{self.lesson}.{EXIT}"

    def is_in(self, notebook: Notebook) -> bool:
        return any(map(self._is_box, (cell.source for cell in notebook.cells)))

    def _is_box(self, source: str) -> bool:
        return any(name in self.boxes for name in boxes_in(source))

    def kept_in(self, progress: Path | None) -> str:
        """What the student's boxes show. After two files were joined, that is not the last line."""
        texts = (Journal(_Box(name, progress)).parts.get("text") for name in self.boxes)
        return _numbered(text.strip() if isinstance(text, str) else "" for text in texts)

    def typed_in(self, notebook: Notebook) -> str:
        """In cells of the student's own, from the question to whatever follows its box."""
        return _numbered(_typed_near(box, notebook) for box in self.boxes)

    def shown_in(self, notebook: Notebook) -> str:
        """A box's picture has its words as they were when the cell was last run."""
        shown = _numbered(
            "\n".join(
                c.answer for c in notebook.cells if c.answer and box in boxes_in(c.source)[:1]
            )
            for box in self.boxes
        )
        return shown and f"[As the notebook last showed it:]\n{shown}"

    def fill(self, one: Marked, *answers: str) -> Marked:
        """It is a piece of work by itself, so a worksheet is out of the same with or without it."""
        answer = "\n\n".join(filter(None, answers)).encode(errors="replace").decode()
        one.is_exit, one.lesson, one.short_title = (
            True,
            f"{self.lesson}-{EXIT}",
            f"{EXIT}{self.lesson}",
        )
        one.title = f"Exit question {self.lesson.lstrip('0')}"
        one.questions = {self.id: self.words}
        one.written = {self.id: shortened(answer, LONGEST_ANSWER)}
        one.edition = one.fingerprint = fingerprint_of(answer)
        return one


def _numbered(texts: Iterable[str]) -> str:
    """A lesson of two periods has two questions, so each answer says which it belongs to."""
    parts = list(texts)
    if len(parts) == 1:
        return parts[0]
    return "\n\n".join(f"({number}) {text}" for number, text in enumerate(parts, 1) if text)


def _typed_near(name: str, notebook: Notebook) -> str:
    cells, given = notebook.cells, set(map(str, notebook.stamp["cells"].values()))
    box = next((n for n, cell in enumerate(cells) if name in boxes_in(cell.source)[:1]), None)
    if box is None:
        return ""

    def is_theirs(source: str) -> bool:
        return fingerprint_of(source) not in given and not _ENDS_THE_ANSWER.match(source)

    above = list(takewhile(lambda cell: is_theirs(cell.source), reversed(cells[:box])))
    below = takewhile(lambda cell: is_theirs(cell.source), cells[box + 1 :])
    own = (words_in(c.source) if c.kind == "code" else c.source for c in [*above[::-1], *below])
    return "\n\n".join(filter(None, map(str.strip, own)))


def exit_questions(course: Course) -> list[ExitQuestion]:
    paths = {path.name: path for path in course.notebooks("lessons")}
    named = ((lesson, paths.get(lesson.listed.notebook)) for lesson in syllabus(course))
    return [found for lesson, path in named if path and (found := _question(lesson, path))]


def asked_in(notebook: Notebook, questions: Sequence[ExitQuestion]) -> ExitQuestion | None:
    return next((question for question in questions if question.is_in(notebook)), None)


def _question(lesson: Lesson, path: Path) -> ExitQuestion | None:
    boxes = lesson.notebook.exit_answers if lesson.notebook else ()
    cells = read_notebook(path)["cells"]
    places = [n for n, cell in enumerate(cells) if set(boxes) & set(boxes_in(source_of(cell)))]
    if not places:
        return None
    words = _numbered(_asked_above(cells[:place]) for place in places)
    return ExitQuestion(lesson.id, path.stem, words, boxes)


def _asked_above(cells: Sequence[Any]) -> str:
    asked = [source_of(cell) for cell in cells if cell["cell_type"] == "markdown"]
    words = re.sub(r"(?m)^#+ .*|(?<!\s)\*+|\*+(?!\s)|`", "", "".join(asked[-1:])).strip()
    return words.replace(plain_dollars("$"), "$")
