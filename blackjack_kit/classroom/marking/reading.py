"""Which worksheet a notebook is, and what a student has done in it."""

import ast
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.checks.task import group_of, tidy_id
from blackjack_kit.classroom.editions import digest
from blackjack_kit.classroom.marking.job import Job, Step
from blackjack_kit.classroom.marking.notebook_files import Cell, Notebook, Unmarkable
from blackjack_kit.classroom.marking.written import written_answer
from blackjack_kit.classroom.worksheets import CHECK

_CHECKED = re.compile(r"""check\(\s*["']?([\w.-]+)""")
_OUTPUT = re.compile(r"Out|_oh|_{1,3}|_\d+")
# The kit's prompts in earlier releases. Their tasks have the same answers today.
_EARLIER_PROMPTS = """
1604bbfa 1ee49c31 20017b0c 316edbb7 35298517 3ad4f22e 51046d64 6165eabd 6285f1d3 6ed19a66 74ea3ed0
781d08f8 7d98959b 7f9e56f9 82821720 86ec8f31 896e3110 964c2ae2 969e2527 99995b7b 99ef06e1 a05d374c
a4c416de a80470c2 abada5c0 afba5f26 d725e8b4 ef0003f7 ef065a98
"""


@dataclass(frozen=True)
class Sheet:
    """A worksheet as it was handed out."""

    name: str
    cells: list[Cell]
    answer_names: dict[str, str]  # {task: the variable that holds its answer}

    @staticmethod
    def of(name: str, notebook: Notebook) -> "Sheet":
        checks = ((c.task, CHECK.search(c.source)) for c in notebook.cells if c.part == "check")
        return Sheet(name, notebook.cells, {task: found[2] for task, found in checks if found})

    @property
    def lesson(self) -> str:
        return group_of(next(iter(self.answer_names)))

    @property
    def title(self) -> str:
        heading = re.match(r"# +(.+)", self.cells[0].source)
        return heading[1].strip() if heading else self.name

    def parts(self, part: str) -> dict[str, str]:
        return {cell.task: cell.source for cell in self.cells if cell.part == part}


@dataclass
class Work:
    sheet: Sheet
    job: Job
    written: dict[str, str] = field(default_factory=dict)  # {task: answer}, blank if none.
    reworded: set[str] = field(default_factory=set)
    absent: set[str] = field(default_factory=set)  # On the worksheet, but not in the file.
    other_tasks: set[str] = field(default_factory=set)  # In the file, but not on its worksheet.


def sheets_of(course: Course) -> list[Sheet]:
    paths = course.every_notebook("exercises")
    sheets = (Sheet.of(path.stem, Notebook.of(read_notebook(path))) for path in paths)
    return [sheet for sheet in sheets if sheet.answer_names]


def sets(name: str, source: str) -> bool:
    return bool(re.search(rf"^(def {name}\b|{name} *=)", source, re.M))


def _checked(source: str) -> set[str]:
    return set(map(tidy_id, _CHECKED.findall(source)))


def _listed(notebook: Notebook) -> set[str]:
    listed = notebook.stamp.get("tasks")
    return set(map(str, listed)) if isinstance(listed, list) else set()


def sheet_for(notebook: Notebook, sheets: Sequence[Sheet]) -> Sheet:
    """Task headings and cell names decide. Without them, checks, then the names of the answers.

    Of two that fit equally, the shorter wins, so nobody is marked on tasks that were added later.
    """
    code = "\n".join(cell.source for cell in notebook.cells if cell.kind == "code")
    headed, listed = {cell.task for cell in notebook.cells}, _listed(notebook)
    defined = set(re.findall(r"^(?:def )?(\w+) ?[(=]", code, re.M))

    def fit(sheet: Sheet) -> tuple[int, ...]:
        tasks, shared = set(sheet.answer_names), len(defined & set(sheet.answer_names.values()))
        signs = (len(tasks & found) for found in (headed, listed, _checked(code)))
        return *signs, shared * (shared >= 3), -len(tasks)

    sheet = max(sheets, key=fit)
    if "paper" in notebook.stamp:
        raise Unmarkable("not an exercise", "It is a quiz. Give that quiz's folder with --quiz.")
    if not any(fit(sheet)[:-1]):
        advice = " If they are your own, give their folder with --course." * bool(listed)
        raise Unmarkable("not an exercise", f"It holds none of the course's tasks.{advice}")
    if listed.isdisjoint(sheet.answer_names):
        return sheet
    had = {task: name for task, name in sheet.answer_names.items() if task in listed | headed}
    return replace(sheet, answer_names=had)


def work_in(notebook: Notebook, sheet: Sheet) -> Work:
    cells, names = notebook.cells, sheet.answer_names
    opening = takewhile(lambda cell: not cell.task, sheet.cells)
    imports = "\n".join(cell.source for cell in opening if cell.kind == "code")
    steps = _with_looks([Step(imports), *steps_in(cells, sheet.cells)], names)
    code = "\n".join(step.source for step in steps[1:])
    using = {tidy_id(task): name for task, _, name in CHECK.findall(code) if name}
    saved_right = [task for task in names if any(task in cell.saved_right for cell in cells)]
    headed, prompts = {cell.task for cell in cells} - {""}, sheet.parts("prompt")
    return Work(
        sheet,
        Job(steps, names, using, saved_right),
        {t: written_answer(cells, sheet.cells, t) for t in sheet.parts("question") if t in names},
        reworded={
            cell.task
            for cell in cells
            if cell.part == "prompt" and cell.task in prompts
            if digest(cell.source) not in (digest(prompts[cell.task]), *_EARLIER_PROMPTS.split())
        },
        absent={t for t in names if t not in headed | _checked(code) and not sets(names[t], code)},
        other_tasks=(headed | _listed(notebook)) - set(names),
    )


def steps_in(cells: Iterable[Cell], handed_out: Iterable[Cell]) -> list[Step]:
    """The code, each cell with the task that it is under."""
    steps, task = [], ""
    prose = {cell.source for cell in handed_out if cell.kind != "code"}
    for cell in cells:
        task = cell.task or task
        if cell.part == "written" or cell.source in prose:
            continue
        if cell.kind == "code" or _is_code(cell.source):
            steps.append(Step(cell.source, task, cell.kind != "code", cell.count))
    _find_recalled_outputs(steps)
    return steps


def _find_recalled_outputs(steps: Iterable[Step]) -> None:
    """What _ or Out[2] held depends on what was run before, which the file does not record."""
    carried: dict[str, str] = {}  # {variable: the output that it was made from}
    for step in steps:
        nodes = list(ast.walk(_parsed(re.sub(r"(?m)^( *)[%!].*", r"\1pass", step.source))))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        made = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
        outputs = [n.id for n in names if _OUTPUT.fullmatch(n.id) and n.id not in made]
        if found := outputs + [carried[name.id] for name in names if name.id in carried]:
            step.recalls = found[0]
            carried |= dict.fromkeys(made, step.recalls)


def _parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def _is_code(text: str) -> bool:
    """For a cell that a slip of the keys has turned into Markdown."""
    return any(
        _checked(text) or type(s) not in (ast.Expr, ast.AnnAssign) for s in _parsed(text).body
    )


def _with_looks(steps: list[Step], names: dict[str, str]) -> list[Step]:
    """An answer's variable is judged after each cell of its task, in case no check is run on it.
    Elsewhere a variable of that name may be mere scratch, so only a function counts."""
    sections = {step.task for step in steps}
    for step, following in zip(steps, [*steps[1:], Step("")], strict=True):
        about_to_be = not following.was_text and CHECK.fullmatch(following.source.strip())
        step.checks = [task for task in names if task in _checked(step.source)]
        step.looks = [
            task
            for task, name in names.items()
            if task == step.task
            or re.search(rf"^def {name}\b", step.source, re.M)
            or (task not in sections and sets(name, step.source))
            if not (about_to_be and (tidy_id(about_to_be[1]), about_to_be[2]) == (task, name))
        ]
    return steps
