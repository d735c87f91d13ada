"""The part of marking that runs inside a student's kernel."""

import json
import os
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import blackjack_kit
from blackjack_kit.checks.commands import judge
from blackjack_kit.checks.verdict import Verdict

_latest: dict[str, Verdict] = {}


def prepare(shell: Any) -> None:
    """Nothing is shown, so a flood of output costs nothing and no widget is built."""
    sys.stdout = sys.stderr = open(os.devnull, "w", errors="replace")  # noqa: SIM115
    shell._tee = lambda channel: nullcontext()  # IPython would keep a copy of all that is printed.
    shell.ast_node_interactivity = "none"
    shell.display_pub.publish = lambda *_, **__: None
    for name in ("check", "hint", "progress", "solution", "play"):
        setattr(blackjack_kit, name, lambda *_, **__: None)


def record(path: str, task: str, name: str, namespace: dict[str, Any]) -> None:
    """Judge one answer. It goes straight to a file, which outlives a crash."""
    if task in _latest and _latest[task].state == "right":
        return
    verdict = _latest[task] = judge(task, namespace.get(name, ...))
    hands = [(caption, str(hand)) for caption, hand in verdict.hands]
    with Path(path).open("a", encoding="utf-8") as file:
        file.write(json.dumps({**vars(verdict), "task": task, "hands": hands}) + "\n")


def last_call(path: str, task: str, name: str, namespace: dict[str, Any]) -> None:
    """After every cell: judge an answer not yet seen, or one that needed a name from further on."""
    if task not in _latest or "NameError" in _latest[task].message:
        record(path, task, name, namespace)
