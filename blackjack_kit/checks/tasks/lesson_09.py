"""Bad move or bad luck?"""

import statistics
from collections.abc import Callable

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.strategies import facing, strategy
from blackjack_kit.checks.values import choice, number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.engine.strategy import read_move
from blackjack_kit.odds.chart import CELLS
from blackjack_kit.odds.exact import hand_odds
from blackjack_kit.odds.strategies import never_bust


@task(
    "The price of a whim",
    'hand_odds(HOUSE, "10 10", 6) has a .hit and a .stand.',
    "You give away the difference between them.",
)
def task_1() -> Judge:
    odds = hand_odds(HOUSE, "10 10", 6)
    return number(
        odds.stand - odds.hit,
        {
            "That is what hitting loses. You also give up what standing would have won.": -odds.hit,
            "That is what standing wins. Hitting does worse than nothing.": odds.stand,
        },
        within=0.002,
    )


@task(
    "Judge the decision",
    "What did the player know when choosing?",
    "Ask hand_odds about 10-3 against a 6.",
)
def task_2() -> Judge:
    return choice(
        "b",
        {
            "a": "That judges by a card that nobody could have known about.",
            "c": "The result was luck, but the two moves had different averages. Work them out.",
        },
    )


@task(
    "Fix the careful player",
    "What does it do with A-2, a soft 13?",
    "Use if soft: to give soft hands a limit of their own.",
)
def task_3() -> Judge:
    def limits(hard: int, soft: int) -> Callable[[int, bool, int], bool]:
        return lambda total, is_soft, _: total < (soft if is_soft else hard)

    return function(
        never_bust,
        map(tuple, CELLS),
        {
            "Hard 12 can bust: a ten makes 22.": limits(13, 18),
            "It should stand on soft 18 and above.": limits(12, 19),
            "It never stands on a soft hand. Stop at soft 18.": limits(12, 22),
            "Soft 17 should still hit.": limits(12, 17),
        },
        starter=limits(12, 12),
        draw=facing,
        read=read_move,
    )


@task(
    "Nearly the best",
    "Treat soft and hard hands separately. For each, decide the total to stand from.",
    "For hard hands, upcards 2 to 6 share one limit. Fix the worst decision listed, and "
    "check again.",
    "best_strategy(HOUSE) draws the chart. Read the limits off it, column by column.",
)
def task_4() -> Judge:
    return strategy(points=0.1)


@task(
    "What doubling would be worth",
    'After the one card you must stand: hand_odds(HOUSE, ["6", "5", rank], 10).stand.',
    "Average that over the 13 ranks. Then remember that the bet is twice the size.",
)
def task_5() -> Judge:
    left = {rank: 24 - ["6", "5", "10"].count(rank) for rank in RANKS}
    stands = [hand_odds(HOUSE, ["6", "5", rank], 10).stand for rank in left]
    one_card = statistics.fmean(stands, list(left.values()))
    return number(
        2 * one_card,
        {
            "That is for one ante. The bet has been doubled.": one_card,
            "Hitting may take more cards later. After doubling you must stand.": 2
            * hand_odds(HOUSE, "6 5", 10).hit,
        },
        within=0.01,  # Room for treating the 13 ranks as equally likely.
    )
