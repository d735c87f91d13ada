"""The exercises."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

from blackjack_kit.authoring import (
    CASINO,
    RIGHT,
    Idea,
    Problem,
    choice,
    function,
    number,
    outcome,
    payout,
    task,
)
from blackjack_kit.content.lesson_14.solver import ENDINGS, average

ENDING_CHANCES = {"17": 0.15, "18": 0.15, "19": 0.1, "20": 0.25, "21": 0.1, "bust": 0.25}
_DIE = range(1, 7)


@task(
    "14.1",
    "Stand on 19",
    idea=Idea.AVERAGES,
    hints=["Which endings does 19 beat? Remember the busts.", "At the house, the tie is a loss."],
    label="warm-up",
)
def stand_on_19() -> Problem:
    wins = sum(ENDING_CHANCES[ending] for ending in ("17", "18", "bust"))
    return number(
        "",
        wins - (1 - wins),
        {
            Idea.TIES.mistake("That lets the tie push. Here it loses."): 2 * wins
            - 1
            + ENDING_CHANCES["19"],
            "That is the chance of winning. Take off the chance of losing.": wins,
            "You also win when the dealer busts.": 2 * (wins - ENDING_CHANCES["bust"]) - 1,
        },
        steps="Add the chances of the endings that you beat. Subtract all the others.",
    )


def _rolls(each: int = 1, faces: range = _DIE, done: int = 0) -> Callable[[int], Fraction]:
    @cache
    def rolls(steps: int) -> Fraction:
        if steps <= done:
            return Fraction(0)
        return each + average([rolls(steps - roll) for roll in faces])

    return rolls


@task(
    "14.2",
    "How many rolls?",
    idea=Idea.AVERAGES,
    hints=[
        "If there are no steps left to go, you need no more rolls.",
        "Otherwise you need this roll, and then some more.\n"
        "if steps <= 0:\n    return ...\n"
        "return 1 + average([... for roll in DIE])",
    ],
)
def how_many_rolls() -> Problem:
    return function(
        "",
        _rolls(),
        [1, 2, 3, 6, 7, 10, 25, 0, -3],
        {
            "The roll that you are making counts too. Add 1 for it.": _rolls(each=0),
            "With 0 squares to go you have arrived, and need no roll.": _rolls(done=-1),
            "Rolls that overshoot are partly wasted, so dividing by 3.5 is too few.": (
                lambda steps: steps / 3.5
            ),
        },
    )


def _casino_pays(mine: int | str, theirs: int | str) -> float:
    return float(payout(CASINO, outcome(mine, theirs)))  # type: ignore[arg-type]


@task(
    "14.3",
    "Fix the casino's payouts",
    idea=Idea.PAYOUTS,
    hints=[
        "Try it when you and the dealer both have blackjack.",
        "The first line that fits decides, so the order matters.\n"
        'if mine == "blackjack" and ...:\n    return Fraction(3, 2)',
    ],
)
def fix_the_casinos_payouts() -> Problem:
    return function(
        "",
        _casino_pays,
        product([20, 16, 17, 21, "blackjack", "bust"], ENDINGS),
        {
            "Now no blackjack gets its 3:2.": lambda a, b: min(_casino_pays(a, b), 1),
            Idea.TIES.mistake("If you both bust, you bust first, and lose."): (
                lambda a, b: 0 if a == b else _casino_pays(a, b)
            ),
        },
        starter=lambda a, b: 1.5 if a == "blackjack" else _casino_pays(a, b),
    )


@task(
    "14.4",
    "Why endless decks?",
    idea=Idea.CARDS_LEFT,
    hints=[
        "What does average assume about the 13 cards?",
        "With one deck, are 10-6 and 4-4-4-4 equally likely to draw a 4?",
    ],
)
def why_endless_decks() -> Problem:
    return choice(
        "",
        {
            "Nothing, since every deck has the same mix of cards.": (
                "It starts with the same mix. Is the mix the same after four 4s have gone?"
            ),
            "A simulation, since no exact answer exists for real cards.": (
                "exact gives one for any number of decks, so it can be done."
            ),
            "To know which cards have gone, and weight each branch by the cards left.": RIGHT,
        },
    )


def _keep(choose: Callable[[int, Fraction], Fraction | int]) -> Callable[[int], Fraction]:
    def worth(rolls: int) -> Fraction:
        later = worth(rolls - 1) if rolls > 1 else None
        return average([face if later is None else choose(face, later) for face in _DIE])

    return worth


@task(
    "14.5",
    "Keep it, or roll again?",
    idea=Idea.AVERAGES,
    hints=[
        "With one roll left you must keep it, so the game is worth the average face.",
        "With more, you see a face and take the better of it and going on.\n"
        "if rolls == 1:\n    return average(DIE)\n"
        "return average([max(..., ...) for face in DIE])",
    ],
    label="stretch",
)
def keep_it_or_roll_again() -> Problem:
    def best_of(rolls: int) -> Fraction:
        return sum((1 - Fraction(face, 6) ** rolls for face in range(6)), Fraction())

    return function(
        "",
        _keep(lambda face, later: max(Fraction(face), later)),
        range(1, 9),
        {
            "That keeps the best of all the rolls. Once you roll again, a roll is gone.": best_of,
            "That stops on 4 or more every time. With many rolls left, be fussier.": _keep(
                lambda face, later: face if face >= 4 else later
            ),
        },
    )
