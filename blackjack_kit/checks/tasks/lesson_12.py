"""The mystery table."""

import math
from collections.abc import Callable
from itertools import product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    COMPLEMENT,
)
from blackjack_kit.checks.values import choice, number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.rules import CASINO
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.mystery import CLAIMED, SUSPECTS
from blackjack_kit.odds.strategies import mimic_dealer


@task(
    "How many standard errors?",
    "The standard error is about 1 / sqrt(rounds).",
    "Divide the gap by it.",
)
def task_1() -> Judge:
    gap, rounds = exact(CASINO, mimic_dealer).ev + 0.087, 10_000
    return number(
        gap * math.sqrt(rounds),
        {
            "That is the gap itself. Divide it by the standard error.": gap,
            "The square root is missing: the error is 1 / sqrt(rounds).": gap * rounds,
            "That counts whole margins, which are two standard errors each.": gap
            * math.sqrt(rounds)
            / 2,
        },
        within=0.15,
    )


@task(
    "Write p_value",
    "Count the honest results that are as low as the observed one, or lower.",
    "Divide by how many there are.",
)
def task_2() -> Judge:
    def share(honest: list[int], test: Callable[[int], bool]) -> float:
        return sum(map(test, honest)) / len(honest)

    samples = [[-12, -3, -8, 4, -8], [5, -20, 0, -7], list(range(-15, 5, 2))]
    return function(
        lambda honest, seen: share(honest, lambda net: net <= seen),
        product(samples, [-8, *range(-21, 7)]),
        {
            "A result exactly as bad counts too.": lambda h, seen: share(h, lambda net: net < seen),
            "That counts the better results. Low is bad here.": lambda h, seen: share(
                h, lambda net: net >= seen
            ),
            "That is a count. Divide by the number of results.": lambda h, seen: sum(
                net <= seen for net in h
            ),
        },
    )


@task(
    "What a p-value says",
    "What did we assume in order to work it out?",
    "It describes honest tables, not this one.",
)
def task_3() -> Judge:
    return choice(
        "b",
        {
            "a": "It was worked out by assuming honesty, so it cannot be the chance of honesty.",
            "c": "A p-value says how surprising a gap is, not how big it is.",
        },
    )


@task(
    "Name the change",
    "Work out the 95% interval first.",
    "Then find exact(rules, mimic_dealer).ev for each suspect. Which is inside?",
)
def task_4() -> Judge:
    measured, margin = -0.0712, 2 / math.sqrt(400_000)
    returns = [exact(rules, mimic_dealer).ev for rules in (CLAIMED, *SUSPECTS.values())]
    misses = {
        letter: f"That table's exact return is {'above' if ev > measured else 'below'} the 95% "
        "interval around the robot's."
        for letter, ev in zip("abcde", returns, strict=True)
        if abs(ev - measured) > margin
    }
    (right,) = set("abcde") - set(misses)
    return choice(right, misses)


@task(
    "False alarms",
    "Find the chance that all twelve pass.",
    "Independent chances multiply. Then take the opposite.",
)
def task_5() -> Judge:
    right = 1 - 0.95**12
    return number(
        right,
        {
            "Adding the chances counts twice the days with two alarms.": 12 * 0.05,
            "That is the chance for one table.": 0.05,
            COMPLEMENT: 1 - right,
        },
    )
