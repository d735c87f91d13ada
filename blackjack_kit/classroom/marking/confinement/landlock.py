"""Asking Linux to enforce the same limits, which then hold for compiled code too."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from blackjack_kit.classroom.marking.confinement.access import Access


def restrict(access: Access) -> None:
    """It cannot be undone. Where Landlock is missing or switched off, this does nothing."""
    if sys.platform != "linux":
        return
    with suppress(ImportError, OSError):
        from landlockpy import AccessFS as Can
        from landlockpy import RestrictFlag, Ruleset, Scope

        use = Can.READ_FILE | Can.WRITE_FILE | Can.TRUNCATE
        files = use | Can.MAKE_REG | Can.REMOVE_FILE
        rights = [
            (access.own, files | Can.READ_DIR | Can.MAKE_DIR | Can.REMOVE_DIR | Can.REFER),
            (Path(os.devnull), use),
            (Path("/dev/shm"), files),  # multiprocessing keeps its locks there.
            *((path, Can.READ_DIR) for path in access.readable | access.listed if path.is_dir()),
            *((path, Can.READ_FILE) for top in access.readable for path in _parts(top, access)),
        ]
        # Whatever is not granted is denied, so no program can be started and no port used.
        with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
            for path, granted in rights:
                with suppress(OSError):  # Not every system has each of them.
                    rules.allow_path(path, granted)
            rules.restrict(RestrictFlag.TSYNC)


def _parts(path: Path, access: Access) -> Iterator[Path]:
    """Landlock can only grant, so a folder that holds something hidden is granted piecemeal."""
    if not any(hidden.is_relative_to(path) for hidden in access.hidden):
        yield path
    elif path not in access.hidden:
        for child in path.glob("*"):
            if not child.is_symlink():
                yield from _parts(child, access)
