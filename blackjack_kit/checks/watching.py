"""Watching a notebook's cells, to put a note under one that has gone wrong."""

import re
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

from blackjack_kit.checks.cell_errors import advice_on
from blackjack_kit.checks.feedback import LOOKS, boxed, show

_PYPLOT = "matplotlib.pyplot"
# `plt.xlabel = "Ending"` raises no error, but it throws the function away for every later chart.
_SET_ON_PLT = re.compile(r"\bplt\.(\w+) *=(?!=)")
_at_risk: dict[str, Any] = {}


def watch_cells() -> None:
    ipython = sys.modules.get("IPython")
    if shell := ipython and ipython.get_ipython():
        shell.events.register("pre_run_cell", _before_cell)
        shell.events.register("post_run_cell", _after_cell)


def _before_cell(info: Any) -> None:
    for name in _SET_ON_PLT.findall(info.raw_cell):
        with suppress(ImportError, AttributeError):
            _at_risk[name] = getattr(import_module(_PYPLOT), name)


def _after_cell(result: Any) -> None:
    words, error = _mend_pyplot(), getattr(result, "error_in_exec", None)
    if error and not words:
        words = advice_on(result.info.raw_cell, error)
    if words:
        show(words, boxed("What went wrong?", words, LOOKS["not yet"][1]))


def _mend_pyplot() -> str:
    """Put back each function that the cell replaced with a value, and say what to write."""
    calls = []
    for name, function in _at_risk.items():
        value = getattr(sys.modules[_PYPLOT], name, None)
        if callable(function) and not callable(value):
            setattr(sys.modules[_PYPLOT], name, function)
            written = f'"{value}"' if isinstance(value, str) else "..."
            calls.append(f"plt.{name}({written})")
    _at_risk.clear()
    if not calls:
        return ""
    return (
        f"Write {' and '.join(calls)}, with brackets and no = sign. An = puts your value in place "
        "of matplotlib's function. That has been undone, so mend the cell and run it again."
    )
