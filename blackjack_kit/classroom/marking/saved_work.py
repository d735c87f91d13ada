"""Opening the file that Hand in, or the site's Save all my work, has made."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from blackjack_kit import store
from blackjack_kit.classroom.hand_in import KEY, LONGEST_NAME, SPARE, VERSION
from blackjack_kit.classroom.marking.downloads import (
    LARGEST_FILE,
    MOST_OWN_FILES,
    File,
    Unmarkable,
    looks_like_saved_work,
)
from blackjack_kit.engine.saved_text import text_of

MOST_NOTEBOOKS = 100
_LONGEST_PATH = 250
_LONGEST_LINE = 70_000  # Any answer fits. A far longer line could take hours to search.


@dataclass
class SavedWork:
    name: str = ""  # What the learner typed. Version 1 has none.
    time: float = 0
    notebooks: list[File] = field(default_factory=list)
    others: dict[str, Path] = field(default_factory=dict)  # Text files, by their paths inside.
    progress: Path | None = None


def is_saved_work(file: File) -> bool:
    return file.is_plain and looks_like_saved_work(file.name.name, _content(file))


def is_progress(file: File) -> bool:
    """It comes by itself when a student hands in their whole folder."""
    return file.is_plain and file.name.name.endswith(store.FILE_NAME)


def unpack(file: File, scratch: Path) -> SavedWork:
    """Each part is saved under a number, so no path in the file can lead anywhere else."""
    if len(content := _content(file)) > LARGEST_FILE:
        why = f"It is over {LARGEST_FILE // 10**6} MB. Ask for it again, with outputs cleared."
        raise Unmarkable("too large", why)
    folder = Path(mkdtemp(dir=scratch))
    if is_progress(file):
        return SavedWork(time=file.time, progress=_progress(text_of(content), folder))
    try:
        return _unpacked(json.loads(text_of(content)), file, folder)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise _broken("It is a file of saved work, but is cut short or damaged.") from None


def _content(file: File) -> bytes:
    with suppress(OSError), file.path.open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)
    return b""  # Marking it as a notebook will say why.


def _broken(why: str) -> Unmarkable:
    return Unmarkable("broken notebook", f"{why} Ask for it again.")


def _unpacked(saved: Any, file: File, folder: Path) -> SavedWork:
    if saved[KEY] > VERSION:
        why = "A newer version of blackjack-kit wrote it. Upgrade yours, and mark again."
        raise Unmarkable("broken notebook", why)
    parts = {part["path"]: part["content"] for part in saved["files"]}
    if len(parts) < len(saved["files"]) or not all(map(_is_sound, parts)):
        raise _broken("It holds a path that the kit never writes, so none of it was opened.")
    if len(parts) > MOST_OWN_FILES or sum(p.endswith(".ipynb") for p in parts) > MOST_NOTEBOOKS:
        why = f"It holds more than {MOST_NOTEBOOKS} notebooks or {MOST_OWN_FILES} files."
        raise Unmarkable("too large", why)
    work = SavedWork(_name(saved.get("name")), file.time)
    with suppress(ValueError, TypeError, OverflowError, OSError):
        work.time = datetime.fromisoformat(saved.get("saved")).timestamp()
    encoded = {part["path"] for part in saved["files"] if part.get("format") == "base64"}
    for number, (name, content) in enumerate(sorted(parts.items())):
        if name == store.FILE_NAME:
            work.progress = _progress(content, folder)
        elif not SPARE.search(name) and name not in encoded:
            text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
            (path := folder / str(number)).write_bytes(text.encode(errors="replace"))
            if name.endswith(".ipynb"):
                work.notebooks.append(File(file.name / name, path, work.time))
            else:
                work.others[name] = path
    return work


def _is_sound(path: str) -> bool:
    is_plain = len(path) <= _LONGEST_PATH and not re.search(r"[\\:\x00-\x1f\ud800-\udfff]", path)
    return is_plain and all(part.strip(". ") for part in path.split("/"))


def _name(typed: object) -> str:
    words = typed.split() if isinstance(typed, str) else []
    return "".join(filter(str.isprintable, " ".join(words)))[:LONGEST_NAME]


def _progress(text: str, folder: Path) -> Path:
    lines = (line for line in text.split("\n") if len(line) <= _LONGEST_LINE)
    (path := folder / store.FILE_NAME).write_bytes("\n".join(lines).encode(errors="replace"))
    return path
