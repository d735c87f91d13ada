"""Numbers as people type them, read in the unit that was asked for."""

import re
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from fractions import Fraction

from blackjack_kit.engine.inputs import either, quoted
from blackjack_kit.typed.arithmetic import DECIMAL, MIXED, calculate, decimal
from blackjack_kit.typed.wording import bare

_LONGEST, _LARGEST = 100, 10**15
_ONE = rf"[-+]? ?(?:{MIXED}|{DECIMAL})"
_PART_OF = re.compile(rf"(?P<part>{_ONE}|\d+/\d+) ?(?:%|in (?P<whole>{DECIMAL})|/ ?100)")
_RATIO = re.compile(rf"({DECIMAL}) ?(?::|to) ?({DECIMAL})")
_RANGE = re.compile(rf"({DECIMAL}) ?- ?({DECIMAL})")
_NO_SUM = re.compile(r"\d+/\d+/\d+|\d{4}-\d\d-\d\d|\(\d+\)")  # Dates, and an accountant's loss.
_THREE_PLACES = re.compile(r"(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![\d.,e])")


class Unit(Enum):
    """What a question asks for, with some ways to type it."""

    SHARE = "a fraction, a decimal or a percentage: 4/13, 0.31 or 31%"
    PER_100 = "a number or a calculation: 7.5, 7.5 in 100 or 100 * 3/40"
    PAYOUT = "a number or a payout: 1.2 or 6:5"
    AMOUNT = "a number or a calculation: 12, 7.5 or 3 * 40"


class Typed(float):
    """One thing that a text could mean."""

    exact: Fraction
    step: Fraction  # What its last digit is worth: 1/100 for 0.30, and 0 for a calculation.
    unlikely: bool

    def __new__(
        cls, exact: Fraction, step: Fraction = Fraction(0), unlikely: bool = False
    ) -> "Typed":
        if abs(exact) > _LARGEST:
            raise OverflowError
        number = super().__new__(cls, exact)
        number.exact, number.step, number.unlikely = exact, step, unlikely
        return number

    def times(self, scale: Fraction | int, unlikely: bool = False) -> "Typed":
        return Typed(self.exact * scale, self.step * scale, unlikely)


class Unclear(ValueError):
    """A number that could be meant in more than one way. The message asks which."""


def read_number(text: str, unit: Unit, fits: Callable[[Typed], bool] = lambda _: True) -> Typed:
    """What the text means. An unlikely meaning is asked about only if it alone `fits`."""
    first, *others = meanings(text, unit)
    rivals = [other for other in others if not other.unlikely or (fits(other) and not fits(first))]
    if rivals:
        options = either([f"{number:g}" for number in (first, *rivals)])
        raise Unclear(f"{quoted(text)} could mean {options}. Which do you mean?")
    return first


def meanings(text: str, unit: Unit) -> list[Typed]:
    """All that the text could mean, with the plainest first."""
    if not text.strip():
        raise ValueError("The box is empty.")
    if len(text) > _LONGEST:
        raise ValueError(f"{quoted(text)} is too long to be read as a number.")
    try:
        found = _equation(plain := bare(text), unit)
    except SyntaxError:
        raise ValueError(f"{quoted(text)} is not a number.") from None
    except ZeroDivisionError:
        raise ValueError(f"{quoted(text)} divides by 0.") from None
    except OverflowError:
        raise ValueError(f"{quoted(text)} has too many digits to work out.") from None
    # Much of the world swaps the point and the comma. 5.099 is seldom meant so, but 1.000 often is.
    if marked := _THREE_PLACES.findall(plain):
        unlikely = not any(mark == "." and end.endswith("0") for _, mark, end in marked)
        swapped = _THREE_PLACES.sub(lambda n: n[1] + ("," if n[2] == "." else ".") + n[3], plain)
        with suppress(SyntaxError, ArithmeticError, Unclear):
            if (other := _equation(swapped, unit)[0]) not in found:
                found.append(other.times(1, unlikely))
    return found


def _equation(text: str, unit: Unit) -> list[Typed]:
    """In 4/13 = 0.31, the most exact side counts, so long as the others agree with it."""
    sides = [_side(bare(side), unit) for side in text.split("=")]
    best, *others = sorted(sides, key=lambda side: side[0].step)
    agreed = [
        number
        for number in best
        if not number.unlikely and all(_agree(number, side[0]) for side in others)
    ]
    if not agreed:
        raise Unclear(f"The sides of {quoted(text)} do not agree. Which do you mean?")
    return best if agreed[0] is best[0] else agreed


def _agree(number: Typed, rounded: Typed) -> bool:
    gap = abs(number.exact - rounded.exact)
    return gap == 0 or gap < min(rounded.step, abs(number.exact) / 2)


def _side(text: str, unit: Unit) -> list[Typed]:
    if part_of := _PART_OF.fullmatch(text):
        return _part_of(part_of, unit)
    if ratio := _RATIO.fullmatch(text):
        if unit is not Unit.PAYOUT:
            raise SyntaxError
        won, staked = _number(ratio[1]), _number(ratio[2])
        return [won if staked.exact == 1 else Typed(won.exact / staked.exact)]
    if (ends := _RANGE.fullmatch(text)) and decimal(ends[1]) < decimal(ends[2]):
        raise Unclear(f"{quoted(text)} could be a range or a subtraction. Which number is it?")
    number = _number(text)
    if unit is Unit.PER_100 and "/" in text and 0 < abs(number) <= 1:
        return [number, number.times(100)]  # 1/2 is half of one, or half of the hundred.
    return [number]


def _part_of(written: re.Match[str], unit: Unit) -> list[Typed]:
    """6%, 6/100, 6 in 100 or 1 in 13."""
    part, whole = _number(written["part"]), calculate(written["whole"] or "100")
    share = part.times(1 / whole) if whole == 100 else Typed(part.exact / whole)
    if unit is Unit.SHARE:
        return [share]
    if unit is not Unit.PER_100:
        return [share, part] if share != part else [part]  # 90 out of 300 may be a count of 90.
    if written[0].endswith(("/100", "/ 100")):  # It may be the last step of a calculation.
        return [part, Typed(share.exact, unlikely=True)]
    return [share.times(100)]


def _number(text: str) -> Typed:
    if _NO_SUM.fullmatch(text):
        raise SyntaxError
    exact = calculate(text)
    if not re.fullmatch(DECIMAL, digits := text.lstrip("+- ")):
        return Typed(exact)
    return Typed(exact, Fraction(10) ** int(decimal(digits).as_tuple().exponent))
