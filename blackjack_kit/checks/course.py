"""A course: the kit's own lessons, and whatever a teacher's folder adds to them."""

import json
from collections import Counter
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from blackjack_kit.checks.faults import TaskError
from blackjack_kit.checks.ideas import Idea
from blackjack_kit.checks.starters import NO_EFFECT, UNCHANGED, was_edited
from blackjack_kit.checks.task import Task, group_of, in_order, tidy_id
from blackjack_kit.checks.task_files import Contents, run_files, task_files
from blackjack_kit.checks.topic import Topic
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.engine.inputs import one_of, quoted
from blackjack_kit.engine.saved_text import text_of
from blackjack_kit.store import course_folder

PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries the notebooks inside the package; a checkout has them beside it.
KIT_FOLDER = PACKAGE / "course" if (PACKAGE / "course").is_dir() else PACKAGE.parent
STAMP = "blackjack_kit"  # The key of the kit's own entry in a notebook's metadata.
# Where a learner's copy keeps a teacher's solutions: out of the way, but there for solution().
TUCKED_AWAY = "tasks/solutions"
ORIGINALS = "tasks/originals"  # And their lessons and worksheets as handed out, to restore from.
BUILT = (
    ".built"  # Where `build` keeps a teacher's notebooks as it wrote them, safe from being tried.
)
TEXTS = LESSON, WORKSHEET, GUIDE = "lesson.md", "worksheet.md", "guide.md"
TASK_FILES = ("question", "tasks", "turns", "practice")  # Those of one of the kit's lessons.


def lesson_folders(course: Path) -> list[Path]:
    return sorted(course.glob("content/[!._]*/"))


def python_folders(course: Path) -> list[Path]:
    return [course / "tasks", *lesson_folders(course)]


@cache
def _kits_own(replaced: frozenset[str]) -> Contents:
    folders = (folder for folder in lesson_folders(PACKAGE) if folder.name not in replaced)
    files = (path for folder in folders for path in folder.glob("*.py") if path.stem in TASK_FILES)
    names = (f"blackjack_kit.content.{path.parent.name}.{path.stem}" for path in sorted(files))
    return Contents().add(map(import_module, names))


class Course:
    """`folder` is a teacher's. The task files in its tasks/ and its lessons' folders are run.

    A lesson's folder takes the place of the kit's folder of that name.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder and folder.resolve()
        files = {own: task_files(own) for own in python_folders(self.folder)} if self.folder else {}
        kit = _kits_own(frozenset(own.name for own in files if files[own]))
        found = Contents(dict(kit.tasks), dict(kit.questions), list(kit.faults))
        for paths in files.values():
            found.add(run_files(paths, found.faults))
        self.own_tasks = [task for task in found.tasks.values() if task.id not in kit.tasks]
        # A worksheet that went out before the teacher cut one of its tasks can still be marked.
        cut = {
            name: task for name, task in _kits_own(frozenset()).tasks.items() if task.is_numbered
        }
        self.tasks = dict(sorted((cut | found.tasks).items(), key=lambda item: in_order(item[0])))
        self.questions, self.faults = found.questions, found.faults

    def task(self, written: object) -> Task:
        name = tidy_id(written)
        if isinstance(written, float) and f"{name}0" in self.tasks:
            raise ValueError(f'Put the id in quotes: {written} could be "{name}" or "{name}0".')
        if name in self.tasks:
            return self.tasks[name]
        self._blame_a_fault(f"task {quoted(written)}")
        listed = ", ".join(name for name, task in self.tasks.items() if not task.practice)
        raise ValueError(f"There is no task {quoted(written)}. The tasks are {listed}.")

    def lessons_on(self, idea: Idea) -> list[str]:
        """The lessons with tasks about it, from the one with most to the one with fewest."""
        groups = Counter(group_of(task.id) for task in self.tasks.values() if task.idea is idea)
        return [group for group, _ in groups.most_common()]

    def judge(self, task: Task, answer: object, using: object = None) -> Verdict:
        """The task's own verdict, except that only the notebooks know a bug hunt's first code."""
        verdict = task.judge(answer, using)
        if verdict is UNCHANGED and was_edited(answer, self.starters(task)):
            return NO_EFFECT
        return verdict

    def starters(self, task: Task) -> list[dict[str, Any]]:
        """The cells that hand out its code."""
        # A learner's own lessons and exercises hold their edits, so those are no guide.
        paths = (
            self.every_notebook("solutions") if task.is_numbered else Course().notebooks("lessons")
        )
        return [
            cell
            for path in paths
            for cell in read_notebook(path)["cells"]
            if cell["cell_type"] == "code"
            if cell["metadata"].get("solves") == task.id
            or f'"{task.id}"' in "".join(cell["source"])
        ]

    def question(self, topic: object) -> Topic:
        if " ".join(str(topic).lower().split()) not in self.questions:
            self._blame_a_fault(f"question {quoted(topic)}")
        return self.questions[one_of("topic", topic, list(self.questions))]

    def notebooks(self, kind: str) -> list[Path]:
        """The "lessons", "exercises" or "solutions". The teacher's replace the kit's by name."""
        return sorted({p.name: p for p in self.every_notebook(kind)}.values(), key=lambda p: p.name)

    def every_notebook(self, kind: str) -> list[Path]:
        """The kit's, then the teacher's."""
        folders = [KIT_FOLDER / kind]
        if self.folder:
            folders += [self.folder / TUCKED_AWAY] if kind == "solutions" else []
            folders += [self.folder / kind, self.folder / BUILT / kind]
        return [path for folder in folders for path in sorted(folder.glob("[!.]*.ipynb"))]

    def _blame_a_fault(self, missing: str) -> None:
        if self.faults:
            faults = "\n".join(self.faults)
            raise TaskError(f"The {missing} was not found, and a task file has a fault:\n{faults}")


def course_here() -> Course:
    """The course of the notebook that is running. An edited task file is read again."""
    folder = course_folder()
    files = (
        [p for own in python_folders(folder) for p in sorted(own.glob("*.py"))] if folder else []
    )
    state = tuple((path, path.read_bytes()) for path in files if path.is_file())
    return _course(folder if state else None, state)


def passes(task_id: str, answer: object) -> bool:
    """For an interactive that takes a learner's function. A teacher may have cut its task."""
    task = course_here().tasks.get(task_id) or Course().task(task_id)
    return task.judge(answer).state == "right"


@lru_cache(maxsize=4)
def _course(folder: Path | None, _state: object) -> Course:
    return Course(folder)


def read_notebook(path: Path) -> dict[str, Any]:
    """Its JSON, or an empty notebook's if it cannot be read."""
    try:
        notebook = json.loads(text_of(path.read_bytes()))
        return {
            **notebook,
            "cells": list(notebook["cells"]),
            "metadata": dict(notebook["metadata"]),
        }
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return {"cells": [], "metadata": {}}


def stamp_of(notebook: dict[str, Any]) -> dict[str, Any]:
    metadata = notebook.get("metadata")
    stamp = metadata.get(STAMP) if isinstance(metadata, dict) else None
    return stamp if isinstance(stamp, dict) else {}
