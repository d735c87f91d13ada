"""Reading a folder of task files. A fault in one is noted, and the rest are still read."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from blackjack_kit.checks.faults import Place, TaskError, blamed_on
from blackjack_kit.checks.task import FOUND, Task
from blackjack_kit.checks.topic import Topic
from blackjack_kit.engine.saved_text import text_of

FIGURES = "figures.py"  # Only a lesson's texts need it, so it is no task file.
_readings = count()


@dataclass
class Contents:
    tasks: dict[str, Task] = field(default_factory=dict)
    questions: dict[str, Topic] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def add(self, modules: Iterable[ModuleType]) -> "Contents":
        for module in modules:
            for task in vars(module).get(FOUND, ()):
                self._add_task(task)
            for value in vars(module).values():
                if isinstance(value, Topic):
                    self._add_question(value, module)
        return self

    def _add_task(self, task: Task) -> None:
        try:
            task.validate()
        except TaskError as error:
            self.faults.append(str(error))
            return
        if (first := self.tasks.setdefault(task.id, task)) is not task:
            self.faults.append(f"{task.place}: the id {task.id} is taken, by {first.place}.")

    def _add_question(self, question: Topic, module: ModuleType) -> None:
        if self.questions.setdefault(question.topic, question) is not question:
            name = "/".join(Path(module.__file__ or "").parts[-2:])
            self.faults.append(f"{name}: the topic {question.topic!r} is taken.")


def task_files(folder: Path) -> list[Path]:
    """A folder called tasks may be some other program's, so a file must mention the kit."""
    files = (path for path in sorted(folder.glob("[!.]*.py")) if path.is_file())
    files = (path for path in files if path.name != FIGURES or folder.name == "tasks")
    return [path for path in files if "blackjack_kit" in text_of(path.read_bytes())]


def run_files(paths: list[Path], faults: list[str]) -> list[ModuleType]:
    """One folder's files run as one package, so they can share code: `from .shared import deck`.

    They are compiled here, because Python's cache can miss an edit made within a second.
    """
    if not paths:
        return []
    spec = ModuleSpec(f"blackjack_kit_tasks_{next(_readings)}", None, is_package=True)
    sys.modules[spec.name] = module_from_spec(spec)
    sys.meta_path.append(finder := _Files(spec.name, paths[0].parent))
    try:
        for path in paths:
            try:
                __import__(f"{spec.name}.{path.stem.replace('.', '_')}")
            except TaskError as error:
                faults += {str(error)} - set(faults)
    finally:
        sys.meta_path.remove(finder)
    return list(finder.started.values())


class _Files(Loader):
    def __init__(self, package: str, folder: Path) -> None:
        self._paths = {f"{package}.{p.stem.replace('.', '_')}": p for p in folder.glob("*.py")}
        # Even a file that fails keeps the tasks that came before its fault.
        self.started: dict[str, ModuleType] = {}

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._paths else None

    def exec_module(self, module: ModuleType) -> None:
        path = self._paths[module.__name__]
        module.__file__, self.started[module.__name__] = str(path), module
        with blamed_on(Place(path, 1)):
            exec(compile(text_of(path.read_bytes()), path, "exec"), vars(module))
