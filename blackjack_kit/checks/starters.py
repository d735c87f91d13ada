"""Telling a bug hunt that has not been touched from one that was edited to no effect."""

import ast
import dis
from collections.abc import Iterable
from types import CodeType
from typing import Any

from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.typed.python import parsed

UNCHANGED = Verdict(
    "not attempted", "The function still does what it did. Find the bug and fix it."
)
_NO_EFFECT = (
    "You have changed the code, but it gives the same results as before, so the bug is still "
    "there. Is your new line ever reached, and is its result used?"
)
NO_EFFECT = Verdict("not yet", _NO_EFFECT, diagnosis=_NO_EFFECT)


def was_edited(function: object, cells: Iterable[Any]) -> bool:
    """Whether it differs from each function that these cells hand out. With none, who can say?"""
    starters = []
    for cell in cells:
        tree = parsed("".join(cell["source"]).partition("### BEGIN")[0])
        # One at a time, as a notebook does: an import changes the result.
        for node in tree.body if tree else ():
            if isinstance(node, ast.FunctionDef):
                code = compile(ast.Module([node], []), "<starter>", "exec")
                starters += [_steps(part) for part in code.co_consts if isinstance(part, CodeType)]
    own = getattr(function, "__code__", None)
    return bool(starters and own and _steps(own) not in starters)


def _steps(code: CodeType) -> list[object]:
    """What the code does, without its comments and spacing."""
    return [
        (step.opname, _steps(step.argval) if isinstance(step.argval, CodeType) else step.argval)
        for step in dis.get_instructions(code)
        if step.opname != "NOP"
    ]
