"""Telling what is as it was handed out from what somebody has worked in."""

import json
import re
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any

from blackjack_kit.checks.course import STAMP, stamp_of
from blackjack_kit.checks.feedback import states_in, with_state

VERSION = 1


def source_of(cell: Mapping[str, Any]) -> str:
    return "".join(cell["source"])


def edition_of(notebook: dict[str, Any]) -> str:
    """A digest of what the cells say. Running a notebook, or adding an empty cell, is no edit."""
    cells = [(cell["cell_type"], source_of(cell).strip()) for cell in notebook["cells"]]
    words = json.dumps([(kind, source.splitlines()) for kind, source in cells if source])
    return sha256(words.encode()).hexdigest()[:16]


def fingerprint(cell: Mapping[str, Any]) -> str:
    """Unlike `short_hash`, it notices a line that has been indented."""
    return short_hash(json.dumps(source_of(cell).strip().splitlines()).replace(" ", "_"))


def stamp(notebook: dict[str, Any], **facts: object) -> None:
    cells = {cell.get("id", str(n)): fingerprint(cell) for n, cell in enumerate(notebook["cells"])}
    own = {"version": VERSION, "edition": edition_of(notebook), "cells": cells}
    notebook["metadata"][STAMP] = facts | own


def is_untouched(notebook: dict[str, Any]) -> bool:
    try:
        return edition_of(notebook) == stamp_of(migrated(notebook)).get("edition")
    except (AttributeError, KeyError, TypeError):
        return False


def handed_out(notebook: dict[str, Any]) -> set[str]:
    """The fingerprints of the cells that it began with."""
    return set(map(str, stamp_of(migrated(notebook))["cells"].values()))


def migrated(notebook: dict[str, Any]) -> dict[str, Any]:
    """A copy with the stamp and the outputs that today's kit would have given it.

    The first release wrote no stamp, the second's does not list the cells, and Colab may remove
    any. A check's output from either release gives its state only in words.
    """
    own = dict(stamp_of(notebook))
    if not isinstance(own.get("cells"), dict):
        own["cells"] = {known: known for known in _released("cells")}
        if edition_of(notebook) in _released("editions"):
            own["edition"] = edition_of(notebook)
    cells = [
        cell | {"outputs": list(map(_with_state, cell["outputs"]))} if cell.get("outputs") else cell
        for cell in notebook["cells"]
    ]
    return notebook | {"cells": cells, "metadata": (notebook.get("metadata") or {}) | {STAMP: own}}


def _with_state(output: dict[str, Any]) -> dict[str, Any]:
    shown = output.get("data", {})
    html, words = ("".join(shown.get(kind, "")) for kind in ("text/html", "text/plain"))
    if states_in(html) or not (said := re.match(r"(\S+) right\. ", words)):
        return output
    return output | {"data": shown | {"text/html": with_state(html, said[1], "right")}}


@cache
def _released(name: str) -> set[str]:
    return set((files(__package__) / "released" / f"{name}.txt").read_text("ascii").split())


def short_hash(text: str) -> str:
    """A short stand-in for some words, whatever their spacing."""
    return sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:8]
