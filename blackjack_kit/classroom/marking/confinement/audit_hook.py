"""Refusing what Python's own functions are asked to do, on every system.

Python announces each such action before it takes it, as an audit event. Compiled code announces
nothing, and code that means to can undo the rules, so this stops accidents and casual peeking.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from blackjack_kit.classroom.marking.confinement.access import Access

START = "start a program"
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_NEVER = {  # {action: its events}
    START: "os.exec os.forkpty os.posix_spawn os.spawn os.startfile os.system pty.spawn "
    "subprocess.Popen _winapi.CreateProcess",
    "use the network": "socket.bind socket.connect socket.getaddrinfo socket.gethostbyaddr "
    "socket.gethostbyname socket.getnameinfo socket.sendmsg socket.sendto",
    "make a link": "os.link os.symlink _winapi.CreateJunction",
    "signal other programs": "os.killpg",
    "change the registry": "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue",
}
_CHANGES = """os.chflags os.chmod os.chown os.mkdir os.removexattr os.setxattr os.truncate os.utime
_winapi.CreateFile"""


def install(access: Access, tell: Callable[[str], None]) -> None:
    """tell: is given each action that is refused, even if the notebook catches the error."""
    rules = _Rules(access, tell)
    by_event = rules.by_event()

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in by_event:
            by_event[event](*arguments)

    sys.addaudithook(hook)
    if sys.platform != "win32":
        import _posixsubprocess

        # multiprocessing can start a new Python through this, which announces nothing.
        _posixsubprocess.fork_exec = rules.never(START)


class _Rules:
    def __init__(self, access: Access, tell: Callable[[str], None]) -> None:
        self._access, self._tell = access, tell

    def by_event(self) -> dict[str, Callable[..., None]]:
        return {
            **{event: self.never(action) for action in _NEVER for event in _NEVER[action].split()},
            **dict.fromkeys(_CHANGES.split(), self._only_its_own("change")),
            **dict.fromkeys(["os.remove", "os.rmdir"], self._only_its_own("delete")),
            **dict.fromkeys(["os.listdir", "os.scandir"], self._read),
            "_winapi.CopyFile2": self._copy,
            "open": self._open,
            "os.chdir": self._only_its_own("work in"),
            "os.kill": self._signal,
            "os.rename": self._only_its_own("move", paths=2),
            "shutil.rmtree": self._only_its_own("delete"),
            "sqlite3.connect": self._database,
        }

    def never(self, action: str) -> Callable[..., NoReturn]:
        return lambda *_: self._refuse(action)

    def _refuse(self, action: str) -> NoReturn:
        self._tell(action)
        raise PermissionError(f"Marking does not let a notebook {action}")

    def _only_its_own(self, verb: str, paths: int = 1) -> Callable[..., None]:
        def rule(*arguments: Any) -> None:
            for path in arguments[:paths]:
                self._write(path, verb)

        return rule

    def _write(self, path: Any, verb: str = "write") -> None:
        # A number is a file that is open already.
        if not isinstance(path, int) and not self._access.may_write(os.fsdecode(path)):
            self._refuse(f"{verb} {os.fsdecode(path)}")

    def _read(self, path: Any) -> None:
        name = "." if path is None or isinstance(path, int) else os.fsdecode(path)
        # A file that is not there gives its usual error, which honest code may be ready for.
        if not self._access.may_read(name) and os.path.exists(name):
            self._refuse(f"read {name}")

    def _open(self, path: Any, mode: str | None, flags: int) -> None:
        if flags & _WRITING or set(mode or "") & set("wax+"):
            self._write(path)
        elif os.path.isdir(path):  # With dir_fd=, a path from there would be judged as from here.
            self._write(path, "open")
        else:
            self._read(path)

    def _copy(self, source: str, target: str, *_: object) -> None:
        self._read(source)
        self._write(target)

    def _database(self, name: Any) -> None:
        self._write(os.fsdecode(name).removeprefix("file:"), "open")

    def _signal(self, process: int, _: int) -> None:
        """A notebook may end the workers that it has forked, which share its session."""
        is_own = process == os.getpid()
        if sys.platform != "win32" and process > 0:
            with suppress(PermissionError):
                is_own = os.getsid(process) == os.getsid(0)
        if not is_own:
            self._refuse("signal other programs")
