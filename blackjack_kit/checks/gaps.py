"""Finding a ... that has been left in a function."""

import dis
import inspect
import linecache
import re
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

FILL_THE_GAP = "It still has a ... in it. Put your own code in place of the dots."
_TEXT_OR_COMMENT = re.compile(r"""".*?"|'.*?'|#.*""")


def uses_a_gap(function: Callable[..., Any]) -> bool:
    """As `hit = ...` does. Dots on a line of their own do nothing, so they may just be litter."""
    return any(_code_in(line) != "..." for line in _gaps(function).values())


def gap_lines(function: Callable[..., Any]) -> tuple[str, ...]:
    gaps = sorted(_gaps(function).items())
    return tuple(f"Dots on line {number}:  {line}".rstrip() for number, line in gaps)


def _gaps(function: Callable[..., Any]) -> dict[int, str]:
    """Python drops the dots of `if ...:`, and a function may have no source. So look at both."""
    found = {}
    for code in _parts(getattr(inspect.unwrap(function), "__code__", None)):
        for step in dis.get_instructions(code):
            if number := step.positions and step.positions.lineno:
                line = linecache.getline(code.co_filename, number).strip()
                if step.argval is ... or "..." in _code_in(line):
                    found[number] = line
    return found


def _parts(code: object) -> Iterator[CodeType]:
    """A comprehension may have code of its own."""
    if isinstance(code, CodeType):
        yield code
        for constant in code.co_consts:
            yield from _parts(constant)


def _code_in(line: str) -> str:
    return _TEXT_OR_COMMENT.sub("", line).strip()
