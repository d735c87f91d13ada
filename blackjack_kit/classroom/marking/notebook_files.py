"""Opening a submitted file as a notebook, or saying why it is not one."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from html import unescape
from typing import Any

from blackjack_kit.checks.course import stamp_of
from blackjack_kit.checks.feedback import states_in
from blackjack_kit.checks.task import tidy_id
from blackjack_kit.classroom.editions import fingerprint, migrated
from blackjack_kit.classroom.marking.downloads import LARGEST_FILE, File, Unmarkable, is_zip
from blackjack_kit.engine.saved_text import text_of

_EXPORTS = (".docx", ".html", ".jpg", ".pdf", ".png", ".py", ".zip")
_CONFLICT = re.compile(r"^<{7}( |\r?$)", re.M)
_LOOKS_LIKE_ONE = re.compile(r'\{\s*"(cells|metadata|nbformat|worksheets)"')
_ANSWER = re.compile(r"<p>Your answer: (?!…<)([^<]*)</p>")  # In an answer box's picture.
_FORMAT_3 = (
    "It is in notebook format 3, from before 2015. Ask for it to be opened and saved in today's "
    "Jupyter, or convert it with: jupyter nbconvert --to notebook --inplace FILE"
)


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    name: str = ""
    task: str = ""  # The one that its name or heading gives, if any.
    part: str = ""  # By its name: "prompt", "answer", "check", "question" or "written".
    count: int = 0  # Its execution count.
    saved_right: tuple[str, ...] = ()  # The tasks that its saved output calls right.
    printed: str = field(default="", compare=False)  # As it was saved.
    answer: str = field(default="", compare=False)  # What its answer box showed.


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    stamp: dict[str, Any]

    @staticmethod
    def of(content: Any) -> "Notebook":
        content = migrated(content)
        raw = content["cells"]
        names = [_name(cell) for cell in raw]
        own = {cell.get("id") for cell in raw}
        # A copy of a cell carries the original's name in its metadata, but has a new id.
        names = [
            name if name == cell.get("id") or (name not in own and name not in names[:n]) else ""
            for n, (cell, name) in enumerate(zip(raw, names, strict=True))
        ]
        return Notebook(list(map(_cell, raw, names)), stamp_of(content))


def with_sections(cells: Iterable[Cell]) -> Iterator[tuple[str, Cell]]:
    """Each cell, after the task that it is under."""
    section = ""
    for cell in cells:
        section = cell.task or section
        yield section, cell


def fingerprint_of(source: str) -> str:
    return fingerprint({"source": source})


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}\n[The rest is in the notebook.]"


def _name(raw: Any) -> str:
    return str(raw.get("metadata", {}).get("nbgrader", {}).get("grade_id") or raw.get("id", ""))


def _cell(raw: Any, name: str) -> Cell:
    kind, count = raw["cell_type"], raw.get("execution_count")
    source = "".join(raw["source"]).replace("\r\n", "\n").encode(errors="replace").decode()
    task = part = ""
    if named := re.fullmatch(r"task-(.+?)-(\d+)(?:-([a-z]+))?", name):
        task, part = f"{named[1]}.{named[2]}", named[3] or "prompt"
    elif kind == "markdown" and (heading := re.match(r"\s*#+ *([\w-]{2,}\.\d+)\b", source)):
        task, part = tidy_id(heading[1]), "prompt"
    shown = ["".join(out.get("data", {}).get("text/html", "")) for out in raw.get("outputs") or ()]
    right = tuple(t for html in shown for t, s in states_in(html).items() if s == "right")
    answer = unescape("\n".join(_ANSWER.findall("".join(shown))))
    streams = (output.get("text", "") for output in raw.get("outputs") or ())
    printed = "".join(map("".join, streams)).encode(errors="replace").decode()
    count = count if isinstance(count, int) else 0
    return Cell(kind, source, name, task, part, count, right, printed, answer)


def open_notebook(file: File) -> Notebook:
    path, name = file.path, file.name
    if file.refusal:
        raise file.refusal
    if path.is_dir() and not path.is_symlink():
        raise Unmarkable("nothing submitted", "The folder is empty.")
    if not file.is_plain:
        raise Unmarkable("not a notebook", "It is a link or a special file, and was not opened.")
    with path.open("rb") as opened:
        content = opened.read(LARGEST_FILE + 1)
    # Downloads sometimes lose their ending, or gain a second, as in .ipynb.txt.
    named_so = ".ipynb" in name.name.lower() and name.suffix.lower() not in _EXPORTS
    if not named_so and not _LOOKS_LIKE_ONE.search(text_of(content[:60])):
        if is_zip(name.name):
            why = "No notebook was found in this zip. Zips within a student's zip are not opened."
            raise Unmarkable("not a notebook", why)
        raise Unmarkable("not a notebook", "It is another kind of file.")
    if len(content) > LARGEST_FILE:
        raise Unmarkable("too large", f"It is over {LARGEST_FILE // 10**6} MB. Clear its outputs.")
    try:
        if "worksheets" in (saved := json.loads(text := text_of(content))):
            raise Unmarkable("broken notebook", _FORMAT_3)
        return Notebook.of(saved)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Unmarkable("broken notebook", _what_is_wrong(text, error)) from None


def _what_is_wrong(text: str, error: Exception) -> str:
    if not text.strip():
        return "The file is empty. Ask for it again."
    if conflict := _CONFLICT.search(text):
        line = text.count("\n", 0, conflict.start()) + 1
        return (
            f"It has Git's conflict markers (<<<<<<<) from line {line}, so it holds two versions "
            "at once. Ask for the one that should count."
        )
    if isinstance(error, json.JSONDecodeError):
        return f"It is cut short or damaged at line {error.lineno}. Ask for it again."
    return "It does not hold a notebook's cells. Ask for it again."
