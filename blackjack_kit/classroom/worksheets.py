"""From a solved notebook to its worksheet.

A task's solution is a code cell with a part between BEGIN and END SOLUTION, and then a cell that
checks it. The rest is filled in here: the prompt, the cells' names, and nbgrader's metadata.
nbgrader itself is not imported, because installing it turns on its extensions for every learner,
and because its stub raises an error, which would stop Run All at the first task.
"""

import copy
from collections.abc import Mapping
from itertools import pairwise
from string import ascii_lowercase
from typing import Any

from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit.checks.calls import CheckCall, check_calls
from blackjack_kit.checks.course import Course, stamp_of
from blackjack_kit.checks.solutions import MARKERS
from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.cells import MAY_FAIL, SCREEN_ONLY, WORKED, WRITTEN, check_in, tags
from blackjack_kit.classroom.editions import edition_of, stamp
from blackjack_kit.classroom.stubs import (
    ANY_MARKER,
    REGION,
    first_answer,
    form_for,
    with_stub,
    without_answer,
)
from blackjack_kit.views.dollars import plain_dollars

WRITTEN_STUB = "*Double-click here, and write your answer in a sentence or two.*"
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_BETWEEN = "between the lines ### BEGIN SOLUTION and ### END SOLUTION"


class CellFault(ValueError):
    def __init__(self, cell: Any, cause: object) -> None:
        super().__init__(cause)
        self.cell = cell


def checked_in(notebook: Any) -> list[str]:
    return [call.task for call in map(check_in, notebook.cells) if call]


def completed(solution: Any, course: Course) -> Any:
    """A copy in which each task has its prompt, and every cell of a task is labelled."""
    notebook, start = copy.deepcopy(solution), 0
    cells, tasks = notebook.cells, list[Task]()
    for cell in cells:
        cell.source = cell.source.replace("\r\n", "\n")
        labelled = "nbgrader" in cell.metadata and WORKED not in tags(cell)
        if cell.id.startswith("task-") and (labelled or _is_prompt(cell)):
            cell.id = new_code_cell().id  # It may have been moved to another task.
    rows = _rubric_rows(cells, course)
    by_teacher = cells[min(rows, default=len(cells)) :]
    for check, call in [(cell, call) for cell in cells if (call := check_in(cell))]:
        try:
            task = course.task(call.task)
            if task.levels or check in by_teacher:
                raise ValueError("A rubric's rows have no check, and go after the tasks that do.")
            if task in tasks:
                raise ValueError(f"{task.id} needs one check, and this is its second.")
            _complete(task, cells, start, check, call)
        except ValueError as error:
            raise CellFault(check, error) from None
        tasks.append(task)
        start = cells.index(check) + 1
    checked = cells[: len(cells) - len(by_teacher)]
    for cell in checked[start:]:
        if REGION.search(cell.source) or _is_prompt(cell):
            raise CellFault(cell, "The last task has no check cell.")
    if not (tasks or rows):
        raise CellFault(cells[0], "It checks no task.")
    for cell in cells:  # Or a worksheet would go out with its answer in it.
        if cell.cell_type == "code" and ANY_MARKER.search(REGION.sub("", cell.source)):
            raise CellFault(cell, f"An answer goes {_BETWEEN}, with no other marker.")
    _label_words(checked, {_name(task, "check"): task for task in tasks})
    _label_rubric(by_teacher, course)
    rubric = [task.id for task in rows.values()]
    listed = {"tasks": [task.id for task in tasks] + rubric} | ({"rubric": rubric} if rows else {})
    stamp(notebook, **stamp_of(solution) | listed)
    return notebook


def _complete(task: Task, cells: list[Any], start: int, check: Any, call: CheckCall) -> None:
    others = [one for one in check_calls(check.source) if one.starts_line][1:]
    if others or not call.answer.isidentifier() or REGION.search(check.source):
        raise ValueError(
            f'{task.id} needs one check, in a cell of its own, like check("{task.id}", total).'
        )
    if not task.is_numbered:
        raise ValueError(f"{task.id} cannot go on a worksheet, as its id is not numbered.")
    section = cells[start : cells.index(check)]
    answers = [cell for cell in section if cell.cell_type == "code" and REGION.search(cell.source)]
    prompts = [cell for cell in section if _is_prompt(cell)]
    if len(answers) != 1 or len(prompts) > 1:
        raise ValueError(
            f"Above the check of {task.id} there must be one task, with one code cell that has "
            f"its answer {_BETWEEN}."
        )
    if not prompts:
        prompts = [new_markdown_cell()]
        cells.insert(cells.index(answers[0]), prompts[0])
    _word(prompts[0], task)
    if call.revision != task.revision:  # In the code, as Colab would lose it from the metadata.
        using = f", using={call.using}" if call.using else ""
        revised = f'check("{task.id}", {call.answer}{using}, revision={task.revision})'
        check.source = check.source.replace(call.text, revised)
    answers[0].source = with_stub(answers[0].source, call.answer, call.using, task.problem)
    _label(answers[0], task, "answer", solution=True)
    _label(check, task, "check", locked=True, grade=True, points=0 if task.optional else task.marks)


def _word(prompt: Any, task: Task) -> None:
    """A prompt from worksheet.md bears its task's id. One from tasks/ bears a digest of itself."""
    prompt.id, mark = _name(task), prompt.metadata.get("prompt", "")
    if "." in mark and mark != task.id:
        raise ValueError(f"This checks {task.id}, but the prompt above it is for {mark}.")
    if "." in mark or (mark and task.place.file.parent.name != "tasks"):
        return
    if task.place.file.parent.name != "tasks" and not task.problem.prompt.partition("\n")[0]:
        raise ValueError(
            f"{task.id} has no prompt. In a worksheet's text, write it above the answer, under  "
            f'+++ {{"task": "{task.id}"}}'
        )
    words = plain_dollars(f"## {task.heading}\n\n{task.problem.prompt.strip()}")
    if mark and prompt.source != words and mark != edition_of({"cells": [prompt]}):
        raise ValueError(
            f"The prompt of {task.id} was edited in the notebook. Move the new words to "
            f"{task.place}, and delete that cell."
        )
    prompt.source = words
    prompt.metadata.prompt = edition_of({"cells": [prompt]})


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
                why = "A task can have one written answer, after its check and question."
                raise CellFault(cell, why)
            written.add(task.id)
            question.id = _name(task, "question")
            _label(cell, task, "written", solution=True, grade=True, points=1)
        elif cell.cell_type == "markdown" and SCREEN_ONLY not in tags(cell):
            question = None if _is_prompt(cell) else cell


def _rubric_rows(cells: list[Any], course: Course) -> dict[int, Task]:
    """By the place of each one's prompt."""
    found = {n: course.tasks.get(cell.metadata.get("prompt")) for n, cell in enumerate(cells)}
    return {n: task for n, task in found.items() if task and task.levels}


def _label_rubric(cells: list[Any], course: Course) -> None:
    """A row has any number of cells, up to the next row. Its last written one carries its marks."""
    rows = _rubric_rows(cells, course)
    for start, end in pairwise([*rows, len(cells)]):
        task, (prompt, *section) = rows[start], cells[start:end]
        written = [cell for cell in section if WRITTEN in tags(cell)]
        if not written or list(rows.values()).count(task) > 1:
            raise CellFault(prompt, f"{task.id} needs one prompt, and a cell tagged {WRITTEN}.")
        prompt.id = _name(task)
        for cell in section:
            if _is_prompt(cell) or REGION.search(cell.source):
                raise CellFault(cell, "Tasks with a solution and a check go before a rubric's.")
            if WORKED in tags(cell):
                cell.metadata.solves = task.id
                _hide_from_nbgraders_release(cell)
        for letter, cell in zip(ascii_lowercase, written[:-1], strict=False):
            _label(cell, task, f"written{letter}", solution=True, grade=True, points=0)
        _label(written[-1], task, "written", solution=True, grade=True, points=task.marks)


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
    listed = {key: found for key, found in stamp_of(solution).items() if key in ("tasks", "rubric")}
    name = work = ""
    for cell in reversed(notebook.cells):  # So that an answer is met just after its check.
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
            if call := check_in(cell):
                name, work = call.answer, call.using
            cell.source = without_answer(cell.source, name, work)
            if "nbgrader" in cell.metadata:
                cell.metadata.tags = [MAY_FAIL]
        elif WRITTEN in tags(cell):
            is_for_rubric = cell.metadata.get("solves") in listed.get("rubric", ())
            cell.source = form_for(cell.source) if is_for_rubric else WRITTEN_STUB
    stamp(notebook, **listed)
    return notebook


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
    cells, (name, answer) = solution.cells, first_answer(task.id, task.problem)
    closing = (
        n for n, cell in enumerate(cells) if cell.id in ("more-practice", "ending", "progress")
    )
    place = next(closing, len(cells))
    cells[place:place] = [
        new_code_cell(answer),
        new_code_cell(f'check("{task.id}", {name})'),
    ]
