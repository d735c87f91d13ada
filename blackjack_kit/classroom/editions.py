"""Telling a notebook that is as it was handed out from one that somebody has worked in."""

import json
from hashlib import sha256
from typing import Any

from blackjack_kit.checks.course import STAMP, stamp_of

VERSION = 1


def edition_of(notebook: dict[str, Any]) -> str:
    """A digest of what the cells say. Running a notebook, or adding an empty cell, is no edit."""
    cells = [(cell["cell_type"], "".join(cell["source"]).strip()) for cell in notebook["cells"]]
    words = json.dumps([(kind, source.splitlines()) for kind, source in cells if source])
    return sha256(words.encode()).hexdigest()[:16]


def stamp(notebook: dict[str, Any], **facts: object) -> None:
    notebook["metadata"][STAMP] = {"version": VERSION, "edition": edition_of(notebook), **facts}


def is_untouched(notebook: dict[str, Any]) -> bool:
    try:
        return bool(stamp_of(notebook).get("edition") == edition_of(notebook))
    except (KeyError, TypeError):
        return False
