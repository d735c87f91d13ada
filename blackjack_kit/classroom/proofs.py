"""What `build` makes sure of before a task goes out."""

from collections.abc import Iterator
from numbers import Real
from random import Random
from string import ascii_lowercase
from typing import Any

from blackjack_kit.checks.course import STAMP, Course, read_notebook, stamp_of
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Verdict, passing_mistake
from blackjack_kit.classroom.marking import judging, reading, running
from blackjack_kit.classroom.marking.job import Run
from blackjack_kit.classroom.marking.notebook_files import Notebook
from blackjack_kit.classroom.worksheets import blank, checked_in


def unsound_practice(course: Course) -> Iterator[str]:
    """Some numbers may let a mistake pass by chance, and are not asked. But some must not."""
    for task in (task for task in course.own_tasks if task.practice):
        try:
            passing = [task.draw(Random(seed)).mistakes_that_pass() for seed in range(20)]
        except TaskError as error:
            yield str(error)
        else:
            if all(passing):
                yield f"{task.place}: {passing_mistake(task.id, passing[0][0])}"


def short_answer(task: Task) -> float | str | None:
    """The number or the letter that is right, if it is that kind of task."""
    if isinstance(task.problem.answer, Real):
        return float(task.problem.answer)
    letters = ascii_lowercase if task.problem.on_paper else ""
    return next((letter for letter in letters if task.judge(letter).state == "right"), None)


def record_answers(solution: Any, course: Course) -> None:
    """So that the next build can tell if one has changed."""
    tasks = map(course.task, checked_in(solution))
    solution.metadata[STAMP]["answers"] = {
        task.id: [task.revision, float(f"{answer:.9g}") if isinstance(answer, float) else answer]
        for task in tasks
        if (answer := short_answer(task)) is not None
    }


def faults_in(solution: Any, course: Course) -> Iterator[tuple[str, str]]:
    """Each is a task, and what is wrong with it."""
    before: dict[str, Any] = {}
    for path in course.every_notebook("solutions"):
        before |= stamp_of(read_notebook(path)).get("answers", {})
    for task in map(course.task, checked_in(solution)):
        for why in task.problem.mistakes_that_pass():
            yield task.id, passing_mistake(task.id, why)
        revision, answer = before.get(task.id, (0, None))
        if revision == task.revision and not task.uses_data and task.judge(answer).state != "right":
            advice = f"Give its @task revision={revision + 1}, at {task.place}"
            why = "so that nobody who was set it before is marked wrong"
            old = f"{answer:g}" if isinstance(answer, float) else answer
            yield task.id, f"The answer to {task.id} is no longer {old}. {advice}, {why}."
    yield from _disproofs(solution, blank(solution), course)


def _disproofs(solution: Any, worksheet: Any, course: Course) -> Iterator[tuple[str, str]]:
    """Both notebooks are marked just as a student's would be."""
    sheet = reading.Sheet.of("", Notebook.of(worksheet))

    def marked(notebook: Any) -> tuple[Run, dict[str, Verdict]]:
        work = reading.work_in(Notebook.of(notebook), sheet)
        run = running.execute(work.job, course.folder)
        return run, judging.verdicts_of(work, run)

    run, verdicts = marked(solution)
    for task in sheet.answer_names:
        if task not in verdicts:
            yield task, f"{task} could not be checked. {run.faults.get(task, run.trouble)}"
        elif verdicts[task].state == "not attempted":
            yield task, f"{task} has no solution yet. Write one in place of the ..."
        elif verdicts[task].state != "right":
            words = " ".join([verdicts[task].message, *verdicts[task].details])
            yield task, f"The solution to {task} does not pass. {words}"
    for task, verdict in marked(worksheet)[1].items():
        if verdict.state == "right":
            advice = "Put its whole answer between the SOLUTION lines."
            yield task, f"{task} passes when left blank. {advice}"
