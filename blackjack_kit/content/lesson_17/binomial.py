"""The chance of each count, when a try is repeated."""

from math import comb


def exactly(k: int, n: int, p: float) -> float:
    """The chance of k successes in n independent tries, each with the chance p."""
    return comb(n, k) * p**k * (1 - p) ** (n - k)


def at_most(k: int, n: int, p: float) -> float:
    return sum(exactly(count, n, p) for count in range(k + 1))


def at_least_one(n: int, p: float) -> float:
    return 1 - (1 - p) ** n
