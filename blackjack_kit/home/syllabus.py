"""What there is to do in each lesson, from the course's list, its notebooks and its tasks."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from blackjack_kit.checks.calls import cells_check
from blackjack_kit.checks.course import (
    BUILT,
    KIT_FOLDER,
    ORIGINALS,
    Course,
    read_notebook,
    stamp_of,
)
from blackjack_kit.checks.task import Task, group_of, tidy_id
from blackjack_kit.home.units import Listed, course_list

_UNLISTED = "From your teacher"
_STEP = "lesson-step"
# An exit question's answer_box has a name that ends in this way, or is in the cell with this id.
_EXIT, _EXIT_CELL = "before you go", "exit-answer"
_SPARE = re.compile(r"^Untitled|-Copy\d|\.earlier-\d")  # Jupyter's own names, and the kit's.


@dataclass(frozen=True)
class Page:
    """What matters here of one notebook."""

    path: str  # From the course's folder, such as "lessons/05_ties.ipynb".
    title: str
    tasks: tuple[str, ...]
    topics: tuple[str, ...]  # Of its predictions.
    steps: tuple[str, ...]  # The id of the first cell of each part, up to the exit question's.
    extra_tasks: tuple[str, ...]  # Those that follow it, which are for anyone who has time.
    boxes: tuple[str, ...]  # The names that all its written answers are kept under.
    exit_answers: tuple[str, ...]  # The names that the exit question's answers are kept under.


@dataclass(frozen=True)
class Lesson:
    listed: Listed
    id: str  # What its tasks' ids begin with, such as "05".
    title: str
    notebook: Page | None
    worksheet: Page | None
    turns: tuple[Task, ...]
    exercises: tuple[Task, ...]
    practice: tuple[Task, ...]

    @property
    def name(self) -> str:
        """For the middle of a sentence."""
        return f"lesson {int(self.id)}" if self.id.isdecimal() else f"“{self.title}”"

    @property
    def pages(self) -> list[Page]:
        return [page for page in (self.notebook, self.worksheet) if page]


def syllabus(course: Course) -> list[Lesson]:
    """The listed lessons, and then any of a teacher's that the list leaves out."""
    notebooks, worksheets = _files(course, "lessons"), _files(course, "exercises")
    listed = course_list(course.folder)
    kits = {path.name for kind in ("lessons", "exercises") for path in _in(KIT_FOLDER / kind)}
    others = {*notebooks, *worksheets} - kits - {one.notebook for one in listed}
    lessons = []
    for one in [*listed, *(Listed(name, _UNLISTED, is_core=False) for name in sorted(others))]:
        pages = [_page(files.get(one.notebook)) for files in (notebooks, worksheets)]
        if any(pages):
            lessons.append(_lesson(course, one, *pages))
    return lessons


def _in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("[!.]*.ipynb") if not _SPARE.search(path.name)]


def _files(course: Course, kind: str) -> dict[str, Path]:
    """As they were handed out, wherever that is known, since a learner can delete cells."""
    folders = [KIT_FOLDER / kind]
    if own := course.folder:
        is_a_teachers = (own / "tasks").is_dir() or (own / "content").is_dir()
        if is_a_teachers and not (own / ORIGINALS).is_dir():
            folders.insert(0, own / kind)
        folders += [own / ORIGINALS / kind, own / BUILT / kind]
    return {path.name: path for folder in folders for path in _in(folder)}


def _lesson(course: Course, listed: Listed, *pages: Page | None) -> Lesson:
    def tasks_of(page: Page | None) -> tuple[Task, ...]:
        found = (course.tasks.get(name) for name in page.tasks) if page else ()
        extra = page.extra_tasks if page else ()
        checked = (task for task in found if task and not task.levels)
        return tuple(replace(one, optional=True) if one.id in extra else one for one in checked)

    notebook, worksheet = pages
    turns, exercises, stem = tasks_of(notebook), tasks_of(worksheet), Path(listed.notebook).stem
    group = next((group_of(task.id) for task in exercises + turns), stem.partition("_")[0])
    practice = (t for t in course.tasks.values() if t.practice and group_of(t.id) == group)
    title = next((page.title for page in pages if page and page.title), stem)
    return Lesson(listed, group, title, notebook, worksheet, turns, exercises, tuple(practice))


def _page(path: Path | None) -> Page | None:
    return _read(path, path.stat().st_mtime_ns) if path and path.is_file() else None


@lru_cache(maxsize=256)
def _read(path: Path, _changed: int) -> Page:
    notebook = read_notebook(path)
    title, tasks, topics, steps, boxes, answers = "", list[str](), [], list[str](), [], list[str]()
    last_step = last_task = None
    for cell in notebook["cells"]:
        source, tags = "".join(cell["source"]), cell["metadata"].get("tags", ())
        if _STEP in tags or not steps:
            steps.append(cell.get("id", ""))
        if cell["cell_type"] == "code":
            if exits := exit_boxes_in(cell):
                last_step, last_task, answers = len(steps), len(tasks), answers + exits
            boxes += boxes_in(source)
            topics += [" ".join(topic.lower().split()) for topic in _arguments("predict", source)]
            if "check" in source and (call := cells_check(source)):
                tasks.append(tidy_id(call.task))
        elif not title and (heading := re.search(r"^# +(.+)", source, re.M)):
            title = heading[1].strip()
    return Page(
        f"{path.parent.name}/{path.name}",
        title,
        tuple(dict.fromkeys(stamp_of(notebook).get("tasks") or tasks)),
        tuple(topics),
        tuple(steps[:last_step]),
        tuple(tasks[last_task:] if answers else ()),
        tuple(boxes),
        tuple(answers),
    )


def boxes_in(code: str) -> list[str]:
    """The names of its answer boxes."""
    return _arguments("answer_box", code)


def exit_boxes_in(cell: Any) -> list[str]:
    boxes = boxes_in("".join(cell["source"])) if cell["cell_type"] == "code" else []
    return [name for name in boxes if cell.get("id") == _EXIT_CELL or name.endswith(_EXIT)]


def _arguments(function: str, code: str) -> list[str]:
    return [text.strip() for _, text in re.findall(rf"""\b{function}\(\s*(["'])(.+?)\1""", code)]
