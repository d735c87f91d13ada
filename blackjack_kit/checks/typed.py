"""Numbers as people type them: 4/13, 0.31, 31%, 0,31 or 1,000."""

import re
from decimal import Decimal

from blackjack_kit.engine.inputs import quoted

_THOUSANDS = r"[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?"
_NUMBER = rf"{_THOUSANDS}|\d*[.,]\d+|\d+"
_TYPED = re.compile(rf"([-+]?) ?({_NUMBER})\.?(?: ?(?:/|in) ?({_NUMBER}))? ?(%?)", re.A)
_LONGEST = 40


class Typed(float):
    """A number that knows how far its last digit may have been rounded."""

    slack = 0.0


def read_number(text: str, per_100: bool = False) -> Typed:
    """A comma is a decimal point, except in the likes of 1,000. 31% is 0.31, or 31 `per_100`."""
    match = _TYPED.fullmatch(" ".join(re.sub("[−–]", "-", text[:_LONGEST]).split()))
    if not match or text[_LONGEST:].strip() or (match[3] and not _decimal(match[3])):
        raise ValueError(
            f"{quoted(text)} is not a number." if text.strip() else "The box is empty."
        )
    sign, top, bottom, percent = match.groups()
    written = _decimal(top).scaleb(-2 if percent and not per_100 else 0)
    number = Typed((-1 if sign == "-" else 1) * written / _decimal(bottom or "1"))
    _, digits, place = written.as_tuple()
    if not bottom and len(digits) >= 2:
        number.slack = 10.0 ** int(place) / 2
    return number


def _decimal(text: str) -> Decimal:
    grouped = re.fullmatch(_THOUSANDS, text)
    return Decimal(re.sub("[, ]", "", text) if grouped else text.replace(",", "."))


def rounds_to(exact: float, answer: object) -> bool:
    """0.31 will do for 4/13, but 38 will not do for 37.5, which is short enough to type."""
    needs_rounding = abs(round(exact, 2) - exact) > 1e-9
    return (
        isinstance(answer, Typed) and needs_rounding and abs(answer - exact) <= answer.slack * 1.001
    )
