"""The files in a download, which is a folder or a zip."""

import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile, ZipInfo, is_zipfile

LARGEST_FILE = 20_000_000
LARGEST_ZIP = 1_000_000_000  # Unpacked.
MOST_FILES = 5000
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # Flags of a file in a zip.


@dataclass(frozen=True)
class File:
    name: PurePosixPath  # Its path within the download. Nothing is ever written there.
    path: Path
    time: float = 0


@contextmanager
def opened(download: Path, leaving_out: Path) -> Iterator[list[File]]:
    with TemporaryDirectory() as scratch:
        if download.is_dir():
            files = []
            for path in _walk(download, leaving_out):
                name = PurePosixPath(path.relative_to(download).as_posix())
                files.append(File(name, path, path.lstat().st_mtime))
                _count(download, len(files))
        elif download.is_file() and is_zipfile(download):
            files = _unpack(download, Path(scratch))
        elif download.exists():
            raise ValueError(f"{download} is neither a folder nor a whole zip file.")
        else:
            raise ValueError(f"There is no folder or zip file called {download}.")
        if not files:
            raise ValueError(f"There are no files in {download}.")
        yield files


def _is_clutter(name: str) -> bool:
    return (name.startswith(".") and name not in (".", "..")) or name in _CLUTTER


def _count(download: Path, count: int) -> None:
    if count > MOST_FILES:
        raise ValueError(f"{download} holds more than {MOST_FILES:,} files. Mark it in parts.")


def _walk(folder: Path, leaving_out: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if _is_clutter(path.name) or path.resolve() == leaving_out:
            continue
        if path.is_dir() and not path.is_symlink():
            # An empty folder is a student who sent nothing, which the teacher should see.
            inside = _walk(path, leaving_out)
            yield next(inside, path)
            yield from inside
        else:
            yield path


def _unpack(download: Path, scratch: Path) -> list[File]:
    """Each file is saved under a number, so no name in the zip can lead anywhere else."""
    try:
        with ZipFile(download) as archive:
            _count(download, len(entries := archive.infolist()))
            if sum(entry.file_size for entry in entries) > LARGEST_ZIP:
                limit = f"{LARGEST_ZIP // 10**6:,} MB"
                raise ValueError(f"{download} unpacks to more than {limit}. Mark it in parts.")
            named = [(_name(entry), entry) for entry in entries]
            named = [(n, e) for n, e in named if n.parts and not any(map(_is_clutter, n.parts))]
            parents = {parent for name, _ in named for parent in name.parents}
            return [
                _save(archive, entry, File(name, scratch / str(number), _time(entry)))
                for number, (name, entry) in enumerate(sorted(named, key=lambda pair: pair[0]))
                if not (entry.is_dir() and name in parents)
            ]
    except (BadZipFile, EOFError, NotImplementedError, zlib.error) as error:
        raise ValueError(f"{download} cannot be unpacked ({error}). Download it again.") from None


def _name(entry: ZipInfo) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & _UTF_8:  # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return PurePosixPath(name.replace("\\", "/").lstrip("/"))


def _time(entry: ZipInfo) -> float:
    with suppress(ValueError):
        return datetime(*entry.date_time).timestamp()
    return 0


def _save(archive: ZipFile, entry: ZipInfo, file: File) -> File:
    if entry.flag_bits & _ENCRYPTED:
        raise ValueError(f"{archive.filename} has a password. Unzip it, and mark the folder.")
    if entry.is_dir():
        os.mkdir(file.path)
    elif not stat.S_ISLNK(entry.external_attr >> 16):
        with archive.open(entry) as packed:  # One byte too many is enough to show it too large.
            file.path.write_bytes(packed.read(LARGEST_FILE + 1))
    return file
