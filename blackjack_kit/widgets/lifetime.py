"""Closes a panel when the cells that showed it have run again and no variable holds it.

Jupyter keeps every widget for as long as the kernel lives, so each rerun would leave one behind.
"""

import gc
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

import ipywidgets as w
from IPython.core.getipython import get_ipython

from blackjack_kit.widgets.versions import open_widgets

_DEEPEST = 3  # Far enough to find a panel in an object's list.
_runs: dict[Any, dict[str, str]] = {}  # {panel: {a cell that made or showed it: in which run}}


def family(widget: Any) -> Iterator[Any]:
    """A widget and all that are inside it."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from family(child)


def used_here(panel: Any) -> None:
    """Note that the running cell has made or shown this panel."""
    cell, run = _running()
    if cell:
        _runs.setdefault(panel, {})[cell] = run
        events = _shell().events
        if _sweep not in events.callbacks["post_run_cell"]:
            events.register("post_run_cell", _sweep)


def forget(panel: Any) -> None:
    _runs.pop(panel, None)


def _shell() -> Any:
    return get_ipython()


def _running() -> tuple[str, str]:
    """The ids of the running cell and of this run. Not every front end names its cells."""
    kernel: Any = getattr(_shell(), "kernel", None)
    request = (kernel.get_parent() if hasattr(kernel, "get_parent") else None) or {}
    return request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")


def _sweep(_: object = None) -> None:
    cell, run = _running()
    for cells in _runs.values():
        if cells.get(cell, run) != run:
            del cells[cell]
    if unseen := [panel for panel, cells in _runs.items() if not cells]:
        held = _held()
        for panel in unseen:
            if id(panel) not in held:
                panel.close()


def _held() -> set[int]:
    """What the notebook's variables lead to, and what is in a box, which any cell may show.
    IPython's own records of past outputs do not count."""
    shell = _shell()
    level = [value for name, value in shell.user_ns.items() if name not in shell.user_ns_hidden]
    held = set(map(id, level))
    for _ in range(_DEEPEST):
        holders = (x for x in level if not isinstance(x, type | ModuleType | FunctionType))
        level = [x for x in gc.get_referents(*holders) if gc.is_tracked(x) and id(x) not in held]
        held.update(map(id, level))
    boxes = (x for x in open_widgets() if isinstance(x, w.Box))
    return held | {id(child) for box in boxes for child in box.children}
