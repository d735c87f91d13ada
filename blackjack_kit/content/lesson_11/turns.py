"""The lesson's "Your turn" cells."""

from itertools import accumulate, pairwise, product
from typing import Any

from blackjack_kit.authoring import Idea, Problem, conclusive, function, number, plotted, task
from blackjack_kit.content.lesson_11.betting import ANTE, CHIPS
from blackjack_kit.content.verdicts import telling


def _walk(chips: int, nets: list[int], least: int = ANTE) -> list[int]:
    return list(
        accumulate(nets, lambda has, net: has + net if has >= least else has, initial=chips)
    )


@task(
    "11.a",
    "One bankroll's walk",
    idea=Idea.LUCK,
    hints=[
        "In each round, add the net only if the player has 10 chips or more. Then record chips.",
        "The append goes inside the loop, but outside the if. Return path after the loop.\n"
        "if ...:\n    chips = ...\npath.append(...)",
    ],
)
def one_bankrolls_walk() -> Problem:
    evenings = [list(nets) for size in range(1, 5) for nets in product([10, -10], repeat=size)]
    evenings += [[10, -10] * 50, [-10] * 25 + [10] * 5]
    return function(
        "",
        _walk,
        [(chips, nets) for nets in evenings for chips in (200, 20, 10, 15, 19)],
        {
            "A ruined player is playing on. Add the net only with 10 chips or more.": (
                lambda chips, nets: list(accumulate(nets, initial=chips))
            ),
            "With exactly 10 chips, a player can still pay the ante.": lambda chips, nets: _walk(
                chips, nets, ANTE + 1
            ),
            "A player with 5 chips is ruined too: that will not pay the ante.": (
                lambda chips, nets: _walk(chips, nets, 1)
            ),
            "The path stops early. Record a ruined player's chips in every round too.": (
                lambda chips, nets: [chips, *_while_playing(_walk(chips, nets))]
            ),
            Idea.PYTHON.mistake("That is only the end. Return the whole path."): lambda c, nets: (
                _walk(c, nets)[-1]
            ),
            "Those are the nets. Record the chips that the player has.": lambda chips, nets: [
                chips,
                *nets,
            ],
        },
    )


def _while_playing(path: list[int]) -> list[int]:
    return [after for before, after in pairwise(path) if before >= ANTE]


@task(
    "11.b",
    "Fifty walks",
    idea=Idea.PYTHON,
    hints=[
        "One player's line is plt.plot(walk(200, nets)). You need it for every nets in fifty.",
        "A comprehension draws them all.\nchart = [plt.plot(...) for nets in fifty]",
    ],
)
def fifty_walks(using: Any) -> Problem:
    paths = [_walk(CHIPS, nets) for nets in using]
    return plotted(
        "",
        "plot",
        paths,
        {
            "Those are the nets. Turn each list into a bankroll with walk first.": using,
            "That is one player. Draw a line for every nets in fifty.": paths[:1],
            "That is only the last line. Collect them all, with a comprehension.": paths[-1:],
            "That draws a line for each round. Call plt.plot once for each player.": list(
                zip(*paths, strict=True)
            ),
        },
    )


@task(
    "11.c",
    "Count the doublers who are ahead",
    idea=Idea.LUCK,
    hints=[
        "Ahead means more than the 200 chips that they came with.",
        "Keep those, then count them.\nahead = [chips for chips in ends if ...]\n"
        "in_100 = 100 * len(ahead) / ...",
    ],
)
def count_the_doublers(using: Any) -> Problem:
    ahead = sum(chips > CHIPS for chips in using)
    each = 100 / len(using)
    problem = number(
        "",
        ahead * each,
        {
            Idea.UNITS.mistake("That is how many of the whole crowd. Give it out of 100."): ahead,
            "A player with exactly 200 chips is level, and not ahead.": each
            * sum(chips >= CHIPS for chips in using),
            "That is everyone with chips left. Ahead means more than 200.": each
            * sum(chips > 0 for chips in using),
        },
        within=0.05,
        steps="Keep the ends above 200, divide their number by the number of players, times 100.",
        per_100=True,
    )
    problem = conclusive(problem, "Make ends again with another seed, then run this cell again.")
    return telling(problem, f"{ahead:,} of {len(using):,} are ahead: {ahead * each:.1f} in 100.")
