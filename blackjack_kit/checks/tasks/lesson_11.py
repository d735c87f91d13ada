"""The long run."""

import statistics
from itertools import accumulate, product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    COMPLEMENT,
)
from blackjack_kit.checks.values import choice, number, simulated
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.exact import exact


@task("Six losses running", "The bets are 10, 20, 40 and so on.", "Add up all six of them.")
def task_1() -> Judge:
    bets = [10 * 2**losses for losses in range(6)]
    return number(
        sum(bets),
        {
            "That is the sixth bet alone. The first five were lost too.": bets[-1],
            "That is six plain antes. The bet doubles each time.": 60,
            "That is the next bet you would need. Add up the six you lost.": 2 * bets[-1],
            "That is seven bets. Count again.": sum(bets) + 2 * bets[-1],
        },
    )


@task(
    "Spot a ruin",
    "Keep a running total in a for loop.",
    "Return True the moment it falls below 10, and False only after the loop.",
)
def task_2() -> Judge:
    def lowest(chips: int, nets: list[int]) -> int:
        return min(accumulate(nets, initial=chips))

    evenings = [
        list(nets) for count in range(1, 6) for nets in product([-10, 10, 15], repeat=count)
    ]
    return function(
        lambda chips, nets: lowest(chips, nets) < 10,
        [(chips, nets) for nets in evenings for chips in (10, 20, 30)],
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
    "Fix the median",
    "Try it on [290, 0, 270].",
    "The middle of a list means something only once the list is in order.",
)
def task_3() -> Judge:
    crowds = [list(chips) for size in (3, 5) for chips in product([290, 0, 270], repeat=size)]
    return function(
        statistics.median,
        [(chips,) for chips in crowds],
        {
            "That is the mean. The median is the middle value.": statistics.fmean,
            "That is the place after the middle. Positions count from 0.": lambda c: sorted(c)[
                len(c) // 2 + 1
            ],
        },
        starter=lambda chips: chips[len(chips) // 2],
    )


@task(
    "Mean against median",
    "Half the players have at least the median.",
    "What could drag the mean so far below it?",
)
def task_4() -> Judge:
    return choice(
        "a",
        {
            "b": "The median is above 200, so at least half of the players gained.",
            "c": "The mean is below 200, so the group as a whole lost chips.",
        },
    )


@task(
    "The chance of ruin",
    "The lesson's bankroll(...) has a .ruin.",
    "Give it the rounds, then chips= and ante=.",
)
def task_5() -> Judge:
    odds = exact(HOUSE)
    right, unlimited = odds.bankroll(50, chips=50).ruin, odds.bankroll(50)
    return simulated(
        right,
        {
            COMPLEMENT: 1 - right,
            "That looks only at the end, and lets ruined players recover.": unlimited.chances[
                unlimited.amounts <= -50
            ].sum(),
            "That is too low for this table. Are ties being pushed?": exact(CASINO)
            .bankroll(50, chips=50)
            .ruin,
        },
        right * (1 - right),
        trials=2000,
    )
