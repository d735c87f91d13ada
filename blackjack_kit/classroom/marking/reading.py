"""Turning a submitted file into its lesson, its code task by task, and its written answers."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from blackjack_kit.classroom.course import course_root

LARGEST_FILE = 20_000_000
_LONGEST_WRITTEN_ANSWER = 10_000
_EXPORTS = (".docx", ".html", ".jpg", ".pdf", ".png", ".py", ".zip")
_QUESTION = "**In your own words.**"


class Unmarkable(Exception):
    def __init__(self, status: str, reason: str) -> None:
        self.status, self.reason = status, reason


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    name: str  # nbgrader's grade_id, or else the cell's id.

    @property
    def task(self) -> str:
        """The task that this cell's name or heading says it belongs to, if any."""
        found = re.match(r"task-(\d\d)-(\d)", self.name)
        if self.kind == "markdown":
            found = found or re.match(r"\s*#+ *(\d\d)\.(\d)\b", self.source)
        return ".".join(found.groups()) if found else ""


@dataclass(frozen=True)
class Sheet:
    """One of the kit's own exercise notebooks."""

    imports: str
    answer_names: dict[str, str]  # {task: the variable that holds its answer}
    checks: dict[str, str]  # {cell's name: its source as handed out}
    written_task: str
    prose: list[str]  # Every Markdown cell as handed out.


@dataclass
class Work:
    lesson: str
    sheet: Sheet
    code: list[tuple[str, str]] = field(default_factory=list)  # (task, source), in order.
    written: dict[str, str] = field(default_factory=dict)  # {task: answer}, blank if none.
    edited_checks: set[str] = field(default_factory=set)  # The tasks that they might answer.
    other_lessons: set[str] = field(default_factory=set)


def _cells(content: bytes) -> list[Cell]:
    def cell(raw: Any) -> Cell:
        name = raw.get("metadata", {}).get("nbgrader", {}).get("grade_id") or raw.get("id", "")
        source = "".join(raw["source"]).replace("\r\n", "\n")
        return Cell(raw["cell_type"], source.encode(errors="replace").decode(), str(name))

    try:
        try:
            notebook = json.loads(content)  # Given bytes, it copes with a BOM and with UTF-16.
        except UnicodeDecodeError:
            notebook = json.loads(content.decode("cp1252", errors="replace"))
        return [cell(raw) for raw in notebook["cells"]]
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Unmarkable("broken notebook", f"It cannot be read as a notebook: {error}") from None


@cache
def sheets() -> dict[str, Sheet]:
    found = {}
    for path in sorted((course_root() / "exercises").glob("*.ipynb")):
        cells = _cells(path.read_bytes())
        code = [cell.source for cell in cells if cell.kind == "code"]
        names = dict(re.findall(r'^check\("(.*)", (\w+)\)', "\n".join(code), re.M))
        checks = {cell.name: cell.source for cell in cells if cell.name.endswith("-check")}
        written = next(cell.task for cell in cells if cell.name.endswith("-written"))
        prose = [cell.source for cell in cells if cell.kind == "markdown"]
        found[path.name[:2]] = Sheet(code[0], names, checks, written, prose)
    return found


def sets(name: str, source: str) -> bool:
    return bool(re.search(rf"^(def {name}\b|{name} *=)", source, re.M))


def _lesson_of(cells: list[Cell]) -> str:
    """Task headings and cell names decide. Without them, checks, then the names of the answers."""
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    defined = set(re.findall(r"^(?:def )?(\w+) ?[(=]", code, re.M))
    shared = {n: len(defined & set(sheet.answer_names.values())) for n, sheet in sheets().items()}
    for votes in (
        Counter(cell.task[:2] for cell in cells),
        Counter(re.findall(r"""check\(\s*["'](\d\d)\.""", code)),
        Counter({lesson: count for lesson, count in shared.items() if count >= 3}),
    ):
        for lesson, _ in votes.most_common():
            if lesson in sheets():
                return lesson
    raise Unmarkable("not an exercise", "It is a notebook, but holds none of the course's tasks.")


def read_work(path: Path) -> Work:
    if path.is_dir() and not path.is_symlink():
        raise Unmarkable("nothing submitted", "The folder is empty.")
    if path.is_symlink() or not path.is_file():
        raise Unmarkable("not a notebook", "It is a link or a special file, and was not opened.")
    # Downloads sometimes gain a second ending, as in .ipynb.json or .ipynb.txt.
    if ".ipynb" not in path.name.lower() or path.suffix.lower() in _EXPORTS:
        raise Unmarkable("not a notebook", "Its name does not end in .ipynb.")
    if path.stat().st_size > LARGEST_FILE:
        raise Unmarkable("too large", f"It is over {LARGEST_FILE // 10**6} MB. Clear its outputs.")
    cells = _cells(path.read_bytes())
    lesson = _lesson_of(cells)
    sheet, task = sheets()[lesson], ""
    work = Work(lesson, sheet, written={sheet.written_task: _written_answer(cells, sheet)})
    for cell in cells:
        task = cell.task or task
        if cell.name.endswith("-check"):
            if cell.source.strip() != sheet.checks.get(cell.name):
                work.edited_checks |= {cell.task} | {
                    task for task, name in sheet.answer_names.items() if sets(name, cell.source)
                }
        elif cell.kind == "code" and not cell.name.endswith("-written"):
            work.code.append((task, cell.source))
    work.other_lessons = {cell.task[:2] for cell in cells} & set(sheets()) - {lesson}
    return work


def _written_answer(cells: list[Cell], sheet: Sheet) -> str:
    """Whatever the student wrote from the question to the next task, in any cell of text."""
    parts, answering = [], False
    for cell in cells:
        is_answer = cell.name.endswith("-written") and cell.task == sheet.written_task
        if cell.source.startswith(_QUESTION):
            answering = cell.task in ("", sheet.written_task)
        elif cell.task not in ("", sheet.written_task) or cell.source == sheet.prose[-1]:
            answering = False
        if is_answer or (answering and cell.kind != "code"):
            text = cell.source
            for handed_out in sheet.prose:
                text = text.replace(handed_out, "")
            parts.append(text.strip())
    answer = " ".join(filter(None, parts))
    cut = len(answer) > _LONGEST_WRITTEN_ANSWER
    return answer[:_LONGEST_WRITTEN_ANSWER] + " [The rest is in the notebook.]" * cut
