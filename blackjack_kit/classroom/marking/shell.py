"""An IPython that runs a student's cells: it shows nothing, installs nothing, and keeps time."""

import _thread
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from blackjack_kit.checks.guard import clocks, is_over
from blackjack_kit.classroom.marking.job import Failure

_INSTALL = re.compile(
    r"\b(pip[\d.]*|uv|conda|mamba|micromamba|apt|apt-get)\b.*?\s(install|uninstall|add|remove"
    r"|update|upgrade|sync)\b"
)
# A package, a file, somebody to answer input(), or a magic that only a kernel has.
_NOT_HERE = (ImportError, OSError, EOFError, UsageError)


class Shell:
    def __init__(self, seconds: float, on_install: Callable[[], None]) -> None:
        """seconds: the processor time that a cell may use."""
        self._seconds, self._on_install = seconds, on_install
        self._began: tuple[float, float] | None = None
        self._stopped = False
        self._ipython = _quiet_ipython()
        self.variables: dict[str, Any] = self._ipython.user_ns
        self._skip_installs()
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

    def _is_install(self, command: object) -> bool:
        words = command if isinstance(command, list | tuple) else [command]
        if found := bool(_INSTALL.search(" ".join(map(str, words)))):
            self._on_install()
        return found

    def _skip_installs(self) -> None:
        """They would change the teacher's Python. This catches the usual ways to ask for one."""
        ipython, start = self._ipython, subprocess.Popen.__init__

        def skipping(run: Callable[..., Any]) -> Callable[..., Any]:
            def unless_an_install(*words: Any, **options: Any) -> Any:
                command = [ipython.var_expand(str(word), depth=2) for word in words[:3]]
                return 0 if self._is_install(command) else run(*words, **options)

            return unless_an_install

        def starting(process: Any, args: Any, *more: Any, **options: Any) -> None:
            if self._is_install(args):
                args, options = [sys.executable, "-c", ""], options | {"shell": False}
            start(process, args, *more, **options)

        for name in ("system", "getoutput", "run_line_magic", "run_cell_magic"):
            setattr(ipython, name, skipping(getattr(ipython, name)))
        os.system = skipping(os.system)
        subprocess.Popen.__init__ = starting  # type: ignore[assignment,method-assign]


def _quiet_ipython() -> Any:
    ipython: Any = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    ipython.ast_node_interactivity = "none"
    ipython._tee = lambda channel: nullcontext()  # It would keep a copy of all that is printed.
    ipython.display_pub.publish = lambda *_, **__: None
    for name in ("ask_exit", "enable_gui", "showsyntaxerror", "showtraceback"):
        setattr(ipython, name, lambda *_, **__: None)
    return ipython
