"""Wheels for the site, packed from what is installed, so no checkout or download is needed."""

import base64
import hashlib
from importlib.metadata import distribution, version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from blackjack_kit.checks.course import KIT_FOLDER, PACKAGE
from blackjack_kit.classroom.copies import course_folders

# Pure Python. Packing the installed ipywidgets also keeps it in step with the site's extension.
_LIBRARIES = ("comm", "ipywidgets", "tqdm")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: blackjack-kit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def write_wheels(folder: Path) -> list[Path]:
    folder.mkdir(parents=True)
    contents = {"blackjack_kit": _kit_files()} | {name: _library_files(name) for name in _LIBRARIES}
    return [_write_wheel(folder, name, files) for name, files in contents.items()]


def _kit_files() -> dict[str, bytes]:
    files = _read(PACKAGE, "blackjack_kit")
    for folder in course_folders(solutions=True):
        for notebook in (KIT_FOLDER / folder).glob("*.ipynb"):
            files[f"blackjack_kit/course/{folder}/{notebook.name}"] = notebook.read_bytes()
    return files


def _library_files(name: str) -> dict[str, bytes]:
    installed = distribution(name)
    files = _read(Path(str(installed.locate_file(name))), name)
    for file in installed.files or []:
        if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN"):
            files[file.as_posix()] = file.read_binary()
    return files


def _read(package: Path, name: str) -> dict[str, bytes]:
    return {
        f"{name}/{path.relative_to(package).as_posix()}": path.read_bytes()
        for path in package.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }


def _write_wheel(folder: Path, name: str, files: dict[str, bytes]) -> Path:
    """It names no requirements: the site lists every package, and JupyterLab is not one."""
    stem = f"{name}-{version(name)}"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version(name)}\n"
    info = f"{stem}.dist-info"
    files = files | {f"{info}/METADATA": metadata.encode(), f"{info}/WHEEL": _WHEEL}
    record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*sorted(record), f"{info}/RECORD,,\n"]).encode()
    wheel = folder / f"{stem}-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path], ZIP_DEFLATED)
    return wheel


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
