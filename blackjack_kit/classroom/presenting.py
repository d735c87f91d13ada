"""What the front end asks of the kernel while a lesson is presented.

The slides share the notebook's kernel, so these keep a class's work apart from the teacher's own.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from blackjack_kit import store
from blackjack_kit.checks.calls import cells_check
from blackjack_kit.checks.course import course_here
from blackjack_kit.checks.solutions import solution_to
from blackjack_kit.predictions.questions import NO_GUESS_NEEDED
from blackjack_kit.views.plots import SMALL_FIGURE
from blackjack_kit.widgets.panel import Panel

_other_names: dict[str, Any] = {}
# A slide shows these pixels at 4/3 or more, which makes matplotlib's 10 points 20 pixels.
_PLOTS: dict[Any, Any] = {"figure.dpi": 110, "figure.figsize": SMALL_FIGURE}
_running_cell = ExitStack()


def _file_of(lesson: str) -> Path:
    """A class's games and guesses are kept here, so that they outlast a reload or a restart."""
    return (store.course_folder() or Path()) / f".presenting-{Path(lesson).stem}.jsonl"


@contextmanager
def _on_a_slide(file: Path) -> Iterator[None]:
    """Work goes in the class's file, an answer needs no guess, and charts are small."""
    with ExitStack() as undo:
        for name, value in {store.ELSEWHERE: str(file), NO_GUESS_NEEDED: "1"}.items():
            undo.callback(os.environ.update, {name: os.environ.get(name, "")})
            os.environ[name] = value
        if find_spec("matplotlib"):
            from matplotlib import rcParams

            undo.callback(rcParams.update, {name: rcParams[name] for name in _PLOTS})
            rcParams.update(_PLOTS)
        undo.callback(setattr, Panel, "surroundings", Panel.surroundings)
        Panel.surroundings = partial(_on_a_slide, file)
        yield


def off_the_record(lesson: str = "") -> None:
    """Until this is called with no lesson, cells are on a slide. So are their widgets, for good."""
    _running_cell.close()
    if lesson:
        _running_cell.enter_context(_on_a_slide(_file_of(lesson)))


def new_class(lesson: str) -> None:
    """Forget the last class's games and guesses."""
    store.erase(_file_of(lesson))


def swap_names() -> None:
    """Between the notebook's variables and the slides', on the way in and on the way out."""
    names = sys.modules["IPython"].get_ipython().user_ns
    current = dict(names)
    names.update(_other_names)
    _other_names.clear()
    _other_names.update(current)


def solved(cell: str) -> str:
    """For a turn that was not built from a lesson's text, and so carries no solution."""
    course, check = course_here(), cells_check(cell)
    if not check:
        return cell
    task = course.task(check.task)
    if not task.is_numbered and (found := solution_to(task, course)):
        return f"{found[0].text}\n\n{check.text}"
    return f'from blackjack_kit import solution\n\nsolution("{task.id}")'
