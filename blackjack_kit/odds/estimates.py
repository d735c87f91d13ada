"""A simulated figure with its 95% interval."""

import math
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def give_or_take(value: float, margin: float) -> Estimate:
    return Estimate(value, value - margin, value + margin)


def share(successes: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest for few trials and for shares near 0 or 1."""
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    spread = successes * (trials - successes) / trials + Z**2 / 4
    margin, value = Z * math.sqrt(spread) / (trials + Z**2), successes / trials
    return Estimate(value, min(value, centre - margin), max(value, centre + margin))


def average(total: float, rounds: int, variance: float) -> Estimate:
    """The average of independent rounds whose variance is known."""
    return give_or_take(total / rounds, Z * math.sqrt(variance / rounds))
