"""Which cells go on paper, and the forms that the kit's `paper.py` files give them."""

from functools import cache
from importlib import import_module
from typing import Any

import nbformat

from blackjack_kit.checks.course import KIT_FOLDER, PACKAGE
from blackjack_kit.classroom.folds import unfold
from blackjack_kit.classroom.worksheets import SCREEN_ONLY, tags
from blackjack_kit.content.sheet import Part, Sheet

Form = tuple[Part, ...]
_KINDS = {"lesson": "lessons", "worksheet": "solutions"}  # paper.py's functions, and their folders.


def printed_cells(notebook: Any) -> list[Any]:
    for cell in notebook.cells:
        unfold(cell)
    return [cell for cell in notebook.cells if SCREEN_ONLY not in tags(cell)]


def forms_for(kind: str, name: str, cells: list[Any]) -> dict[str, Form]:
    """By cell id. In a teacher's copy of a notebook, a cell that was edited has none."""
    sheet = _sheet(kind, name)
    return {
        cell.id: sheet.forms[cell.id]
        for cell in cells
        if cell.get("id") in sheet.forms and cell.source == sheet.sources[cell.id]
    }


@cache
def _sheet(kind: str, name: str) -> Sheet:
    """Only the kit's own notebooks are ever run."""
    path, start = KIT_FOLDER / _KINDS[kind] / name, name.removesuffix(".ipynb").partition("_")[0]
    folder = f"lesson_{start}" if start.isdigit() else start
    if not (path.exists() and (PACKAGE / "content" / folder / "paper.py").exists()):
        return Sheet({}, [])
    cells = printed_cells(nbformat.read(path, as_version=4))
    code = [cell.id for cell in cells if cell.cell_type == "code"]
    sheet = Sheet({cell.id: cell.source for cell in cells}, code)
    if fill := getattr(import_module(f"blackjack_kit.content.{folder}.paper"), kind, None):
        fill(sheet)
    return sheet
