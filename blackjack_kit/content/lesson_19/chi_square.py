"""The chi-square statistic, and the table that an exam gives for it."""

from collections.abc import Sequence

LEVEL = 0.05
# {degrees of freedom: the value that luck passes 5% of the time}, from a printed table.
CRITICAL = {1: 3.84, 2: 5.99, 3: 7.81, 4: 9.49, 5: 11.07, 6: 12.59, 12: 21.03}
LEAST_EXPECTED = 5  # The table is trusted only when every expected count is this big.

Counts = Sequence[float]


def chi_square(observed: Counts, expected: Counts) -> float:
    return sum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True))


def evenly(observed: Counts) -> list[float]:
    """The expected counts, if every kind is equally likely."""
    return [sum(observed) / len(observed)] * len(observed)


def against_even(observed: Counts) -> float:
    return chi_square(observed, evenly(observed))


def cells(table: Sequence[Counts]) -> list[float]:
    return [count for row in table for count in row]


def column_totals(table: Sequence[Counts]) -> list[float]:
    return [sum(column) for column in zip(*table, strict=True)]


def if_independent(table: Sequence[Counts]) -> list[float]:
    """The expected counts, row by row."""
    total = sum(cells(table))
    return [sum(row) * column / total for row in table for column in column_totals(table)]


def against_independence(table: Sequence[Counts]) -> float:
    return chi_square(cells(table), if_independent(table))


def freedom(table: Sequence[Counts]) -> int:
    return (len(table) - 1) * (len(table[0]) - 1)
