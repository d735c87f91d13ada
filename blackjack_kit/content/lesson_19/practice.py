"""Practice questions."""

from math import ceil
from random import Random
from typing import NamedTuple

from blackjack_kit.authoring import RIGHT, Idea, Problem, Verdict, choice, number, task
from blackjack_kit.content.common import figure
from blackjack_kit.content.lesson_19.chi_square import CRITICAL, LEAST_EXPECTED, chi_square
from blackjack_kit.content.lesson_19.slips import expected_slips, statistic_slips

_ROUNDING = 0.015  # Room for parts that were each rounded to two places.


def _apart(right: float, slips: dict[str, float]) -> dict[str, float]:
    """Now and then a slip lands beside the answer, and could not be told from it."""
    return {why: wrong for why, wrong in slips.items() if abs(wrong - right) > 0.1}


@task("19.statistic", "Goodness of fit", idea=Idea.EVIDENCE, practice=True)
def goodness_of_fit(random: Random) -> Problem:
    shares = random.choice([(50, 30, 20), (50, 25, 25), (40, 40, 20), (60, 20, 20), (40, 35, 25)])
    total = random.choice([100, 200])
    expected = [total * share // 100 for share in shares]
    first, second = random.choice([-1, 1]) * random.randint(8, 14), random.randint(2, 9)
    gaps = [first, -second if first > 0 else second]
    gaps.append(-sum(gaps))
    observed = [e + gap for e, gap in zip(expected, gaps, strict=True)]
    statistic = chi_square(observed, expected)
    pairs = list(zip(observed, expected, strict=True))
    return number(
        "A maker says that {}% of its sweets are red, {}% green and {}% yellow. ".format(*shares)
        + "A random sample has {} red, {} green and {} yellow. ".format(*observed)
        + "What is χ², to two decimal places?",
        statistic,
        _apart(statistic, statistic_slips(observed, expected)),
        within=_ROUNDING,
        working="There are {} sweets, so the expected counts are {}, {} and {}.\n".format(
            total, *expected
        )
        + "".join(f"({o} − {e})² ÷ {e} = {(o - e) ** 2 / e:.3f}.\n" for o, e in pairs)
        + f"These add up to {statistic:.2f}.",
    )


@task("19.expected", "An expected count", idea=Idea.CHANCES, practice=True)
def an_expected_count(random: Random) -> Problem:
    total = random.choice([200, 250, 400, 500])
    row, column = random.randrange(60, 140, 10), random.randrange(40, 95, 5)
    expected = row * column / total
    both = round(expected) + random.choice([-4, -3, 3, 5, 7])
    table = [[both, row - both], [column - both, total - row - column + both]]
    return number(
        f"Of {total} parcels, {row} went by air and {column} were late. {both} of those that went "
        "by air were late. If lateness is independent of how a parcel goes, what is the expected "
        "count of late parcels that went by air?",
        expected,
        _apart(expected, expected_slips(table, 0, 0)),
        within=0.051,
        working="The expected count is row total × column total ÷ total.\n"
        f"{row} × {column} ÷ {total} = {expected:g}.",
    )


@task("19.freedom", "Degrees of freedom", idea=Idea.EVIDENCE, practice=True)
def degrees_of_freedom(random: Random) -> Problem:
    rows, columns = random.randint(3, 12), random.randint(3, 8)
    degrees = (rows - 1) * (columns - 1)
    return number(
        f"A large survey counts people by region and by favourite sport, with {rows} regions and "
        f"{columns} sports. How many degrees of freedom does a test of independence have?",
        degrees,
        {
            "That counts the cells. The totals fix the last in each row and column.": rows
            * columns,
            "One less than the cells is for goodness of fit. This is a two-way table.": (
                rows * columns - 1
            ),
        },
        working="The degrees of freedom are (rows − 1) × (columns − 1).\n"
        f"{rows - 1} × {columns - 1} = {degrees}.",
    )


@task("19.enough", "A big enough sample", idea=Idea.EVIDENCE, practice=True)
def a_big_enough_sample(random: Random) -> Problem:
    gold, silver, bronze = random.choice([1, 2, 5]), random.randint(6, 12), random.randint(15, 45)
    slots = gold + silver + bronze
    needed = ceil(LEAST_EXPECTED * slots / gold)
    return number(
        f"A prize wheel has {slots} equal slots: {bronze} bronze, {silver} silver and {gold} gold. "
        "You plan a goodness-of-fit test on the three colours. What is the smallest number of "
        "spins for which the table of critical values can be trusted?",
        needed,
        _apart(
            needed,
            {
                "The colours are not equally likely. Start from the rarest.": 3 * LEAST_EXPECTED,
                "Gold is rarer than silver, and every colour must reach the condition.": ceil(
                    LEAST_EXPECTED * slots / silver
                ),
                "That expects only one gold. Every expected count must be at least 5.": slots
                / gold,
                "That falls just short. Round the spins up.": LEAST_EXPECTED * slots // gold,
            },
        ),
        working=f"Every expected count must be at least {LEAST_EXPECTED}, and gold is the rarest.\n"
        f"Gold expects {gold}/{slots} of the spins, and {LEAST_EXPECTED} × {slots} ÷ {gold} = "
        f"{figure(LEAST_EXPECTED * slots / gold)}.\nSo it takes {needed} spins.",
    )


class _Study(NamedTuple):
    story: str
    degrees: int
    null: str
    otherwise: str


_STUDIES = [
    _Study(
        "An inspector draws {n} cards, putting each back, and counts the 13 ranks.",
        12,
        "the ranks are equally likely",
        "some ranks are likelier than others",
    ),
    _Study("A die is rolled {n} times.", 5, "the die is fair", "the die is biased"),
    _Study(
        "A poll asks {n} people, chosen at random from three age groups, if they want a new road.",
        2,
        "opinion is independent of age",
        "opinion is linked to age",
    ),
    _Study(
        "A shop sends {n} parcels by four couriers, and notes which are late.",
        3,
        "lateness is independent of the courier",
        "lateness is linked to the courier",
    ),
]


@task("19.meaning", "What the test shows", idea=Idea.EVIDENCE, practice=True)
def what_the_test_shows(random: Random) -> Problem:
    story, degrees, null, otherwise = random.choice(_STUDIES)
    critical, rejects = CRITICAL[degrees], random.random() < 0.5
    statistic = critical * (random.uniform(1.15, 1.8) if rejects else random.uniform(0.4, 0.85))
    evidence = f"There is evidence, at this level, that {otherwise}."
    too_little = f"There is not enough evidence that {otherwise}."
    options: dict[str, str | Verdict]
    if rejects:
        options = {
            evidence: RIGHT,
            too_little: "χ² is above the critical value, and luck alone seldom takes it there.",
            f"It is certain that {otherwise}.": (
                "When H₀ is true, luck still passes the critical value 1 time in 20."
            ),
            f"There is less than a 5% chance that {null}.": (
                "The 5% is how often a true H₀ is rejected. It is not the chance that H₀ is true."
            ),
            f"The counts are a good fit to the claim that {null}.": (
                "χ² measures how badly the counts fit. A big one means a poor fit."
            ),
        }
    else:
        options = {
            too_little: RIGHT,
            evidence: "χ² is below the critical value. It is p that must be small to reject H₀.",
            f"The test has shown that {null}.": (
                "Passing a test does not prove H₀. The sample may just be too small."
            ),
            f"There is a 95% chance that {null}.": (
                "The test begins by assuming H₀, so it cannot give the chance that H₀ is true."
            ),
            f"The counts differ from those expected, so {otherwise}.": Idea.LUCK.mistake(
                "Counts nearly always differ from those expected. These differ no more than luck "
                "often makes them."
            ),
        }
    return choice(
        f"{story.format(n=random.randrange(260, 800, 20))} H₀ says that {null}. χ² comes to "
        f"{statistic:.1f}, and the 5% critical value is {critical}. What can you conclude?",
        options,
        working=f"{statistic:.1f} is {'above' if rejects else 'below'} {critical}, so "
        + (
            "reject H₀.\nCounts like these would be rare if it were true. That is evidence against "
            "it, but not proof."
            if rejects
            else "do not reject H₀.\nLuck often gives counts like these. That does not prove H₀."
        ),
        shuffle=random,
    )
