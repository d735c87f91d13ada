"""What a learner has done: one file of JSON lines beside their notebooks, only ever added to.

Nothing is rewritten, so a second notebook, a killed kernel or a damaged line cannot take away
what another line has recorded. A line of version 1 holds a task's state. One of version 2 holds a
part of what a widget remembers.
"""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from blackjack_kit.engine.inputs import refusal

State = Literal["not attempted", "not yet", "right"]

FILE_NAME = "progress.jsonl"
ELSEWHERE = "BLACKJACK_KIT_PROGRESS"  # An environment variable that names another file.
_RANK: dict[State, int] = {"not attempted": 0, "not yet": 1, "right": 2}
_LARGEST_FILE = 50_000_000
_LONGEST_NAME = 100

# Lines that the file has not yet taken. They count all the same, until the kernel stops.
_unsaved: defaultdict[Path | None, list[str]] = defaultdict(list)
presenting = False  # Whether the running cell is on a slide.


def course_folder() -> Path | None:
    """The folder above the running notebook's, if that is one of a course's. Or else its own."""
    try:
        here = Path.cwd()
    except OSError:  # The folder was deleted under a running kernel.
        return None
    return here.parent if here.name in ("exercises", "lessons", "solutions") else here


def progress_file() -> Path | None:
    """Running a solution earns nothing, and nor does presenting, so then it has none."""
    folder = course_folder()
    if presenting or folder is None or Path.cwd().name == "solutions":
        return None
    return Path(os.environ.get(ELSEWHERE) or folder / FILE_NAME)


def forget_unfiled() -> None:
    """Drop whatever was kept while there was no progress file."""
    _unsaved.pop(None, None)


def load(path: Path | None) -> dict[str, State]:
    """The best state that each task has reached."""
    states: dict[str, State] = {}
    for entry in _entries(path, holding='"task"'):
        match entry:
            case {"version": 1, "task": str(task), "state": "not yet" | "right" as state}:
                states[task] = max(state, states.get(task, state), key=_RANK.__getitem__)
    return states


def save(path: Path | None, task: str, state: State) -> str:
    """Record a state. Returns a warning if the file could not take it."""
    better = _RANK[state] > _RANK[load(path).get(task, "not attempted")]
    return _append(path, *[{"version": 1, "task": task, "state": state}] * better)


class Memory:
    """What one widget keeps under its name, as parts that are plain JSON. The latest of each
    counts. With no name, nothing is kept. The file can be edited, so check what comes back."""

    def __init__(self, name: str | None, kind: str = "") -> None:
        allowed = f'a name of up to {_LONGEST_NAME} characters, such as "my game"'
        if name is not None and not isinstance(name, str):
            raise TypeError(refusal("remember", allowed, name))
        if name is not None and not 0 < len(name.strip()) <= _LONGEST_NAME:
            raise ValueError(refusal("remember", allowed, name))
        # The path is fixed now, since a later cell may change the working folder.
        self._name, self._path = name and f"{kind}: {name.strip()}", progress_file()
        self.warning = ""  # Why the last thing kept is not in the file.

    def __bool__(self) -> bool:
        return self._name is not None

    def recall(self) -> dict[str, Any]:
        """{part: value}, in the order that the parts were first kept."""
        parts = {}
        for entry in _entries(self._path, holding=json.dumps(self._name)) if self else ():
            match entry:
                case {"version": 2, "name": self._name, "part": str(part), "value": value}:
                    parts[part] = value
        return parts

    def keep(self, part: str, value: object) -> None:
        if self:
            entry = {"version": 2, "name": self._name, "part": part, "value": value}
            self.warning = _append(self._path, entry)


def _append(path: Path | None, *entries: object) -> str:
    """Anything that an earlier failure left unsaved goes in too."""
    lines = _unsaved[path]
    lines += map(json.dumps, entries)
    if path is None or not lines:
        return ""
    try:
        with path.open("ab") as file:
            # The line break comes first, so that a half-written line cannot spoil this one.
            file.write("".join(f"\n{line}" for line in lines).encode())
    except OSError as error:
        return (
            f"Your progress could not be saved in {FILE_NAME} ({error.strerror}). "
            "It is kept until this notebook's kernel stops."
        )
    lines.clear()
    return ""


def _entries(path: Path | None, holding: str) -> Iterator[Any]:
    """Only lines that hold that text are decoded, which keeps a long file quick."""
    for line in [*_saved(path).splitlines(), *_unsaved[path]]:
        place = line.find("{") if holding in line else -1
        while place >= 0:  # Joining two files can put two entries on a line.
            try:
                entry, place = json.JSONDecoder().raw_decode(line, place)
                yield entry
            except (ValueError, RecursionError):
                place += 1
            place = line.find('{"', place)


def _saved(path: Path | None) -> str:
    if path is None:
        return ""
    try:
        with path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _LARGEST_FILE))
            content = file.read()
    except OSError:
        return ""
    # Entries are ASCII, so dropping zero bytes also reads a file that was resaved as UTF-16.
    return content.replace(b"\0", b"").decode("ascii", errors="ignore")
