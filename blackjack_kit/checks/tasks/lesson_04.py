"""How many rounds are enough?"""

import math
import statistics
from collections.abc import Callable
from itertools import product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    STAKE_AS_WINNINGS,
)
from blackjack_kit.checks.values import number, simulated
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.strategies import mimic_dealer

_UNWEIGHTED = "The results are being averaged as if equally likely. Multiply each by its chance."
_NO_ROOT = "The square root is missing: the error shrinks as 1 / sqrt(rounds)."


@task(
    "An expected value",
    "Multiply each net by its chance.",
    "A loss is −1, so that part is negative.",
)
def task_1() -> Judge:
    table = {1: 0.4, 0: 0.1, -1: 0.5}
    right = sum(net * chance for net, chance in table.items())
    return number(
        right, {_UNWEIGHTED: 0, STAKE_AS_WINNINGS: right + 1, "The losses are missing.": 0.4}
    )


@task(
    "Any expected value", "Loop with: for net, chance in payouts.items().", "Add up net * chance."
)
def task_2() -> Judge:
    def mean(payouts: dict[float, float]) -> float:
        return statistics.fmean(list(payouts), list(payouts.values()))

    games = [
        exact(rules, always_insure=insure).payouts
        for rules in (HOUSE, CASINO)
        for insure in (False, True)
    ]
    tables = [{1: 0.25, -1: 0.75}, {35: 0.025, -1: 0.975}, {2: 0.5, 0: 0.25, -3: 0.25}, {5: 1.0}]
    return function(
        mean,
        [(table,) for table in tables]
        + [({float(n): p for n, p in game.items()},) for game in games],
        {
            _UNWEIGHTED: lambda payouts: statistics.fmean(payouts),
            "There is no need to divide: the chances already add up to 1.": lambda p: (
                mean(p) / len(p)
            ),
        },
    )


@task(
    "Your own simulator",
    "Follow the lesson's recipe: do it once, repeat it, summarise.",
    "Use Table(HOUSE, ante=1, strategies={0: bold}), and average 10,000 nets.",
)
def task_3() -> Judge:
    # Its return is far enough from the usual strategies' for 10,000 rounds to tell them apart.
    def bold(total: int, soft: bool, upcard: int) -> bool:
        return total < 19

    odds = exact(HOUSE, bold)
    return simulated(
        odds.ev,
        {
            "That is the total. Divide by the number of rounds.": 10_000 * odds.ev,
            "That looks like chips with an ante of 10. Use ante=1.": 10 * odds.ev,
            "That is the share of wins, not the average net.": odds.win,
            "That is too kind. Is it the HOUSE table, and is bold in the seat?": exact(
                HOUSE, mimic_dealer
            ).ev,
        },
        odds.variance,
        trials=10_000,
    )


@task(
    "Fix the interval",
    "Try it on 100 rounds, and compare with the lesson's table.",
    "x ** 0.5 is a square root.",
)
def task_4() -> Judge:
    def interval(margin: Callable[[int], float]) -> Callable[[float, int], tuple[float, float]]:
        return lambda mean, rounds: (mean - margin(rounds), mean + margin(rounds))

    return function(
        interval(lambda rounds: 2 / math.sqrt(rounds)),
        product([0, -0.13, 0.05], [100, 400, 2500, 10_000]),
        {
            "That is one standard error each way. A 95% interval needs two.": interval(
                lambda n: n**-0.5
            ),
            _NO_ROOT: interval(lambda rounds: 1 / rounds),
            "The 2 belongs outside the square root.": interval(lambda n: math.sqrt(2 / n)),
        },
        starter=interval(lambda rounds: 2 / rounds),
        within=0.0045,  # So that 1.96 passes as well as 2.
    )


@task(
    "How many is enough?",
    "You need 2 / sqrt(rounds) = 0.005.",
    "Find sqrt(rounds) first, then square it.",
)
def task_5() -> Judge:
    root = 2 / 0.005
    return number(
        root**2,
        {
            "That is about the square root of the answer.": root,
            "That allows one standard error, not two.": root**2 / 4,
        },
        within=0.07 * root**2,  # Room for 1.96, and for the true spread of a round.
    )
