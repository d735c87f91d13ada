"""What the front end asks of the kernel while a lesson is presented.

The slides share the notebook's kernel, so these keep a class's work apart from the teacher's own.
"""

import re
import sys
from typing import Any

from blackjack_kit import store
from blackjack_kit.checks.course import course_here

_CHECK = re.compile(r"""^check\(\s*["']([^"'\n]*)["'].*""", re.M | re.S)
_other_names: dict[str, Any] = {}


def off_the_record(on: bool) -> None:
    """A cell that runs meanwhile, and any widget that it makes, has no progress file."""
    store.presenting = on


def new_class() -> None:
    """Forget the last class's games and guesses."""
    store.forget_unfiled()


def swap_names() -> None:
    """Between the notebook's variables and the slides', on the way in and on the way out."""
    names = sys.modules["IPython"].get_ipython().user_ns
    current = dict(names)
    names.update(_other_names)
    _other_names.clear()
    _other_names.update(current)


def solved(cell: str) -> str:
    """A "Your turn" cell with its task's solution in place of the gaps."""
    check = _CHECK.search(cell)
    if not check:
        return cell
    task = course_here().task(check[1])
    if task.solution:
        return f"{task.solution}\n\n{check[0]}"
    return f'from blackjack_kit import solution\n\nsolution("{task.id}")'
