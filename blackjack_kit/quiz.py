"""What a quiz paper runs first, so that a student's Python reads an answer as marking will."""

import ast
import re
import sys
from collections.abc import Mapping

from blackjack_kit.typed.numbers import Typed, Unit, meanings
from blackjack_kit.typed.python import parsed

__all__ = ["read_answers"]

ANSWER_LINE = re.compile(r"(?m)^(answer_\d+) *=(?!=)([^#\n]*)")
LETTER = "letter"  # In place of a unit, for a question that is a choice.
_BARE_LETTER = re.compile(r"""[("'“”\u2018\u2019]*([a-z])[.)"'“”\u2018\u2019]*""", re.I | re.A)
ARITHMETIC = re.compile(r"[-+*/()\d.e ]+", re.A)


def read_answers(units: str) -> None:
    """From now on, a line such as `answer_1 = 62%` works, and says how it was read.

    units: a word for each question, in order: share, per_100, payout, amount or letter.
    """
    named = {f"answer_{n}": unit for n, unit in enumerate(units.split(), 1)}
    asked = {name: Unit[unit.upper()] for name, unit in named.items() if unit != LETTER}

    def as_python(line: re.Match[str]) -> str:
        if named.get(line[1]) == LETTER:
            return with_quotes(line)
        found, is_python = typed_in(line, asked)
        if is_python or not found:
            return line[0]
        others = [f"{other:g}" for other in found[1:] if not other.unlikely]
        words = f"{line[2].strip()} is read as {found[0]:g}."
        words += f" If you mean {others[0]}, type that." if others else ""
        return f"{line[1]} = {float(found[0])!r}; print({words!r})"

    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        shell.input_transformers_cleanup.append(
            lambda lines: [ANSWER_LINE.sub(as_python, line) for line in lines]
        )


def with_quotes(line: re.Match[str]) -> str:
    """`answer_1 = b` means the letter, though Python would look for a variable."""
    letter = _BARE_LETTER.fullmatch(line[2].strip())
    return f'{line[1]} = "{letter[1].lower()}"' if letter else line[0]


def typed_in(line: re.Match[str], units: Mapping[str, Unit]) -> tuple[list[Typed], bool]:
    """What an answer's line could mean, and whether Python can read it unaided.

    Later cells may calculate with it, so what Python can read keeps Python's value.
    """
    name, text, nodes = line[1], line[2].strip(), _nodes(line[0])
    uses_variables = sum(isinstance(node, ast.Name) for node in nodes) > 1
    is_python = bool(nodes and ARITHMETIC.fullmatch(text))
    if name not in units or uses_variables:
        return [], True
    try:
        return meanings(text, Unit.SHARE if is_python else units[name]), is_python
    except ValueError:
        return [], bool(nodes)


def _nodes(line: str) -> list[ast.AST]:
    """Its parts, or none if it is not Python."""
    return list(ast.walk(tree)) if (tree := parsed(line)) else []
