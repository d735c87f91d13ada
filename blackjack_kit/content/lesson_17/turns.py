"""The lesson's "Your turn" cells."""

from itertools import product
from math import comb
from typing import Any

from blackjack_kit.authoring import (
    Idea,
    Problem,
    Verdict,
    as_list,
    conclusive,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.lesson_17.binomial import at_least_one, at_most, exactly
from blackjack_kit.content.lesson_17.evening import ROUNDS, chance_of, chance_of_blackjack
from blackjack_kit.content.verdicts import telling

THREE_ROUNDS = ["".join(letters) for letters in product("NB", repeat=3)]
SAM_TIES = 3
WINS = "win", "blackjack"
_PLAY_FIRST = f"Finish your {ROUNDS} rounds at the table, then run this cell again."


def _count(history: Any, *outcomes: str) -> int:
    return sum(row.outcome in outcomes for row in history[:ROUNDS])


def _fault_in(answer: object) -> str:
    """Why this is not the sample space for three rounds, or "" if it is."""
    items = as_list(sorted(answer, key=str) if isinstance(answer, set) else answer)
    if items is None or not all(isinstance(item, str) for item in items):
        return 'Give a list in square brackets, with each outcome in quotes: ["NNN", "NNB"].'
    outcomes = [item.upper().replace(" ", "") for item in items]
    if not set(outcomes) <= set(THREE_ROUNDS):
        return "Each outcome needs three letters, each a B or an N, and a comma before the next."
    if twice := [outcome for outcome in outcomes if outcomes.count(outcome) > 1]:
        return f"{twice[0]} is there more than once. List each outcome once."
    if len(outcomes) == len(THREE_ROUNDS):
        return ""
    if sorted(outcome.count("B") for outcome in outcomes) == [0, 1, 2, 3]:
        return (
            "The order matters: a blackjack in round 1 is not the same outcome as one in round 3."
        )
    return "Some are missing. Each outcome for two rounds can go on in two ways."


@task(
    "17.a",
    "List the sample space",
    idea=Idea.CHANCES,
    hints=[
        "Take each outcome for two rounds. Write it once with N on the end, and once with B.",
        'The first two, from "NN", are done. Carry on with "NB":\n'
        'three_rounds = ["NNN", "NNB", ...]',
    ],
)
def list_the_sample_space() -> Problem:
    def judge(answer: object) -> Verdict:
        if why := _fault_in(answer):
            return Verdict("not yet", why, diagnosis=why)
        return Verdict("right", "That is all eight. How many of them have no blackjack?")

    return Problem("", judge)


@task(
    "17.b",
    "At least one blackjack",
    idea=Idea.CHANCES,
    hints=[
        "An evening with no blackjack is N, and then N, twenty times over.",
        "Follow the example, with a different power:\nnone = (1 - p) ** ...",
    ],
)
def at_least_one_blackjack() -> Problem:
    p = chance_of_blackjack()
    return number(
        "",
        at_least_one(ROUNDS, p),
        {
            "That is the chance of no blackjack. Take it from 1.": exactly(0, ROUNDS, p),
            "That is Sam's sum. Start from the evening with no blackjack.": ROUNDS * p,
            "That is for three rounds. An evening has 20.": at_least_one(3, p),
            "p ** 20 is a blackjack in every round. For none, use 1 - p.": 1 - p**ROUNDS,
            "A power needs two stars. One star only multiplies by 20.": 1 - (1 - p) * ROUNDS,
        },
        within=0.005,
        steps="Find the chance of no blackjack in one round, raise it to the power 20, and take "
        "the result from 1.",
    )


@task(
    "17.c",
    "An evening like yours",
    idea=Idea.CHANCES,
    hints=[
        "Follow the example, with ties in place of 2, and p_tie in place of p.",
        "The rounds that did not tie number 20 - ties:\n"
        "one_way = p_tie ** ... * (1 - p_tie) ** (20 - ties)",
    ],
)
def an_evening_like_yours(using: Any) -> Problem:
    if len(using) < ROUNDS:
        return not_ready(_PLAY_FIRST)
    ties = _count(using, "tie")
    way_on = (
        f"So try your steps on Sam, who tied {SAM_TIES} times: put ties = {SAM_TIES} above them, "
        "and run this cell again."
    )
    share = f"About {100 * exactly(ties, ROUNDS, chance_of('tie')):.2g} evenings in 100"
    found = f"{share} have just as many ties as yours, which had {ties}."
    sams = telling(_so_many_ties(SAM_TIES), f"That is Sam's figure, so your steps work. {found}")
    return conclusive(telling(_so_many_ties(ties), f"That is it. {found}"), way_on, sams)


def _so_many_ties(k: int) -> Problem:
    p, ways = chance_of("tie"), comb(ROUNDS, k)
    right = exactly(k, ROUNDS, p)
    return number(
        "",
        right,
        {
            "That is the chance of one way. Multiply it by the number of ways.": right / ways,
            "The other rounds must not tie. Multiply by 1 - p_tie for each of them.": ways * p**k,
            "Only the other rounds miss, so their power is 20 - ties.": right * (1 - p) ** k,
            "Put brackets round 20 - ties, or Python takes the power first.": right * (1 - p) ** k
            - k,
            "The brackets round 20 - ties are missing, so ties is taken off one_way.": (
                right * (1 - p) ** k - ways * k
            ),
            "1 - p is for blackjacks. A round with no tie has the chance 1 - p_tie.": (
                ways * p**k * (1 - chance_of_blackjack()) ** (ROUNDS - k)
            ),
            "That uses the chance of a blackjack. Use p_tie, in both places.": exactly(
                k, ROUNDS, chance_of_blackjack()
            ),
        },
        within=right / 100,
        steps="Count the ways with comb. For one way, multiply p_tie for each tie, and 1 - p_tie "
        "for each other round. Then multiply the two results.",
    )


@task(
    "17.d",
    "As few wins as yours",
    idea=Idea.LUCK,
    hints=[
        "Copy the loop above, with p_win in place of p_tie.",
        "range stops just before its number, and your own count must be included:\n"
        "for k in range(... + 1):",
    ],
)
def as_few_wins_as_yours(using: Any) -> Problem:
    if len(using) < ROUNDS:
        return not_ready(_PLAY_FIRST)
    wins, p = _count(using, *WINS), chance_of(*WINS)
    right, p_tie = at_most(wins, ROUNDS, p), chance_of("tie")
    problem = number(
        "",
        right,
        {
            "That stops one short. range(wins) leaves out wins itself.": at_most(
                wins - 1, ROUNDS, p
            ),
            "That is the chance of exactly your count. Add the counts below it.": exactly(
                wins, ROUNDS, p
            ),
            Idea.CHANCES.mistake("That is the chance of more wins than yours."): 1 - right,
            "total still holds the example's answer. Put total = 0 above your loop.": (
                right + at_most(2, ROUNDS, p_tie)
            ),
            "range(3) stops at 2 wins. Your loop must go up to your own count.": at_most(
                2, ROUNDS, p
            ),
            "That uses the chance of a tie. Use p_win, in both places.": at_most(
                wins, ROUNDS, p_tie
            ),
        },
        steps="Start a total at 0. For each count from 0 up to your wins, add its chance.",
    )
    return telling(
        problem,
        f"That is it. You won {wins} of {ROUNDS}, and a perfect player does no better than that "
        f"on {right:.1%} of evenings.",
    )
