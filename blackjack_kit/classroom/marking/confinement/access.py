"""Which files a notebook may touch. The audit hook and Landlock both enforce this."""

import mimetypes
import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from blackjack_kit.checks.course import PACKAGE, TEXTS, python_folders
from blackjack_kit.checks.task_files import task_files

# Python's compiled modules load these: libraries, time zones, and facts about the computer.
_SYSTEM = """
/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /usr/share /nix/store /etc/ld.so.cache
/etc/localtime /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu
/sys/fs/cgroup /usr/share/zoneinfo /System/Library/CoreServices/SystemVersion.plist
"""


@dataclass(frozen=True)
class Access:
    """Each path stands for all that is in it, except those in `listed`."""

    own: Path  # To read and write.
    readable: frozenset[Path]
    hidden: frozenset[Path]  # Inside something readable, but not readable themselves.
    listed: frozenset[Path]  # Folders whose names Python must see, to import from them.

    @staticmethod
    def of(own: Path, course: Path | None) -> "Access":
        readable, listed = _real({PACKAGE, *_python(), *_named_data(course)}), set[Path]()
        for entry in _real(map(Path, sys.path)):
            if entry.is_file() or _is_an_installation(entry):
                readable |= _real(_with_links(entry))
            elif entry != PACKAGE.parent and readable.isdisjoint([entry, *entry.parents]):
                readable |= _real(_code_in(entry))
                listed.add(entry)
        hidden = {PACKAGE / "course", PACKAGE / "classroom" / "starter"}  # Worked solutions.
        hidden.update(PACKAGE.glob("content/*/*.md"))
        if course:
            hidden.update(path for own in python_folders(course) for path in own.glob("*.py"))
        return Access(own.resolve(), readable, _real(hidden), frozenset(listed))

    def may_write(self, path: str) -> bool:
        real = _resolved(path)
        return real.is_relative_to(self.own) or real == _resolved(os.devnull)

    def may_read(self, path: str) -> bool:
        real = _resolved(path)
        places = {real, *real.parents}
        if real in self.listed or self.own in places or real == _resolved(os.devnull):
            return True
        return self.hidden.isdisjoint(places) and not self.readable.isdisjoint(places)


def _resolved(path: str | Path) -> Path:
    return Path(os.path.realpath(path))


def _real(paths: Iterable[Path]) -> frozenset[Path]:
    return frozenset(_resolved(path) for path in paths if os.path.exists(path))


def _python() -> Iterator[Path]:
    """Not all of sys.prefix, since `python -m venv .` makes the teacher's own folder that."""
    yield from map(Path, [sysconfig.get_path("stdlib"), *mimetypes.knownfiles])
    for prefix in {sys.prefix, sys.base_prefix}:
        yield from (Path(prefix, name) for name in ("lib", "lib64", "DLLs", "share/zoneinfo"))
    if sys.platform != "win32":
        yield from map(Path, _SYSTEM.split())
    for folder in filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)):
        yield from Path(folder).glob("*.so*")


def _is_an_installation(folder: Path) -> bool:
    return folder.name in ("site-packages", "dist-packages") or any(folder.glob("*.dist-info"))


def _with_links(installation: Path) -> Iterator[Path]:
    """Some installers only link each package, or each file, to a store of their own."""
    yield installation
    yield from (path for path in installation.glob("*") if path.is_symlink())
    for record in installation.glob("*.dist-info/METADATA"):
        if record.is_symlink():
            yield record.resolve().parent.parent


def _code_in(folder: Path) -> Iterator[Path]:
    """A folder on Python's path may be a checkout, with anything at all beside its code."""
    yield from (path.parent for path in folder.glob("*/__init__.py"))
    yield from (path for ending in ("py", "pyd", "so") for path in folder.glob(f"*.{ending}"))


def _named_data(course: Path | None) -> Iterator[Path]:
    """What a teacher's judge may open: a file beside a task file that names it."""
    for folder in python_folders(course) if course else ():
        code = b"".join(path.read_bytes() for path in task_files(folder))
        for path in folder.glob("**/*.*"):
            is_data = path.is_file() and path.suffix not in (".py", ".ipynb")
            if is_data and path.name not in TEXTS and os.fsencode(path.name) in code:
                yield path
