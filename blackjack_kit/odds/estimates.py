"""A simulated figure with its 95% interval."""

import math
from collections.abc import Collection
from statistics import NormalDist, fmean
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2

    def times(self, factor: float) -> "Estimate":
        """The same in another unit. The factor is positive."""
        return Estimate(*(factor * figure for figure in self))

    def covers(self, truth: float) -> bool:
        return self.low <= truth <= self.high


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


def mean_of(sample: Collection[float]) -> Estimate:
    """The average of two or more independent results, with the variance taken from them."""
    mean = fmean(sample)
    variance = math.fsum((result - mean) ** 2 for result in sample) / (len(sample) - 1)
    return average(mean * len(sample), len(sample), variance)
