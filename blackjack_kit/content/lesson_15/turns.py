"""The lesson's "Your turn" cells."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from blackjack_kit.authoring import (
    Idea,
    Problem,
    Verdict,
    conclusive,
    function,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.lesson_15 import learner

_FEWEST_TRIES = 4
_HIT, _AGAIN, _STAND = "hit on 9", "hit on 12", "stand on 18"


@task(
    "15.a",
    "What a move has been worth",
    idea=Idea.AVERAGES,
    hints=[
        "Each try bet 1 chip, so chips / tries is the average net on 1 chip.",
        "Deal with no tries first, since nothing can be divided by 0. Fill in the gaps:\n"
        "def worth(tries, chips):\n"
        "    if tries == 0:\n"
        "        return ...\n"
        "    return 100 * ...",
    ],
)
def judge_worth() -> Problem:
    cases = [(10, -4), (4, 2), (1, -1), (1, 1), (2, -2), (8, 0), (3, 1), (7000, -4001), (0, 0)]
    return function(
        "",
        learner.worth,
        cases,
        {
            Idea.UNITS.mistake("That is for 1 chip bet. Multiply by 100."): lambda tries, chips: (
                chips / (tries or 1)
            ),
            "Divide by the tries. A move is no worse for being tried often.": lambda _, chips: (
                100 * chips
            ),
            "Keep the sign: a move that loses is worth less than 0.": lambda tries, chips: abs(
                learner.worth(tries, chips)
            ),
        },
    )


def _showing_its_notes(learn: Callable[..., Any]) -> Callable[..., Any]:
    """`learn` returns nothing, so it is judged by what it leaves in the two dictionaries."""

    @wraps(learn)
    def notes_after(tries: Any, chips: Any, moves: Any, net: Any) -> Any:
        learn(tries, chips, moves, net)
        return [tries, chips]

    return notes_after


def _slip(tries: Callable[..., Any], chips: Callable[..., Any], moves: slice) -> Any:
    """A `learn` that updates these moves, with these functions of the old figure and the net."""

    def learn(all_tries: Any, all_chips: Any, made: Any, net: Any) -> None:
        for move in made[moves]:
            all_tries[move] = tries(all_tries[move], net)
            all_chips[move] = chips(all_chips[move], net)

    return _showing_its_notes(learn)


@task(
    "15.b",
    "Learn from a round",
    idea=Idea.PYTHON,
    hints=[
        "Two things change for each move: it has had 1 more try, and its chips gain the net.",
        "Add to what is there already. Fill in the gaps:\n"
        "def learn(tries, chips, moves, net):\n"
        "    for move in moves:\n"
        "        tries[move] = tries[move] + ...\n"
        "        chips[move] = ...",
    ],
)
def judge_learn() -> Problem:
    rounds = [([_STAND], -1), ([_HIT, _STAND], 1), ([_HIT, _AGAIN, _STAND], -1), ([_HIT], 0)]
    cases = [
        (dict.fromkeys(names, tried), dict.fromkeys(names, won), moves, net)
        for tried, won in [(5, 2), (0, 0), (9, -4)]
        for moves, net in [*rounds, ([], 1.5)]
        for names in [moves or [_HIT]]
    ]
    cases.append(({_HIT: 3, _STAND: 7}, {_HIT: -1, _STAND: 3}, [_STAND], 1))
    count, add, same, every = (
        lambda n, _: n + 1,
        lambda n, net: n + net,
        lambda n, _: n,
        slice(None),
    )
    problem = function(
        "",
        _showing_its_notes(learner.learn),
        cases,
        {
            "Count the try as well.": _slip(same, add, every),
            "Add the net to the move's chips as well.": _slip(count, same, every),
            "That forgets every earlier round. Add the net to the chips that are there.": _slip(
                count, lambda _, net: net, every
            ),
            "A loss is a negative net already, so add it.": _slip(count, lambda n, x: n - x, every),
            "Every move shares the result. Put both lines inside the loop.": _slip(
                count, add, slice(-1, None)
            ),
        },
        starter=_slip(same, same, every),
        verb="left them as",
    )

    def judge(answer: Any) -> Verdict:
        verdict = problem.judge(_showing_its_notes(answer) if callable(answer) else answer)
        if verdict.state == "not attempted":
            advice = "In the loop, store each new value: tries[move] = ..."
            return Verdict(verdict.state, f"It changes nothing so far. {advice}")
        return verdict

    return Problem("", judge)


@task(
    "15.c",
    "Explore",
    idea=Idea.PYTHON,
    hints=[
        "The favourite is worked out for you. You need one more if, which looks at roll.",
        "One return goes inside that if, and one after it. Fill in the gaps:\n"
        "def choose(hit, stand, roll):\n"
        "    if hit > stand:\n"
        '        favourite, other = "hit", "stand"\n'
        "    else:\n"
        '        favourite, other = "stand", "hit"\n'
        "    if roll < ...:\n"
        "        return ...\n"
        "    return ...",
    ],
)
def judge_choose() -> Problem:
    worths = [(-40, -60), (-60, -40), (30, -5), (-5, 30), (0, 0), (-50, -50), (7.5, 7), (7, 7.5)]
    rolls = [0.5, 0.05, 0.99, 0.0999, 0.1, 0.1001, 0.15, 0.0]

    def exploring(when: Callable[[float], bool]) -> Callable[..., str]:
        return lambda hit, stand, roll: learner.choose(hit, stand, 0 if when(roll) else 1)

    return function(
        "",
        learner.choose,
        [(hit, stand, roll) for roll in rolls for hit, stand in worths],
        {
            "It never explores. With a roll below 0.1, return the other move.": (
                learner.never_explore
            ),
            "It explores 9 times in 10. It should be 1 time in 10.": exploring(lambda r: r > 0.1),
            "It explores on a high roll. The task asks for a roll below 0.1.": exploring(
                lambda r: r > 0.9
            ),
            "It always explores. Most of the time, return the favourite.": exploring(
                lambda _: True
            ),
            "Explore only when the roll is below 0.1, so use <.": exploring(lambda r: r <= 0.1),
        },
    )


@task(
    "15.d",
    "How sure can it be?",
    idea=Idea.MARGINS,
    hints=[
        "The square root of a number is that number ** 0.5.",
        "Divide 200 by the square root of the tries. Fill in the gap:\nmargin = 200 / ... ** 0.5",
    ],
)
def how_sure(using: Any) -> Problem:
    tries = using.tries["stand on soft 17 against 3"]
    if tries < _FEWEST_TRIES:
        return not_ready(
            "It has hardly tried that move. Train it further, and run this cell again."
        )
    problem = number(
        "",
        200 / tries**0.5,
        {
            "Divide by the square root of the tries.": 200 / tries,
            "That is one standard error. The 95% interval goes two each way.": 100 / tries**0.5,
            "Only the rounds in which it tried this move count.": 200 / using.rounds**0.5,
        },
        within=0.5,
        per_100=True,
        steps="Take the square root of the tries, and divide 200 by that. If the robot has "
        "trained some more, its tries have changed.",
    )
    return conclusive(problem, "Train the robot some more, then run this cell again.")
