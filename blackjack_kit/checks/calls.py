"""Reading the `check` calls in a cell without running it.

They say which task a cell is for, and at which revision, even after Colab has removed a notebook's
metadata. A student's cell may not be valid Python, so each call is read by itself.
"""

import ast
import re
from itertools import islice
from typing import NamedTuple

from blackjack_kit.checks.task import tidy_id
from blackjack_kit.typed.python import parsed

_OPENING = re.compile(r"""\bcheck\(\s*(?:task_id\s*=\s*)?["']?([\w.-]*)""")
_MOST_BRACKETS, _LONGEST = 20, 2000


class CheckCall(NamedTuple):
    task: str  # Its tidy id, or else what was written.
    text: str  # The whole call.
    starts_line: bool  # As one that is handed out does.
    answer: str = ""  # The code for the answer, which is usually a name.
    using: str = ""
    revision: int = 1


def check_calls(source: str) -> list[CheckCall]:
    """Every one, even in a loop or a comment."""
    return [_read(opening) for opening in _OPENING.finditer(source)]


def cells_check(source: str) -> CheckCall | None:
    """The call that makes this cell a turn, or a task's check."""
    return next((call for call in check_calls(source) if call.starts_line and call.answer), None)


def without_check(source: str) -> str:
    call = cells_check(source)
    return (source.replace(call.text, "") if call else source).strip()


def _read(opening: re.Match[str]) -> CheckCall:
    source, start = opening.string, opening.start()
    task, starts_line = tidy_id(opening[1]) or opening[1], source[start - 1 : start] in ("", "\n")
    brackets = re.compile(r"\)").finditer(source, start, start + _LONGEST)
    for text in (source[start : bracket.end()] for bracket in islice(brackets, _MOST_BRACKETS)):
        match parsed(text):
            case ast.Module([ast.Expr(ast.Call(_, args, keywords))]):
                named = {given.arg: ast.unparse(given.value) for given in keywords}
                answer = ast.unparse(args[1]) if args[1:] else named.get("answer", "")
                revision = int(named["revision"]) if named.get("revision", "").isdecimal() else 1
                return CheckCall(task, text, starts_line, answer, named.get("using", ""), revision)
    return CheckCall(task, opening[0], starts_line)
