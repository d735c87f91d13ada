"""Checks on the values people type. Each error names the value and what is allowed."""

import math
from collections.abc import Sequence
from numbers import Real
from reprlib import Repr

_short = Repr()
_short.maxstring = _short.maxother = 60


def quoted(value: object) -> str:
    """A repr short enough for an error message."""
    try:
        return _short.repr(value)
    except ValueError:  # Python will not print an int of thousands of digits.
        return "a number that long"


def refusal(name: str, allowed: str, value: object) -> str:
    return f"{name} must be {allowed}, not {quoted(value)}."


def either(options: Sequence[str], last: str = "or") -> str:
    """["a", "b", "c"] becomes "a, b or c"."""
    return f" {last} ".join(filter(None, [", ".join(options[:-1]), *options[-1:]]))


def one_of(name: str, value: object, options: Sequence[str]) -> str:
    allowed = either([f'"{option}"' for option in options])
    if not isinstance(value, str):
        raise TypeError(refusal(name, allowed, value))
    word = value.strip().lower()
    if word not in options:
        raise ValueError(refusal(name, allowed, value))
    return word


def is_bool(value: object) -> bool:
    """True for Python's bools and NumPy's, without importing NumPy."""
    return type(value).__name__ in ("bool", "bool_")


def true_or_false(name: str, value: object) -> bool:
    if not is_bool(value):
        raise TypeError(refusal(name, "True or False", value))
    return bool(value)


def whole_number(name: str, value: object, low: int, high: int, allowed: str = "") -> int:
    """`value` as an int. A float counts if it is whole, so 1e6 is a million."""
    allowed = allowed or f"a whole number from {low:,} to {high:,}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(refusal(name, allowed, value))
    if value < low or not value <= high or value % 1 != 0:  # NaN fails the middle test.
        raise ValueError(refusal(name, allowed, value))
    return int(math.floor(value))  # noqa: RUF046 (NumPy's floor is not an int)


def seed_or_none(seed: object) -> int | None:
    if seed is None:
        return None
    return whole_number("seed", seed, 0, 2**128, "None or a whole number from 0 to 2**128")
