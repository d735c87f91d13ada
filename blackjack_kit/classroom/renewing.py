"""The course's cells with the learner's answers.

That is how a notebook takes a new edition, and how a wrecked one is restored. Whoever calls this
keeps the old notebook too, as a cell that both sides have changed can keep only one text.
"""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from blackjack_kit.checks.calls import cells_check, check_calls
from blackjack_kit.checks.course import BUILT, ORIGINALS, STAMP, Course, read_notebook, stamp_of
from blackjack_kit.classroom.cells import takes_an_answer
from blackjack_kit.classroom.editions import fingerprint, handed_out, is_untouched, source_of, stamp
from blackjack_kit.store import course_folder

Notebook = dict[str, Any]
Cell = dict[str, Any]


def renewed(mine: Notebook, course: Notebook, restore: bool = False, clear: str = "") -> Notebook:
    """restore: undo every edit that is not an answer, and not only those that the course corrects.
    clear: the id of a cell to put back, even if it holds an answer.
    """
    began_with = handed_out(mine)
    twins, added = _match(mine, course["cells"], began_with)
    cells = list(added[-1])
    for place, cell in enumerate(course["cells"]):
        twin, source = twins.get(place, cell), source_of(cell)
        if fingerprint(twin) not in began_with and not (clear and twin.get("id") == clear):
            if takes_an_answer(cell):
                source = _mended(source_of(twin), source) if restore else source_of(twin)
            elif not restore and fingerprint(cell) in began_with:
                source = source_of(twin)
        cells += [_with(cell, source, twin), *added[place]]
    # The site names its kernel differently, so the rest of the metadata stays the learner's.
    return course | {"cells": cells, "metadata": mine["metadata"] | {STAMP: stamp_of(course)}}


def _match(
    mine: Notebook, course: list[Cell], began_with: set[str]
) -> tuple[dict[int, Cell], dict[int, list[Cell]]]:
    """By a place in the course: the learner's cell for it, and the cells they added after it."""
    cells = [cell for cell in mine["cells"] if source_of(cell).strip()]
    places: dict[int, int] = {}  # {a place in `cells`: one in `course`}
    # Colab, and cutting and pasting, change a cell's id.
    for name in (lambda cell: cell.get("id"), fingerprint):
        free = {name(cell): n for n, cell in enumerate(course) if n not in places.values()}
        for n, cell in enumerate(cells):
            if n not in places and name(cell) and name(cell) in free:
                places[n] = free.pop(name(cell))
    twins = {place: cells[n] for n, place in places.items()}
    added, place = defaultdict[int, list[Cell]](list), -1
    for n, cell in enumerate(cells):
        gap = course[place + 1 : place + 2] if place + 1 not in twins else []
        if n in places:
            place = places[n]
        elif fingerprint(cell) in began_with:  # A spare copy, or one that the course has dropped.
            continue
        elif gap and takes_an_answer(gap[0]) and gap[0]["cell_type"] == cell["cell_type"]:
            place += 1
            twins[place] = cell
        else:
            added[place].append(cell)
    return twins, added


def _mended(answer: str, blank: str) -> str:
    """An answer that has lost its check gets it back. With nothing left to check, it is a wreck."""
    check = cells_check(blank)
    if not check or any(own.task == check.task for own in check_calls(answer) if own.starts_line):
        return answer
    is_set = re.search(rf"(?m)^\s*(def )?{re.escape(check.answer)}\s*[=(]", answer)
    return f"{answer.rstrip()}\n{check.text}" if is_set else blank


def _with(cell: Cell, source: str, twin: Cell) -> Cell:
    """The course's cell, with these words. If they are the twin's, it has the twin's outputs."""
    if source == source_of(twin) and cell["cell_type"] == twin["cell_type"] == "code":
        return cell | {key: twin[key] for key in ("source", "outputs", "execution_count")}
    return cell if source == source_of(cell) else cell | {"source": source}


def for_the_page(request: str) -> dict[str, object] | None:
    """What the front end asks for. The site sends the original, and a kernel can find its own."""
    asked = json.loads(request)
    mine, path = asked["notebook"], Path(asked["path"])
    course = asked.get("original") or _original(mine, path)
    if not course:
        return None
    stamp(course, **stamp_of(course))  # A teacher may have edited it since it was stamped.
    notebook = renewed(mine, course, asked["restore"], asked.get("clear", ""))
    return {"notebook": notebook, "edited": not is_untouched(mine)}


def _original(mine: Notebook, path: Path) -> Notebook | None:
    """The one with its name. For a notebook that has been renamed, the one that is most like it."""
    kind = "exercises" if stamp_of(mine).get("tasks") else "lessons"
    here = course_folder() or Path()
    own = [
        one for home in (ORIGINALS, BUILT) for one in sorted(here.glob(f"{home}/{kind}/*.ipynb"))
    ]
    paths = {found.name: found for found in [*Course().notebooks(kind), *own]}
    if path.name in paths:
        return read_notebook(paths[path.name])
    cells = set(map(fingerprint, mine["cells"]))

    def likeness(notebook: Notebook) -> int:
        return len(cells & set(map(fingerprint, notebook["cells"])))

    nearest = max(map(read_notebook, paths.values()), key=likeness)
    return nearest if likeness(nearest) > len(nearest["cells"]) / 2 else None
