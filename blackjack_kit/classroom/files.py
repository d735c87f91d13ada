"""Writing files without losing what was there."""

from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import Any

import nbformat

from blackjack_kit.engine.whole_files import replace_files

EARLIER = "earlier"  # The folder of a course in which old copies are kept.


def as_bytes(notebook: Any) -> bytes:
    """As Jupyter writes it."""
    return f"{nbformat.v4.writes(nbformat.from_dict(notebook))}\n".encode(errors="backslashreplace")


def keep_copy(path: Path, folder: Path) -> Path:
    """Copy a file that is about to be replaced, and give the copy's path."""
    copy = spare_name(path, folder)
    replace_files({copy: path})
    return copy


def spare_name(path: Path, folder: Path) -> Path:
    names = (folder / f"{path.stem}.earlier-{n}{path.suffix}" for n in count(1))
    return next(name for name in names if not name.exists())


def replace_file(path: Path, content: bytes) -> None:
    """All at once, so that a full disk or an interruption leaves the old file whole."""
    replace_files({path: content})


def check_replaceable(paths: Iterable[Path]) -> None:
    """On Windows, a file that is open in a spreadsheet can be neither written nor renamed."""
    for path in filter(Path.exists, paths):
        try:
            path.open("r+b").close()
            path.replace(path)
        except PermissionError:
            raise ValueError(
                f"{path} is open in another program, or is read-only. Close it, and try again."
            ) from None
