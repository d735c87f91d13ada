"""From a solved notebook to its worksheet.

A task's solution is a code cell with a part between BEGIN and END SOLUTION, and then a cell that
checks it. The rest is filled in here: the prompt, the cells' names, and nbgrader's metadata.
nbgrader itself is not imported, because installing it turns on its extensions for every learner,
and because its stub raises an error, which would stop Run All at the first task.
"""

import copy
import re
from collections.abc import Mapping
from typing import Any

from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit.checks.course import Course, stamp_of
from blackjack_kit.checks.learner import MARKERS
from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.editions import edition_of, stamp

SCREEN_ONLY = "screen-only"  # The tag of a cell that handouts leave out.
WORKED = "worked"  # The tag of an explanation, which the worksheet leaves out.
WRITTEN = "written"  # The tag of a model answer in words.
WRITTEN_STUB = "*Double-click here, and write your answer in a sentence or two.*"
REGION = re.compile(r"\n*^( *)### BEGIN SOLUTION *\n(.*?)^ *### END SOLUTION *$", re.M | re.S)
# Its groups are the task, the answer, and the variable that holds the work, if that is asked for.
CHECK = re.compile(
    r"""^check\(\s*["']([^"'\n]*)["']\s*,\s*(.*?)(?:\s*,\s*using\s*=\s*(\w+))?\s*\)\s*(?:#.*)?$""",
    re.M,
)
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def tags(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", ()))


def checked_in(notebook: Any) -> list[str]:
    """The ids in its check cells, as they are written."""
    code = (cell.source for cell in notebook.cells if cell.cell_type == "code")
    return [found[1] for source in code for found in CHECK.finditer(source)]


def completed(solution: Any, course: Course) -> Any:
    """A copy with each task's prompt as its file now has it, and every cell of a task labelled."""
    notebook, start = copy.deepcopy(solution), 0
    cells, tasks = notebook.cells, list[Task]()
    for cell in cells:
        cell.source = cell.source.replace("\r\n", "\n")
        labelled = "nbgrader" in cell.metadata and WORKED not in tags(cell)
        if cell.id.startswith("task-") and (labelled or _is_prompt(cell)):
            cell.id = new_code_cell().id  # It may have been moved to another task.
    for check in [cell for cell in cells if cell.cell_type == "code" and CHECK.search(cell.source)]:
        (written, name, _), *others = CHECK.findall(check.source)
        task = course.task(written)
        if others or task in tasks or not name.isidentifier() or REGION.search(check.source):
            raise ValueError(
                f'{task.id} needs one check, in a cell of its own, like check("{task.id}", total).'
            )
        if not task.is_numbered:
            raise ValueError(f"{task.id} cannot go on a worksheet, as its id is not numbered.")
        tasks.append(task)
        _complete(task, cells, start, check)
        start = cells.index(check) + 1
    if any(REGION.search(cell.source) or _is_prompt(cell) for cell in cells[start:]):
        raise ValueError("Its last task has no check cell.")
    _label_words(cells, {_name(task, "check"): task for task in tasks})
    stamp(notebook, tasks=[task.id for task in tasks])
    return notebook


def _complete(task: Task, cells: list[Any], start: int, check: Any) -> None:
    section = cells[start : cells.index(check)]
    answers = [cell for cell in section if cell.cell_type == "code" and REGION.search(cell.source)]
    prompts = [cell for cell in section if _is_prompt(cell)]
    if len(answers) != 1 or len(prompts) > 1:
        raise ValueError(
            f"Above the check of {task.id} there must be one task, with one code cell that has "
            "its answer between the lines ### BEGIN SOLUTION and ### END SOLUTION."
        )
    prompt, words = new_markdown_cell(), f"## {task.heading}\n\n{task.problem.prompt.strip()}"
    if prompts:
        (prompt,) = prompts
        if prompt.source != words and prompt.metadata.prompt != edition_of({"cells": [prompt]}):
            raise ValueError(
                f"The prompt of {task.id} was edited in the notebook. Move the new words to "
                f"{task.place}, and delete that cell."
            )
    else:
        cells.insert(cells.index(answers[0]), prompt)
    prompt.update(id=_name(task), source=words)
    prompt.metadata.prompt = edition_of({"cells": [prompt]})
    _label(answers[0], task, "answer", solution=True)
    _label(check, task, "check", locked=True, grade=True, points=0 if task.optional else task.marks)


def _label_words(cells: list[Any], checks: Mapping[str, Task]) -> None:
    """An explanation or a written answer belongs to the task above it."""
    task, question, written = None, None, set()
    for cell in cells:
        task = checks.get(cell.id, task)
        if task and WORKED in tags(cell):
            cell.metadata.solves = task.id
            _hide_from_nbgraders_release(cell)
        elif WRITTEN in tags(cell):
            if not task or not question or task.id in written:
                raise ValueError(
                    "A task can have one written answer, after its check and question."
                )
            written.add(task.id)
            question.id = _name(task, "question")
            _label(cell, task, "written", solution=True, grade=True, points=1)
        elif cell.cell_type == "markdown" and SCREEN_ONLY not in tags(cell):
            question = None if _is_prompt(cell) else cell


def _hide_from_nbgraders_release(cell: Any) -> None:
    """It clears a mark scheme, but only in a Markdown "task" cell. Others get its usual stub."""
    is_text = cell.cell_type == "markdown"
    if is_text:
        words = MARKERS.sub("", cell.source).strip()
        cell.source = f"<!-- BEGIN MARK SCHEME -->\n\n{words}\n\n<!-- END MARK SCHEME -->"
    flags = {"grade": False, "locked": is_text, "solution": not is_text, "task": is_text}
    labels = {
        "grade_id": f"worked-{cell.id}",
        "schema_version": 3,
        **({"points": 0} if is_text else {}),
    }
    cell.metadata.nbgrader = from_dict(flags | labels)


def _is_prompt(cell: Any) -> bool:
    return "prompt" in cell.metadata


def _name(task: Task, *part: str) -> str:
    return "-".join(["task", *task.id.split("."), *part])


def _label(cell: Any, task: Task, part: str, **flags: object) -> None:
    cell.id = _name(task, part)
    plain = dict.fromkeys(["grade", "locked", "solution", "task"], False)
    cell.metadata.nbgrader = from_dict({**plain, **flags, "grade_id": cell.id, "schema_version": 3})
    if flags.get("solution"):
        cell.metadata.solves = task.id


def blank(solution: Any) -> Any:
    """The worksheet for a completed solution."""
    notebook = copy.deepcopy(solution)
    notebook.cells = [cell for cell in notebook.cells if WORKED not in tags(cell)]
    notebook.metadata.pop("widgets", None)
    name = work = ""
    for cell in reversed(notebook.cells):  # So that an answer is met just after its check.
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            if found := CHECK.search(cell.source):
                _, name, work = found.groups("")
            cell.source = _without_answer(cell.source, name, work)
            if "nbgrader" in cell.metadata:  # With this tag, an error does not stop Run All.
                cell.metadata.tags = ["raises-exception"]
        elif WRITTEN in tags(cell):
            cell.source = WRITTEN_STUB
    stamp(notebook, tasks=stamp_of(solution)["tasks"])
    return notebook


def _without_answer(source: str, name: str, work: str) -> str:
    heading = re.compile(rf"^def {name}\(.*?\)[^:]*:", re.M | re.S)

    def stub(region: re.Match[str]) -> str:
        indent, answer = region.groups()
        if indent:  # The body of a function.
            return f"\n{indent}return ..."
        if heading.search(source, 0, region.start()):  # The repair of the function above it.
            return ""
        function = heading.search(answer)
        gaps = "\n".join(f"{variable} = ..." for variable in (work, name) if variable)
        return f"\n\n\n{function[0]}\n    return ..." if function else f"\n\n\n{gaps}"

    return REGION.sub(stub, source).strip()


def new_solution(title: str) -> Any:
    on_screen = {"tags": [SCREEN_ONLY]}
    cells = [
        new_markdown_cell(f"# {title}", id="title"),
        new_code_cell("from blackjack_kit import *", id="imports", metadata=on_screen),
        new_code_cell(
            "from blackjack_kit import progress\n\nprogress()", id="progress", metadata=on_screen
        ),
    ]
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL})


def make_room(solution: Any, task: Task) -> None:
    """Add the cells in which the teacher will solve a new task, above any closing ones."""
    cells, name = solution.cells, "answer_" + re.sub(r"\W", "_", task.id)
    closing = (
        n for n, cell in enumerate(cells) if cell.id in ("more-practice", "ending", "progress")
    )
    place = next(closing, len(cells))
    cells[place:place] = [
        new_code_cell(f"### BEGIN SOLUTION\n{name} = ...\n### END SOLUTION"),
        new_code_cell(f'check("{task.id}", {name})'),
    ]
