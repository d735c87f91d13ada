"""Reading Python without running it."""

import ast
from threading import Lock

# Python 3.11 can fail with a SystemError if two threads parse at once, as marking's do.
_ONE_AT_A_TIME = Lock()


def parsed(source: str) -> ast.Module | None:
    """None if it is not Python, or is nested too deeply to read."""
    try:
        with _ONE_AT_A_TIME:
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
