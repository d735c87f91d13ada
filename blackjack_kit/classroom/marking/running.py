"""Running one student's code afresh, in a confined process of its own, within limits."""

import os
import pickle
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

import psutil

from blackjack_kit.classroom.marking import run_log
from blackjack_kit.classroom.marking.confinement.surroundings import furnish
from blackjack_kit.classroom.marking.job import Job, Run
from blackjack_kit.engine.inputs.guard import PATIENCE

# Seconds of processor time, so that a busy computer costs nobody a mark.
CELL_SECONDS = 20
NOTEBOOK_SECONDS = 180
MOST_MEMORY = 1_000_000_000
AT_ONCE = min(4, os.cpu_count() or 1)  # Each may use a gigabyte.
STOPPED = "stopped"
_OWNER = "BLACKJACK_KIT_MARKING"  # An environment variable, by which strays can be found.
_START = "import sys, blackjack_kit.classroom.marking.inside as inside; inside.main(sys.argv[1])"


def execute(
    job: Job,
    course: Path | None = None,
    helpers: Mapping[str, Path] | None = None,
    stop: Event | None = None,
) -> Run:
    """helpers: {name: file}, to put beside the notebook."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        work = folder / "home" / "work"  # The notebook can write in home, and nowhere else.
        work.mkdir(parents=True)
        for helper, path in (helpers or {}).items():
            (work / helper).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, work / helper)
        course = None if job.is_quiz else course  # Its task files could work out the answers.
        (folder / "job").write_bytes(pickle.dumps((job, course, CELL_SECONDS)))
        (folder / "run").touch()
        process = psutil.Popen(
            [sys.executable, "-P", "-c", _START, name],
            cwd=work,
            env=furnish(folder / "home") | {_OWNER: name},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Ctrl+C is for marking itself. Windows ignores the first, and only it has the second.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        family = {process}
        try:
            trouble = _watch(process, family, stop or Event())
        finally:
            _end(family, name)
            process.wait()
        run = run_log.read(folder / "run")
    run.trouble = "" if run.finished else trouble or "kernel died"
    return run


def _watch(process: psutil.Popen, family: set[psutil.Process], stop: Event) -> str:
    deadline, seconds = time.monotonic() + NOTEBOOK_SECONDS * PATIENCE, {}
    while not stop.is_set():
        with suppress(psutil.TimeoutExpired):
            process.wait(0.1)
            return ""
        with suppress(psutil.Error):
            family.update(living := [process, *process.children(recursive=True)])
            seconds.update({member: sum(member.cpu_times()[:2]) for member in living})
            # Forked processes share most of their pages, but that is slow to count.
            if sum(member.memory_info().rss for member in living) > MOST_MEMORY:
                own = sum(member.memory_full_info().uss for member in living[1:])
                if process.memory_info().rss + own > MOST_MEMORY:
                    return "out of memory"
        if sum(seconds.values()) > NOTEBOOK_SECONDS or time.monotonic() > deadline:
            return "out of time"
    return STOPPED


def _end(family: set[psutil.Process], owner: str) -> None:
    """Kill the process and all that it started, even those that have left its family."""
    killed: set[psutil.Process] = set()
    while family:  # Again, in case one started another at the last moment.
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        killed |= family
        family = {p for p in psutil.process_iter() if p not in killed and _owner(p) == owner}


def _owner(process: psutil.Process) -> str | None:
    with suppress(psutil.Error, OSError, SystemError):  # macOS can raise the last.
        return str(process.environ().get(_OWNER))
    return None
