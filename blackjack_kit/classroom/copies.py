"""Copying a course without touching anyone's work."""

from dataclasses import dataclass, field
from pathlib import Path

from blackjack_kit.checks.course import (
    BUILT,
    KIT_FOLDER,
    ORIGINALS,
    TUCKED_AWAY,
    Course,
    python_folders,
    read_notebook,
    stamp_of,
)
from blackjack_kit.classroom.editions import fingerprint, is_untouched, stamp
from blackjack_kit.classroom.files import EARLIER, as_bytes, keep_copy, replace_file
from blackjack_kit.classroom.handing_out import for_students, require_built
from blackjack_kit.classroom.install_cell import add_install_cell, install_code
from blackjack_kit.classroom.renewing import Notebook, renewed
from blackjack_kit.home.units import COURSE_LIST


def first_lesson() -> str:
    return f"lessons/{Course().notebooks('lessons')[0].name}"


def course_folders(solutions: bool) -> list[str]:
    return ["lessons", "exercises", *(["solutions"] if solutions else [])]


@dataclass
class Copied:
    written: list[Path] = field(default_factory=list)
    updated: list[Path] = field(default_factory=list)  # Older editions that nobody had edited.
    renewed: dict[Path, Path] = field(default_factory=dict)  # Edited ones, and their old copies.
    kept: list[Path] = field(default_factory=list)  # Edited, and so left alone.


def copy_course(
    destination: Path,
    solutions: bool = False,
    course: Course | None = None,
    install_from: str | None = None,
) -> Copied:
    """Bring `destination` up to date. A notebook that somebody has worked in keeps their work.

    With `install_from`, a wheel or a git address, notebooks begin by installing the kit from there.
    """
    copied, first_cell = Copied(), "" if install_from is None else install_code(install_from)
    require_built(course := course or Course())
    files = {
        name: source
        for name, source in _files(course, solutions).items()
        if (destination / name).resolve() != source.resolve()
    }
    # All are read first, so that one with a fault stops the copy before anything has changed.
    notebooks = {n: for_students(path, course) for n, path in files.items() if n.endswith(".ipynb")}
    for name, source in files.items():
        target, original = destination / name, destination / ORIGINALS / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if name not in notebooks:
            _copy_python(source, target, destination, copied)
            continue
        notebook, is_the_kits = notebooks[name], source.parent.parent == KIT_FOLDER
        if (destination / BUILT / name).exists():  # In the teacher's own course, build writes it.
            continue
        if course.folder and Path(name).parts[0] in course_folders(solutions=False):
            _keep_original(original, None if is_the_kits else notebook)
        if original.exists():
            _copy_notebook(read_notebook(original), target, destination, copied, first_cell)
        elif not (is_the_kits and _is_a_teachers(target, destination)):
            _copy_notebook(notebook, target, destination, copied, first_cell)
    return copied


def _copy_python(source: Path, target: Path, home: Path, copied: Copied) -> None:
    """A task file must go with its notebooks, so that a reworded hint or a new answer follows."""
    content = source.read_bytes()
    if _create(target, content):
        copied.written.append(target)
    elif target.is_symlink() or not target.is_file():
        copied.kept.append(target)
    elif target.read_bytes() != content:
        keep_copy(target, home / EARLIER)
        replace_file(target, content)
        copied.updated.append(target)


def _keep_original(path: Path, notebook: Notebook | None) -> None:
    """A learner's kit has its own notebooks to restore from, but not the teacher's."""
    if notebook:
        replace_file(path, as_bytes(notebook))
    else:
        path.unlink(missing_ok=True)  # The teacher may once have had one of this name.


def _is_a_teachers(target: Path, destination: Path) -> bool:
    """A teacher's own version of one of the kit's worksheets keeps its place."""
    solved = (destination / folder / target.name for folder in ("solutions", TUCKED_AWAY))
    own = (destination / "tasks").is_dir() and any(path.exists() for path in solved)
    return own and target.exists() and target.parent.name != "lessons"


def _copy_notebook(
    new: Notebook, target: Path, home: Path, copied: Copied, first_cell: str
) -> None:
    if first_cell and any(cell["cell_type"] == "code" for cell in new["cells"]):
        add_install_cell(new, first_cell)
    stamp(new, **stamp_of(new))  # A teacher's lesson has no stamp until now.
    content = as_bytes(new)
    if _create(target, content):
        copied.written.append(target)
        return
    old = read_notebook(target)
    if target.is_symlink():
        copied.kept.append(target)
    elif is_untouched(old):
        if stamp_of(old) != stamp_of(new):
            replace_file(target, content)
            copied.updated.append(target)
    elif not _is_an_authors(home) and (merged := _with_the_work_of(old, new)):
        copied.renewed[target] = keep_copy(target, home / EARLIER)
        replace_file(target, as_bytes(merged))
    else:
        copied.kept.append(target)


def _with_the_work_of(old: Notebook, new: Notebook) -> Notebook | None:
    """None if there is nothing new, or if the old one is no edition of this notebook."""
    try:
        shared = set(map(fingerprint, old["cells"])) & set(map(fingerprint, new["cells"]))
        is_older = shared and stamp_of(old) != stamp_of(new)
        return renewed(old, new) if is_older else None
    except (AttributeError, KeyError, TypeError):  # It is JSON, but no sound notebook.
        return None


def _is_an_authors(folder: Path) -> bool:
    """In a teacher's own course, an edited lesson is their version, and holds no answers."""
    copied = any((folder / name).is_dir() for name in (ORIGINALS, TUCKED_AWAY))
    return (folder / BUILT).is_dir() or ((folder / "tasks").is_dir() and not copied)


def _files(course: Course, solutions: bool) -> dict[str, Path]:
    kinds = course_folders(solutions)
    files = {f"{kind}/{path.name}": path for kind in kinds for path in course.notebooks(kind)}
    if course.folder:
        python = (path for own in python_folders(course.folder) for path in own.glob("*.py"))
        files |= {path.relative_to(course.folder).as_posix(): path for path in python}
        if (course.folder / COURSE_LIST).is_file():
            files[COURSE_LIST] = course.folder / COURSE_LIST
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
