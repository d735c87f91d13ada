"""Writing new files whole before any old one is replaced."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

Content = bytes | Path | None  # The bytes, or a file to copy, or None to delete.


def replace_files(files: Mapping[Path, Content]) -> None:
    """A full disk changes nothing. Once all are written, they take their places in this order."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in files}
    made: list[Path] = []
    try:
        for path, content in files.items():
            if content is not None:
                made += [folder for folder in reversed(path.parents) if not folder.exists()]
                _write_draft(drafts[path], content, path)
        for path, content in files.items():
            if content is None:
                path.unlink(missing_ok=True)
            else:
                drafts[path].replace(path)
    except BaseException as error:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in reversed(made):
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError) and error.errno:  # Nobody has heard of the draft.
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def _write_draft(draft: Path, content: bytes | Path, old: Path) -> None:
    if not draft.parent.exists():
        draft.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, draft)
    else:
        draft.write_bytes(content)
    if old.is_file() and old.stat().st_mode != draft.stat().st_mode:
        with suppress(OSError):  # Some drives have no permissions to set.
            shutil.copymode(old, draft)


def save_as(path: Path, content: bytes) -> None:
    """For a path that somebody typed. It may be a link, a device, read-only, or a slip."""
    if path.is_file():
        path.open("r+b").close()
    elif path.exists() or not path.parent.is_dir():
        path.write_bytes(content)  # No file is at risk, and any error is the usual one.
        return
    replace_files({path.resolve(): content})
