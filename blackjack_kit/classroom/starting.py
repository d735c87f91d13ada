"""Starting a teacher's course folder, from the example in starter/ or from the kit's lessons."""

from collections.abc import Sequence
from pathlib import Path

from blackjack_kit.checks.course import PACKAGE, TASK_FILES, TEXTS, Course, lesson_folders
from blackjack_kit.checks.task_files import FIGURES
from blackjack_kit.classroom.choosing import chosen
from blackjack_kit.engine.whole_files import replace_files

STARTER = Path(__file__).parent / "starter"
# Interactives stay the kit's, so copies of them would do nothing.
_TO_EDIT = {*TEXTS, FIGURES, "course.toml", *(f"{name}.py" for name in TASK_FILES)}


def new_course(folder: Path) -> None:
    if not _is_empty(folder):
        raise ValueError(f"{folder} is not empty. Choose a new folder.")
    sources = (path for path in STARTER.rglob("*") if path.suffix in (".py", ".ipynb", ".md"))
    replace_files({folder / source.relative_to(STARTER): source for source in sources})


def copy_lessons(folder: Path, lessons: Sequence[str]) -> list[Path]:
    """Add these of the kit's lessons to a course, which may be new. Gives their folders."""
    if not (_is_empty(folder) or is_a_course(folder)):
        raise ValueError(f"{folder} is not empty, and is not a course. Choose a new folder.")
    kits = {path.name.removeprefix("lesson_"): path for path in lesson_folders(PACKAGE)}
    notebooks = [*Course().notebooks("lessons"), *Course().notebooks("exercises")]
    names = {path.name: path.stem.partition("_")[0] for path in notebooks}
    sources = [kits[names[name]] for name in chosen(names, lessons)]
    copies = {folder / "content" / source.name: source for source in sources}
    for copy in filter(Path.exists, copies):
        raise ValueError(f"{copy} is there already. Move it away to start that lesson again.")
    files = {copy / name: source / name for copy, source in copies.items() for name in _TO_EDIT}
    replace_files({target: source for target, source in files.items() if source.exists()})
    return list(copies)


def is_a_course(folder: Path) -> bool:
    return (folder / "tasks").is_dir() or (folder / "content").is_dir()


def _is_empty(folder: Path) -> bool:
    return not folder.exists() or (folder.is_dir() and not any(folder.glob("[!.]*")))
