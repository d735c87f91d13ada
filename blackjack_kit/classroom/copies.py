"""Copying a course without touching anyone's work."""

import json
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from blackjack_kit.checks.course import KIT_FOLDER, TUCKED_AWAY, Course, read_notebook, stamp_of
from blackjack_kit.classroom.editions import is_untouched, stamp
from blackjack_kit.classroom.files import replace_file
from blackjack_kit.classroom.install_cell import add_install_cell, install_code


def first_lesson() -> str:
    return f"lessons/{Course().notebooks('lessons')[0].name}"


def course_folders(solutions: bool) -> list[str]:
    return ["lessons", "exercises", *(["solutions"] if solutions else [])]


@dataclass
class Copied:
    written: list[Path] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)  # Older editions that nobody had edited.
    kept: list[Path] = field(default_factory=list)  # Edited, and so left alone.
    offered: list[Path] = field(default_factory=list)  # New editions, beside edited older ones.


def copy_course(
    destination: Path,
    solutions: bool = False,
    course: Course | None = None,
    install_from: str | None = None,
) -> Copied:
    """Bring `destination` up to date. A file that somebody has edited is never written to.

    With `install_from`, a wheel or a git address, notebooks begin by installing the kit from there.
    """
    copied, first_cell = Copied(), "" if install_from is None else install_code(install_from)
    for name, source in _files(course or Course(), solutions).items():
        target = destination / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.resolve() == source.resolve():
            continue
        if source.suffix != ".ipynb":
            if _create(target, source.read_bytes()):
                copied.written.append(target)
            elif not (target.is_file() and target.read_bytes() == source.read_bytes()):
                copied.kept.append(target)
        elif not (source.parent.parent == KIT_FOLDER and _is_a_teachers(target, destination)):
            _copy_notebook(source, target, copied, first_cell)
    return copied


def _is_a_teachers(target: Path, destination: Path) -> bool:
    """A teacher's own version of one of the kit's worksheets keeps its place."""
    solved = (destination / folder / target.name for folder in ("solutions", TUCKED_AWAY))
    own = (destination / "tasks").is_dir() and any(path.exists() for path in solved)
    return own and target.exists() and target.parent.name != "lessons"


def _copy_notebook(source: Path, target: Path, copied: Copied, first_cell: str) -> None:
    new, content = read_notebook(source), source.read_bytes()
    if first_cell and any(cell["cell_type"] == "code" for cell in new["cells"]):
        add_install_cell(new, first_cell)
        content = json.dumps(new, indent=1).encode()
    elif new["cells"] and not is_untouched(new):  # A teacher's lesson has no stamp until now.
        stamp(new)
        content = json.dumps(new, indent=1).encode()
    for number in count():
        place = target.with_stem(target.stem + ("", " (new)", f" (new {number})")[min(number, 2)])
        if _create(place, content):
            (copied.offered if number else copied.written).append(place)
            return
        old = read_notebook(place)
        current = stamp_of(old) == stamp_of(new)
        if not is_untouched(old) or place.is_symlink():
            copied.kept.append(place)
        elif not current:
            replace_file(place, content)
            copied.updated.append(place)
            return
        if current:
            return


def _files(course: Course, solutions: bool) -> dict[str, Path]:
    kinds = course_folders(solutions)
    files = {f"{kind}/{path.name}": path for kind in kinds for path in course.notebooks(kind)}
    if course.folder:
        files |= {f"tasks/{path.name}": path for path in course.folder.glob("tasks/*.py")}
        own = (path for path in course.notebooks("solutions") if course.folder in path.parents)
        files |= {f"{TUCKED_AWAY}/{path.name}": path for path in own}
    return files


def _create(target: Path, content: bytes) -> bool:
    try:
        file = target.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        target.unlink()  # Half a notebook would later be kept as a learner's work.
        raise
    return True
