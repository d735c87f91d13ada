"""A course's notebooks as students get them, without what the teacher typed while trying them."""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import nbformat

from blackjack_kit.checks.course import (
    BUILT,
    KIT_FOLDER,
    TEXTS,
    Course,
    lesson_folders,
    read_notebook,
    stamp_of,
)
from blackjack_kit.classroom.cells import YOURS, tags, takes_an_answer
from blackjack_kit.classroom.editions import fingerprint, is_untouched, source_of
from blackjack_kit.classroom.renewing import Cell, Notebook
from blackjack_kit.classroom.worksheets import blank


def receipt(folder: Path) -> tuple[Path, bytes]:
    """The file in which `build` records that it has built a teacher's lesson as it stands."""
    files = sorted(p for p in folder.iterdir() if p.name in TEXTS or p.suffix in (".py", ".toml"))
    held = (path.name.encode() + path.read_bytes().replace(b"\r\n", b"\n") for path in files)
    content = sha256(b"".join(held)).hexdigest().encode()
    return folder.parent.parent / BUILT / f"{folder.name}.txt", content


def spare_receipts(course: Path) -> list[Path]:
    """Those of lessons that have been moved away."""
    names = {folder.name for folder in _with_texts(course)}
    return [path for path in course.glob(f"{BUILT}/*.txt") if path.stem not in names]


def _with_texts(course: Path) -> list[Path]:
    return [one for one in lesson_folders(course) if any((one / n).exists() for n in TEXTS)]


def require_built(course: Course) -> None:
    """Or students would get the words from before the teacher's last change."""
    if not course.folder:
        return
    receipts = map(receipt, _with_texts(course.folder))
    stale = [path for path, due in receipts if not (path.exists() and path.read_bytes() == due)]
    for path in stale + spare_receipts(course.folder):
        raise ValueError(
            f"content/{path.stem} has changed since it was last built. "
            f'Run: blackjack-kit build "{course.folder}"'
        )


def edits_left_behind(course: Course) -> Iterator[str]:
    """A teacher may reword a built notebook, and not know that its text is what goes out."""
    for built in sorted(course.folder.glob(f"{BUILT}/*/*.ipynb")) if course.folder else ():
        name = f"{built.parent.name}/{built.name}"
        now = set(map(fingerprint, read_notebook(built.parent.parent.parent / name)["cells"]))
        given = (cell for cell in read_notebook(built)["cells"] if not takes_an_answer(cell))
        if now and not now.issuperset(map(fingerprint, given)):
            yield f"{name} has been edited, which nobody else will see. Edit its text, in content/."


def for_students(path: Path, course: Course) -> Notebook:
    notebook, kind = read_notebook(path), path.parent.name
    if not notebook["cells"]:
        raise ValueError(f"{path} is empty, or cannot be read as a notebook.")
    if path.parent.parent == KIT_FOLDER or path.parent.parent.name == BUILT:
        return notebook
    if kind == "exercises" and stamp_of(notebook).get("tasks"):
        return _worksheet(path, notebook, course)
    if kind == "lessons" and (KIT_FOLDER / kind / path.name).exists():
        return _lesson(notebook, read_notebook(KIT_FOLDER / kind / path.name))
    return notebook


def _worksheet(path: Path, notebook: Notebook, course: Course) -> Notebook:
    """Only what `build` has proved will do, as an answer could stand outside its markers."""
    solved = (read_notebook(one) for one in course.notebooks("solutions") if one.name == path.name)
    for source in (notebook, *solved):
        if is_untouched(source):
            return dict(blank(nbformat.v4.to_notebook(source)))
    raise ValueError(
        f"{path} has been worked in, and its solution has changed since it was built. "
        f'Write a fresh one with: blackjack-kit build "{course.folder}"'
    )


def _lesson(notebook: Notebook, kits: Notebook) -> Notebook:
    """One of the kit's lessons, in the teacher's folder. Their rewording stays."""
    by_id = {cell["id"]: cell for cell in kits["cells"]}
    cells = [_unanswered(cell, by_id.get(cell.get("id"))) for cell in notebook["cells"]]
    return notebook | {"cells": cells}


def _unanswered(cell: Cell, kits: Cell | None) -> Cell:
    """A turn that has lost a gap, or never had one, was answered. Outputs go with the code."""
    if not kits or cell["cell_type"] != "code" or kits["cell_type"] != "code":
        return cell
    gaps, given = (source_of(one).count("...") for one in (cell, kits))
    was_answered = takes_an_answer(kits) and YOURS not in tags(kits) and gaps < max(given, 1)
    if was_answered or source_of(cell) == source_of(kits):
        return cell | {key: kits[key] for key in ("source", "outputs", "execution_count")}
    return cell
