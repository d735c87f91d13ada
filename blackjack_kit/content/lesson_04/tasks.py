"""The exercises."""

import math
import statistics
from collections.abc import Callable
from itertools import product
from typing import Any

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    Idea,
    Problem,
    Verdict,
    as_number,
    exact,
    function,
    mimic_dealer,
    number,
    simulated,
    task,
)

from .question import EVEN

CHANCES = {1: 0.4, 0: 0.1, -1: 0.5}
BOLD_ROUNDS = 10_000
WANTED_MARGIN = 0.005

_UNWEIGHTED = "The results are being averaged as if equally likely. Multiply each by its chance."
# Adding the losses and counting the stake both lead to 0.9.
_LOSS_ADDED = (
    "A loss nets −1, so its part is negative. And the chip that you bet is not counted as winnings."
)
_MIXED_UNITS = Idea.UNITS.mistake(
    "That mixes two units. Use 2 with chips per round, or 200 with chips per 100 bet."
)
_NO_ROOT = "The square root is missing: the error shrinks as 1 / √rounds."


# Its return is far enough from the usual strategies' for 10,000 rounds to tell them apart.
def bold(total: int, soft: bool, upcard: int) -> bool:
    return total < 19


def _fault_in(nets: Any, rounds: int, average: float) -> str:
    """Why these nets are not the work behind this average, if they are not."""
    try:
        values = [as_number(net) for net in nets]
    except TypeError:
        return (
            "Show your work: keep every round's net in a list called nets. A name made inside a "
            "function stays inside it, so make the list outside any def."
        )
    if len(values) != rounds:
        return f"nets should hold {rounds:,} nets, one for each round. It holds {len(values):,}."
    if not set(values) <= {1, -1}:
        return "At the HOUSE table, with an ante of 1, every net is 1 or −1. Some of yours are not."
    if abs(statistics.fmean(filter(None, values)) - average) > 0.0005:
        return "That is not the average of your nets. Divide their sum by how many there are."
    return ""


@task(
    "04.1",
    "An expected value",
    idea=Idea.AVERAGES,
    hints=["Multiply each net by its chance.", "A loss is −1, so that part is negative."],
    label="warm-up",
)
def an_expected_value() -> Problem:
    right = sum(net * chance for net, chance in CHANCES.items())
    return number(
        "",
        right,
        {_UNWEIGHTED: 0, _LOSS_ADDED: right + 1, "The losses are missing.": CHANCES[1]},
        steps="Multiply each net in the table by the chance below it, and add the three.",
    )


@task(
    "04.2",
    "Any expected value",
    idea=Idea.AVERAGES,
    hints=[
        "Keep a running total, and add net * chance to it for each pair.",
        "Fill in the gaps:\n"
        "def expected_value(payouts):\n"
        "    value = 0\n"
        "    for net, chance in payouts.items():\n"
        "        value = ...\n"
        "    return ...",
    ],
)
def any_expected_value() -> Problem:
    def mean(payouts: dict[float, float]) -> float:
        return statistics.fmean(list(payouts), list(payouts.values()))

    games = [
        exact(rules, always_insure=insure).payouts
        for rules in (HOUSE, CASINO)
        for insure in (False, True)
    ]
    tables = [{1: 0.25, -1: 0.75}, {35: 0.025, -1: 0.975}, {2: 0.5, 0: 0.25, -3: 0.25}, {5: 1.0}]
    return function(
        "",
        mean,
        [(table,) for table in tables]
        + [({float(n): p for n, p in game.items()},) for game in games],
        {
            _UNWEIGHTED: lambda payouts: statistics.fmean(payouts),
            "There is no need to divide: the chances already add up to 1.": lambda p: (
                mean(p) / len(p)
            ),
            "That is the last pair alone. Add each net × chance to a running total.": lambda p: (
                math.prod(list(p.items())[-1])
            ),
        },
    )


@task(
    "04.3",
    "Your own simulator",
    idea=Idea.AVERAGES,
    hints=[
        "Follow the lesson's recipe: do it once, repeat it, summarise.",
        "Make one table, and deal at it again and again.\n"
        "table = Table(HOUSE, ante=1, strategies={0: bold})\n"
        "nets = [... for _ in range(10000)]\n"
        "average = ...",
    ],
)
def your_own_simulator(using: Any = None) -> Problem:
    odds = exact(HOUSE, bold)
    loose = simulated(
        "",
        odds.ev,
        {
            "That is the total. Divide by the number of rounds.": BOLD_ROUNDS * odds.ev,
            Idea.UNITS.mistake("That looks like chips with an ante of 10. Use ante=1."): 10
            * odds.ev,
            "That is the share of wins, not the average net.": odds.win,
            "That is too kind. Is it the HOUSE table, and is bold in the seat?": exact(
                HOUSE, mimic_dealer
            ).ev,
        },
        variance=odds.variance,
        trials=BOLD_ROUNDS,
        steps="Seat bold at a HOUSE table, list the nets of 10,000 rounds, and take their mean.",
    )

    def judge(answer: object) -> Verdict:
        """Luck needs so much room that a guess would fit, so the nets must bear the answer out."""
        verdict, average = loose.judge(answer), as_number(answer)
        if verdict.state != "right" or using is None or average is None:
            return verdict
        fault = _fault_in(using, BOLD_ROUNDS, average)
        return Verdict("not yet", fault, diagnosis=fault) if fault else verdict

    return Problem("", judge)


@task(
    "04.4",
    "Fix the interval",
    idea=Idea.MARGINS,
    hints=[
        "Try it on 100 rounds, and compare with the lesson's table.",
        "x ** 0.5 is a square root. Fill in the gap:\n"
        "def interval(average, rounds):\n"
        "    margin = 2 / ...\n"
        "    return average - margin, average + margin",
    ],
)
def fix_the_interval() -> Problem:
    def interval(margin: Callable[[int], float]) -> Callable[[float, int], tuple[float, float]]:
        return lambda mean, rounds: (mean - margin(rounds), mean + margin(rounds))

    return function(
        "",
        interval(lambda rounds: 2 / math.sqrt(rounds)),
        # Only a few rounds can tell √rounds from √(rounds − 1).
        product([0, -0.13, 0.05], [100, 400, 2500, 9]),
        {
            "That is one standard error each way. A 95% interval needs two.": interval(
                lambda n: n**-0.5
            ),
            _NO_ROOT: interval(lambda rounds: 1 / rounds),
            Idea.UNITS.mistake(
                "That margin is in chips per 100 bet. Here it is in chips per round: use 2."
            ): interval(lambda n: 200 / math.sqrt(n)),
            "The 2 belongs outside the square root.": interval(lambda n: math.sqrt(2 / n)),
            "Use all the rounds. Taking 1 off belongs to estimating a standard deviation from a "
            "sample, and here we know that it is about 1 bet.": interval(
                lambda n: 2 / math.sqrt(n - 1)
            ),
        },
        starter=interval(lambda rounds: 2 / rounds),
        within=0.015,  # So that 1.96 passes as well as 2.
    )


@task(
    "04.5",
    "How many is enough?",
    idea=Idea.MARGINS,
    hints=["You need 2 / √rounds = 0.005.", "Find √rounds first, then square it."],
    label="stretch",
)
def how_many_is_enough() -> Problem:
    def worked_with(errors: float, spread: float) -> Problem:
        root = errors * spread / WANTED_MARGIN
        return number(
            "",
            root**2,
            {
                "That allows one standard error, not two.": root**2 / errors**2,
                _MIXED_UNITS: (100 * root) ** 2,
            },
            within=0.003 * root**2,
            steps="Write 2 / √rounds = 0.005. Solve it for √rounds, and square that.",
        )

    # A careful learner may use 1.96 for 2, or a round's true standard deviation for 1.
    spreads = [1, 0.95, *(math.sqrt(o.variance) for o in (exact(HOUSE), exact(EVEN, mimic_dealer)))]
    ways = [worked_with(errors, spread) for errors in (2, 1.96) for spread in spreads]

    def judge(answer: object) -> Verdict:
        if abs((as_number(answer) or 0) - 2 / WANTED_MARGIN) <= 25:
            why = "That is about the square root of the answer."
            return Verdict("not yet", why, diagnosis=why)
        verdicts = [way.judge(answer) for way in ways]
        return max(verdicts, key=lambda v: (v.state == "right", bool(v.diagnosis)))

    return Problem("", judge)
