"""Putting a built site in its folder, replacing only what an earlier build wrote there."""

import hashlib
import json
import os
from pathlib import Path

from blackjack_kit.engine.whole_files import Content, replace_files

MANIFEST = "blackjack-kit-site.json"


def check_destination(destination: Path) -> list[Path]:
    """The files of an earlier build. Raises if replacing them could lose someone's work."""
    if destination.exists() and not destination.is_dir():
        raise ValueError(f"{destination} is not a folder.")
    if not destination.exists() or not any(destination.iterdir()):
        return []
    try:
        manifest = json.loads((destination / MANIFEST).read_bytes())
        digests, replaced = dict(manifest["sha256"]), dict(manifest.get("replaced", {}))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        raise ValueError(
            f"{destination} is not empty and is not an earlier build. Choose a new folder."
        ) from None
    earlier = {name: path for name, path in _files(destination).items() if name in digests}
    for name, path in earlier.items():
        if _digest(path) not in (digests[name], replaced.get(name)):
            raise ValueError(f"{path} has changed since it was built. Move it away first.")
    left = (destination / name for name in replaced if name not in digests)
    return [
        *earlier.values(),
        *(p for p in left if p.is_file() and _digest(p) in replaced.values()),
    ]


def publish(built: Path, destination: Path) -> None:
    earlier, files = set(check_destination(destination)), _files(built)
    for name in files:
        if os.path.lexists(destination / name) and destination / name not in earlier:
            raise ValueError(f"The site needs the name {destination / name}. Move it away first.")
    # The list goes first, and knows both builds, so that a mixture still counts as an earlier one.
    manifest = {
        "sha256": {name: _digest(path) for name, path in files.items()},
        "replaced": {path.relative_to(destination).as_posix(): _digest(path) for path in earlier},
    }
    new = {destination / name: path for name, path in files.items()}
    changes: dict[Path, Content] = {destination / MANIFEST: json.dumps(manifest, indent=1).encode()}
    replace_files(changes | dict.fromkeys(earlier - set(new)) | new)


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
