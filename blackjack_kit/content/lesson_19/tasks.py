"""The exercises."""

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, function, number, task
from blackjack_kit.content.lesson_19.chi_square import (
    CRITICAL,
    Counts,
    against_even,
    against_independence,
    cells,
    chi_square,
    evenly,
    if_independent,
)
from blackjack_kit.content.lesson_19.slips import (
    BY_OBSERVED,
    NOT_DIVIDED,
    NOT_SQUARED,
    statistic_slips,
)

SUITS = [29, 14, 21, 16]  # For 19.1.
TRAVEL = {"Walk": [8, 42], "Bus": [28, 72], "Car": [4, 46]}  # Late, and on time: 19.3 and 19.4.
TIP_OFF = [54, 49, 55, 46, 58, 50, 47, 56, 51, 41, 36, 43, 38]  # Ace to king, for 19.5.
GROUPED = [sum(TIP_OFF[9:]), sum(TIP_OFF[:9])]  # Worth ten, and the rest.
GROUPED_EXPECTED = [sum(TIP_OFF) * 4 / 13, sum(TIP_OFF) * 9 / 13]


@task(
    "19.1",
    "Four suits",
    idea=Idea.EVIDENCE,
    hints=[
        "An honest shoe shares the cards equally among the four suits.",
        "For each suit, square the gap and divide by the expected count. Then add the four.",
    ],
    label="warm-up",
)
def four_suits() -> Problem:
    return number(
        "",
        against_even(SUITS),
        statistic_slips(SUITS, evenly(SUITS)),
        within=0.02,
        steps="Find the expected count, then add up (O − E)² ÷ E for the four suits.",
    )


@task(
    "19.2",
    "Write chi_square",
    idea=Idea.PYTHON,
    hints=[
        "Go through the places 0, 1, 2 and so on. At each, take one count from each list.",
        "Collect a part for each place, and return their sum.\n"
        "parts = []\nfor place in range(len(observed)):\n"
        "    gap = observed[place] - ...\n    parts.append(...)\nreturn ...",
    ],
)
def write_chi_square() -> Problem:
    def total(observed: Counts, expected: Counts) -> float:
        return chi_square(observed, expected)

    return function(
        "",
        total,
        [
            ([14, 6], [10, 10]),
            ([25, 15], [30, 10]),
            ([15, 6, 11, 8], [10, 10, 10, 10]),
            ([7, 90, 33], [10, 80, 40]),
            ([20, 5, 25], [20, 5, 25]),
            ([20, 20], [30, 10]),
            ([31, 9, 22, 18, 20], [25, 12.5, 25, 12.5, 25]),
            (TIP_OFF, evenly(TIP_OFF)),
        ],
        {
            NOT_SQUARED: lambda os, es: sum((o - e) / e for o, e in zip(os, es, strict=True)),
            NOT_DIVIDED: lambda os, es: statistic_slips(os, es)[NOT_DIVIDED],
            BY_OBSERVED: lambda os, es: chi_square(es, os),
            "That expects the same count everywhere. Use the list of expected counts.": (
                lambda os, _: against_even(os)
            ),
        },
    )


@task(
    "19.3",
    "Late for school",
    idea=Idea.EVIDENCE,
    hints=[
        "Add up the rows and columns first. Each cell expects row total × column total ÷ total.",
        "There are six parts to add, as the pupils who were on time count too.",
    ],
    label="exam style",
)
def late_for_school() -> Problem:
    table = list(TRAVEL.values())
    observed, expected = cells(table), if_independent(table)
    return number(
        "",
        against_independence(table),
        statistic_slips(observed, expected)
        | {
            "That has only the late pupils. Add the parts for all six cells.": chi_square(
                observed[::2], expected[::2]
            ),
            "That expects the same count in every cell. Use the totals.": against_even(observed),
        },
        within=0.03,
        steps="Find the six expected counts from the totals, then add up (O − E)² ÷ E.",
    )


@task(
    "19.4",
    "State the conclusion",
    idea=Idea.EVIDENCE,
    hints=[
        "The degrees of freedom are (rows − 1) × (columns − 1), leaving out any totals.",
        "Compare your χ² with that critical value. Then ask what a survey can show, and what not.",
    ],
)
def state_the_conclusion() -> Problem:
    return choice(
        "",
        {
            f"χ² is below {CRITICAL[5]}, so there is not enough evidence of a link.": (
                "That is the value for 6 − 1 = 5 degrees of freedom. A two-way table has "
                "(rows − 1) × (columns − 1)."
            ),
            f"χ² is above {CRITICAL[2]}, so taking the bus makes pupils late.": (
                "The test finds a link, and not its cause. Perhaps those who take the bus live "
                "further away."
            ),
            f"χ² is above {CRITICAL[2]}, so there is evidence that the two are linked.": (RIGHT),
            f"χ² is above {CRITICAL[2]}, so there is evidence that the two are independent.": (
                "H₀ says that they are independent, and a big χ² is evidence against H₀."
            ),
            f"The test cannot be used, as only {TRAVEL['Car'][0]} who came by car were late.": (
                "The condition is about the expected counts, and not the observed ones. What does "
                "that cell expect?"
            ),
        },
    )


@task(
    "19.5",
    "A sharper question",
    idea=Idea.EVIDENCE,
    hints=[
        "Add the counts of 10, J, Q and K to make one group. The other nine ranks make the other.",
        "An honest shoe puts 4/13 of the cards in the first group, and 9/13 in the second.",
    ],
    label="stretch",
)
def a_sharper_question() -> Problem:
    return number(
        "",
        chi_square(GROUPED, GROUPED_EXPECTED),
        statistic_slips(GROUPED, GROUPED_EXPECTED)
        | {
            Idea.CHANCES.mistake(
                "The two groups are not equally likely. One has 4 of the 13 ranks."
            ): against_even(GROUPED),
            "That is only the first group's part. Add the other group's.": chi_square(
                GROUPED[:1], GROUPED_EXPECTED[:1]
            ),
            "That keeps all 13 ranks apart. Merge them into two groups.": against_even(TIP_OFF),
        },
        within=0.02,
        steps="Find each group's observed and expected count, then add the two parts.",
    )
