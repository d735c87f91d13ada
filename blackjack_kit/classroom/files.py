"""Writing files without losing what was there."""

import os
from itertools import count
from pathlib import Path


def set_aside(path: Path, folder: Path | None = None) -> Path:
    """Rename a file or folder in which somebody may have typed, and give its new path."""
    folder = folder or path.parent
    names = (folder / f"{path.stem}.earlier-{n}{path.suffix}" for n in count(1))
    if not path.exists():
        return path
    folder.mkdir(exist_ok=True)
    return path.rename(next(name for name in names if not name.exists()))


def replace_file(path: Path, content: bytes) -> None:
    """All at once, so that a full disk or an interruption leaves the old file whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
