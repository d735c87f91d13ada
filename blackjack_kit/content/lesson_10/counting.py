"""The lesson's running count."""

from collections.abc import Iterable

LOW, MIDDLE, HIGH = range(2, 7), range(7, 10), range(10, 12)
GOOD_COUNT = 10  # The counter sits out until the count is this high.


def running_count(values: Iterable[int]) -> int:
    return sum((value in LOW) - (value in HIGH) for value in values)
