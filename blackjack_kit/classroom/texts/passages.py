"""Reading lesson.md or worksheet.md. A passage is one of its cells, with its figures filled in."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jupytext.myst import myst_to_notebook

from blackjack_kit.checks.faults import Place, TaskError, blamed_on
from blackjack_kit.classroom.cells import (
    ANSWER,
    BACK,
    FRONT,
    LEARNER_ONLY,
    NEW_PAGE,
    PAPER_ONLY,
    PROJECTOR_ONLY,
    SCREEN_ONLY,
    TAGS,
)
from blackjack_kit.classroom.texts.figures import Figures
from blackjack_kit.engine.inputs import one_of, whole_number
from blackjack_kit.engine.saved_text import text_of

_MOST_LINES = 28  # A taller box could not be kept on one page.
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_CONFLICT = re.compile(r"^<{7}( |$)", re.M)
_MISSED_CELL = re.compile(r"^ *(\+\+\+|`+ *\{code.cell)", re.M)
_MISSED_SETTING = re.compile(r"^ *:?(id|tags|lines): (\[|[\w-]+$)", re.M)


@dataclass(frozen=True)
class Passage:
    kind: str  # "markdown" or "code".
    source: str
    place: Place  # Of its first line.
    tags: tuple[str, ...] = ()
    id: str = ""
    task: str = ""  # It begins this task's prompt.
    lines: int = 0  # How many its box has, on paper.

    @property
    def in_notebook(self) -> bool:
        return {PAPER_ONLY, PROJECTOR_ONLY}.isdisjoint(self.tags)

    @property
    def on_slides(self) -> bool:
        return {PAPER_ONLY, LEARNER_ONLY}.isdisjoint(self.tags)

    @property
    def on_paper(self) -> bool:
        return {SCREEN_ONLY, PROJECTOR_ONLY}.isdisjoint(self.tags)

    @property
    def at_the_back(self) -> bool:
        """Among a handout's answers."""
        return BACK in self.tags or (
            ANSWER in self.tags and {FRONT, NEW_PAGE}.isdisjoint(self.tags)
        )


def read_text(path: Path) -> str:
    with blamed_on(Place(path, 1)):
        text = text_of(path.read_bytes()).replace("\r\n", "\n")
    _refuse(_CONFLICT, text, Place(path, 1), "a merge has left two versions here. Keep one.")
    return text


def parse(path: Path) -> Any:
    """As a notebook, with no figure filled in. Each cell's metadata has its `place`."""
    text = read_text(path)
    try:
        notebook = myst_to_notebook(text, add_source_map=True)
    except Exception as error:  # Jupytext lets several kinds through, from YAML and from JSON.
        line = re.search(r"at line (\d+)", str(error))
        cause = " ".join(str(error).rpartition("could not be read: ")[2].split())
        place = Place(path, int(line[1]) if line else 1)
        raise TaskError(f"{place}: the settings here cannot be read. {cause}") from None
    lines = text.split("\n")
    for cell, start in zip(notebook.cells, notebook.metadata.source_map, strict=True):
        first = cell.source.partition("\n")[0].strip()
        found = (n for n in range(start, len(lines)) if lines[n].strip() == first)
        cell.metadata.line = next(found, start) + 1
    return notebook


def notebook_name(path: Path) -> str:
    """The one that the top of the text gives, or else its folder's."""
    name = str(parse(path).metadata.get("notebook", path.parent.name)).removesuffix(".ipynb")
    if not re.fullmatch(r"\w[\w -]*", name):
        allowed = "letters, digits, spaces, _ and -"
        raise TaskError(f"{Place(path, 1)}: a notebook's name is made of {allowed}, not {name!r}.")
    return f"{name}.ipynb"


def read_passages(path: Path, figures: Figures) -> list[Passage]:
    """All the faults in a text are reported together."""
    passages, faults, named = list[Passage](), list[str](), dict[str, Place]()
    for cell in parse(path).cells:
        if not cell.source.strip():  # Shift+Enter leaves one at the end.
            continue
        try:
            passage = _passage(cell, Place(path, cell.metadata.line), figures)
        except TaskError as error:
            faults.append(str(error))
            continue
        if passage.id and (first := named.setdefault(passage.id, passage.place)) != passage.place:
            faults.append(f"{passage.place}: the id {passage.id} is taken, by line {first.line}.")
        passages.append(passage)
    if faults:
        raise TaskError("\n".join(dict.fromkeys(faults)))
    if not any(passage.in_notebook for passage in passages):
        raise TaskError(f"{Place(path, 1)}: there is nothing here for a notebook to show.")
    return passages


def _passage(cell: Any, place: Place, figures: Figures) -> Passage:
    given, source = cell.metadata, cell.source
    with blamed_on(place):
        listed = given.get("tags") or []
        listed = listed if isinstance(listed, list) else [listed]
        tags = tuple(one_of("A tag", tag, sorted(TAGS)) for tag in listed)
        name, task = str(given.get("id", "")), str(given.get("task", ""))
        lines = whole_number("lines", given.get("lines", 0), 0, _MOST_LINES)
        if name and not _NAME.fullmatch(name):
            raise ValueError(f"An id is made of letters, digits, _ and -, and {name!r} is not.")
        if cell.cell_type != "markdown" and PAPER_ONLY in tags:
            raise ValueError("A paper-only cell is prose. Work out what it needs in figures.py.")
        if cell.cell_type == "raw":
            raise ValueError("This is a raw cell. Make it prose or code.")
    if cell.cell_type == "markdown":
        missed = "this begins no cell. Put a blank line above it, and no spaces before it."
        _refuse(_MISSED_CELL, source, place, missed)
        source = figures.fill_in(source, place)
    else:
        missed = "a cell's settings go on its first lines, each like  :tags: [answer]"
        _refuse(_MISSED_SETTING, source, place, missed)
    return Passage(cell.cell_type, source, place, tags, name, task, lines)


def _refuse(slip: re.Pattern[str], text: str, start: Place, why: str) -> None:
    if found := slip.search(text):
        line = start.line + text.count("\n", 0, found.start())
        raise TaskError(f"{Place(start.file, line)}: {why}")
