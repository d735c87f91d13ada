"""The course as a confined notebook's checks have it: read beforehand, and with no solutions."""

import linecache
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from blackjack_kit.checks.course import Course, python_folders, read_notebook
from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.task import Task


class MarkingCourse(Course):
    def __init__(self, folder: Path | None, marked: Collection[str]) -> None:
        super().__init__(folder)
        self._starters: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        for path in self.every_notebook("solutions"):
            for cell in read_notebook(path)["cells"]:
                if cell["cell_type"] == "code" and (task := cell["metadata"].get("solves")):
                    starter, marker, _ = "".join(cell["source"]).partition("### BEGIN")
                    if marker:
                        self._starters[task].append({"source": starter})
        own = (
            [p for f in python_folders(self.folder) for p in f.glob("*.py")] if self.folder else []
        )
        for task in self.tasks.values():
            if task.id in marked and task.place.file in own:
                with suppress(TaskError):  # Its check will report that.
                    _ = task.problem  # Now, while it can still read the teacher's files.
        for path in own:  # Or a traceback would look up their lines, and the student be blamed.
            linecache.cache[str(path)] = 0, None, [], str(path)

    def starters(self, task: Task) -> list[dict[str, str]]:
        return self._starters[task.id]
