"""An IPython that runs a student's cells: it shows nothing, skips shell lines, and keeps time."""

import _thread
import os
import re
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from blackjack_kit.classroom.marking.confinement.audit_hook import START
from blackjack_kit.classroom.marking.job import Failure
from blackjack_kit.engine.inputs.guard import clocks, is_over

_INSTALL = re.compile(
    r"\b(pip[\d.]*|uv|conda|mamba|micromamba|apt|apt-get)\b.*?\s(install|uninstall|add|remove"
    r"|update|upgrade|sync)\b"
)
# A package, a file, somebody to answer input(), or a magic that only a kernel has.
_NOT_HERE = (ImportError, OSError, EOFError, UsageError)


class Shell:
    def __init__(
        self, seconds: float, on_install: Callable[[], None], on_refusal: Callable[[str], None]
    ) -> None:
        """seconds: the processor time that a cell may use."""
        self._seconds, self._on_install, self._on_refusal = seconds, on_install, on_refusal
        self._began: tuple[float, float] | None = None
        self._stopped = False
        self._ipython = _quiet_ipython()
        self.variables: dict[str, Any] = self._ipython.user_ns
        self._skip_shell_lines()
        self._skip_installs()

    def start_the_clock(self) -> None:
        """Not before the process is confined: in older Linux, a thread would stay free."""
        signal.signal(signal.SIGINT, self._stop_the_cell)
        threading.Thread(target=self._keep_time, args=[os.getppid()], daemon=True).start()

    def run(self, source: str) -> Failure | None:
        self._stopped, self._began = False, clocks()
        result = self._ipython.run_cell(source, store_history=False)
        self._began = None
        if self._stopped:
            return Failure("", "", out_of_time=True)
        if (error := result.error_before_exec or result.error_in_exec) is None:
            return None
        place = isinstance(error, SyntaxError) and f"{error.msg} (line {error.lineno})"
        return Failure(
            type(error).__name__,
            (place or str(error))[:200],
            needs_a_name=isinstance(error, NameError),
            needs_the_student=isinstance(error, _NOT_HERE) or isinstance(error.__cause__, OSError),
        )

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        """For a check, which has limits of its own."""
        began, self._began, paused = self._began, None, clocks()
        try:
            yield
        finally:
            if began:
                wall, processor = clocks()
                self._began = began[0] + wall - paused[0], began[1] + processor - paused[1]

    def _keep_time(self, parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
            if (began := self._began) and is_over(self._seconds, began):
                if hasattr(signal, "pthread_kill"):  # Only a real signal ends a sleep there.
                    signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
                else:
                    _thread.interrupt_main()
        os._exit(1)  # Marking itself has been killed.

    def _stop_the_cell(self, *_: object) -> None:
        if self._began:
            self._stopped, self._began = True, None
            raise KeyboardInterrupt

    def _is_install(self, *command: object) -> bool:
        words = [word for part in command for word in _words_in(part)]
        if found := bool(_INSTALL.search(" ".join(map(str, words)))):
            self._on_install()
        return found

    def _skip_shell_lines(self) -> None:
        """One that fails does not stop its cell in Jupyter, so nor does one that is refused."""

        def skip(command: object = "", *_: object, **__: object) -> int:
            if not self._is_install(command):
                self._on_refusal(f"{START} ({command})")
            return 0

        def no_output(command: object = "", *_: object, **__: object) -> SList:
            skip(command)
            return SList()

        os.system = self._ipython.system = skip
        self._ipython.getoutput = no_output

    def _skip_installs(self) -> None:
        """The other usual ways to ask for one. They would be refused, and stop their cells."""

        def skip(owner: object, name: str, result: object) -> None:
            run = getattr(owner, name)

            def unless_an_install(*words: Any, **options: Any) -> Any:
                return result if self._is_install(*words[:3]) else run(*words, **options)

            setattr(owner, name, unless_an_install)

        skip(self._ipython, "run_line_magic", None)
        skip(self._ipython, "run_cell_magic", None)
        skip(subprocess, "call", 0)
        skip(subprocess, "run", subprocess.CompletedProcess("", 0, "", ""))


def _words_in(command: object) -> Sequence[object]:
    return command if isinstance(command, list | tuple) else [command]


def _quiet_ipython() -> Any:
    ipython: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    ipython.ast_node_interactivity = "none"
    ipython._tee = lambda channel: nullcontext()  # It would keep a copy of all that is printed.
    ipython.display_pub.publish = lambda *_, **__: None
    for name in ("ask_exit", "enable_gui", "showsyntaxerror", "showtraceback"):
        setattr(ipython, name, lambda *_, **__: None)
    return ipython
