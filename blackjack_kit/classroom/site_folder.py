"""Putting a built site in its folder, replacing only what an earlier build wrote there."""

import hashlib
import json
import os
import shutil
from pathlib import Path

MANIFEST = "blackjack-kit-site.json"


def check_destination(destination: Path) -> list[Path]:
    """The files of an earlier build. Raises if replacing them could lose someone's work."""
    if destination.exists() and not destination.is_dir():
        raise ValueError(f"{destination} is not a folder.")
    if not destination.exists() or not any(destination.iterdir()):
        return []
    try:
        digests = dict(json.loads((destination / MANIFEST).read_bytes())["sha256"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise ValueError(
            f"{destination} is not empty and is not an earlier build. Choose a new folder."
        ) from None
    earlier = {name: path for name, path in _files(destination).items() if name in digests}
    for name, path in earlier.items():
        if _digest(path) != digests[name]:
            raise ValueError(f"{path} has changed since it was built. Move it away first.")
    return list(earlier.values())


def publish(built: Path, destination: Path) -> None:
    earlier, files = set(check_destination(destination)), _files(built)
    for name in files:
        if os.path.lexists(destination / name) and destination / name not in earlier:
            raise ValueError(f"The site needs the name {destination / name}. Move it away first.")
    destination.mkdir(parents=True, exist_ok=True)
    for path in earlier:
        path.unlink()
    # Written first, so that an interrupted copy still counts as an earlier build.
    manifest = {"sha256": {name: _digest(path) for name, path in files.items()}}
    (destination / MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
    for name, path in files.items():
        (destination / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, destination / name)


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
