"""The exercises."""

import math
from collections.abc import Callable
from itertools import product

from blackjack_kit.authoring import (
    CASINO,
    RIGHT,
    Problem,
    Rules,
    Verdict,
    choice,
    exact,
    function,
    mimic_dealer,
    number,
    task,
)
from blackjack_kit.content.common import COMPLEMENT
from blackjack_kit.content.lesson_12.mystery import CLAIMED, SUSPECTS


@task(
    "12.1",
    "How many standard errors?",
    hints=["The standard error is about 100 / sqrt(rounds).", "Divide the gap by it."],
    label="warm-up",
)
def how_many_standard_errors() -> Problem:
    claim, measured, rounds = exact(CASINO, mimic_dealer).ev, -0.117, 2500
    gap = claim - measured
    return number(
        f"A table should return −{-100 * claim:.1f} chips per 100 bet. Over {rounds:,} rounds you "
        f"measure −{-100 * measured:.1f}. How many standard errors apart are those, as a positive "
        "number? One standard error is about 100 divided by the square root of the number of "
        "rounds.",
        gap * math.sqrt(rounds),
        {
            "That is the gap itself. Divide it by the standard error.": 100 * gap,
            "The square root is missing: the error is 100 / sqrt(rounds).": gap * rounds,
            "That counts whole margins, which are two standard errors each.": gap
            * math.sqrt(rounds)
            / 2,
        },
        within=0.15,
        steps="Subtract to find the gap, work out one standard error, and divide the gap by it.",
    )


@task(
    "12.2",
    "Write p_value",
    hints=[
        "Count the honest results that are as low as the observed one, or lower.",
        "Divide by how many results there are in all.\n"
        "as_bad = [result for result in honest if ...]\nreturn ...",
    ],
)
def write_p_value() -> Problem:
    def share(honest: list[int], test: Callable[[int], bool]) -> float:
        return sum(map(test, honest)) / len(honest)

    samples = [[-12, -3, -8, 4, -8], [5, -20, 0, -7], list(range(-15, 5, 2))]
    return function(
        "Write `p_value`. It gets a list of results from honest tables, and the result you "
        "observed. Return the share of the honest results that are as low as yours, or lower.",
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
    "12.3",
    "What a p-value says",
    hints=[
        "What did we assume in order to work it out?",
        "It describes honest tables, not this one.",
    ],
)
def what_a_p_value_says() -> Problem:
    return choice(
        "Your p-value is 0.02. What does that mean?",
        {
            "There is a 2% chance that the table is honest.": (
                "It was worked out by assuming honesty, so it cannot be the chance of honesty."
            ),
            "An honest table would do this badly, or worse, 2% of the time.": RIGHT,
            "The table is taking an extra 2% of every bet.": (
                "A p-value says how surprising a gap is, not how big it is."
            ),
        },
    )


@task(
    "12.4",
    "Name the change",
    hints=[
        "Work out the 95% interval first.",
        "Then find 100 * exact(rules, mimic_dealer).ev for each suspect. Which is inside?",
    ],
)
def name_the_change() -> Problem:
    measured, rounds = -0.0712, 400_000

    def reply(rules: Rules) -> str | Verdict:
        miss = exact(rules, mimic_dealer).ev - measured
        side = "above" if miss > 0 else "below"
        words = f"That table's exact return is {side} the 95% interval around the robot's."
        return words if abs(miss) > 2 / math.sqrt(rounds) else RIGHT

    tables = {"The table is honest": CLAIMED, **SUSPECTS}
    return choice(
        f"A robot using `mimic_dealer` plays {rounds:,} rounds at a table that claims `CASINO` "
        f"rules. Its return is −{-100 * measured:.2f} chips per 100 bet. Which explanation fits?",
        {f"{name}.": reply(rules) for name, rules in tables.items()},
    )


@task(
    "12.5",
    "False alarms",
    hints=[
        "Find the chance that all twelve pass.",
        "Independent chances multiply. Then take the opposite.",
    ],
    label="stretch",
)
def false_alarms() -> Problem:
    tables, alarm = 12, 0.05
    right = 1 - (1 - alarm) ** tables
    return number(
        f"An inspector tests {tables} tables, all of them honest. Each test has a {alarm:.0%} "
        "chance of a false alarm, independently of the others. What is the chance of at least "
        "one false alarm?",
        right,
        {
            "Adding the chances counts twice the days with two alarms.": tables * alarm,
            "That is the chance for one table.": alarm,
            COMPLEMENT: 1 - right,
        },
        steps="Find the chance that one table passes, then that all pass, then the opposite.",
    )
