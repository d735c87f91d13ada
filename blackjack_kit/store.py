"""What a learner has done: one file of JSON lines beside their notebooks, only ever added to.

Nothing is rewritten, so a second notebook, a killed kernel or a damaged line cannot take away
what another line has recorded. A line of version 1 holds a task's state. One of version 2 holds a
part of what a widget remembers. One of version 3 holds an event: a task's solution was seen, or a
notebook was started.
"""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.saved_text import text_of

State = Literal["not attempted", "not yet", "right"]

FILE_NAME = "progress.jsonl"
ELSEWHERE = "BLACKJACK_KIT_PROGRESS"  # An environment variable that names another file.
_RANK: dict[State, int] = {"not attempted": 0, "not yet": 1, "right": 2}
LONGEST_NAME = 100

# Lines that the file has not yet taken. They count all the same, until the kernel stops.
_unsaved: defaultdict[Path | None, list[str]] = defaultdict(list)


def course_folder() -> Path | None:
    """The folder above the running notebook's, if that is one of a course's. Or else its own."""
    try:
        here = Path.cwd()
    except OSError:  # The folder was deleted under a running kernel.
        return None
    return here.parent if here.name in ("exercises", "lessons", "solutions") else here


def progress_file() -> Path | None:
    """Running a solution earns nothing, so then there is none."""
    folder = course_folder()
    if folder is None or Path.cwd().name == "solutions":
        return None
    return Path(os.environ.get(ELSEWHERE) or folder / FILE_NAME)


def erase(path: Path) -> None:
    """Forget all that a file holds, on purpose."""
    _unsaved.pop(path, None)
    path.unlink(missing_ok=True)


def load(path: Path | None) -> dict[str, State]:
    """The best state that each task has reached."""
    states: dict[str, State] = {}
    for entry in entries(path, holding='"task"'):
        match entry:
            case {"version": 1, "task": str(task), "state": "not yet" | "right" as state}:
                states[task] = max(state, states.get(task, state), key=_RANK.__getitem__)
    return states


def save(path: Path | None, task: str, state: State) -> str:
    """Record a state. Returns a warning if the file could not take it."""
    if _RANK[state] > _RANK[load(path).get(task, "not attempted")]:
        return _append(path, {"version": 1, "task": task, "state": state})
    return _append(path)


def save_solution_seen(task: str) -> None:
    """Once a task is right, looking at its solution is no help, and takes nothing away."""
    path, entry = progress_file(), {"version": 3, "task": task, "help": "solution"}
    if load(path).get(task) != "right" and entry not in entries(path, holding='"help"'):
        _append(path, entry)


def save_opening(notebook: str) -> None:
    """The front end calls this at Start, with a path such as "exercises/05_ties.ipynb"."""
    _append(progress_file(), {"version": 3, "opened": notebook})


class Memory:
    """What one widget keeps under its name, as parts that are plain JSON. The latest of each
    counts. With no name, nothing is kept. The file can be edited, so check what comes back."""

    def __init__(self, name: str | None, kind: str = "") -> None:
        allowed = f'a name of up to {LONGEST_NAME} characters, such as "my game"'
        if name is not None and not isinstance(name, str):
            raise TypeError(refusal("remember", allowed, name))
        if name is not None and not 0 < len(name.strip()) <= LONGEST_NAME:
            raise ValueError(refusal("remember", allowed, name))
        # The path is fixed now, since a later cell may change the working folder.
        self._name, self._path = name and f"{kind}: {name.strip()}", progress_file()
        self.warning = ""  # Why the last thing kept is not in the file.

    def __bool__(self) -> bool:
        return self._name is not None

    def inner(self, name: str) -> "Memory":
        """For a widget inside this one's. It is kept in the same file, or not at all."""
        inner = copy(self)
        inner._name, inner.warning = self._name and f"{self._name}: {name}", ""
        return inner

    def recall(self) -> dict[str, Any]:
        """{part: value}, in the order that the parts were first kept."""
        return {entry["part"]: entry["value"] for entry in self.entries()}

    def keep(self, part: str, value: object) -> None:
        self.add({"part": part, "value": value})

    def entries(self) -> list[dict[str, Any]]:
        """Every line under this name, oldest first."""
        found = []
        for entry in entries(self._path, holding=json.dumps(self._name)) if self else ():
            match entry:
                case {"version": 2, "name": self._name, "part": str(), "value": _}:
                    found.append(entry)
        return found

    def add(self, *entries: dict[str, Any]) -> None:
        if self:
            heading = {"version": 2, "name": self._name}
            self.warning = _append(self._path, *(heading | entry for entry in entries))

    def stamp(self) -> tuple[int, ...]:
        """It changes whenever the file does, and is much quicker to get than the lines."""
        unsaved = len(_unsaved[self._path])
        with suppress(OSError):
            if self and self._path:
                status = self._path.stat()
                return unsaved, status.st_size, status.st_mtime_ns
        return (unsaved,)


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


def entries(path: Path | None, holding: str = "") -> Iterator[Any]:
    """Only lines that hold that text are decoded, which keeps a long file quick."""
    for line in chain(_saved(path), _unsaved[path]):
        place = line.find("{") if holding in line else -1
        while place >= 0:  # Joining two files can put two entries on a line.
            try:
                entry, place = json.JSONDecoder().raw_decode(line, place)
                yield entry
            except (ValueError, RecursionError):
                place += 1
            place = line.find('{"', place)


def _saved(path: Path | None) -> Iterator[str]:
    """A line at a time, so that a file of any length is read to its end."""
    if path is None:
        return
    with suppress(OSError), path.open("rb") as file:
        for line in file:
            yield text_of(line)  # An editor may have resaved the earlier lines as UTF-16.
