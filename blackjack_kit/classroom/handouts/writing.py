"""Writing the handouts: the words from each lesson's texts, and the outputs from its notebooks."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import nbformat

from blackjack_kit.checks.course import LESSON, PACKAGE, WORKSHEET, Course, lesson_folders
from blackjack_kit.classroom.choosing import chosen
from blackjack_kit.classroom.copies import course_folders
from blackjack_kit.classroom.editions import fingerprint
from blackjack_kit.classroom.folds import unfold
from blackjack_kit.classroom.handing_out import for_students, require_built
from blackjack_kit.classroom.handouts.lesson import lesson_html
from blackjack_kit.classroom.handouts.pieces import as_saved
from blackjack_kit.classroom.handouts.typesetting import MARK, whole_page
from blackjack_kit.classroom.handouts.worksheet import key_html, worksheet_html
from blackjack_kit.classroom.texts.drafts import Draft, Group
from blackjack_kit.classroom.texts.folders import LessonFolder, folders_in
from blackjack_kit.classroom.worksheets import blank
from blackjack_kit.engine.whole_files import replace_files

_LAYOUTS = {"lessons": lesson_html, "exercises": worksheet_html, "solutions": key_html}


class Printed(NamedTuple):
    pages: list[Path]
    notes: list[str]


def write_handouts(
    destination: Path,
    solutions: bool = False,
    course: Course | None = None,
    lessons: Sequence[str] = (),
) -> Printed:
    require_built(course := course or Course())
    paths = [path for kind in course_folders(solutions) for path in course.notebooks(kind)]
    names = chosen([path.name for path in paths], lessons)
    pages = {destination / p.parent.name / f"{p.stem}.html": p for p in paths if p.name in names}
    for page in pages:
        if page.exists() and MARK.encode() not in page.read_bytes():
            raise ValueError(f"{page} is not one of the kit's handouts. Choose another folder.")
    notebooks = {page: for_students(source, course) for page, source in pages.items()}
    for page in pages:  # Before the slow part, so that a bad folder is refused at once.
        page.parent.mkdir(parents=True, exist_ok=True)
    texts, written, notes = _texts(course), {}, []
    for page, source in pages.items():
        kind, notebook = page.parent.name, nbformat.v4.to_notebook(notebooks[page])
        cells, edited = with_passages(notebook, _draft(texts.get(source.name), kind))
        html = whole_page(source.stem, _LAYOUTS[kind](cells, course), key=kind == "solutions")
        written[page] = html.encode()
        if edited:
            notes.append(
                f"{kind}/{source.name} has cells that differ from the kit's, so they are printed "
                f"as on screen: {', '.join(edited)}. To change paper too, use: new DIR --from."
            )
    replace_files(written)
    return Printed(list(pages), notes)


def with_passages(notebook: Any, draft: Draft | None) -> tuple[list[tuple[Any, Group]], list[str]]:
    """Each cell with the passages that it was built from. Then those that lost their paper form."""
    built = {cell.id: fingerprint(cell) for cell in draft.notebook.cells} if draft else {}
    cells, edited = [], []
    for cell in notebook.cells:
        unfold(cell)
        group = draft.groups.get(cell.get("id"), []) if draft else []
        is_as_built = group and built.get(cell.id) == fingerprint(cell)
        cells.append((cell, group if is_as_built else as_saved(cell)))
        if not is_as_built and any(one.on_paper and not one.in_notebook for one in group):
            edited.append(cell.id)
    return cells, edited


def _texts(course: Course) -> dict[str, LessonFolder]:
    paths = lesson_folders(PACKAGE) + (lesson_folders(course.folder) if course.folder else [])
    return {text.name: text for text in folders_in(paths, course)}


def _draft(text: LessonFolder | None, kind: str) -> Draft | None:
    if not (text and text.has(LESSON if kind == "lessons" else WORKSHEET)):
        return None
    if kind == "exercises":
        return Draft(blank(text.worksheet.notebook), text.worksheet.groups)
    return text.lesson if kind == "lessons" else text.worksheet
