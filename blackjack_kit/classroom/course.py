"""Finding the course's notebooks, and copying them without touching anyone's work."""

from dataclasses import dataclass, field
from pathlib import Path

FIRST_LESSON = "lessons/01_take_a_seat.ipynb"


def course_root() -> Path:
    """The wheel carries the notebooks inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parent.parent
    return package / "course" if (package / "course").is_dir() else package.parent


def course_folders(solutions: bool) -> list[str]:
    return ["lessons", "exercises", *(["solutions"] if solutions else [])]


@dataclass
class Copied:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # Already there, and different from the kit's.


def copy_course(destination: Path, solutions: bool = False) -> Copied:
    """Write the notebooks that `destination` lacks. A file that exists is never written to."""
    copied = Copied()
    for folder in course_folders(solutions):
        (destination / folder).mkdir(parents=True, exist_ok=True)
        for source in sorted((course_root() / folder).glob("*.ipynb")):
            target, content = destination / folder / source.name, source.read_bytes()
            if _create(target, content):
                copied.written.append(target)
            elif not (target.is_file() and target.read_bytes() == content):
                copied.kept.append(target)
    return copied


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
