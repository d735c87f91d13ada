"""Opening a submitted file as a notebook, or saying why it is not one."""

import json
import re
from dataclasses import dataclass
from typing import Any

from blackjack_kit.checks.course import stamp_of
from blackjack_kit.checks.task import tidy_id
from blackjack_kit.classroom.marking.downloads import LARGEST_FILE, File

_EXPORTS = (".docx", ".html", ".jpg", ".pdf", ".png", ".py", ".zip")
_CONFLICT = re.compile(rb"^<{7}( |\r?$)", re.M)
_LOOKS_LIKE_ONE = re.compile(rb'\{\s*"(cells|metadata|nbformat|worksheets)"')
# The first line of a check's saved output. Every release has written it this way.
_SAVED_RIGHT = re.compile(r"^(\S+) right\. ", re.M)


class Unmarkable(Exception):
    def __init__(self, status: str, reason: str) -> None:
        self.status, self.reason = status, reason


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    task: str = ""  # The one that its name or heading gives, if any.
    part: str = ""  # By its name: "prompt", "answer", "check", "question" or "written".
    count: int = 0  # Its execution count.
    saved_right: tuple[str, ...] = ()  # The tasks that its saved output calls right.


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    stamp: dict[str, Any]

    @staticmethod
    def of(content: Any) -> "Notebook":
        # Format 3, from before 2015, kept its cells in worksheets.
        sheets = content.get("worksheets") or [content]
        raw = [cell for sheet in sheets for cell in sheet["cells"]]
        names = [_name(cell) for cell in raw]
        own = {cell.get("id") for cell in raw}
        # A copy of a cell carries the original's name in its metadata, but has a new id.
        names = [
            name if name == cell.get("id") or (name not in own and name not in names[:n]) else ""
            for n, (cell, name) in enumerate(zip(raw, names, strict=True))
        ]
        return Notebook(list(map(_cell, raw, names)), stamp_of(content))


def _name(raw: Any) -> str:
    return str(raw.get("metadata", {}).get("nbgrader", {}).get("grade_id") or raw.get("id", ""))


def _cell(raw: Any, name: str) -> Cell:
    kind, source = raw["cell_type"], "".join(raw["input"] if "input" in raw else raw["source"])
    source = source.replace("\r\n", "\n").encode(errors="replace").decode()
    if kind == "heading":
        kind, source = "markdown", f"{'#' * int(raw.get('level', 2))} {source}"
    task = part = ""
    if named := re.fullmatch(r"task-(.+?)-(\d+)(?:-([a-z]+))?", name):
        task, part = f"{named[1]}.{named[2]}", named[3] or "prompt"
    elif kind == "markdown" and (heading := re.match(r"\s*#+ *([\w-]{2,}\.\d+)\b", source)):
        task, part = tidy_id(heading[1]), "prompt"
    shown = "\n".join(
        "".join(output.get("data", {}).get("text/plain") or output.get("text") or "")
        for output in raw.get("outputs") or ()
    )
    count = raw.get("execution_count")
    saved_right = tuple(_SAVED_RIGHT.findall(shown))
    return Cell(kind, source, task, part, count if isinstance(count, int) else 0, saved_right)


def open_notebook(file: File) -> Notebook:
    path, name = file.path, file.name
    if path.is_dir() and not path.is_symlink():
        raise Unmarkable("nothing submitted", "The folder is empty.")
    if path.is_symlink() or not path.is_file():
        raise Unmarkable("not a notebook", "It is a link or a special file, and was not opened.")
    with path.open("rb") as opened:
        content = opened.read(LARGEST_FILE + 1)
    # Downloads sometimes lose their ending, or gain a second, as in .ipynb.txt.
    named_so = ".ipynb" in name.name.lower() and name.suffix.lower() not in _EXPORTS
    if not named_so and not _LOOKS_LIKE_ONE.search(content[:60].replace(b"\0", b"")):
        advice = " Unzip it where it is, and mark again." * (name.suffix.lower() == ".zip")
        raise Unmarkable("not a notebook", f"It is another kind of file.{advice}")
    if len(content) > LARGEST_FILE:
        raise Unmarkable("too large", f"It is over {LARGEST_FILE // 10**6} MB. Clear its outputs.")
    try:
        try:
            return Notebook.of(json.loads(content))  # Given bytes, it copes with BOMs and UTF-16.
        except UnicodeDecodeError:
            return Notebook.of(json.loads(content.decode("cp1252", errors="replace")))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise Unmarkable("broken notebook", _what_is_wrong(content, error)) from None


def _what_is_wrong(content: bytes, error: Exception) -> str:
    if not content.strip():
        return "The file is empty. Ask for it again."
    if conflict := _CONFLICT.search(content):
        line = content.count(b"\n", 0, conflict.start()) + 1
        return (
            f"It has Git's conflict markers (<<<<<<<) from line {line}, so it holds two versions "
            "at once. Ask for the one that should count."
        )
    if isinstance(error, json.JSONDecodeError):
        return f"It is cut short or damaged at line {error.lineno}. Ask for it again."
    return "It does not hold a notebook's cells. Ask for it again."
