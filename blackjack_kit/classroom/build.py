"""Writing a course's worksheets, once they are proved."""

import warnings
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat

from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom import worksheets
from blackjack_kit.classroom.editions import is_untouched
from blackjack_kit.classroom.files import replace_file, set_aside
from blackjack_kit.classroom.marking import judging, reading, running
from blackjack_kit.classroom.marking.job import Run
from blackjack_kit.classroom.marking.notebook_files import Notebook


@dataclass
class Built:
    news: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def build(folder: Path) -> Built:
    """A worksheet with a fault is left as it was. The others are still written."""
    if not ((folder / "solutions").is_dir() or (folder / "tasks").is_dir()):
        raise ValueError(f"{folder} has no tasks or solutions. Start with: blackjack-kit new DIR")
    course = Course(folder)
    built, solutions = Built(faults=list(course.faults)), {}
    paths = sorted(folder.glob("solutions/[!.]*.ipynb"))
    for path in paths:
        try:
            solutions[path] = _read(path)
        except ValueError as error:
            built.faults.append(str(error))
    if len(solutions) == len(paths):  # Or a task could be solved in the one that cannot be read.
        for task in _unsolved(course, solutions):
            worksheets.make_room(_home_for(task, solutions, folder), task)
    with ThreadPoolExecutor(running.AT_ONCE) as pool:
        for one in pool.map(lambda path: _build_one(path, solutions[path], course), solutions):
            built.news += one.news
            built.faults += one.faults
    return built


def _read(path: Path) -> Any:
    try:
        with warnings.catch_warnings(action="ignore"):  # About cell ids, which this supplies.
            saved = read_notebook(path) | {"nbformat_minor": 5}
            return nbformat.v4.to_notebook(nbformat.validator.normalize(saved)[1])
    except (KeyError, TypeError, AttributeError, nbformat.ValidationError):
        raise ValueError(f"solutions/{path.name} cannot be read as a notebook.") from None


def _unsolved(course: Course, solutions: dict[Path, Any]) -> list[Task]:
    solved = {tidy_id(name) for one in solutions.values() for name in worksheets.checked_in(one)}
    own = (task for task in course.tasks.values() if task.place.file.parent.name == "tasks")
    return [task for task in own if task.is_numbered and task.id not in solved]


def _home_for(task: Task, solutions: dict[Path, Any], folder: Path) -> Any:
    """The notebook that has the task's neighbours, or else one named after its file."""
    for notebook in solutions.values():
        if group_of(task.id) in (group_of(tidy_id(n)) for n in worksheets.checked_in(notebook)):
            return notebook
    name = task.place.file.stem
    fresh = worksheets.new_solution(name.replace("_", " ").capitalize())
    return solutions.setdefault(folder / "solutions" / f"{name}.ipynb", fresh)


def _build_one(path: Path, solution: Any, course: Course) -> Built:
    try:
        solution = worksheets.completed(solution, course)
        if not worksheets.checked_in(solution):
            raise ValueError("It checks no task.")
    except ValueError as error:
        # A file's own fault is listed already.
        cause = str(error).partition("\n")[0] if isinstance(error, TaskError) else error
        return Built(faults=[f"solutions/{path.name}: {cause}"])
    _write(path, solution)
    worksheet, target = worksheets.blank(solution), path.parent.parent / "exercises" / path.name
    if faults := list(_disproofs(solution, worksheet, course)):
        return Built(faults=[f"solutions/{path.name}: {fault}" for fault in faults])
    news = [f"Wrote exercises/{path.name}. Each solution passes, and no blank does."]
    if target.exists() and not is_untouched(read_notebook(target)):
        kept = set_aside(target, target.parent.parent / "earlier")
        news.append(f"It had been worked in, so that copy is now earlier/{kept.name}.")
    _write(target, worksheet)
    return Built(news)


def _write(path: Path, notebook: Any) -> None:
    """Only if it has changed, since JupyterLab asks awkward questions about an open file."""
    content = f"{nbformat.writes(notebook)}\n".encode()
    if not path.exists() or path.read_bytes() != content:
        replace_file(path, content)


def _disproofs(solution: Any, worksheet: Any, course: Course) -> Iterator[str]:
    """Both notebooks are marked just as a student's would be."""
    sheet = reading.Sheet.of("", Notebook.of(worksheet))

    def marked(notebook: Any) -> tuple[Run, dict[str, Verdict]]:
        work = reading.work_in(Notebook.of(notebook), sheet)
        run = running.execute(work.job, course.folder)
        return run, judging.verdicts_of(work, run)

    run, verdicts = marked(solution)
    for task in sheet.answer_names:
        if task not in verdicts:
            yield f"{task} could not be checked. {run.faults.get(task, run.trouble)}"
        elif verdicts[task].state == "not attempted":
            yield f"{task} has no solution yet. Open the notebook and write one in place of the ..."
        elif verdicts[task].state != "right":
            words = " ".join([verdicts[task].message, *verdicts[task].details])
            yield f"The solution to {task} does not pass. {words}"
    for task, verdict in marked(worksheet)[1].items():
        if verdict.state == "right":
            yield f"{task} passes when left blank. Put its whole answer between the SOLUTION lines."
