"""What a learner calls: check, hint, solution and progress."""

import os
import re
from collections import Counter

from blackjack_kit import store
from blackjack_kit.checks.course import Course, course_here, read_notebook, stamp_of
from blackjack_kit.checks.feedback import LOOKS, Feedback, boxed, code_block, hint_buttons, show
from blackjack_kit.checks.mastery import Mastery, Standing
from blackjack_kit.checks.name_errors import watch_cells
from blackjack_kit.checks.task import group_of
from blackjack_kit.views.markup import paragraph, table

# The lines around whatever nbgrader takes out of a solution.
MARKERS = re.compile(r"(?m)^ *(### (BEGIN|END) SOLUTION|<!-- (BEGIN|END) MARK SCHEME -->) *\n?")
_hints_given: Counter[str] = Counter()
watch_cells()  # A notebook imports check before its first answer.


def check(task_id: str, answer: object, *, using: object = None) -> Feedback:
    """Mark an answer, show the feedback, and record progress. A wrong answer raises an
    error only while nbgrader is marking.

    using: the learner's own data, for a task that is about them.

    >>> result = check("02.1", 37)
    02.1 not yet. No ace has been lowered.
    >>> result.state, bool(result)
    ('not yet', False)
    """
    course = course_here()
    task = course.task(task_id)
    verdict = course.judge(task, answer, using)
    warning = store.save(store.progress_file(), task.id, verdict.state)
    way_on = f"Try this, and see why it works.\n{task.solution}"
    way_on = way_on if task.solution else f'Run solution("{task.id}") in a new cell.'
    feedback = Feedback(task.id, verdict, warning, hint_buttons(task.hints, way_on))
    show(repr(feedback), feedback._repr_html_())
    if not feedback and os.environ.get("NBGRADER_EXECUTION"):
        raise AssertionError(repr(feedback))  # nbgrader takes marks off only for an error.
    return feedback


def hint(task_id: str) -> None:
    """Show the task's next hint. After the last one, point to the worked solution."""
    task = course_here().task(task_id)
    hints, number = task.hints, _hints_given[task.id]
    if number < len(hints):
        title, words = f"Hint {number + 1} of {len(hints)}.", hints[number]
    else:
        title = "No more hints." if hints else "This task has no hints."
        words = f'Run solution("{task.id}") to see it worked through.'
    _hints_given[task.id] = (number + 1) % (len(hints) + 1)
    first, _, code = words.partition("\n")
    show(f"{title} {words}", boxed(title, first, "#0072b2", code_block(code)))


def solution(task_id: str) -> None:
    """Show the task's worked solution."""
    course = course_here()
    task = course.task(task_id)
    parts = [f"```python\n{task.solution}\n```"] if task.solution else []
    for path in reversed(course.every_notebook("solutions")):
        for cell in read_notebook(path)["cells"]:
            if cell["metadata"].get("solves") == task.id:
                text = MARKERS.sub("", "".join(cell["source"])).strip()
                parts.append(f"```python\n{text}\n```" if cell["cell_type"] == "code" else text)
        if parts:
            break
    missing = ["It has not been handed out. Ask your teacher."]
    words = "\n\n".join([f"**Solution to {task.id}: {task.title}**", *(parts or missing)])
    show(words, words, "text/markdown")


def progress() -> None:
    """Show which tasks are done, what to do next, and how practice is going."""
    course, saved = course_here(), store.load(store.progress_file())
    numbered = (name for name, task in course.tasks.items() if task.is_numbered)
    started = list(dict.fromkeys(group_of(name) for name in numbered if name in saved))
    files = _worksheets(course, started)
    states = {name: saved.get(name, "not attempted") for name in course.tasks if name in files}
    counted = [n for n, state in states.items() if state == "right" or not course.tasks[n].optional]
    # A class may skip lessons, so carry on from the latest one that has been started.
    to_do = sorted(
        (name for name in counted if states[name] != "right"),
        key=lambda name: group_of(name) < max(started, default=""),
    )
    summary = f"{len(counted) - len(to_do)} of {len(counted)} tasks right."
    if to_do:
        following = course.tasks[to_do[0]]
        summary += (
            f" Next: {following.id}, “{following.title}”, in exercises/{files[following.id]}."
        )
    rows = [
        [
            group,
            "\u2003".join(f"{LOOKS[s][0]} {n}" for n, s in states.items() if group_of(n) == group),
        ]
        for group in started
    ]
    key = paragraph(", ".join(f"{symbol} {state}" for state, (symbol, _) in LOOKS.items()))
    shown = table(["Lesson", "Tasks"], rows) + key if rows else ""
    notes = _practice(course) + [f"A task file has a fault. {fault}" for fault in course.faults]
    show(
        "\n".join([summary, *(row[1] for row in rows), *notes]),
        paragraph(summary) + shown + "".join(map(paragraph, notes)),
    )


def _practice(course: Course) -> list[str]:
    mastery, lines = Mastery(), []
    kinds = [task for task in course.tasks.values() if task.practice]
    for standing in (Standing.MASTERED, Standing.LEARNING, Standing.REVISIT):
        if found := [task for task in kinds if mastery.standing(task.id) is standing]:
            names = "; ".join(f"{task.title} (lesson {group_of(task.id)})" for task in found)
            advice = f' Run practice("{group_of(found[0].id)}").' * (standing is Standing.REVISIT)
            lines.append(f"Practice, {standing.value}: {names}.{advice}")
    return lines


def _worksheets(course: Course, started: list[str]) -> dict[str, str]:
    """{task: its worksheet's name}. A teacher's course may leave the kit's worksheets out."""
    return {
        task: path.name
        for path in course.every_notebook("exercises")
        for task in stamp_of(read_notebook(path)).get("tasks", ())
        if not course.folder
        or group_of(task) in started
        or (course.folder / "exercises" / path.name).exists()
    }
