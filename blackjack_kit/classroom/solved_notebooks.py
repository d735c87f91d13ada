"""The tasks in a teacher's tasks/ folder, which they solve in a notebook and not in a text."""

import warnings
from collections.abc import Collection
from pathlib import Path
from typing import Any

import nbformat

from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.task import Task, group_of
from blackjack_kit.classroom import worksheets


def solved_notebooks(
    folder: Path, course: Course, from_texts: Collection[str], faults: list[str]
) -> dict[Path, Any]:
    """Those that no text writes, with room for any task that is on no worksheet yet."""
    paths = sorted(folder.glob("solutions/[!.]*.ipynb"))
    paths, solutions = [path for path in paths if path.name not in from_texts], {}
    for path in paths:
        try:
            solutions[path] = _read(path)
        except ValueError as error:
            faults.append(str(error))
    if len(solutions) < len(paths):  # A task could be solved in the one that cannot be read.
        return solutions
    solved = {name for one in solutions.values() for name in worksheets.checked_in(one)}
    for task in course.own_tasks:
        is_loose = task.is_numbered and not task.levels and task.place.file.parent.name == "tasks"
        if is_loose and task.id not in solved and task.id not in from_texts:
            try:
                worksheets.make_room(_home_for(task, solutions, folder), task)
            except TaskError as error:
                faults.append(str(error))
    return solutions


def _read(path: Path) -> Any:
    saved = read_notebook(path) | {"nbformat_minor": 5}
    if not saved["cells"]:
        raise ValueError(
            f"solutions/{path.name} is empty, or cannot be read as a notebook. It may be cut "
            "short, or hold a merge's <<<<<<< lines. It has been left as it is."
        )
    try:
        with warnings.catch_warnings(action="ignore"):  # About cell ids, which this supplies.
            return nbformat.v4.to_notebook(nbformat.validator.normalize(saved)[1])
    except (KeyError, TypeError, AttributeError, nbformat.ValidationError):
        raise ValueError(f"solutions/{path.name} cannot be read as a notebook.") from None


def _home_for(task: Task, solutions: dict[Path, Any], folder: Path) -> Any:
    """The notebook that has the task's neighbours, or else one named after its file."""
    for notebook in solutions.values():
        if group_of(task.id) in map(group_of, worksheets.checked_in(notebook)):
            return notebook
    name = task.place.file.stem
    fresh = worksheets.new_solution(name.replace("_", " ").capitalize())
    return solutions.setdefault(folder / "solutions" / f"{name}.ipynb", fresh)
