"""Turning a submitted file into its worksheet, its code task by task, and its written answers."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from blackjack_kit.checks.course import Course, read_notebook, stamp_of
from blackjack_kit.checks.task import group_of, tidy_id
from blackjack_kit.classroom.worksheets import CHECK

LARGEST_FILE = 20_000_000
_LONGEST_WRITTEN_ANSWER = 10_000
_EXPORTS = (".docx", ".html", ".jpg", ".pdf", ".png", ".py", ".zip")


class Unmarkable(Exception):
    def __init__(self, status: str, reason: str) -> None:
        self.status, self.reason = status, reason


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    task: str  # The one that its name or heading gives, if any.
    part: str  # Its place in that task, by its name: "answer", "check", "question" or "written".


@dataclass(frozen=True)
class Sheet:
    """A worksheet as it was handed out."""

    imports: str
    answer_names: dict[str, str]  # {task: the variable that holds its answer}
    checks: dict[str, str]  # {task: its check cell}
    questions: dict[str, str]  # {task: the question that takes a written answer}
    prose: list[str]  # Every Markdown cell.
    closing: list[str]  # Those that come after the last task.

    @staticmethod
    def of(notebook: Any) -> "Sheet":
        cells = _cells(notebook)
        checks = {cell.task: cell.source for cell in cells if cell.part == "check"}
        names = {task: found[2] for task in checks if (found := CHECK.search(checks[task]))}
        opening = cells[: next((n for n, cell in enumerate(cells) if cell.task), 0)]
        return Sheet(
            "\n".join(cell.source for cell in opening if cell.kind == "code"),
            names,
            checks,
            {cell.task: cell.source for cell in cells if cell.part == "question"},
            [cell.source for cell in cells if cell.kind == "markdown"],
            [cell.source for cell in takewhile(lambda cell: not cell.task, reversed(cells))],
        )

    @property
    def lesson(self) -> str:
        return group_of(next(iter(self.answer_names)))


@dataclass
class Work:
    sheet: Sheet
    code: list[tuple[str, str]] = field(default_factory=list)  # (task, source), in order.
    written: dict[str, str] = field(default_factory=dict)  # {task: answer}, blank if none.
    using: dict[str, str] = field(default_factory=dict)  # {task: the variable with its work}
    edited_checks: set[str] = field(default_factory=set)  # The tasks that they might answer.
    other_tasks: set[str] = field(default_factory=set)  # In the file, but not on its worksheet.


def sheets_of(course: Course) -> list[Sheet]:
    sheets = (Sheet.of(read_notebook(path)) for path in course.every_notebook("exercises"))
    return [sheet for sheet in sheets if sheet.answer_names]


def _cells(notebook: Any) -> list[Cell]:
    def cell(raw: Any) -> Cell:
        name = raw.get("metadata", {}).get("nbgrader", {}).get("grade_id") or raw.get("id", "")
        source = "".join(raw["source"]).replace("\r\n", "\n").encode(errors="replace").decode()
        if named := re.fullmatch(r"task-(.+?)-(\d+)(?:-([a-z]+))?", str(name)):
            return Cell(raw["cell_type"], source, f"{named[1]}.{named[2]}", named[3] or "")
        heading = raw["cell_type"] == "markdown" and re.match(r"\s*#+ *([\w-]{2,}\.\d+)\b", source)
        return Cell(raw["cell_type"], source, tidy_id(heading[1]) if heading else "", "")

    return [cell(raw) for raw in notebook["cells"]]


def sets(name: str, source: str) -> bool:
    return bool(re.search(rf"^(def {name}\b|{name} *=)", source, re.M))


def _sheet_for(notebook: Any, cells: list[Cell], sheets: Sequence[Sheet]) -> Sheet:
    """Task headings and cell names decide. Without them, checks, then the names of the answers.

    Of two that fit equally, the shorter wins, so nobody is marked on tasks that were added later.
    """
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    headed = {cell.task for cell in cells}
    checked = set(map(tidy_id, re.findall(r"""check\(\s*["']([^"'\n]*)""", code)))
    defined = set(re.findall(r"^(?:def )?(\w+) ?[(=]", code, re.M))
    listed = stamp_of(notebook).get("tasks")
    listed = set(map(str, listed)) if isinstance(listed, list) else set()

    def fit(sheet: Sheet) -> tuple[int, ...]:
        tasks, shared = set(sheet.answer_names), len(defined & set(sheet.answer_names.values()))
        signs = (
            len(tasks & headed),
            len(tasks & listed),
            len(tasks & checked),
            shared * (shared >= 3),
        )
        return *signs, -len(tasks)

    sheet = max(sheets, key=fit)
    if not any(fit(sheet)[:-1]):
        advice = " If they are your own, give their folder with --course." * bool(listed)
        raise Unmarkable("not an exercise", f"It holds none of the course's tasks.{advice}")
    if listed.isdisjoint(sheet.answer_names):
        return sheet
    had = {task: name for task, name in sheet.answer_names.items() if task in listed | headed}
    return replace(sheet, answer_names=had)


def read_work(path: Path, sheets: Sequence[Sheet]) -> Work:
    if path.is_dir() and not path.is_symlink():
        raise Unmarkable("nothing submitted", "The folder is empty.")
    if path.is_symlink() or not path.is_file():
        raise Unmarkable("not a notebook", "It is a link or a special file, and was not opened.")
    # Downloads sometimes gain a second ending, as in .ipynb.json or .ipynb.txt.
    if ".ipynb" not in path.name.lower() or path.suffix.lower() in _EXPORTS:
        raise Unmarkable("not a notebook", "Its name does not end in .ipynb.")
    if path.stat().st_size > LARGEST_FILE:
        raise Unmarkable("too large", f"It is over {LARGEST_FILE // 10**6} MB. Clear its outputs.")
    content = path.read_bytes()
    try:
        try:
            notebook = json.loads(content)  # Given bytes, it copes with a BOM and with UTF-16.
        except UnicodeDecodeError:
            notebook = json.loads(content.decode("cp1252", errors="replace"))
        cells = _cells(notebook)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Unmarkable("broken notebook", f"It cannot be read as a notebook: {error}") from None
    return work_in(notebook, _sheet_for(notebook, cells, sheets))


def work_in(notebook: Any, sheet: Sheet) -> Work:
    cells, work, task = _cells(notebook), Work(sheet), ""
    for cell in cells:
        task = cell.task or task
        if cell.part == "check":
            handed_out = sheet.checks.get(cell.task, "")
            if (found := CHECK.search(cell.source)) and found[3]:
                work.using[cell.task] = found[3]
            # An earlier edition of the worksheet may not have asked for the work.
            if cell.source.strip() not in (handed_out, re.sub(r", using=\w+", "", handed_out)):
                work.edited_checks |= {cell.task} | {
                    task for task, name in sheet.answer_names.items() if sets(name, cell.source)
                }
        elif cell.kind == "code" and cell.part != "written":
            work.code.append((task, cell.source))
    asked = (task for task in sheet.questions if task in sheet.answer_names)
    work.written = {task: _written_answer(cells, sheet, task) for task in asked}
    work.other_tasks = {cell.task for cell in cells if cell.task} - set(sheet.answer_names)
    return work


def _written_answer(cells: list[Cell], sheet: Sheet, task: str) -> str:
    """Whatever the student wrote from the question to the next task, in any cell of text."""
    parts, answering = [], False
    for cell in cells:
        if (cell.task, cell.part) == (task, "question") or sheet.questions[task] in cell.source:
            answering = cell.task in ("", task)
        elif cell.task not in ("", task) or cell.source in sheet.closing:
            answering = False
        if (cell.task, cell.part) == (task, "written") or (answering and cell.kind != "code"):
            text = cell.source
            for handed_out in sheet.prose:
                text = text.replace(handed_out, "")
            parts.append(text.strip())
    answer = " ".join(filter(None, parts))
    cut = len(answer) > _LONGEST_WRITTEN_ANSWER
    return answer[:_LONGEST_WRITTEN_ANSWER] + " [The rest is in the notebook.]" * cut
