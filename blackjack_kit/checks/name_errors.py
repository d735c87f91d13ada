"""Advice under a NameError that stops an answer from ever reaching its check.

It only reads a cell that has failed, and adds a note below Python's own message.
"""

import re
import sys
from typing import Any

from blackjack_kit.checks.feedback import LOOKS, boxed, show


def advice_on(cell: str, missing: str) -> str:
    name = re.escape(missing)
    if len(missing) == 1 and (line := re.search(rf"(?m)^(\w+) *= *\(?{name}\)? *(#.*)?$", cell)):
        return (
            f"Python read {missing} as the name of a variable. If you mean the letter, put it in "
            f'quotes:  {line[1]} = "{missing}"'
        )
    if re.search(rf"(?m)^check\(.*, *(using *= *)?{name}\b", cell):
        quotes = f' If you mean the letter, write "{missing}", in quotes.' * (len(missing) == 1)
        return (
            f"{missing} has no value yet. Run the cell that sets it, and mend any error that it "
            f"shows. Then run this check again.{quotes}"
        )
    return ""


def _after_cell(result: Any) -> None:
    error = getattr(result, "error_in_exec", None)
    missing = isinstance(error, NameError) and error.name
    if missing and (words := advice_on(result.info.raw_cell, missing)):
        show(words, boxed("What went wrong?", words, LOOKS["not yet"][1]))


def watch_cells() -> None:
    ipython = sys.modules.get("IPython")
    if shell := ipython and ipython.get_ipython():
        shell.events.register("post_run_cell", _after_cell)
