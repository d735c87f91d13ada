"""The file that the Hand in button makes, for a learner whose Jupyter has no such button.

frontend/work.js writes the same file, and marking/saved_work.py reads it.
"""

import json
import re
from base64 import b64encode
from datetime import datetime
from html import escape
from pathlib import Path
from typing import Any

from blackjack_kit import store
from blackjack_kit.checks.course import read_notebook, stamp_of
from blackjack_kit.checks.feedback import boxed, show
from blackjack_kit.classroom.editions import is_untouched
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.saved_text import text_of
from blackjack_kit.engine.whole_files import replace_files

KEY, VERSION = "blackjack_kit_work", 2
NAME_FILE = "my-name.txt"
LONGEST_NAME = 80
SPARE = re.compile(r"(^|/)earlier/|\.earlier-\d+\.ipynb$")  # The kit's copies of older work.


def hand_in(name: str | None = None) -> None:
    """Write one file for your teacher, with your saved notebooks, answers and progress.

    name: yours, as your teacher knows it. It is remembered, so it is needed only once.
    """
    if (folder := store.course_folder()) is None:
        raise ValueError("This notebook's folder has gone. Restart the kernel in your course.")
    name, now = _name(name, folder / NAME_FILE), datetime.now().astimezone()
    files, left_out = _course_files(folder)
    if not files:
        raise ValueError(f"There is no work in {folder} yet. Save your notebooks, and try again.")
    content = work_file(files, name=name, saved=now.isoformat(timespec="seconds"))
    # A name that begins with a dot would hide the file, and a long one would not fit on a disk.
    in_file_name = re.sub(r'^\W+|[\\/:*?"<>|]', "", name)[:50]
    path = folder / f"{in_file_name} - blackjack work {now:%Y-%m-%d}.json"
    replace_files({folder / NAME_FILE: name.encode(), path: content})
    words = (
        f"Give your teacher {path}. It holds {', '.join(file['path'] for file in files)}. "
        "Notebooks are in it as they were last saved: if you have typed since, save, and run "
        "this again."
    )
    if left_out:
        words += f" Left out, as damaged or not from this course: {', '.join(left_out)}."
    address = f"data:application/json;base64,{b64encode(content).decode()}"
    link = f'<p><a download="{escape(path.name)}" href="{address}">Download it</a></p>'
    show(words, boxed("Your file is ready.", words, "#0072b2", link))


def work_file(files: list[dict[str, Any]], **facts: object) -> bytes:
    text = json.dumps({KEY: VERSION, **facts, "files": files}, ensure_ascii=False, indent=1)
    return text.encode(errors="replace")


def as_stored(path: str, notebook: object) -> dict[str, Any]:
    return {"path": path, "type": "notebook", "format": "json", "content": notebook}


def _name(given: object, kept: Path) -> str:
    if given is None and not kept.is_file():
        raise ValueError('Give your name the first time, as in hand_in("Ana López").')
    name = text_of(kept.read_bytes()) if given is None else given
    allowed = f"your name in quotes, of up to {LONGEST_NAME} characters"
    if not isinstance(name, str):
        raise TypeError(refusal("name", allowed, name))
    if len(name := " ".join(name.split())) > LONGEST_NAME or not re.search(r"\w", name):
        raise ValueError(refusal("name", allowed, name))
    return name


def _course_files(folder: Path) -> tuple[list[dict[str, Any]], list[str]]:
    """Only notebooks that the kit has stamped, so that nothing private goes with them."""
    files, left_out = [], []
    for place in (folder, folder / "lessons", folder / "exercises"):
        for path in sorted(place.glob("[!.]*.ipynb")):
            name, notebook = path.relative_to(folder).as_posix(), read_notebook(path)
            if SPARE.search(name):
                continue
            if not stamp_of(notebook) and place != folder:
                left_out.append(name)
            elif stamp_of(notebook) and not is_untouched(notebook):
                files.append(as_stored(name, notebook))
    if lines := "\n".join(map(json.dumps, store.entries(store.progress_file()))):
        files.append({"path": store.FILE_NAME, "type": "file", "format": "text", "content": lines})
    return files, left_out
