"""Finding the files in a download, and who sent each."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

_CLUTTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
_COURSE_FOLDERS = ("blackjack-course", "exercises", "lessons")
_MOODLE = re.compile(r"(.+?)_\d+_assignsubmission_")
_CANVAS = re.compile(r"(.+?)_(?:LATE_)?\d{3,}_", re.I)
_CLASSROOM = re.compile(r"(.+?) - ")


def files_in(folder: Path, leaving_out: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _CLUTTER or path.resolve() == leaving_out:
            continue
        if path.is_dir() and not path.is_symlink():
            # An empty folder is a student who sent nothing, which the teacher should see.
            yield from list(files_in(path, leaving_out)) or [path]
        else:
            yield path


def student_name(file: Path, shared_folder: Path) -> str:
    """From a path within the download. `shared_folder` holds every file, so names nobody."""
    own = [
        part for part in file.parts[len(shared_folder.parts) : -1] if part not in _COURSE_FOLDERS
    ]
    matches = [
        *map(_MOODLE.match, file.parts),
        _CANVAS.match(file.name),
        _CLASSROOM.match(file.name),
    ]
    moodle = next(filter(None, matches[:-2]), None)
    by_file = next(filter(None, matches[-2:]), None)
    name = moodle[1] if moodle else own[0] if own else by_file[1] if by_file else file.stem
    return unicodedata.normalize("NFC", name.strip())
