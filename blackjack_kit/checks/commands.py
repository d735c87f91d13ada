"""What a learner calls: check, hint, solution and progress."""

import json
import re
from collections import Counter

from blackjack_kit.checks import store
from blackjack_kit.checks.notes import LOOKS, Feedback, boxed, show
from blackjack_kit.checks.tasks import TASKS
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Verdict
from blackjack_kit.classroom.course import course_root
from blackjack_kit.engine.inputs import quoted
from blackjack_kit.views.markup import paragraph, table

_hints_given: Counter[str] = Counter()


def _known(task_id: object) -> str:
    match = re.fullmatch(r"(\d{1,2})\.(\d)", "".join(str(task_id).split()))
    name = f"{int(match[1]):02}.{match[2]}" if match else ""
    if name not in TASKS:
        raise ValueError(f"There is no task {quoted(task_id)}. The tasks are {', '.join(TASKS)}.")
    return name


def judge(task_id: str, answer: object) -> Verdict:
    """Mark an answer, without showing or recording anything."""
    return NOT_ATTEMPTED if answer is ... else TASKS[task_id].judge()(answer)


def check(task_id: str, answer: object) -> Feedback:
    """Mark an answer, show the feedback, and record progress. A wrong answer never raises."""
    name = _known(task_id)
    verdict = judge(name, answer)
    feedback = Feedback(name, verdict, store.save(store.progress_file(), name, verdict.state))
    show(repr(feedback), feedback._repr_html_())
    return feedback


def hint(task_id: str) -> None:
    """Show the task's next hint. After the last one, point to the worked solution."""
    name = _known(task_id)
    hints, number = TASKS[name].hints, _hints_given[name]
    if number < len(hints):
        title, words = f"Hint {number + 1} of {len(hints)}.", hints[number]
    else:
        title, words = "No more hints.", f'Run solution("{name}") to see it worked through.'
    _hints_given[name] = (number + 1) % (len(hints) + 1)
    show(f"{title} {words}", boxed(title, words, "#0072b2"))


def solution(task_id: str) -> None:
    """Show the task's worked solution."""
    name = _known(task_id)
    path = next((course_root() / "solutions").glob(f"{name[:2]}_*.ipynb"))
    parts = [f"**Solution to {name}: {TASKS[name].title}**"]
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        if cell["metadata"].get("solves") == name:
            text = "".join(
                line for line in cell["source"] if not re.search("### (BEGIN|END)", line)
            )
            parts.append(f"```python\n{text.strip()}\n```" if cell["cell_type"] == "code" else text)
    show("\n\n".join(parts), "\n\n".join(parts), "text/markdown")


def progress() -> None:
    """Show which tasks are done, and what to do next."""
    states = dict.fromkeys(TASKS, "not attempted") | {
        name: state for name, state in store.load(store.progress_file()).items() if name in TASKS
    }
    files = {path.name[:2]: path.name for path in (course_root() / "exercises").glob("*.ipynb")}
    started = [name for name, state in states.items() if state != "not attempted"]
    # A class may skip lessons, so carry on from the latest one that has been started.
    latest = started[-1][:2] if started else ""
    to_do = sorted(
        (name for name in TASKS if states[name] != "right"), key=lambda n: n[:2] < latest
    )
    summary = f"{len(TASKS) - len(to_do)} of {len(TASKS)} tasks right."
    if to_do:
        summary += (
            f" Next: {to_do[0]}, “{TASKS[to_do[0]].title}”, in exercises/{files[to_do[0][:2]]}."
        )
    rows = [
        [lesson, "\u2003".join(f"{LOOKS[states[n]][0]} {n}" for n in TASKS if n[:2] == lesson)]
        for lesson in dict.fromkeys(name[:2] for name in started)
    ]
    key = paragraph(", ".join(f"{symbol} {state}" for state, (symbol, _) in LOOKS.items()))
    shown = table(["Lesson", "Tasks"], rows) + key if rows else ""
    show("\n".join([summary, *(row[1] for row in rows)]), paragraph(summary) + shown)
