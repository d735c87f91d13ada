"""What a learner calls: check, hint and solution."""

import os
from collections import Counter

from blackjack_kit import store
from blackjack_kit.checks.course import Course, course_here
from blackjack_kit.checks.feedback import (
    Feedback,
    boxed,
    code_block,
    explanation,
    hint_buttons,
    show,
    words_and_code,
)
from blackjack_kit.checks.slips import note_slip
from blackjack_kit.checks.solutions import solution_to
from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.checks.watching import watch_cells
from blackjack_kit.views.dollars import plain_dollars

_WITHHELD = "It has not been handed out. Ask your teacher."
_REVISED = Verdict(
    "not yet",
    "This worksheet has another version of the task, so your answer cannot be judged here. Press "
    "Restore at the top for the course's version, or ask your teacher for it.",
)
_hints_given: Counter[str] = Counter()
watch_cells()  # A notebook imports check before its first answer.


def check(task_id: str, answer: object, *, using: object = None, revision: int = 1) -> Feedback:
    """Mark an answer, show the feedback, and record progress. A wrong answer raises an
    error only while nbgrader is marking.

    using: the learner's own data, for a task that is about them.
    revision: the task's, when the worksheet was written. `build` puts it in.

    >>> result = check("02.1", "17")  # doctest: +ELLIPSIS
    02.1 not yet. The answer should be a number, and '17' is not. ...
    >>> result.state, bool(result)
    ('not yet', False)
    """
    course = course_here()
    task = course.task(task_id)
    verdict = course.judge(task, answer, using)
    if verdict.state == "not yet" and revision != task.revision:
        verdict = _REVISED
    warning = store.save(store.progress_file(), task.id, verdict.state)
    note_slip(task, verdict)
    is_marking = os.environ.get("NBGRADER_EXECUTION")
    hints = ""
    if verdict.state != "right" and not is_marking:  # nbgrader sends its outputs to the students.
        hints = hint_buttons(task.hints, _folded_solution(course, task))
    feedback = Feedback(task.id, verdict, warning, hints)
    show(repr(feedback), feedback._repr_html_())
    if not feedback and is_marking:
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
    parts = [
        f"```python\n{part.text}\n```" if part.is_code else part.text
        for part in solution_to(task, course)
    ]
    if parts:
        store.save_solution_seen(task.id)
    title = plain_dollars(f"**Solution to {task.id}: {task.title}**")
    words = "\n\n".join([title, *(parts or [_WITHHELD])])
    show(words, words, "text/markdown")


def _folded_solution(course: Course, task: Task) -> str:
    """What `solution` shows, but for the model answer to a written question that is yet to come."""
    parts = [part for part in solution_to(task, course) if not part.is_written]
    html = "".join((code_block if part.is_code else explanation)(part.text) for part in parts)
    if html and task.is_numbered:
        return html
    return words_and_code("Try this, and see why it works." if html else _WITHHELD) + html
