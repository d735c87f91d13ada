"""When a function's result counts as the one that was wanted."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from blackjack_kit.checks.value_judges import as_list, as_number
from blackjack_kit.engine.inputs import is_bool

_FLOAT32_ERROR = 1e-5  # Of the largest result. It allows for a few steps of arithmetic.


def same(given: Any, wanted: Any, within: float) -> bool:
    if is_bool(wanted):
        return is_bool(given) and bool(given) == bool(wanted)
    if (target := as_number(wanted)) is not None:
        value = as_number(given)
        return value is not None and abs(value - target) <= within
    if (items := as_list(wanted)) is not None:
        own = as_list(given)
        return (
            own is not None
            and len(own) == len(items)
            and all(same(a, b, within) for a, b in zip(own, items, strict=True))
        )
    if isinstance(wanted, Mapping):
        return (
            isinstance(given, Mapping)
            and given.keys() == wanted.keys()
            and all(same(given[key], wanted[key], within) for key in wanted)
        )
    return isinstance(given, type(wanted)) and bool(given == wanted)  # Text, a hand or the like.


def rounding_error(given: Any, wanted: Any, fewest_places: int = 3) -> float:
    """How far out some results may be, if all of them are rounded or are 32-bit floats.

    The rounding must leave two digits of the largest wanted result, or 0 would do for 0.0004.
    """
    values = list(_numbers(given))
    largest = max(map(abs, _numbers(wanted)), default=0)
    for places in range(fewest_places, 9):
        unit = 10.0**-places
        if largest >= 10 * unit and all(abs(round(v, places) - v) < 1e-12 for v in values):
            return unit / 2
    with np.errstate(over="ignore"):
        is_float32 = all(float(np.float32(value)) == value for value in values)
    return min(_FLOAT32_ERROR * largest, 0.0005) if is_float32 else 0


def _numbers(result: Any, depth: int = 3) -> Iterator[float]:
    if (number := as_number(result)) is not None:
        yield number
    elif depth:  # A list can hold itself.
        for item in result.values() if isinstance(result, Mapping) else as_list(result) or ():
            yield from _numbers(item, depth - 1)
