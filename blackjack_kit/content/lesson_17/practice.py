"""Practice questions."""

from math import comb, sqrt
from random import Random
from typing import NamedTuple

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task
from blackjack_kit.content.common import COMPLEMENT, figure
from blackjack_kit.content.lesson_17.binomial import at_least_one, at_most, exactly

_MEAN_AS_CHANCE = Idea.AVERAGES.mistake("That is the mean number, which is not a chance.")


class _Setting(NamedTuple):
    chance: str  # With a place for the percentage.
    tries: str  # With a place for their number.
    successes: str
    source: str  # Whose word the percentage is.


_SETTINGS = [
    _Setting(
        "a card game deals a bonus hand in {}% of rounds",
        "You play {} rounds",
        "bonus hands",
        "A poster",
    ),
    _Setting("{}% of cereal boxes hold a prize", "You buy {} boxes", "prizes", "An advert"),
    _Setting(
        "{}% of a town's adults cycle to work",
        "You ask {} of them, picked at random",
        "cyclists",
        "A newspaper",
    ),
    _Setting(
        "{}% of a grower's seeds give a white flower",
        "You grow {} of them",
        "white flowers",
        "A catalogue",
    ),
]


def _story(random: Random, n: int, percent: int) -> str:
    setting = random.choice(_SETTINGS)
    return (
        f"Suppose that {setting.chance.format(percent)}. {setting.tries.format(n)}. Take them as "
        f"independent, and let X be the number of {setting.successes}."
    )


@task("17.some", "At least one", idea=Idea.CHANCES, practice=True)
def one_or_more(random: Random) -> Problem:
    n, percent = random.randint(3, 15), random.randint(2, 16)
    p = percent / 100
    none = exactly(0, n, p)
    return number(
        f"{_story(random, n, percent)} What is the chance that X is at least one, as a decimal?",
        at_least_one(n, p),
        {
            COMPLEMENT: none,
            _MEAN_AS_CHANCE: n * p,
            "That is exactly one. Two or more will do as well.": exactly(1, n, p),
        },
        working=f"One try fails with the chance 1 − {p:g} = {1 - p:g}.\n"
        f"All {n} fail with the chance {1 - p:g} to the power {n}, which is {none:.4f}.\n"
        f"At least one is the complement: 1 − {none:.4f} = {1 - none:.4f}.",
    )


@task("17.exactly", "Exactly so many", idea=Idea.CHANCES, practice=True)
def exactly_so_many(random: Random) -> Problem:
    n, percent = random.randint(5, 10), random.choice([15, 20, 25, 30, 35, 40, 45])
    k, p = random.randint(2, 4), percent / 100
    ways, right = comb(n, k), exactly(k, n, p)
    return number(
        f"{_story(random, n, percent)} What is P(X = {k}), as a decimal?",
        right,
        {
            "That is the chance of one way. Multiply it by the number of ways.": right / ways,
            f"The other tries must fail. Multiply by {1 - p:g} for each.": ways * p**k,
            f"Not all {n} tries fail: take the successes from that power.": right * (1 - p) ** k,
        },
        working=f"There are comb({n}, {k}) = {ways} ways to choose which tries succeed.\n"
        f"One way has the chance {p:g} to the power {k}, times {1 - p:g} to the power {n - k}. "
        f"That is {right / ways:.6f}.\n"
        f"Ways × the chance of one way: {ways} × {right / ways:.6f} = {right:.4g}.",
    )


@task("17.most", "At most so many", idea=Idea.CHANCES, practice=True)
def at_most_so_many(random: Random) -> Problem:
    n, percent = random.randint(6, 12), random.choice([10, 15, 20, 25, 30, 35])
    k, p = random.randint(1, 2), percent / 100
    parts, right = [exactly(count, n, p) for count in range(k + 1)], at_most(k, n, p)
    steps = [
        f"P(X = {count}) is comb({n}, {count}), times {p:g} to the power {count}, times {1 - p:g} "
        f"to the power {n - count}. That is {part:.4f}."
        for count, part in enumerate(parts)
    ]
    total = " + ".join(f"{part:.4f}" for part in parts)
    return number(
        f"{_story(random, n, percent)} What is P(X ≤ {k}), the chance of that many or fewer? "
        "Give a decimal.",
        right,
        {
            COMPLEMENT: 1 - right,
            f"That is exactly {k}. The lower counts are wanted too.": parts[-1],
            f"The sign ≤ includes {k} itself.": right - parts[-1],
            "X can be 0 as well.": right - parts[0],
        },
        working="\n".join([*steps, f"Any of those will do, so add: {total} is about {right:.3f}."]),
    )


@task("17.spread", "The standard deviation of a count", idea=Idea.MARGINS, practice=True)
def the_spread_of_a_count(random: Random) -> Problem:
    n, percent = 20 * random.randint(2, 25), 5 * random.randint(2, 9)
    p = percent / 100
    variance = n * p * (1 - p)
    return number(
        f"{_story(random, n, percent)} What is the standard deviation of X?",
        sqrt(variance),
        {
            "That is the variance. Take its square root.": variance,
            Idea.AVERAGES.mistake("That is the mean."): n * p,
            "The 1 − p is missing from under the square root.": sqrt(n * p),
        },
        within=0.02,
        working=f"X is binomial, with n = {n} and p = {p:g}.\n"
        f"Its variance is np(1 − p) = {n} × {p:g} × {1 - p:g} = {figure(variance)}.\n"
        f"The standard deviation is the square root of that: {sqrt(variance):.2f}.",
    )


@task("17.meaning", "None at all", idea=Idea.EVIDENCE, practice=True)
def none_at_all(random: Random) -> Problem:
    setting, percent = random.choice(_SETTINGS), random.choice([2, 4, 5, 10])
    is_rare = random.random() < 0.5
    mean = random.choice([5, 6] if is_rare else [1, 1.2])
    n = round(100 * mean / percent)
    none = f"{100 * exactly(0, n, percent / 100):.2g}%"
    doubt = "That would be rare if the claim were true, so there is good reason to doubt it."
    luck = "That could easily happen if the claim were true, so it is little reason to doubt it."
    if is_rare:
        right, wrong = (
            doubt,
            {luck: f"It could happen, but not easily: {none} of the time is rare."},
        )
    else:
        right, wrong = luck, {doubt: f"Something that happens {none} of the time is not rare."}
    return choice(
        f"{setting.source} claims that {setting.chance.format(percent)}. "
        f"{setting.tries.format(n)}, and find no {setting.successes}. If the claim is true, the "
        f"count is binomial, with a mean of {mean:g} and P(X = 0) = {none}. What should you "
        "conclude?",
        {
            right: RIGHT,
            **wrong,
            f"Now that you have found none, the chance that the claim is true is {none}.": (
                f"The {none} assumes that the claim is true. It is the chance of your result, and "
                "not the chance of the claim."
            ),
            f"With a mean of {mean:g}, you were bound to find some, so the claim must be false.": (
                Idea.AVERAGES.mistake(
                    "A mean is an average over many repeats. Some get more, and some get none."
                )
            ),
            "If the claim is true, your next tries are more likely to succeed, to even it out.": (
                Idea.LUCK.mistake(
                    "Independent tries have no memory. The next has the same chance as the first."
                )
            ),
        },
        working=f"Ask how often a true claim would give your result: {none} of the time.\n"
        + (
            "That is well under 1 time in 20. It is evidence against the claim, though not proof."
            if is_rare
            else "That is more than 1 time in 4. Luck explains it, though the claim is not proved."
        ),
        shuffle=random,
    )
