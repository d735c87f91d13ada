"""Advice on slips that stop an answer from ever reaching its check.

It only reads a cell that has failed, and adds a note below Python's own message.
"""

import ast
import builtins
import linecache
import re
from types import FrameType

from blackjack_kit.checks.calls import check_calls
from blackjack_kit.checks.recursion import endless
from blackjack_kit.engine.inputs.guard import own_steps
from blackjack_kit.typed.python import parsed


def advice_on(cell: str, error: BaseException) -> str:
    if isinstance(error, NameError):
        return _no_such_name(cell, error.name) if error.name else ""
    if isinstance(error, RecursionError):
        return endless(error)
    steps = own_steps(error)
    if steps and isinstance(error, TypeError | AttributeError | KeyError | ZeroDivisionError):
        return _wrong_value(*steps[-1])
    return ""


def _no_such_name(cell: str, missing: str) -> str:
    name = re.escape(missing)
    if len(missing) == 1 and (line := re.search(rf"(?m)^(\w+) *= *\(?{name}\)? *(#.*)?$", cell)):
        return (
            f"Python read {missing} as the name of a variable. If you mean the letter, put it in "
            f'quotes:  {line[1]} = "{missing}"'
        )
    given = (code for call in check_calls(cell) for code in (call.answer, call.using))
    if not any(re.match(rf"{name}\b", code) for code in given):
        return ""
    quotes = f' If you mean the letter, write "{missing}", in quotes.' if len(missing) == 1 else ""
    return (
        f"{missing} has no value yet. Run the cell that sets it, and mend any error that it "
        f"shows. Then run this check again.{quotes}"
    )


def _wrong_value(frame: FrameType, line: int) -> str:
    """For a line that uses a gap, ^ or an empty list, or calls a name like sum that has a value."""
    if not (tree := parsed("".join(linecache.getlines(frame.f_code.co_filename)))):
        return ""
    values = {**frame.f_globals, **frame.f_locals}
    for node in (node for node in ast.walk(tree) if getattr(node, "lineno", 0) == line):
        match node:
            case ast.Constant(value) if value is ...:
                return f"Line {line} still has a ... in it. Put your own code in place of the dots."
            case ast.Name(name, ast.Load()) if values.get(name) is ...:
                return f"Line {line} uses {name}, which is still ... Fill in that gap first."
            case ast.BinOp(op=ast.BitXor()):
                return f"Line {line} has ^, which is not a power in Python. Write x ** 2, not x^2."
            case ast.BinOp(_, ast.Div(), ast.Call(ast.Name("len"), [ast.Name(name)])):
                if isinstance(items := values.get(name), list) and not items:
                    return f"{name} is empty. If it should hold your rounds, play some first."
            case ast.Call(ast.Name(name)) if hasattr(builtins, name):
                if not callable(values.get(name, getattr(builtins, name))):
                    return (
                        f"{name} is one of Python's functions, but “{name} = ” has put a value in "
                        f"its place. Give your variable another name. Then run  del {name}  once, "
                        "to get the function back."
                    )
    return ""
