"""Running a draft, so that its notebook is saved with outputs, and its code is known to work."""

import os
import subprocess
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.faults import Place, TaskError
from blackjack_kit.classroom.cells import HOME, INTERACTIVE, MAY_FAIL, WIDGET_VIEW, check_in, tags
from blackjack_kit.classroom.texts.drafts import Draft
from blackjack_kit.store import ELSEWHERE

CELL_SECONDS = 300
_PROOF = """_said = {call}
if _said.state not in {allowed}:
    raise SystemExit("The solution to {task} does not pass. " + _said.message)"""


def run(draft: Draft, folder: Path, course: Course) -> None:
    """`folder` is where the notebook will be opened. The first error raises TaskError."""
    code = [cell for cell in draft.notebook.cells if cell.cell_type == "code"]
    steps = [(cell, draft.place_of(cell)) for cell in code] + _second_pass(draft, course)
    if not steps:
        return
    folder.mkdir(parents=True, exist_ok=True)
    notebook = new_notebook()
    notebook.cells = [cell for cell, _ in steps]
    try:
        _execute(notebook, folder)
    except DeadKernelError:
        place = next(place for cell, place in steps if cell.execution_count is None)
        raise TaskError(f"{place}: Python stopped, in this cell or the one above.") from None
    for cell, place in steps:
        for output in cell.outputs:
            if output.output_type == "error":
                _report(output, cell, place)
            # A saved widget shows "model not found". Without this entry, its picture shows.
            if output.get("data", {}).pop(WIDGET_VIEW, None):
                cell.metadata[INTERACTIVE] = True
        if HOME in tags(cell):  # Saved, it would tell every learner that they had done nothing.
            cell.outputs, cell.execution_count = [], None


def _second_pass(draft: Draft, course: Course) -> list[tuple[Any, Place]]:
    """The lesson again as a class sees it: with its turns solved, and the projector's cells."""
    steps, needed = list[tuple[Any, Place]](), 0
    for cell in draft.notebook.cells:
        for passage in draft.groups.get(cell.id, ()):
            if passage.kind != "code":
                continue
            if not passage.in_notebook:
                step = new_code_cell(passage.source)
            elif "solution" in cell.metadata:
                step = _solved(cell, course)
            else:
                steps.append((_may_fail(cell.source), passage.place))
                continue
            steps.append((step, passage.place))
            needed = len(steps)
    return [(_may_fail("%reset -f"), steps[0][1]), *steps[:needed]] if needed else []


def _solved(cell: Any, course: Course) -> Any:
    if not (check := check_in(cell)):
        return new_code_cell(cell.metadata.solution)
    # Nobody has played, so a turn on the learner's own rounds may have nothing to work on.
    needs_play = course.task(check.task).uses_data
    allowed = ["right", "not attempted"] if needs_play else ["right"]
    proof = _PROOF.format(call=check.text, allowed=allowed, task=check.task)
    source = cell.metadata.solution.replace(check.text, proof)
    return _may_fail(source) if needs_play else new_code_cell(source)


def _may_fail(source: str) -> Any:
    return new_code_cell(source, metadata={"tags": [MAY_FAIL], "is_a_trial": True})


def _report(error: Any, cell: Any, place: Place) -> None:
    if error.ename == "SystemExit":
        raise TaskError(f"{place}: {error.evalue}")
    if error.ename == "KeyboardInterrupt":
        raise TaskError(f"{place}: this cell was stopped after {CELL_SECONDS} seconds.")
    is_mistyped = "is_a_trial" in cell.metadata and error.ename in (
        "SyntaxError",
        "IndentationError",
    )
    if is_mistyped or MAY_FAIL not in tags(cell):
        raise TaskError(f"{place}: this cell raised {error.ename}: {error.evalue}")


def _execute(notebook: Any, folder: Path) -> None:
    # With no folders to look in, the kernel is this Python's, which is sure to have the kit.
    kernels = KernelSpecManager(kernel_dirs=[])
    client = NotebookClient(
        notebook,
        km=AsyncKernelManager(kernel_name="python3", kernel_spec_manager=kernels),
        timeout=CELL_SECONDS,
        interrupt_on_timeout=True,
        allow_errors=True,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    )
    # With no progress file, a saved picture cannot show somebody's game.
    # A cell's errors come as outputs, so the kernel's own log is only noise.
    env = os.environ | {ELSEWHERE: os.devnull}
    client.execute(cleanup_kc=True, env=env, stderr=subprocess.DEVNULL)
