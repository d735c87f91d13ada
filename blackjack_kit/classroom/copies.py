"""Copying a course without touching anyone's work."""

from dataclasses import dataclass, field
from pathlib import Path

from blackjack_kit.checks.course import TUCKED_AWAY, Course


def first_lesson() -> str:
    return f"lessons/{Course().notebooks('lessons')[0].name}"


def course_folders(solutions: bool) -> list[str]:
    return ["lessons", "exercises", *(["solutions"] if solutions else [])]


@dataclass
class Copied:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # Already there, and different from the kit's.


def copy_course(destination: Path, solutions: bool = False, course: Course | None = None) -> Copied:
    """Write the files that `destination` lacks. A file that exists is never written to."""
    copied = Copied()
    for name, source in _files(course or Course(), solutions).items():
        target, content = destination / name, source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
        if _create(target, content):
            copied.written.append(target)
        elif not (target.is_file() and target.read_bytes() == content):
            copied.kept.append(target)
    return copied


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
