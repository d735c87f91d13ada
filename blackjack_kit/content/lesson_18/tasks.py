"""The exercises."""

from itertools import product
from statistics import NormalDist

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, function, number, task
from blackjack_kit.content.lesson_18 import slips
from blackjack_kit.content.lesson_18.games import BET, MU, SIGMA, above, bell_of

PARCELS, PARCEL_MEAN, PARCEL_SD, VAN_LIMIT = 100, 4.4, 5, 500  # For 18.3.
TARGET = 40  # For 18.4.


@task(
    "18.1",
    "A bad night",
    idea=Idea.MARGINS,
    hints=[
        "Start with the mean total. How many hundreds of chips have you bet?",
        "The total's standard deviation is 19 times the square root of the rounds.",
        "Then z = (total - mean) / sd. Both the total and the mean are negative.",
    ],
    label="warm-up",
)
def a_bad_night() -> Problem:
    rounds, mu, sigma, total = 25, -20 * 4 / 100, 19, -210
    bell = bell_of(rounds, mu, sigma)
    gap = total - bell.mean
    return number(
        "",
        bell.zscore(total),
        {
            slips.NO_MEAN: total / bell.stdev,
            slips.MEANS_SIGN: (total + bell.mean) / bell.stdev,
            slips.NOT_DIVIDED: gap,
            slips.NO_ROOT: gap / (rounds * sigma),
            slips.JUST_ONE: gap / sigma,
            Idea.UNITS.mistake("The table keeps 4 chips per 100 bet, and not 4 a round."): (
                bell_of(rounds, -4, sigma).zscore(total)
            ),
        },
        within=0.005,
        steps="Find the total's mean and standard deviation. Then subtract, and divide.",
    )


@task(
    "18.2",
    "Any total's tail",
    idea=Idea.CHANCES,
    hints=[
        "Make the bell for the total first. Its cdf gives the share below x.",
        "NormalDist takes the mean, and then the standard deviation.\n"
        "bell = NormalDist(..., ...)\nreturn 1 - ...",
    ],
)
def any_totals_tail() -> Problem:
    def right(x: float, n: int, mu: float, sigma: float) -> float:
        return above(bell_of(n, mu, sigma), x)

    return function(
        "",
        right,
        list(product([0, -45, 30], [100, 20, 1, 7], [MU, 2.5, 0], [SIGMA, 30])),
        {
            slips.OTHER_SIDE: lambda x, n, mu, sigma: 1 - right(x, n, mu, sigma),
            slips.NO_ROOT: lambda x, n, mu, sigma: above(NormalDist(n * mu, n * sigma), x),
            slips.JUST_ONE: lambda x, n, mu, sigma: above(NormalDist(n * mu, sigma), x),
            "That is the bell for one round. Make it for n.": lambda x, n, mu, sigma: right(
                x, 1, mu, sigma
            ),
            Idea.PYTHON.mistake("NormalDist takes the standard deviation, and not its square."): (
                lambda x, n, mu, sigma: above(NormalDist(n * mu, n * sigma**2), x)
            ),
            Idea.UNITS.mistake("That is out of 100. Return a chance, from 0 to 1."): (
                lambda x, n, mu, sigma: 100 * right(x, n, mu, sigma)
            ),
        },
    )


@task(
    "18.3",
    "An overloaded van",
    idea=Idea.CHANCES,
    hints=[
        "Each parcel is like one round. Find the mean and standard deviation of the whole load.",
        "Standardise the limit. You want the share of the bell above that z.",
    ],
    label="exam style",
)
def an_overloaded_van() -> Problem:
    load = bell_of(PARCELS, PARCEL_MEAN, PARCEL_SD)
    return number(
        "",
        above(load, VAN_LIMIT),
        {
            slips.OTHER_SIDE: load.cdf(VAN_LIMIT),
            slips.NO_ROOT: above(NormalDist(load.mean, PARCELS * PARCEL_SD), VAN_LIMIT),
            "That is the z-score. Now find the share above it.": load.zscore(VAN_LIMIT),
            "That counts both ends. A light load is no trouble.": 2 * above(load, VAN_LIMIT),
        },
        steps="Find the load's mean and standard deviation, then the share above the limit.",
    )


@task(
    "18.4",
    "Where to cut",
    idea=Idea.CHANCES,
    hints=[
        "The possible totals are 0, 20, 40, 60 and so on. Is the bar at 40 one that you want?",
        "Cut halfway between the last total that you leave out and the first that you want.",
    ],
)
def where_to_cut() -> Problem:
    def cut_at(cut: float) -> float:
        return 100 * above(bell_of(100), cut)

    return number(
        "",
        cut_at(TARGET - BET),
        {
            "A cut at 40 leaves out half of the bar at 40. Cut between two bars.": cut_at(TARGET),
            "A cut at 50 leaves out the bar at 40, which is wanted.": cut_at(TARGET + BET),
            "Half a chip would suit totals 1 apart. These are 20 apart.": cut_at(TARGET - 0.5),
            "Half a bet is not enough, since totals are two bets apart.": cut_at(TARGET - BET / 2),
            slips.OTHER_SIDE: 100 - cut_at(TARGET - BET),
        },
        within=0.06,  # It lets in a table of z to one decimal place.
        steps="Decide where to cut, and find the share of the bell above that, out of 100.",
        per_100=True,
    )


@task(
    "18.5",
    "When to trust the bell",
    idea=Idea.LUCK,
    hints=[
        "The central limit theorem asks for two things. One of them is many results.",
        "For each total, ask whether one result tells you anything about the others.",
    ],
)
def when_to_trust_the_bell() -> Problem:
    return choice(
        "",
        {
            "The flood claims from 20,000 homes that all stand beside one river.": (
                "There are plenty of homes, but one flood reaches them all. "
                "The claims are not independent."
            ),
            "The claims from 40 travellers on separate trips, who each claim 1 time in 200.": (
                "They are independent, but too few for something so lopsided. "
                "In most years the total is exactly 0."
            ),
            "The claims for 20,000 phones, of which about 1 in 20 is dropped each year.": RIGHT,
            "None of them, since most customers claim nothing and a few claim a lot.": (
                "Each claim is lopsided, but so was the long shot. Enough of them add up to a bell."
            ),
        },
    )


@task(
    "18.6",
    "How long until the house is safe?",
    idea=Idea.MARGINS,
    hints=[
        "After n rounds the house's mean is 1.29 * n, and its sd is 9.92 * n**0.5.",
        "Try values of n in a loop. Or set the mean equal to 3 sd, and divide by the root of n.",
    ],
    label="stretch",
)
def until_the_house_is_safe() -> Problem:
    root = 3 * SIGMA / -MU
    return number(
        "",
        round(root**2),
        {
            "That is the square root of the rounds. Square it.": root,
            "There the mean is one standard deviation. It must be three.": (root / 3) ** 2,
            "The 3 must be squared too, along with the rest.": root**2 / 3,
        },
        within=3.5,  # It lets in a root that was rounded to 23.
        steps="Write the mean and three standard deviations in terms of n, and make them equal.",
    )
