"""The exercises."""

import statistics
from itertools import accumulate, product
from typing import Any

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    RIGHT,
    Idea,
    Problem,
    as_list,
    as_number,
    choice,
    exact,
    function,
    number,
    simulated,
    task,
)
from blackjack_kit.content.common import COMPLEMENT
from blackjack_kit.content.verdicts import backed_by

RUIN_CHIPS, RUIN_ROUNDS, RUIN_PLAYERS = 50, 50, 2000  # For 11.5.


@task(
    "11.1",
    "Six losses running",
    idea=Idea.PAYOUTS,
    hints=["The bets are 10, 20, 40 and so on.", "Add up all six of them."],
    label="warm-up",
)
def six_losses_running() -> Problem:
    bets = [10 * 2**losses for losses in range(6)]
    return number(
        "",
        sum(bets),
        {
            "That is the sixth bet alone. The first five were lost too.": bets[-1],
            "That is six plain antes. The bet doubles each time.": 60,
            "That is the next bet you would need. Add up the six you lost.": 2 * bets[-1],
            "That is seven bets. Count again.": sum(bets) + 2 * bets[-1],
        },
        steps="Write down the six bets, each twice the one before, and add them up.",
    )


@task(
    "11.2",
    "Spot a ruin",
    idea=Idea.LUCK,
    hints=[
        "Keep a running total in a for loop.",
        "Return True the moment it falls below 10, and False only after the loop.\n"
        "for net in nets:\n    chips = ...\n    if ...:\n        return ...\nreturn ...",
    ],
)
def spot_a_ruin() -> Problem:
    def lowest(chips: int, nets: list[int]) -> int:
        return min(accumulate(nets, initial=chips))

    evenings = [
        list(nets) for count in range(1, 6) for nets in product([-10, 10, 15], repeat=count)
    ]
    evenings += [[10, -10] * 20, [10, -10] * 20 + [-10] * 3 + [15]]
    return function(
        "",
        lambda chips, nets: lowest(chips, nets) < 10,
        [(chips, nets) for nets in evenings for chips in (10, 20, 30, 19)],
        {
            "Only the end is being checked. A ruined player cannot play on "
            "and recover.": lambda c, nets: c + sum(nets) < 10,
            "With exactly 10 chips, a player can still pay the ante.": lambda c, nets: (
                min(accumulate(nets)) + c <= 10
            ),
            "A player with 5 chips is ruined too: that will not pay the ante.": lambda c, nets: (
                lowest(c, nets) <= 0
            ),
        },
    )


@task(
    "11.3",
    "Fix the median",
    idea=Idea.AVERAGES,
    hints=[
        "Try it on [290, 0, 270].",
        "The middle of a list means something only once the list is in order.\n"
        "in_order = ...\nreturn in_order[...]",
    ],
)
def fix_the_median() -> Problem:
    crowds: list[list[float]] = [
        list(chips) for size in (3, 5) for chips in product([290, 0, 270], repeat=size)
    ]
    crowds += [[90, 1000, 200], [200], [40, 5, 310, 1200, 95, 0, 150], [-10, -30, 20, -20, 7.5]]
    return function(
        "",
        statistics.median,
        [(chips,) for chips in crowds],
        {
            "That is the mean. The median is the middle value.": statistics.fmean,
            Idea.PYTHON.mistake(
                'That sorts them as text, in which "1000" comes before "90". Sort the numbers.'
            ): (lambda chips: sorted(chips, key=str)[len(chips) // 2]),
            Idea.PYTHON.mistake(
                "That is the place after the middle. Positions count from 0."
            ): lambda c: sorted(c)[min(len(c) // 2 + 1, len(c) - 1)],
        },
        starter=lambda chips: chips[len(chips) // 2],
    )


@task(
    "11.4",
    "Mean against median",
    idea=Idea.AVERAGES,
    hints=[
        "Half the players have at least the median.",
        "What could drag the mean so far below it?",
    ],
)
def mean_against_median() -> Problem:
    return choice(
        "",
        {
            "Most won a little, and the rest lost a lot.": RIGHT,
            "Most lost a little, and the rest won a lot.": (
                "The median is above 200, so at least half of the players gained."
            ),
            "The players as a group beat the house.": (
                "The mean is below 200, so the group as a whole lost chips."
            ),
        },
    )


@task(
    "11.5",
    "The chance of ruin",
    idea=Idea.LUCK,
    hints=[
        "The lesson's bankroll(...) has a .ruin.",
        "Give it the rounds, then chips= and ante=.\n"
        "ends = exact(HOUSE).bankroll(..., chips=..., ante=10)\nchance = ...",
    ],
    label="stretch",
)
def the_chance_of_ruin(using: Any = None) -> Problem:
    chips, rounds, players = RUIN_CHIPS, RUIN_ROUNDS, RUIN_PLAYERS
    odds = exact(HOUSE)
    right, unlimited = odds.bankroll(rounds, chips=chips).ruin, odds.bankroll(rounds)
    loose = simulated(
        "",
        right,
        {
            COMPLEMENT: 1 - right,
            "That looks only at the end, and lets ruined players recover.": unlimited.chances[
                unlimited.amounts <= -chips
            ].sum(),
            Idea.TIES.mistake("That is too low for this table. Are ties being pushed?"): exact(
                CASINO
            )
            .bankroll(rounds, chips=chips)
            .ruin,
        },
        variance=right * (1 - right),
        trials=players,
        steps="Check the rounds, the chips and the ante, and that a ruined player stops.",
    )

    def fault(chance: float) -> str:
        if abs(chance - right) <= 0.00051:  # Too close to be a guess.
            return ""
        if hasattr(using, "ruin"):
            return "Use ends.ruin, without rounding, and check the rounds, chips and ante."
        ends = [end for end in map(as_number, as_list(using) or []) if end is not None]
        if len(ends) < players:
            return f"Show your work: ends should be exact, or list {players:,} players' last chips."
        if abs(sum(end < 10 for end in ends) / len(ends) - chance) > 0.00051:
            return "That is not what your list shows. Work it out from ends, without rounding."
        return ""

    return loose if using is None else backed_by(loose, fault)
