"""The lesson's "Your turn" cells."""

from math import sqrt
from statistics import NormalDist
from typing import Any

from blackjack_kit.authoring import (
    RIGHT,
    Idea,
    Problem,
    Verdict,
    as_list,
    conclusive,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.common import figure
from blackjack_kit.content.lesson_18 import slips
from blackjack_kit.content.lesson_18.games import (
    BET,
    LONG_SHOT,
    MU,
    SIGMA,
    above,
    bell_of,
    blackjack,
)
from blackjack_kit.content.verdicts import telling

YEAR = 1_000_000  # The house's rounds.
_FEWEST_ROUNDS = 10
_PLAY_FIRST = "Play your 20 rounds at the table first, then run this cell again."
_HALF_A_CHIP = "Half a chip would suit totals that are 1 apart. These are 20 apart."
_HALF_A_BET = "Half a bet is not enough, since the totals are two bets apart."


def _both(first: Problem, second: Problem, names: str) -> Problem:
    """Ask for a list of two numbers. Feedback is about the first that is wrong."""

    def judge(answer: object) -> Verdict:
        given = as_list(answer) or []
        if len(given) != 2:
            return Verdict("not yet", f"Give check both of your figures, as {names}.")
        if any(each is ... for each in given):
            return Verdict("not attempted", "Replace each ... with your answer, and run it again.")
        verdicts = first.judge(given[0]), second.judge(given[1])
        return next((verdict for verdict in verdicts if verdict.state != "right"), RIGHT)

    return Problem("", judge)


@task(
    "18.a",
    "The middle and width of a total",
    idea=Idea.MARGINS,
    hints=[
        "In the table, what is each figure in the first row multiplied by, for 4, 9 and 25 rounds?",
        "One is multiplied by the rounds, and the other by their square root. 25**0.5 is 5.",
    ],
)
def middle_and_width() -> Problem:
    bell = bell_of(100)
    mean = number(
        "",
        bell.mean,
        {
            "That is one round's mean. Every round adds that much.": MU,
            "The mean grows with the rounds themselves, and not with their root.": 10 * MU,
        },
        within=0.5,
        steps="For the mean, see what 4, 9 and 25 rounds do to one round's mean.",
    )
    deviation = number(
        "",
        bell.stdev,
        {
            slips.NO_ROOT: 100 * SIGMA,
            slips.JUST_ONE: SIGMA,
            slips.OF_AN_AVERAGE: SIGMA / 10,
            "Four times the rounds does not give four times the width. Compare 1 round with 4.": (
                4 * bell_of(25).stdev
            ),
        },
        within=0.25,
        steps="Your mean is right. For sd, see what 4, 9 and 25 rounds do to one round's.",
    )

    return _both(mean, deviation, "[mean, sd]")


@task(
    "18.b",
    "Your own z-score",
    idea=Idea.MARGINS,
    hints=[
        "The mean and standard deviation are for your own number of rounds, and not for 100.",
        "Subtract first, in brackets, and then divide.\n"
        "my_mean = rounds * ...\nmy_sd = sigma * ...\nz = (total - ...) / ...",
    ],
)
def your_own_z_score(using: Any) -> Problem:
    rounds, total = len(using), float(sum(row.net for row in using))
    if rounds < _FEWEST_ROUNDS:
        return not_ready(_PLAY_FIRST)
    bell = bell_of(rounds)
    z, gap = bell.zscore(total), total - bell.mean
    mistakes = {
        slips.NO_MEAN: total / bell.stdev,
        slips.MEANS_SIGN: (total + bell.mean) / bell.stdev,
        slips.NOT_DIVIDED: gap,
        slips.NO_ROOT: gap / (rounds * SIGMA),
        slips.JUST_ONE: gap / SIGMA,
        "mu and sigma are for one round. Find the mean and sd of your total first.": (
            (total - MU) / SIGMA
        ),
        Idea.PYTHON.mistake("A square root needs two stars, as in 25**0.5."): (
            gap / (SIGMA * rounds / 2)
        ),
        Idea.PYTHON.mistake("Python divides before it subtracts. Put brackets round the top."): (
            total - bell.mean / bell.stdev
        ),
    }
    if rounds != 100:
        mistakes["That is the bell for 100 rounds. Use your own rounds."] = bell_of(100).zscore(
            total
        )
    steps = "Find the mean and sd for your rounds. Take the mean from your total, and divide by sd."
    problem = number("", z, mistakes, within=0.006, steps=steps)
    found = (
        f"Your total of {figure(total)} is {abs(z):.2f} standard deviations "
        f"{'above' if z > 0 else 'below'} a perfect player's mean, so z = {figure(z)}."
    )
    return telling(conclusive(problem, "Play one more round, then run this cell again."), found)


@task(
    "18.c",
    "Ahead, by the bell",
    idea=Idea.CHANCES,
    hints=[
        "Ahead means above 0. What share of the bell lies below 0?",
        "The rest of the bell is above it.\nbelow = bell.cdf(...)\nin_100 = 100 * (...)",
    ],
)
def ahead_by_the_bell() -> Problem:
    bell = bell_of(100)
    right = 100 * above(bell, 0)
    return number(
        "",
        right,
        {
            slips.OTHER_SIDE: 100 - right,
            "That is the share below 0, out of 1. You want the rest, out of 100.": bell.cdf(0),
            "cdf gives a share of 1. Take it from 1, in brackets, before you multiply by 100.": (
                100 - bell.cdf(0)
            ),
            "That is the z-score of 0. Now find the share of the bell above it.": bell.zscore(0),
            "That is everyone above the mean, which is a loss. Ahead means above 0.": 50,
            "That counts both ends of the bell. Only the upper end is ahead.": 2 * right,
            "You may be a step ahead of us. For now, cut the bell at 0.": 100 * above(bell, BET),
        },
        within=0.05,
        steps="Find the share below 0, take it from 1, and multiply by 100.",
        per_100=True,
    )


@task(
    "18.d",
    "A better cut",
    idea=Idea.CHANCES,
    hints=[
        "Which is the first bar that is really ahead? Where is its left edge?",
        "That edge is halfway between the last total that you leave out and the first you want.",
    ],
)
def a_better_cut() -> Problem:
    cut = number(
        "",
        BET,
        {
            "A cut at 0 takes in half of the bar at 0, and those players are level.": 0,
            "A cut at 20 leaves out half of the bar at 20, who are ahead.": 2 * BET,
            "A cut at −10 takes in the whole bar at 0, who are only level.": -BET,
            _HALF_A_CHIP: 0.5,
            _HALF_A_BET: BET / 2,
        },
        steps="For the cut, find where the last bar that is not ahead meets the first that is.",
    )
    right = 100 * above(bell_of(100), BET)
    in_100 = number(
        "",
        right,
        {
            slips.OTHER_SIDE: 100 - right,
            "That is still the share above 0. Use your new cut.": 100 * above(bell_of(100), 0),
        },
        within=0.05,
        steps="Your cut is right. Find the share of the bell above it, out of 100.",
        per_100=True,
    )
    return _both(cut, in_100, "[cut, in_100]")


@task(
    "18.g",
    "Evenings worse than yours",
    idea=Idea.CHANCES,
    hints=[
        "Totals are 20 apart. Which is the best total that is still worse than yours?",
        "Cut halfway between that total and yours. This time you want the share below.\n"
        "my_cut = total - ...\nworse_in_100 = 100 * my_bell.cdf(...)",
    ],
)
def evenings_worse_than_yours(using: Any) -> Problem:
    rounds, total = len(using), float(sum(row.net for row in using))
    if rounds < _FEWEST_ROUNDS:
        return not_ready(_PLAY_FIRST)
    cut = number(
        "",
        total - BET,
        {
            "A cut at your total takes in half of your own bar, and they are not worse.": total,
            "That takes in the whole of your own bar. Cut at its other edge.": total + BET,
            "That is the middle of the next bar down, so half of it is left out.": total - 2 * BET,
            _HALF_A_CHIP: total - 0.5,
            _HALF_A_BET: total - BET / 2,
        },
        steps=f"Your total is {figure(total)}. Cut where its bar meets the next one down.",
    )
    bell = bell_of(rounds)
    right = 100 * bell.cdf(total - BET)
    in_100 = number(
        "",
        right,
        {
            "That is the share above your cut. Worse evenings are below it.": 100 - right,
            "That is the share below your total. Use your cut.": 100 * bell.cdf(total),
            "That is the bell for 100 rounds. Use my_bell.": 100 * bell_of(100).cdf(total - BET),
        },
        within=0.05,
        steps="Your cut is right. Find the share of my_bell below it, out of 100.",
        per_100=True,
    )
    exactly = sum(chance for end, chance in blackjack().totals(rounds).items() if end < total)
    found = (
        f"By the bell, {right:.1f} perfect players in 100 do worse than your total of "
        f"{figure(total)} in {rounds} rounds. The exact answer is {100 * exactly:.1f}."
    )
    return telling(_both(cut, in_100, "[my_cut, worse_in_100]"), found)


@task(
    "18.e",
    "The house's bad year",
    idea=Idea.MARGINS,
    hints=[
        "The house wins what the players lose, so its mean is positive. Its sd is the same.",
        "Find both for a million rounds. Then take three standard deviations from the mean.",
    ],
)
def the_houses_bad_year() -> Problem:
    year = bell_of(YEAR, -MU)
    return number(
        "",
        year.mean - 3 * year.stdev,
        {
            "That is an average year. Take three standard deviations from it.": year.mean,
            "That is one standard deviation below. Go down three.": year.mean - year.stdev,
            "That is a very good year for the house. Go the other way.": year.mean + 3 * year.stdev,
            Idea.PAYOUTS.mistake("That is the players' side. The house's mean is positive."): (
                -year.mean - 3 * year.stdev
            ),
            slips.NO_ROOT: year.mean - 3 * SIGMA * YEAR,
            slips.JUST_ONE: year.mean - 3 * SIGMA,
        },
        within=1500,  # It lets in three figures, and the unrounded mean.
        steps="Find the house's mean and sd for a million rounds, then go three sd below the mean.",
    )


@task(
    "18.f",
    "A bell that has not arrived",
    idea=Idea.CHANCES,
    hints=[
        "Make the bell as before, from the long shot's mean and standard deviation, for 20 rounds.",
        "This time you want the share below.\ntoo_soon = NormalDist(20 * ..., ... * 20**0.5)",
    ],
)
def a_bell_that_has_not_arrived() -> Problem:
    bell, lowest = LONG_SHOT.bell(20), -20 * BET
    right = 100 * bell.cdf(lowest)
    return number(
        "",
        right,
        {
            slips.OTHER_SIDE: 100 - right,
            slips.NO_ROOT: 100 * NormalDist(bell.mean, bell.stdev * sqrt(20)).cdf(lowest),
            "That is the bell for 100 rounds of blackjack. Make a new one.": (
                100 * bell_of(100).cdf(lowest)
            ),
            "That is how many really are. Now see what the bell says.": 0,
            "That is the bell for one round. Make it for 20.": 100 * LONG_SHOT.bell(1).cdf(lowest),
        },
        within=0.5,  # The lesson gives the answer as a whole number.
        steps="Find the mean and sd for 20 rounds, then the share below −200, out of 100.",
        per_100=True,
    )
