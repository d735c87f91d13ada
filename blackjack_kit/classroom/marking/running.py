"""Running one student's code afresh, in the kit's own kernel, within limits."""

import os
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError

from blackjack_kit.classroom.marking.reports import MARKED

CELL_SECONDS = 20
NOTEBOOK_SECONDS = 180
MOST_MEMORY = 1_000_000_000
KERNELS = min(4, os.cpu_count() or 1)  # At once. Each may use a gigabyte.
INSIDE = "__import__('importlib').import_module('blackjack_kit.classroom.marking.inside')"


class _Client(NotebookClient):
    """Keeps each cell's error, and no output at all."""

    errors: dict[int, tuple[str, str]]

    def output(self, outs: Any, msg: dict[str, Any], display_id: Any, cell_index: int) -> None:
        if msg["msg_type"] == "error":
            self.errors[cell_index] = msg["content"]["ename"], msg["content"]["evalue"][:200]


class _Watchdog(threading.Thread):
    """Kills a kernel that passes a limit, and anything it has left running at the end."""

    def __init__(self, kernel: AsyncKernelManager) -> None:
        super().__init__(daemon=True)
        self._kernel, self.finished, self.status = kernel, threading.Event(), ""

    def run(self) -> None:
        deadline, family = time.monotonic() + NOTEBOOK_SECONDS, set()
        while not self.status and not self.finished.wait(0.1):
            with suppress(psutil.Error):
                if pid := getattr(self._kernel.provisioner, "pid", None):
                    living = [(kernel := psutil.Process(pid)), *kernel.children(recursive=True)]
                    family.update(living)
                    if sum(process.memory_info().rss for process in living) > MOST_MEMORY:
                        self.status = "out of memory"
            if time.monotonic() > deadline:
                self.status = "out of time"
        for process in family:
            with suppress(psutil.Error):
                process.kill()


def execute(sources: list[str], folder: Path) -> tuple[str, dict[int, tuple[str, str]]]:
    """The status, and {cell's index: (its error's name, its message)}."""
    # With no kernel folders to search, "python3" can only mean this very Python.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = _Client(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources]),
        km=kernel,
        allow_errors=True,
        timeout_func=lambda cell: None if cell.source.startswith(INSIDE) else CELL_SECONDS,
        interrupt_on_timeout=True,
        shutdown_kernel="immediate",
        store_widget_state=False,
    )
    client.errors, watchdog, status = {}, _Watchdog(kernel), MARKED
    client.log.disabled = True  # A timeout or a crash is reported as a result, not logged.
    environment = os.environ | {"IPYTHONDIR": str(folder / "ipython"), "OPENBLAS_NUM_THREADS": "1"}
    watchdog.start()
    try:
        client.execute(
            cwd=str(folder / "work"),
            env=environment,
            cleanup_kc=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    except (DeadKernelError, RuntimeError, TimeoutError):
        status = "kernel died"
    finally:
        watchdog.finished.set()
        watchdog.join()
    return watchdog.status or status, client.errors
