"""Which worksheet a notebook is, and what a student has done in it."""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path
from typing import Any

from blackjack_kit.checks.calls import cells_check, check_calls
from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.checks.solutions import MARKERS
from blackjack_kit.checks.task import group_of
from blackjack_kit.classroom.handing_out import for_students
from blackjack_kit.classroom.marking.downloads import Unmarkable
from blackjack_kit.classroom.marking.job import Job, Step
from blackjack_kit.classroom.marking.notebook_files import (
    Cell,
    Notebook,
    fingerprint_of,
    shortened,
    with_sections,
)
from blackjack_kit.classroom.marking.written import written_answer
from blackjack_kit.typed.python import parsed
from blackjack_kit.views.dollars import plain_dollars

_OUTPUT = re.compile(r"Out|_oh|_{1,3}|_\d+")
_LONGEST_CODE = 2000


@dataclass(frozen=True)
class Sheet:
    """A worksheet as it was handed out."""

    name: str
    cells: list[Cell]
    answer_names: dict[str, str]  # {task: the variable that holds its answer}
    namesakes: Sequence[Cell] = ()  # The cells of every version that the course has.
    rubric: Sequence[str] = ()  # The tasks that have no check, and that the teacher marks.

    @staticmethod
    def of(name: str, notebook: Notebook) -> "Sheet":
        checks = (cells_check(cell.source) for cell in notebook.cells if cell.part == "check")
        names = {call.task: call.answer for call in checks if call}
        listed = notebook.stamp.get("rubric")
        rubric = list(map(str, listed)) if isinstance(listed, list) else []
        return Sheet(name, notebook.cells, names, rubric=rubric)

    @property
    def tasks(self) -> list[str]:
        return [*self.answer_names, *self.rubric]

    @property
    def lesson(self) -> str:
        return group_of(self.tasks[0])

    @property
    def title(self) -> str:
        heading = re.match(r"# +(.+)", self.cells[0].source)
        return heading[1].strip() if heading else self.name

    def parts(self, part: str) -> dict[str, str]:
        """{task: that cell's Markdown}, with the dollar signs that its author typed."""
        found = (cell for cell in self.cells if cell.part == part)
        return {cell.task: cell.source.replace(plain_dollars("$"), "$") for cell in found}


@dataclass
class Work:
    sheet: Sheet
    job: Job
    written: dict[str, str]  # {task: answer}, blank if none.
    revisions: dict[str, int]  # Each task's, as the file's checks have it.
    absent: set[str]  # On the worksheet, but not in the file.
    other_tasks: set[str]  # In the file, but not on its worksheet.


def sheets_of(course: Course) -> list[Sheet]:
    """A teacher's come before the kit's."""
    paths = reversed(course.every_notebook("exercises"))
    sheets = [Sheet.of(path.stem, Notebook.of(_as_handed_out(path, course))) for path in paths]
    return [
        replace(sheet, namesakes=[c for s in sheets if s.name == sheet.name for c in s.cells])
        for sheet in sheets
        if sheet.tasks
    ]


def _as_handed_out(path: Path, course: Course) -> dict[str, Any]:
    try:
        return for_students(path, course)
    except ValueError:  # It cannot go out again, but what has come in can still be marked.
        return read_notebook(path)


def sets(name: str, source: str) -> bool:
    return bool(re.search(rf"^(def {name}\b|{name} *=)", source, re.M))


def _checked(source: str) -> set[str]:
    return {call.task for call in check_calls(source)}


def _listed(notebook: Notebook) -> set[str]:
    listed = notebook.stamp.get("tasks")
    return set(map(str, listed)) if isinstance(listed, list) else set()


def sheet_for(notebook: Notebook, sheets: Sequence[Sheet]) -> Sheet:
    """Task headings and cell names decide. Without them, checks, then the names of the answers.

    Of two that fit equally, the shorter wins, so nobody is marked on a task that their copy never
    had. Then the teacher's does. Wording plays no part.
    """
    code = "\n".join(cell.source for cell in notebook.cells if cell.kind == "code")
    headed, listed = {cell.task for cell in notebook.cells}, _listed(notebook)
    checked, defined = _checked(code), set(re.findall(r"^(?:def )?(\w+) ?[(=]", code, re.M))

    def fit(sheet: Sheet) -> tuple[int, ...]:
        tasks, shared = set(sheet.tasks), len(defined & set(sheet.answer_names.values()))
        signs = (len(tasks & found) for found in (headed, listed, checked))
        return *signs, shared if shared >= 3 else 0, -len(tasks)

    sheet = max(sheets, key=fit)
    if "paper" in notebook.stamp:
        raise Unmarkable("not an exercise", "It is a quiz. Give that quiz's folder with --quiz.")
    if not any(fit(sheet)[:-1]):
        advice = " If they are your own, give their folder with --course." if listed else ""
        raise Unmarkable("not an exercise", f"It holds none of the course's tasks.{advice}")
    if listed.isdisjoint(sheet.tasks):
        return sheet
    had = {task: name for task, name in sheet.answer_names.items() if task in listed | headed}
    rubric = [task for task in sheet.rubric if task in listed | headed]
    return replace(sheet, answer_names=had, rubric=rubric)


def work_in(notebook: Notebook, sheet: Sheet) -> Work:
    cells, names = notebook.cells, sheet.answer_names
    opening = takewhile(lambda cell: not cell.task, sheet.cells)
    # With no check to reach, the only question is whether the notebook runs as it stands.
    imports = "\n".join(cell.source for cell in opening if cell.kind == "code" and names)
    steps = _with_looks([Step(imports), *steps_in(cells, sheet.cells)], names)
    code = "\n".join(step.source for step in steps[1:])
    calls = check_calls(code)
    using = {call.task: call.using for call in calls if call.using.isidentifier()}
    saved_right = [task for task in names if any(task in cell.saved_right for cell in cells)]
    headed = {cell.task for cell in cells} - {""}
    began_with = _began_with(notebook, [*sheet.cells, *sheet.namesakes])
    asked = (task for task in sheet.parts("question") if task in names)
    return Work(
        sheet,
        Job(steps, names, using, saved_right),
        written={task: written_answer(cells, sheet.cells, began_with, task) for task in asked},
        # A check that the student has added gives no revision, so the highest is the worksheet's.
        revisions={t: max((c.revision for c in calls if c.task == t), default=1) for t in names},
        absent={t for t in names if t not in headed | _checked(code) and not sets(names[t], code)},
        other_tasks=(headed | _listed(notebook)) - set(sheet.tasks),
    )


def _began_with(notebook: Notebook, handed_out: Iterable[Cell]) -> set[str]:
    known = set(map(str, notebook.stamp["cells"].values()))
    if any(MARKERS.search(cell.source) for cell in notebook.cells):  # It came with its answers.
        known -= {fingerprint_of(cell.source) for cell in notebook.cells if cell.part == "written"}
    return known | {fingerprint_of(cell.source) for cell in handed_out}


def steps_in(cells: Iterable[Cell], handed_out: Iterable[Cell]) -> list[Step]:
    """The code, each cell with the task that it is under."""
    prose = {cell.source for cell in handed_out if cell.kind != "code"}
    steps = [
        Step(cell.source, task, cell.kind != "code", cell.count)
        for task, cell in with_sections(cells)
        if cell.part != "written" and cell.source not in prose
        if cell.kind == "code" or _is_code(cell.source)
    ]
    _find_recalled_outputs(steps)
    return steps


def code_by_task(
    cells: Iterable[Cell], handed_out: Iterable[Cell], names: Mapping[str, str]
) -> dict[str, str]:
    """For the teacher: the student's cells under each task, and any others that set its answer."""
    given = {"", *(cell.source.strip() for cell in handed_out if cell.part != "answer")}
    own = [
        (section, cell.source.strip())
        for section, cell in with_sections(cells)
        if cell.source.strip() not in given and (cell.kind == "code" or cell.part == "answer")
    ]
    found = {t: [code for s, code in own if s == t or sets(names[t], code)] for t in names}
    return {task: shortened("\n\n".join(found[task]), _LONGEST_CODE) for task in names}


def _find_recalled_outputs(steps: Iterable[Step]) -> None:
    """What _ or Out[2] held depends on what was run before, which the file does not record."""
    carried: dict[str, str] = {}  # {variable: the output that it was made from}
    for step in steps:
        tree = parsed(re.sub(r"(?m)^( *)[%!].*", r"\1pass", step.source))
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)] if tree else []
        made = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
        outputs = [n.id for n in names if _OUTPUT.fullmatch(n.id) and n.id not in made]
        if found := outputs + [carried[name.id] for name in names if name.id in carried]:
            step.recalls = found[0]
            carried |= dict.fromkeys(made, step.recalls)


def _is_code(text: str) -> bool:
    """For a cell that a slip of the keys has turned into Markdown."""
    statements = tree.body if (tree := parsed(text)) else []
    return any(_checked(text) or type(s) not in (ast.Expr, ast.AnnAssign) for s in statements)


def _with_looks(steps: list[Step], names: dict[str, str]) -> list[Step]:
    """An answer's variable is judged after each cell of its task, in case no check is run on it.
    Elsewhere a variable of that name may be mere scratch, so only a function counts."""
    sections = {step.task for step in steps}
    for step, following in zip(steps, [*steps[1:], Step("")], strict=True):
        call = cells_check(following.source)
        is_next = call and not following.was_text and following.source.strip().startswith(call.text)
        step.checks = [task for task in names if task in _checked(step.source)]
        step.looks = [
            task
            for task, name in names.items()
            if task == step.task
            or re.search(rf"^def {name}\b", step.source, re.M)
            or (task not in sections and sets(name, step.source))
            if not (call and is_next and (call.task, call.answer) == (task, name))
        ]
    return steps
