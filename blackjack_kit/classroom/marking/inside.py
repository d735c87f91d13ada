"""The part of marking that runs inside a student's kernel."""

import json
import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import blackjack_kit
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.guard import TooSlow
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Verdict

_latest: dict[str, tuple[object, Verdict]] = {}
_courses: list[Course] = []


def prepare(shell: Any, course: str) -> None:
    """Nothing is shown, so a flood of output costs nothing and no widget is built."""
    _courses.append(Course(Path(course) if course else None))
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115
    shell._tee = lambda channel: nullcontext()  # IPython would keep a copy of all that is printed.
    shell.ast_node_interactivity = "none"
    shell.display_pub.publish = lambda *_, **__: None
    for name in ("check", "hint", "practice", "progress", "solution", "play"):
        setattr(blackjack_kit, name, lambda *_, **__: None)


def record(path: str, task: str, name: str, namespace: dict[str, Any], using: str = "") -> None:
    """Judge one answer. It goes straight to a file, which outlives a crash."""
    answer = namespace.get(name, ...)
    earlier, verdict = _latest.get(task, (..., NOT_ATTEMPTED))
    if verdict.state == "right" or (answer is earlier and verdict.raised is TooSlow):
        return
    try:
        data = namespace.get(using, ...) if using else None
        verdict = _courses[-1].judge(_courses[-1].task(task), answer, data)
    except ValueError as fault:
        entry: dict[str, object] = {"fault": str(fault)}
    else:
        _latest[task] = answer, verdict
        hands = [(caption, str(hand)) for caption, hand in verdict.hands]
        entry = {**vars(verdict), "hands": hands, "raised": None}
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(json.dumps({"task": task, **entry}) + "\n")


def retry(path: str, task: str, name: str, namespace: dict[str, Any], using: str = "") -> None:
    """At the end of the notebook, for a function that needed a name from further on."""
    if task in _latest and _latest[task][1].raised is NameError:
        record(path, task, name, namespace, using)
