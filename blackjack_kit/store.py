"""The progress file: one line of JSON for each change, only ever added to.

Nothing is rewritten, so a second notebook, a killed kernel or a damaged line cannot take away
what another line has recorded.
"""

import json
import re
from pathlib import Path
from typing import Literal

State = Literal["not attempted", "not yet", "right"]

VERSION = 1
FILE_NAME = "progress.jsonl"
_RANK: dict[State, int] = {"not attempted": 0, "not yet": 1, "right": 2}
_LARGEST_FILE = 5_000_000

# What this kernel has seen, for when the file cannot be written.
_remembered: dict[Path | None, dict[str, State]] = {}


def course_folder() -> Path | None:
    """The folder above the running notebook's, if that is one of a course's. Or else its own."""
    try:
        here = Path.cwd()
    except OSError:  # The folder was deleted under a running kernel.
        return None
    return here.parent if here.name in ("exercises", "lessons", "solutions") else here


def progress_file() -> Path | None:
    """Running a solution earns nothing, so there it has none."""
    folder = course_folder()
    return folder / FILE_NAME if folder and Path.cwd().name != "solutions" else None


def load(path: Path | None) -> dict[str, State]:
    """The best state that each task has reached."""
    states = _read(path)
    for task, state in _remembered.get(path, {}).items():
        _improve(states, task, state)
    return states


def save(path: Path | None, task: str, state: State) -> str:
    """Record a state. Returns a warning if the file could not take it."""
    _improve(_remembered.setdefault(path, {}), task, state)
    saved = _read(path)
    # Anything that an earlier failure left unsaved goes in now, too.
    news = [(name, best) for name, best in _remembered[path].items() if _improve(saved, name, best)]
    if path is None or not news:
        return ""
    lines = [json.dumps({"version": VERSION, "task": name, "state": best}) for name, best in news]
    try:
        with path.open("ab", buffering=0) as file:
            # The line break comes first, so that a half-written line cannot spoil this one.
            file.write("".join(f"\n{line}" for line in lines).encode())
    except OSError as error:
        return (
            f"Your progress could not be saved in {FILE_NAME} ({error.strerror}). "
            "It is kept until this notebook's kernel stops."
        )
    return ""


def _improve(states: dict[str, State], task: str, state: State) -> bool:
    better = _RANK[state] > _RANK[states.get(task, "not attempted")]
    if better:
        states[task] = state
    return better


def _read(path: Path | None) -> dict[str, State]:
    states: dict[str, State] = {}
    if path is None:
        return states
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _LARGEST_FILE))
            content = file.read()
    except OSError:
        return states
    # Entries are ASCII, so dropping zero bytes also reads a file that was resaved as UTF-16.
    for entry in re.findall(rb"\{[^{}]{0,500}\}", content.replace(b"\0", b"")):
        try:
            match json.loads(entry):
                case {"version": 1, "task": str(task), "state": "not yet" | "right" as state}:
                    _improve(states, task, state)
        except ValueError:
            continue
    return states
