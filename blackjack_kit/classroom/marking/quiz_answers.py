"""A quiz's answers as they were typed. Python drops the 0 of 0.30, and cannot read 31% at all."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress

from blackjack_kit.checks.verdict import Problem
from blackjack_kit.quiz import ANSWER_LINE, ARITHMETIC, typed_in, with_quotes
from blackjack_kit.typed.letters import read_letter
from blackjack_kit.typed.numbers import Typed, Unit, meanings


class AnswerLines:
    """Notes each `answer_1 = ...` before a paper is run, and reads its final value afterwards."""

    def __init__(self, problems: Mapping[str, Problem]) -> None:
        self._problems = problems  # By the variable that holds the answer.
        self._typed: list[tuple[str, float, str]] = []  # Variable, value when run, and text.

    def as_python(self, source: str) -> str:
        return ANSWER_LINE.sub(self._note, source)

    def _note(self, line: re.Match[str]) -> str:
        if line[1] in self._problems and self._problems[line[1]].options:
            return with_quotes(line)
        units = {name: problem.unit for name, problem in self._problems.items()}
        found, is_python = typed_in(line, units)
        if not found:
            return line[0]
        self._typed.append((line[1], float(found[0]), line[2].strip()))
        return line[0] if is_python else f"{line[1]} = {float(found[0])!r}"

    def read(self, name: str, value: float | str | None) -> tuple[float | str | None, str]:
        """The answer, and what to ask the teacher if it may or may not be right."""
        problem = self._problems[name]
        if problem.options:
            with suppress(ValueError):
                return read_letter(str(value or ""), problem.options), ""
            return None, ""

        def is_right(number: Typed) -> bool:
            return problem.judge(number).state == "right"

        text = self._text(name, value)
        try:
            first, *others = meanings(text, problem.unit) if text else _worked_out(value)
        except ValueError:
            return value if isinstance(value, float) else None, ""
        if is_right(first):
            return first, ""
        if problem.judge(first).state == "not attempted":
            return first, f"{first:g} could be the answer rounded, or a known mistake."
        # A paper asks for Python, where 6/100 is 0.06. With a decimal comma, so is 0,06.
        with suppress(ValueError):
            code = text.replace(",", ".")
            if ARITHMETIC.fullmatch(code) and is_right(plain := meanings(code, Unit.SHARE)[0]):
                return plain, ""
        for other in filter(is_right, others):
            meant = f"{other:g}" if text else f"{other:#.2g}"
            return first, f"“{text or value}” is right if it means {meant}, and not otherwise."
        return first, ""

    def _text(self, name: str, value: float | str | None) -> str:
        """What was typed to give this value, or "" if code worked it out."""
        if not isinstance(value, float):
            return value or ""
        texts = [text for n, ran, text in self._typed if n == name and math.isclose(ran, value)]
        return texts[-1] if texts else ""


def _worked_out(value: object) -> list[Typed]:
    """A float does not say how far it was rounded: round(10 / 33, 2) gives 0.3."""
    if not isinstance(value, float):
        raise ValueError("There is no number.")
    shown, padded = (meanings(f"{value:{form}}", Unit.SHARE)[0] for form in (".12g", "#.2g"))
    return [shown, padded] if padded == shown else [shown]
