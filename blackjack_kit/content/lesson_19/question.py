"""The prediction."""

from math import exp, lgamma, log

import numpy as np

from blackjack_kit.authoring import RANKS, Estimate, Experiment, Question, share
from blackjack_kit.content.lesson_19.shoes import CARDS, HONEST, inspect

LOW, _INSPECTIONS = 85, 10_000
EACH = CARDS // len(RANKS)


def _poisson(count: int, mean: float) -> float:
    return exp(count * log(mean) - mean - lgamma(count + 1))


def _some_rank_is_low() -> float:
    """The counts behave as 13 independent Poisson counts would, given that they add up to CARDS."""
    one_rank = [_poisson(count, EACH) if count > LOW else 0 for count in range(CARDS + 1)]
    none_low = np.ones(1)  # By the total so far.
    for _ in RANKS:
        none_low = np.convolve(none_low, one_rank)[: CARDS + 1]
    return 100 * (1 - float(none_low[CARDS]) / _poisson(CARDS, CARDS))


def _inspect_honest_shoes(seed: int | None) -> Estimate:
    lowest = inspect(HONEST, CARDS, _INSPECTIONS, seed).min(axis=1)
    return share(int((lowest <= LOW).sum()), _INSPECTIONS).times(100)


LOW_COUNT = Question(
    "low count",
    f"Inspectors each draw {CARDS:,} cards from an honest shoe, and expect {EACH} of each rank. "
    f"How many inspectors in 100 find some rank that comes up only {LOW} times, or fewer?",
    _some_rank_is_low,
    experiment=Experiment(f"{_INSPECTIONS:,} inspections", _inspect_honest_shoes),
    unit="Inspectors in 100",
)
