"""Running one student's code afresh, in the kit's own kernel, within limits."""

import json
import os
import subprocess
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import nbformat
import psutil
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError

from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking.reading import Work
from blackjack_kit.classroom.marking.reports import MARKED
from blackjack_kit.engine.hands import Hand

CELL_SECONDS = 20
NOTEBOOK_SECONDS = 180
MOST_MEMORY = 1_000_000_000
_INSIDE = "__import__('importlib').import_module('blackjack_kit.classroom.marking.inside')"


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


def _script(work: Work, results: Path) -> list[tuple[str, str]]:
    """(task, source) for each cell to run. An answer is judged as soon as its task's last cell
    has run, so a later task can neither overwrite it nor take it down in a crash."""

    def judging(task: str) -> tuple[str, str]:
        arguments = f"{str(results)!r}, {task!r}, {work.sheet.answer_names[task]!r}, globals()"
        return task, f"{_INSIDE}.record({arguments})"

    script = [("", f"{_INSIDE}.prepare(get_ipython())"), ("", work.sheet.imports)]
    last_cell = {task: n for n, (task, _) in enumerate(work.code)}
    for n, (task, source) in enumerate(work.code):
        script.append((task, source))
        if task in work.sheet.answer_names and last_cell[task] == n:
            script.append(judging(task))
    return script + [judging(task) for task in work.sheet.answer_names if task not in last_cell]


def run(work: Work) -> tuple[str, dict[str, Verdict]]:
    """The notebook's status, and a verdict for each task that was reached."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "work").mkdir()
        (results := folder / "results.jsonl").touch()
        script = _script(work, results)
        status, errors = _execute([source for _, source in script], folder)
        verdicts = _read_verdicts(results)
    for index, (kind, detail) in errors.items():
        task = script[index][0]
        if kind == "MemoryError":
            status = "out of memory"
        if task in work.sheet.answer_names and not (
            task in verdicts and verdicts[task].state == "right"
        ):
            stopped = f"was stopped after {CELL_SECONDS} seconds"
            what = stopped if kind == "KeyboardInterrupt" else f"raised {kind}"
            message = f"A cell of this task {what}. {detail}".strip()
            if task not in verdicts or verdicts[task].state == "not attempted":
                verdicts[task] = Verdict("not yet", message, diagnosis=f"A cell {what}.")
            else:
                verdicts[task] = replace(verdicts[task], details=(message,))
    if status == MARKED and set(verdicts) != set(work.sheet.answer_names):
        status = "checks did not run"
    return status, verdicts


def _execute(sources: list[str], folder: Path) -> tuple[str, dict[int, tuple[str, str]]]:
    # With no kernel folders to search, "python3" can only mean this very Python.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = _Client(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources]),
        km=kernel,
        allow_errors=True,
        timeout_func=lambda cell: None if cell.source.startswith(_INSIDE) else CELL_SECONDS,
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


def _read_verdicts(path: Path) -> dict[str, Verdict]:
    verdicts = {}
    for line in path.read_text(encoding="utf-8").split("\n")[:-1]:  # A kill can cut the last one.
        entry = json.loads(line)
        task, hands = (
            entry.pop("task"),
            tuple((name, Hand(cards)) for name, cards in entry["hands"]),
        )
        verdicts[task] = Verdict(**entry | {"hands": hands, "details": tuple(entry["details"])})
    return verdicts
