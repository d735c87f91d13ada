"""The exercises."""

from math import comb, perm, sqrt

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, function, number, task
from blackjack_kit.content.common import COMPLEMENT
from blackjack_kit.content.lesson_17.binomial import at_least_one, at_most, exactly
from blackjack_kit.content.lesson_17.evening import chance_of

SHORT_VISIT, ACE_UP = 10, 1 / 13
LONG_VISIT, FEW_TIES = 500, 20
PARCELS, LATE, TOO_MANY = 12, 0.15, 3


@task(
    "17.1",
    "The third rule",
    idea=Idea.CHANCES,
    hints=[
        "Start with the complement: no ace in any round.",
        f"One round has no ace with the chance 12/13. You need {SHORT_VISIT} of those in a row.",
    ],
    label="warm-up",
)
def the_third_rule() -> Problem:
    return number(
        "",
        at_least_one(SHORT_VISIT, ACE_UP),
        {
            COMPLEMENT: exactly(0, SHORT_VISIT, ACE_UP),
            Idea.AVERAGES.mistake(
                "That is the mean number of aces. It counts a visit with two aces twice."
            ): SHORT_VISIT * ACE_UP,
            "That is exactly one ace. Two or more will do as well.": exactly(
                1, SHORT_VISIT, ACE_UP
            ),
            "Put brackets round 12 / 13, or only the 13 is raised to the power.": (
                1 - 12 / 13**SHORT_VISIT
            ),
            "12/13 was rounded too early, and the power makes the error grow.": (
                1 - round(1 - ACE_UP, 2) ** SHORT_VISIT
            ),
        },
        within=0.005,
        steps="Find the chance of no ace in one round, then in all of them. Take that from 1.",
    )


@task(
    "17.2",
    "The formula as a function",
    idea=Idea.CHANCES,
    hints=[
        "It is the number of ways, times the chance of one way.",
        "One way has k successes, and n - k failures. A power of n - k needs brackets.",
        "Fill in the gaps:\n"
        "def exactly(k, n, p):\n"
        "    return comb(..., ...) * p ** ... * (1 - p) ** (...)",
    ],
)
def the_formula_as_a_function() -> Problem:
    return function(
        "",
        exactly,
        [(k, n, p) for n, p in ((3, 0.1), (4, 0.5), (1, 0.25), (9, 0.7)) for k in range(n + 1)],
        {
            "That is the chance of one way. Multiply it by the number of ways.": lambda k, n, p: (
                p**k * (1 - p) ** (n - k)
            ),
            "The other tries must fail. Multiply by 1 - p for each.": lambda k, n, p: (
                comb(n, k) * p**k
            ),
            "Only n - k of the tries fail, not all n.": lambda k, n, p: (
                comb(n, k) * p**k * (1 - p) ** n
            ),
            "Put brackets round n - k, or Python takes the power first.": lambda k, n, p: (
                comb(n, k) * p**k * (1 - p) ** n - k
            ),
            "The powers are swapped. p goes with the k successes.": lambda k, n, p: exactly(
                k, n, 1 - p
            ),
            "comb takes the number of tries first: comb(n, k).": lambda k, n, p: (
                comb(k, n) * p**k * (1 - p) ** (n - k)
            ),
            "That counts the same tries again in every order. Use comb.": lambda k, n, p: (
                perm(n, k) * p**k * (1 - p) ** (n - k)
            ),
        },
    )


@task(
    "17.3",
    "Give or take",
    idea=Idea.MARGINS,
    hints=[
        "First find the mean and the standard deviation, with n and p from the question.",
        "How far below the mean is the count? Divide that gap by the standard deviation.",
    ],
)
def give_or_take() -> Problem:
    p = chance_of("tie")
    mean, variance = LONG_VISIT * p, LONG_VISIT * p * (1 - p)
    gap = mean - FEW_TIES
    return number(
        "",
        gap / sqrt(variance),
        {
            "That divides by the variance. Take its square root first.": gap / variance,
            "That is the gap in ties. How many standard deviations is it?": gap,
            "That is the standard deviation. How many of those fit in the gap?": sqrt(variance),
            "The 1 − p is missing from under the square root.": gap / sqrt(mean),
            # This slip and the right answer agree to one decimal place.
            "Either that needs a second decimal place, or it divides the count itself. Divide "
            "the gap between the count and the mean.": FEW_TIES / sqrt(variance),
        },
        within=0.02,
        steps="Find np. Subtract the count, and divide by the square root of np(1 − p).",
    )


@task(
    "17.4",
    "Late parcels",
    idea=Idea.CHANCES,
    hints=[
        f"X is B({PARCELS}, {LATE}). Which counts are in the complement of “{TOO_MANY} or more”?",
        "Add the chances of exactly 0, 1 and 2. Take the total from 1.",
    ],
    label="exam style",
)
def late_parcels() -> Problem:
    fewer = at_most(TOO_MANY - 1, PARCELS, LATE)
    right, one_way_each = (
        1 - fewer,
        (LATE**k * (1 - LATE) ** (PARCELS - k) for k in range(TOO_MANY)),
    )
    return number(
        "",
        right,
        {
            COMPLEMENT: fewer,
            f"That is exactly {TOO_MANY}. Higher counts are wanted too.": exactly(
                TOO_MANY, PARCELS, LATE
            ),
            f"That is more than {TOO_MANY}. The sign ≥ includes {TOO_MANY} itself.": 1
            - at_most(TOO_MANY, PARCELS, LATE),
            "The complement also holds the day when none is late.": right
            + exactly(0, PARCELS, LATE),
            "Each count needs its number of ways, from comb.": 1 - sum(one_way_each),
        },
        within=0.001,
        steps="List the counts that are too low. Find the chance of each, add them, and take the "
        "total from 1.",
    )


@task(
    "17.5",
    "Is it binomial?",
    idea=Idea.CHANCES,
    hints=[
        "Hold each one against the lesson's four conditions.",
        "Is the number of tries fixed? Is each a plain yes or no? Does one change the next?",
    ],
)
def is_it_binomial() -> Problem:
    return choice(
        "",
        {
            "The number of rounds that you play until your first blackjack.": (
                "The number of tries is not fixed: it is the very thing that is being counted."
            ),
            "The number of aces in 13 cards, dealt from one deck with none put back.": (
                Idea.CARDS_LEFT.mistake(
                    "The tries are not independent. After four aces, a fifth is impossible."
                )
            ),
            "The number of hearts in 13 cards, each put back and shuffled in again.": RIGHT,
            "The number of cards that you hold, added up over 20 rounds.": (
                "A round gives 2, 3, 4 or more cards, and not just a success or a failure."
            ),
            "The number of wins in 10 rounds played well and 10 played badly.": (
                "The chance of a win is not the same in every round."
            ),
        },
    )
