"""Amounts of chips. They are ints or Fractions, never floats, so 7½ is exactly 7½."""

from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational, Real

from blackjack_kit.engine.inputs import refusal

Chips = int | Fraction
MOST_CHIPS = 1_000_000_000


def tidy(amount: Chips) -> Chips:
    """A whole amount as an int, which prints as 10 rather than Fraction(10, 1)."""
    return amount.numerator if amount.denominator == 1 else amount


def exact_number(name: str, value: object, allowed: str) -> Chips:
    """Any finite number, exactly as it was written: 0.1 becomes one tenth, and 4/3 four thirds."""
    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise TypeError(refusal(name, allowed, value))
    if isinstance(value, Rational):
        return tidy(Fraction(int(value.numerator), int(value.denominator)))
    if not isfinite(value):
        raise ValueError(refusal(name, allowed, value))
    written = Fraction(str(float(value)))
    simple = written.limit_denominator(1000)
    return tidy(simple if float(simple) == float(value) else written)


def positive_chips(name: str, value: object) -> Chips:
    allowed = f"a number of chips above 0 and up to {MOST_CHIPS:,}, such as 10"
    amount = exact_number(name, value, allowed)
    if not 0 < amount <= MOST_CHIPS:
        raise ValueError(refusal(name, allowed, value))
    return amount


def chips_up_to(name: str, value: object, limit: Chips) -> Chips:
    allowed = f"a number of chips from 0 to {chips_text(limit)}"
    amount = exact_number(name, value, allowed)
    if not 0 <= amount <= limit:
        raise ValueError(refusal(name, allowed, value))
    return amount


def won_or_lost(amount: Chips, won: str = "won", lost: str = "lost") -> str:
    return f"{won} {chips_text(amount)}" if amount >= 0 else f"{lost} {chips_text(-amount)}"


def chips_text(amount: Chips, *, signed: bool = False) -> str:
    """An amount for people to read, still exact: 7½, 1.2 or 3 1/3."""
    sign = "−" if amount < 0 else "+" if signed and amount > 0 else ""
    whole, part = divmod(abs(Fraction(amount)), 1)
    if part == 0:
        return f"{sign}{whole:,}"
    if part == Fraction(1, 2):
        return f"{sign}{whole:,}½" if whole else f"{sign}½"
    if 1000 % part.denominator == 0:
        return f"{sign}{whole:,}.{int(part * 1000):03}".rstrip("0")
    return f"{sign}{whole:,} {part}" if whole else f"{sign}{part}"
