"""Putting a term's files in place, without losing an input or anything that a teacher typed."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from blackjack_kit.classroom.files import EARLIER, check_replaceable, spare_name
from blackjack_kit.classroom.marking.record import MARKS
from blackjack_kit.classroom.term.earlier_kits import GRADES
from blackjack_kit.engine.whole_files import Content, replace_files

WRITTEN = ".written.json"  # A digest of each file as the kit wrote it.
_VERSION = 1
_SHEETS = ("term.csv", "gradebook.csv")


def check_destination(out: Path, folders: Sequence[Path], gradebook: Path | None) -> None:
    if out.exists() and not out.is_dir():
        raise ValueError(f"--out must be a folder, but {out} is a file.")
    if (out / GRADES).exists() or (out / MARKS).exists():
        raise ValueError(f"--out must be a folder of its own, but {out} holds marks.")
    if around := [folder for folder in folders if out.resolve().is_relative_to(folder.resolve())]:
        raise ValueError(f"--out must be a folder of its own, but {out} is in {around[0]}.")
    if gradebook and gradebook.resolve() in [(out / name).resolve() for name in _SHEETS]:
        raise ValueError(f"{gradebook} would be written over. Move it out of {out} first.")


def write(files: Mapping[str, bytes], out: Path) -> dict[Path, Path]:
    """A file that is not as the kit left it is copied first. Gives {that file: its copy}."""
    before = _digests(out)
    present = {path.relative_to(out).as_posix(): path for path in _files_in(out)}
    ours = {name for name in before.keys() & present if before[name] == _digest(present[name])}
    # A disk may take Ana.html and ana.html for one name, so old pages go before new ones come.
    changes: dict[str, Content] = dict.fromkeys((before.keys() & present) - files.keys())
    for name, content in files.items():
        if not (out / name).is_file() or (out / name).read_bytes() != content:
            changes[name] = content
    theirs = [name for name in changes if name not in ours and (out / name).is_file()]
    copies = {out / n: spare_name(out / n, (out / EARLIER / n).parent) for n in sorted(theirs)}
    digests = {name: sha256(content).hexdigest() for name, content in files.items()}
    changes[WRITTEN] = json.dumps({"version": _VERSION, "files": digests}).encode()
    paths = {out / name: content for name, content in changes.items()}
    check_replaceable(paths)
    replace_files({copy: path for path, copy in copies.items()} | paths)
    return copies


def _files_in(out: Path) -> list[Path]:
    return [path for path in [*out.glob("*"), *out.glob("students/*")] if path.is_file()]


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _digests(out: Path) -> dict[str, str]:
    """Without them, every file is taken for the teacher's."""
    try:
        return dict(json.loads((out / WRITTEN).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return {}
