"""Finding the files in a download, and who sent each."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

_CLUTTER = ("__MACOSX", "Thumbs.db", "desktop.ini")
_COMMON_FOLDERS = ("blackjack-course", "exercises", "lessons", "submissions")
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_")
_CANVAS = re.compile(r"([^_]+)_(?:LATE_)?(?!20\d{6}_)(\d{3,})_\d{3,}_", re.I)  # A date is no id.
_NAME_AND_ID = re.compile(r"(.+?)_(?:LATE_)?(\d{3,})_", re.I)


def files_in(folder: Path, leaving_out: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _CLUTTER or path.resolve() == leaving_out:
            continue
        if path.is_dir() and not path.is_symlink():
            # An empty folder is a student who sent nothing, which the teacher should see.
            yield from list(files_in(path, leaving_out)) or [path]
        else:
            yield path


def student_names(files: Sequence[Path], titles: Sequence[str]) -> dict[Path, str]:
    """From paths within the download. Namesakes keep the numbers that tell them apart."""
    shared = len(Path(os.path.commonpath([file.parent for file in files])).parts)
    # The course's own folders and titles, with or without a number or a "(1)".
    not_a_name = re.compile(
        r"(copy of )?(blackjack.course|(exercise|lesson|submission|worksheet|homework)s?|hw|"
        rf"{'|'.join(map(re.escape, titles))})(-copy)?[\d ()._-]*|\d?\d( ?\(\d+\))?",
        re.I,
    )
    senders = {file: _sender(file, shared, not_a_name, alone=len(files) == 1) for file in files}
    namesakes = Counter(name for name, number in set(senders.values()) if number)
    return {
        file: unicodedata.normalize(
            "NFC", f"{name} ({number})" if number and namesakes[name] > 1 else name.strip()
        )
        for file, (name, number) in senders.items()
    }


def _sender(file: Path, shared: int, not_a_name: re.Pattern[str], alone: bool) -> tuple[str, str]:
    """A name and an id, from the surest sign. The first `shared` folders hold every file."""
    for match in (*map(_MOODLE.match, file.parts), _CANVAS.match(file.name)):
        if match:
            return match[1], match[2]
    folders = file.parts[:-1]
    if own := [name for name in folders[shared:] if name.lower() not in _COMMON_FOLDERS]:
        return own[0], ""
    if (match := _NAME_AND_ID.match(file.name)) and not not_a_name.fullmatch(match[1]):
        return match[1], match[2]
    title = re.sub(r"(?i)\.ipynb", "", file.name) if " - " in file.suffix else file.stem
    names = [*title.split(" - "), *(reversed(folders) if alone else ())]
    return next((name for name in names if not not_a_name.fullmatch(name)), file.stem), ""
