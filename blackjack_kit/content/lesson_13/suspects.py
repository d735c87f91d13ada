"""An honest table, one table for each house rule, and Bayes' rule to choose among them."""

from collections.abc import Mapping
from functools import cache
from math import comb

from blackjack_kit.authoring import CASINO, exact, mimic_dealer

Chances = Mapping[str, float]  # By the suspect's name.

HONEST, TIES, PAYOUT, INSURANCE = "honest", "ties lose", "pays 1:1", "no insurance"
_CASINO = CASINO.replace(shuffle="machine")  # So that the rounds are independent.
SUSPECTS = {
    HONEST: _CASINO,
    TIES: _CASINO.replace(ties="house"),
    PAYOUT: _CASINO.replace(blackjack_pays="1:1"),
    INSURANCE: _CASINO.replace(insurance=False),
}
PRIOR = {HONEST: 0.5, TIES: 0.3, PAYOUT: 0.2}
EVEN = dict.fromkeys(SUSPECTS, 1 / len(SUSPECTS))
TOWN, LOST, SAFE = {HONEST: 0.95, TIES: 0.05}, 60, 40  # The prediction's case.


@cache
def chance_lost(suspect: str) -> float:
    """That a robot which copies the dealer loses chips in one round."""
    return exact(SUSPECTS[suspect], mimic_dealer).payouts[-1]


def chance_of_run(suspect: str, lost: int, safe: int) -> float:
    """Of one particular order of lost and safe rounds."""
    return chance_lost(suspect) ** lost * (1 - chance_lost(suspect)) ** safe


def weigh(prior: Chances, likelihood: Chances) -> dict[str, float]:
    return {name: prior[name] * likelihood[name] for name in prior}


def update(prior: Chances, likelihood: Chances) -> dict[str, float]:
    weights = weigh(prior, likelihood)
    return {name: weight / sum(weights.values()) for name, weight in weights.items()}


def after_run(prior: Chances, lost: int, safe: int) -> dict[str, float]:
    return update(prior, {name: chance_of_run(name, lost, safe) for name in prior})


def p_value(lost: int, safe: int) -> float:
    """How often an honest table makes the robot lose this many of the rounds, or more."""
    rounds = lost + safe
    return sum(
        comb(rounds, n) * chance_of_run(HONEST, n, rounds - n) for n in range(lost, rounds + 1)
    )
