"""The lesson's "Your turn" cells."""

import math
import statistics
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import (
    RIGHT,
    Idea,
    Problem,
    Verdict,
    as_number,
    conclusive,
    exact,
    mimic_dealer,
    not_ready,
    number,
    plotted,
    task,
)
from blackjack_kit.content.common import STAKE_AS_WINNINGS, figure
from blackjack_kit.content.lesson_04.samples import ROUNDS
from blackjack_kit.content.verdicts import telling

from .question import EVEN

WHEEL = {5: 0.1, 1: 0.3, -1: 0.6}
PLANNED_MARGIN = 6.5  # It comes to nearly the 1,000 rounds that my_interval plays.

_FEWEST_ROUNDS = 10
_PLAY_FIRST = not_ready(
    f"Play at least {_FEWEST_ROUNDS} rounds at the table first, then run this cell again."
)
_SPARE_NETS = [5, 1, 0, -1, 8]
_SPARE_ROUNDS = [1, 1, 1, 1, 1, 0, -1, -1]  # For working that knows only wins, ties and losses.
_TIE_AS_LOSS = Idea.TIES.mistake("At this table a tie is a push, so it nets 0.")
_LOSS_ADDED = "A loss nets −1, so its part is negative."
_WINS_ALONE = "That is the wins alone. Take off the losses."
_ROOT_OF_COUNT = Idea.PYTHON.mistake(
    "Only the number of rounds is being square-rooted. Put brackets round the division."
)
_ONE_FEWER = (
    "You divided by one fewer than the number of rounds, as many schools and calculators do for a "
    "sample. That is right too. This lesson divides by all of them, and with many rounds the two "
    "hardly differ."
)


def _about_nets(
    ask: Callable[[list[Any]], Problem], history: Any, spare: list[int] = _SPARE_NETS
) -> Problem:
    nets = [row.net for row in history]
    if len(nets) < _FEWEST_ROUNDS:
        return _PLAY_FIRST
    own = ask(nets)
    way_on = f"To test yours, change the first line to  nets = {spare}  and run it again."
    works = f"Your working is right. For your own rounds, it gives {figure(own.answer)}."
    return conclusive(own, way_on, telling(ask(spare), works))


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
    mean = statistics.fmean(nets)
    problem = number(
        "",
        mean,
        {
            "That is the total. Divide it by the number of rounds.": sum(nets),
            "A tie is a round too. Divide by all of them.": sum(nets) / max(decided, 1),
            "That is your share of wins. The losses count too.": nets.count(1) / len(nets),
        },
        steps="Add up the nets with sum, count them with len, and divide the first by the second.",
    )
    return telling(problem, f"Your mean is {figure(mean)} chips per round.")


@task(
    "04.f",
    "Net times share",
    idea=Idea.AVERAGES,
    hints=[
        "Follow the example, with nets in place of few.",
        "Fill in the gaps:\n"
        "win_share = nets.count(1) / len(nets)\n"
        "tie_share = ...\n"
        "loss_share = ...\n"
        "added_up = 1 * win_share + 0 * ... + -1 * ...",
    ],
)
def net_times_share(using: Any) -> Problem:
    return _about_nets(_net_times_share, using, _SPARE_ROUNDS)


def _net_times_share(nets: list[Any]) -> Problem:
    won, tied, lost = (nets.count(net) / len(nets) for net in (1, 0, -1))
    slips = {
        "Those are counts. Divide each by the number of rounds, to get its share.": sum(nets),
        "That adds the shares alone. Multiply each by its net first.": 1,
        "There is no need to divide by 3: the shares have done the dividing.": (won - lost) / 3,
        _WINS_ALONE: won,
        _LOSS_ADDED: won + lost,
        _TIE_AS_LOSS: won - tied - lost,
    }
    steps = "Count in nets, and divide by the number of rounds. Multiply by 1, 0 and −1, and add."
    found = f"It comes to {figure(won - lost)}, which is your mean again."
    return telling(number("", won - lost, slips, steps=steps), found)


@task(
    "04.g",
    "The wheel",
    idea=Idea.AVERAGES,
    hints=[
        "Multiply each net by the chance below it, and add the three.",
        "Fill in the gaps:\nexpected = 5 * 0.1 + 1 * ... + -1 * ...",
    ],
)
def the_wheel() -> Problem:
    right = sum(net * chance for net, chance in WHEEL.items())
    return number(
        "",
        right,
        {
            "That treats the three nets as equally likely. Use their chances.": sum(WHEEL) / 3,
            "That counts every win as 1 chip. One of them pays 5.": 1 - 2 * WHEEL[-1],
            "There is no need to divide: the chances already add up to 1.": right / 3,
            _WINS_ALONE: right + WHEEL[-1],
            _LOSS_ADDED: right + 2 * WHEEL[-1],
        },
        steps="Multiply each net by its chance, and add the three.",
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
    by_all = _about_nets(lambda nets: _deviation(nets, statistics.pstdev(nets)), using)
    by_one_fewer = _about_nets(
        lambda nets: _deviation(nets, statistics.stdev(nets), _ONE_FEWER), using
    )

    def judge(answer: object) -> Verdict:
        usual, other = by_all.judge(answer), by_one_fewer.judge(answer)
        is_no_nearer = other.state == "not yet" and (usual.diagnosis or not other.diagnosis)
        return usual if usual.state != "not yet" or is_no_nearer else other

    return replace(by_all, judge=judge)


def _deviation(nets: list[Any], right: float, note: str = "") -> Problem:
    from_zero = statistics.fmean(net**2 for net in nets)
    undivided = statistics.pstdev(nets) * math.sqrt(len(nets))
    problem = number(
        "",
        right,
        {
            "That is the mean of the squares. Its square root is the last step.": right**2,
            "Divide the squares' sum by how many there are.": undivided,
            "Subtract your mean from each net before you square it.": math.sqrt(from_zero),
            _ROOT_OF_COUNT: undivided**2 / math.sqrt(len(nets)),
        },
        within=0.005,
        steps="Subtract the mean from each net, square, take the mean of the squares, and then "
        "take its square root.",
    )
    return telling(problem, f"Your standard deviation is {right:.2f} chips. {note}".strip())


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
            _TIE_AS_LOSS: 100 * (odds.ev - odds.tie),
            _WINS_ALONE: 100 * odds.win,
            _LOSS_ADDED: 100 * (odds.win + odds.loss),
            STAKE_AS_WINNINGS: 100 * (odds.ev + 1),
        },
        within=0.05,
        per_100=True,
        steps="Multiply each net by its chance, add the three, and multiply by 100.",
    )


@task(
    "04.h",
    "Plan the rounds",
    idea=Idea.MARGINS,
    hints=["The square root of the rounds must be 200 / 6.5.", "Square that, with ** 2."],
)
def plan_the_rounds() -> Problem:
    root = 200 / PLANNED_MARGIN
    exactly = number(
        "",
        root**2,
        {
            "That is the square root of the number of rounds. Square it.": root,
            Idea.PYTHON.mistake("That doubles it. To square a number, write ** 2."): 2 * root,
            Idea.PYTHON.mistake(
                "Only the margin is being squared. Put brackets round the division."
            ): root**2 / 200,
            "That allows one standard error, and the margin is two. Use 200.": root**2 / 4,
        },
        within=1,
        steps="Divide 200 by the margin, then square the result.",
    )

    def judge(answer: object) -> Verdict:
        """Rounding the root up, or the rounds, is good planning."""
        is_rounded_up = root**2 <= (as_number(answer) or 0) <= ROUNDS
        return RIGHT if is_rounded_up else exactly.judge(answer)

    return replace(exactly, judge=judge)
