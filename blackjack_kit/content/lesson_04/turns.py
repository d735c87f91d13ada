"""The lesson's "Your turn" cells."""

import math
import statistics
from collections.abc import Callable
from typing import Any

from blackjack_kit.authoring import (
    Idea,
    Problem,
    conclusive,
    exact,
    mimic_dealer,
    not_ready,
    number,
    plotted,
    task,
)
from blackjack_kit.content.common import STAKE_AS_WINNINGS, figure
from blackjack_kit.content.verdicts import telling

from .question import EVEN

_FEWEST_ROUNDS = 10
_PLAY_FIRST = not_ready("Play your 20 rounds at the table first, then run this cell again.")
_SPARE_NETS = [5, 1, 0, -1, 8]


def _about_nets(ask: Callable[[list[Any]], Problem], history: Any) -> Problem:
    nets = [row.net for row in history]
    if len(nets) < _FEWEST_ROUNDS:
        return _PLAY_FIRST
    own = ask(nets)
    way_on = f"To test yours, change the first line to  nets = {_SPARE_NETS}  and run it again."
    works = f"Your working is right. For your own rounds, it gives {figure(own.answer)}."
    return conclusive(own, way_on, telling(ask(_SPARE_NETS), works))


@task(
    "04.a",
    "Your mean",
    idea=Idea.AVERAGES,
    hints=["sum(nets) adds them up, and len(nets) counts them."],
)
def your_mean(using: Any) -> Problem:
    return _about_nets(_mean, using)


def _mean(nets: list[Any]) -> Problem:
    decided = len(nets) - nets.count(0)
    return number(
        "",
        statistics.fmean(nets),
        {
            "That is the total. Divide it by the number of rounds.": sum(nets),
            "A tie is a round too. Divide by all of them.": sum(nets) / max(decided, 1),
            "That is your share of wins. The losses count too.": nets.count(1) / len(nets),
        },
        steps="Add up the nets with sum, count them with len, and divide the first by the second.",
    )


@task(
    "04.b",
    "Your standard deviation",
    idea=Idea.MARGINS,
    hints=[
        "Follow the example, with nets in place of five and mean in place of middle.",
        "Fill in the gaps:\n"
        "mean = sum(nets) / len(nets)\n"
        "squares = [... for net in nets]\n"
        "deviation = (...) ** 0.5",
    ],
)
def your_standard_deviation(using: Any) -> Problem:
    return _about_nets(_standard_deviation, using)


def _standard_deviation(nets: list[Any]) -> Problem:
    right, from_zero = statistics.pstdev(nets), statistics.fmean(net**2 for net in nets)
    return number(
        "",
        right,
        {
            "That is the mean of the squares. Its square root is the last step.": right**2,
            "Divide the squares' sum by how many there are.": right * math.sqrt(len(nets)),
            "Subtract your mean from each net before you square it.": math.sqrt(from_zero),
            "Some books divide by one fewer. Here, divide by all of them.": statistics.stdev(nets),
        },
        within=0.005,
        steps="Subtract the mean from each net, square, take the mean of the squares, and then "
        "take its square root.",
    )


@task(
    "04.c",
    "A histogram of averages",
    idea=Idea.MARGINS,
    hints=["Only one line is missing. Find the line that drew the bars in the example."],
)
def a_histogram_of_averages(using: Any) -> Problem:
    others = {
        f"That is averages[{rounds}]. Draw the experiments of 100 rounds.": averages
        for rounds, averages in using.items()
    }
    return plotted("", "hist", using[100], others)


@task(
    "04.d",
    "The pattern",
    idea=Idea.MARGINS,
    hints=[
        "They are close to 1/1, 1/2, 1/5 and 1/10.",
        "How do you get 2 from 4, 5 from 25 and 10 from 100? Do the same to 2,500.",
    ],
)
def the_pattern() -> Problem:
    rounds = 2500
    root = math.sqrt(rounds)
    return number(
        "",
        math.sqrt(exact(EVEN, mimic_dealer).variance) / root,
        {
            "That is 1 over the rounds. But 100 rounds gave about 1/10, not 1/100.": 1 / rounds,
            "That is the number underneath. The standard error is 1 over it.": root,
            "That follows 100 rounds to 1/10 by dividing by 10. Does 25 fit that?": 10 / rounds,
        },
        within=0.0015,  # Room for 1 in place of a round's true standard deviation.
        steps="Write each standard error as 1 over a whole number. See how to get that number "
        "from the rounds, and do the same for 2,500.",
    )


@task(
    "04.e",
    "The expected value",
    idea=Idea.AVERAGES,
    hints=[
        "A win nets 1, a tie 0 and a loss −1. Multiply each by its chance.",
        "Fill in the gaps:\nper_100 = 100 * (1 * odds.win + 0 * ... + -1 * ...)",
    ],
)
def the_expected_value() -> Problem:
    odds = exact(EVEN, mimic_dealer)
    return number(
        "",
        100 * odds.ev,
        {
            Idea.TIES.mistake("At this table a tie is a push, so it nets 0."): 100
            * (odds.ev - odds.tie),
            "That is the wins alone. Take off the losses.": 100 * odds.win,
            "A loss nets −1, so its part is negative.": 100 * (odds.win + odds.loss),
            STAKE_AS_WINNINGS: 100 * (odds.ev + 1),
        },
        within=0.05,
        per_100=True,
        steps="Multiply each net by its chance, add the three, and multiply by 100.",
    )
