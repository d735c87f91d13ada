"""The files in a download, which is a folder, a zip or one file, and in the students' own zips."""

import re
import stat
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import zip_longest
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory, mkdtemp
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo, is_zipfile

from blackjack_kit.classroom.hand_in import KEY
from blackjack_kit.engine.saved_text import text_of

LARGEST_FILE = 20_000_000
LARGEST_ZIP = 1_000_000_000  # Unpacked.
MOST_FILES = 5000
LARGEST_OWN_ZIP = 100_000_000  # A student's, unpacked.
MOST_OWN_FILES = 500
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
_ENCRYPTED, _UTF_8 = 0x1, 0x800  # Flags of a file in a zip.
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, UnicodeError, zlib.error)
_Entries = list[tuple[PurePosixPath, ZipInfo]]


class Unmarkable(Exception):
    """What costs one file its marks, and no other."""

    def __init__(self, status: str, reason: str) -> None:
        self.status, self.reason = status, reason


@dataclass(frozen=True)
class File:
    name: PurePosixPath  # Its path within the download. Nothing is ever written there.
    path: Path
    time: float = 0
    refusal: Unmarkable | None = None

    @property
    def is_plain(self) -> bool:
        """Not a folder, a link or a device."""
        return self.path.is_file() and not self.path.is_symlink()


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def looks_like_saved_work(name: str, content: bytes) -> bool:
    """By what it holds, whatever it is called. One that has been emptied has only its name."""
    if not text_of(content[:200]).lstrip().startswith("{"):
        return bool(re.search(r"(?i)blackjack[ _-]work.*\.json$", name))
    return f'"{KEY}"' in text_of(content)


@contextmanager
def opened(download: Path, leaving_out: Path) -> Iterator[list[File]]:
    with TemporaryDirectory() as scratch:
        if download.is_dir():
            files = []
            for path in _walk(download, leaving_out):
                name = PurePosixPath(path.relative_to(download).as_posix())
                files.append(File(name, path, path.lstat().st_mtime))
                _check_size(download, len(files))
        elif download.is_file() and is_zipfile(download):
            files = _unpack(download, Path(scratch))
        elif download.is_file() and not is_zip(download.name):
            files = [File(PurePosixPath(download.name), download, download.stat().st_mtime)]
        elif download.exists():
            raise ValueError(f"{download} is neither a folder nor a whole zip file.")
        else:
            raise ValueError(f"There is no folder or file called {download}.")
        if not files:
            raise ValueError(f"There are no files in {download}.")
        yield _with_own_zips_open(download, files, Path(scratch))


def _is_clutter(name: str) -> bool:
    return (name.startswith(".") and name not in (".", "..")) or name in _CLUTTER


def _check_size(download: Path, count: int, unpacked: int = 0) -> None:
    if unpacked > LARGEST_ZIP:
        limit = f"{LARGEST_ZIP // 10**6:,} MB"
        raise ValueError(f"{download} unpacks to more than {limit}. Mark it in parts.")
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
    try:
        with ZipFile(download) as archive:
            _check_size(download, len(archive.infolist()))
            _check_size(download, len(entries := _entries(archive)), _size(entries))
            if any(entry.flag_bits & _ENCRYPTED for _, entry in entries):
                raise ValueError(f"{download} has a password. Unzip it, and mark the folder.")
            return _saved(archive, entries, scratch)
    except _DAMAGE as error:
        raise ValueError(f"{download} cannot be unpacked ({error}). Download it again.") from None


def _with_own_zips_open(download: Path, files: Sequence[File], scratch: Path) -> list[File]:
    """A zip of notebooks becomes a folder. Zips within it stay shut."""
    inside, found = dict[File, _Entries](), list[File]()
    refusals = dict[File, Unmarkable]()
    for file in files:  # Every size is known before anything is unpacked.
        try:
            inside[file] = _own_entries(file)
        except Unmarkable as refusal:
            refusals[file] = refusal
    every = [entry for entries in inside.values() for entry in entries]
    _check_size(download, len(files) + len(every), _size(every))
    for file in files:
        if not inside.get(file):
            found.append(replace(file, refusal=refusals.get(file)))
            continue
        try:
            with ZipFile(file.path) as archive:
                own = _saved(archive, inside[file], scratch)
            # They were handed in together, whenever each was saved.
            found += [File(file.name / each.name, each.path, file.time) for each in own]
        except (*_DAMAGE, ValueError) as error:
            found.append(replace(file, refusal=_damaged(error)))
    return found


def _own_entries(file: File) -> _Entries:
    """Empty unless it is a zip with work in it. Any other may be a notebook's data."""
    if not is_zip(file.name.name) or not file.is_plain:
        return []
    if file.path.stat().st_size > LARGEST_FILE:
        raise _too_large(f"is over {LARGEST_FILE // 10**6} MB")
    try:
        with ZipFile(file.path) as archive:
            if len(archive.infolist()) > MOST_FILES:  # Too many even to sort out its clutter.
                raise _too_large(f"holds more than {MOST_FILES:,} files")
            entries = _entries(archive)
            has_work = any(_is_work(archive, name, entry) for name, entry in entries)
    except (*_DAMAGE, ValueError, OSError) as error:
        raise _damaged(error) from None
    if not has_work:
        return []
    if len(entries) > MOST_OWN_FILES:
        raise _too_large(f"holds more than {MOST_OWN_FILES} files")
    if _size(entries) > LARGEST_OWN_ZIP:
        raise _too_large(f"unpacks to more than {LARGEST_OWN_ZIP // 10**6} MB")
    for _, entry in entries:
        if entry.flag_bits & _ENCRYPTED:
            raise _damaged("it has a password")
        # Python cannot stop the other methods at the size that the zip declares.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.header_offset < 0:
            raise _damaged("it is packed in an unusual way")
    return entries


def _is_work(archive: ZipFile, name: PurePosixPath, entry: ZipInfo) -> bool:
    if ".ipynb" in name.name.lower():
        return True
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return looks_like_saved_work(name.name, b"")
    with suppress(*_DAMAGE, ValueError, OSError), archive.open(entry) as packed:
        return looks_like_saved_work(name.name, packed.read(1000))
    return False


def _too_large(how: str) -> Unmarkable:
    return Unmarkable("too large", f"The zip {how}. Ask for the notebook alone.")


def _damaged(why: object) -> Unmarkable:
    return Unmarkable("broken notebook", f"The zip cannot be opened ({why}). Ask for it again.")


def _entries(archive: ZipFile) -> _Entries:
    """Its files and its empty folders, in order."""
    named = [(_name(entry), entry) for entry in archive.infolist()]
    named = [(n, e) for n, e in named if n.parts and not any(map(_is_clutter, n.parts))]
    named.sort(key=lambda pair: pair[0].parts)
    # In that order, whatever a folder holds comes straight after it.
    following = [name for name, _ in named[1:]]
    return [
        (name, entry)
        for (name, entry), after in zip_longest(named, following)
        if not (entry.is_dir() and after and after.is_relative_to(name))
    ]


def _size(entries: _Entries) -> int:
    return sum(entry.file_size for _, entry in entries)


def _saved(archive: ZipFile, entries: _Entries, scratch: Path) -> list[File]:
    """Each file is saved under a number, so no name in the zip can lead anywhere else."""
    folder, files = Path(mkdtemp(dir=scratch)), []
    for number, (name, entry) in enumerate(entries):
        files.append(File(name, path := folder / str(number), _time(entry)))
        if entry.is_dir():
            path.mkdir()
        elif not stat.S_ISLNK(entry.external_attr >> 16):
            with archive.open(entry) as packed:  # One byte too many is enough to show it too large.
                path.write_bytes(packed.read(LARGEST_FILE + 1))
    return files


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
