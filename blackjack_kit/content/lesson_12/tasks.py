"""The exercises."""

import math
from collections.abc import Callable
from itertools import product

from blackjack_kit.authoring import (
    CASINO,
    RIGHT,
    Idea,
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

SHORT_RETURN, SHORT_ROUNDS = -0.117, 2500  # For 12.1. A return is per chip bet.
LONG_RETURN, LONG_ROUNDS = -0.0712, 400_000  # For 12.4.
TABLES, FALSE_ALARM = 12, 0.05  # For 12.5.


@task(
    "12.1",
    "How many standard errors?",
    idea=Idea.EVIDENCE,
    hints=["The standard error is about 100 / sqrt(rounds).", "Divide the gap by it."],
    label="warm-up",
)
def how_many_standard_errors() -> Problem:
    gap, rounds = exact(CASINO, mimic_dealer).ev - SHORT_RETURN, SHORT_ROUNDS
    return number(
        "",
        gap * math.sqrt(rounds),
        {
            "That is the gap itself. Divide it by the standard error.": 100 * gap,
            Idea.MARGINS.mistake(
                "The square root is missing: the error is 100 / sqrt(rounds)."
            ): gap * rounds,
            Idea.MARGINS.mistake(
                "That counts whole margins, which are two standard errors each."
            ): gap * math.sqrt(rounds) / 2,
        },
        within=0.15,
        steps="Subtract to find the gap, work out one standard error, and divide the gap by it.",
    )


@task(
    "12.2",
    "Write p_value",
    idea=Idea.EVIDENCE,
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
        "",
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
    idea=Idea.EVIDENCE,
    hints=[
        "What did we assume in order to work it out?",
        "It describes honest tables, not this one.",
    ],
)
def what_a_p_value_says() -> Problem:
    return choice(
        "",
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
    idea=Idea.EVIDENCE,
    hints=[
        "Work out the 95% interval first.",
        "Then find 100 * exact(rules, mimic_dealer).ev for each suspect. Which is inside?",
    ],
)
def name_the_change() -> Problem:
    def reply(rules: Rules) -> str | Verdict:
        miss = exact(rules, mimic_dealer).ev - LONG_RETURN
        side = "above" if miss > 0 else "below"
        words = f"That table's exact return is {side} the 95% interval around the robot's."
        return words if abs(miss) > 2 / math.sqrt(LONG_ROUNDS) else RIGHT

    tables = {"The table is honest": CLAIMED, **SUSPECTS}
    return choice("", {f"{name}.": reply(rules) for name, rules in tables.items()})


@task(
    "12.5",
    "False alarms",
    idea=Idea.EVIDENCE,
    hints=[
        "Find the chance that all twelve pass.",
        "Independent chances multiply. Then take the opposite.",
    ],
    label="stretch",
)
def false_alarms() -> Problem:
    right = 1 - (1 - FALSE_ALARM) ** TABLES
    return number(
        "",
        right,
        {
            Idea.CHANCES.mistake(
                "Adding the chances counts twice the days with two alarms."
            ): TABLES * FALSE_ALARM,
            "That is the chance for one table.": FALSE_ALARM,
            COMPLEMENT: 1 - right,
        },
        steps="Find the chance that one table passes, then that all pass, then the opposite.",
    )
