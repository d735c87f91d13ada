"""The exercises."""

import statistics
from collections.abc import Callable

from blackjack_kit.authoring import (
    HOUSE,
    RANKS,
    RIGHT,
    Idea,
    Problem,
    choice,
    facing,
    function,
    hand_odds,
    never_bust,
    number,
    read_move,
    strategy,
    task,
)
from blackjack_kit.content.common import VALUES

# For 09.4, in chips per 100 bet behind the best chart.
TARGET = 0.1
MILESTONES = {
    1.5: "stopping early against an upcard of 2 to 6",
    0.7: "giving soft hands a higher limit of their own",
    0.3: "standing on hard 12 against 2 to 6, and on hard 16 against the rest",
    0.17: "treating the dealer's ace as a case of its own",
}
_PER_100 = Idea.UNITS.mistake("That is per 100 chips bet. Give it for 1 chip.")


@task(
    "09.1",
    "The price of a whim",
    idea=Idea.BASELINE,
    hints=[
        'hand_odds(HOUSE, "10 10", 6) has a .hit and a .stand.',
        "You give away the difference between them.",
    ],
    label="warm-up",
)
def the_price_of_a_whim() -> Problem:
    odds = hand_odds(HOUSE, "10 10", 6)
    return number(
        "",
        odds.stand - odds.hit,
        {
            "That is what hitting loses. You also give up what standing would have won.": -odds.hit,
            "That is what standing wins. Hitting does worse than nothing.": odds.stand,
            _PER_100: 100 * (odds.stand - odds.hit),
            "Subtract the two, and mind the sign of .hit.": abs(odds.stand + odds.hit),
        },
        within=0.002,
        steps="Ask hand_odds about the hand, and subtract .hit from .stand.",
    )


@task(
    "09.2",
    "Judge the decision",
    idea=Idea.LUCK,
    hints=["What did the player know when choosing?", "Ask hand_odds about 10-3 against a 6."],
)
def judge_the_decision() -> Problem:
    return choice(
        "",
        {
            "Yes. Hitting would have won.": (
                "That judges by a card that nobody could have known about."
            ),
            "No. Standing had the higher expected value.": RIGHT,
            "It is all luck, so neither move was better.": (
                "The result was luck, but the two moves had different averages. Work them out."
            ),
        },
    )


@task(
    "09.3",
    "Fix the careful player",
    idea=Idea.HANDS,
    hints=[
        "What does it do with A-2, a soft 13?",
        "Give soft hands a limit of their own. Fill in the gaps:\n"
        "def careful(total, soft, upcard):\n"
        "    if soft:\n"
        "        return total < ...\n"
        "    return total < ...",
    ],
)
def fix_the_careful_player() -> Problem:
    totals = [*((n, False) for n in range(4, 21)), *((n, True) for n in range(12, 22))]

    def limits(hard: int, soft: int) -> Callable[[int, bool, int], bool]:
        return lambda total, is_soft, _: total < (soft if is_soft else hard)

    return function(
        "",
        never_bust,
        [(total, soft, upcard) for total, soft in totals for upcard in VALUES],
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
    "09.4",
    "Nearly the best",
    idea=Idea.AVERAGES,
    hints=[
        "Treat soft and hard hands separately. For each, decide the total to stand from.",
        "For hard hands, upcards 2 to 6 share one limit, and the ace needs its own. Fix the "
        "worst decision listed, and check again.",
        "Read the limits off the lesson's best chart, and fill in the gaps:\n"
        "def my_strategy(total, soft, upcard):\n"
        "    if soft and upcard >= 8:\n"
        "        return total < ...\n"
        "    if soft:\n"
        "        return total < ...\n"
        "    if upcard <= 6:\n"
        "        return total < ...\n"
        "    if upcard == 11:\n"
        "        return total < ...\n"
        "    return total < ...",
    ],
)
def nearly_the_best() -> Problem:
    return strategy("", within=TARGET, milestones=MILESTONES)


@task(
    "09.5",
    "What doubling would be worth",
    idea=Idea.AVERAGES,
    hints=[
        'After the one card you must stand: hand_odds(HOUSE, ["6", "5", rank], 10).stand.',
        "Average that over the 13 ranks. Then remember that the bet is twice the size.",
    ],
    label="stretch",
)
def what_doubling_would_be_worth() -> Problem:
    left = {rank: 24 - ["6", "5", "10"].count(rank) for rank in RANKS}
    stands = [hand_odds(HOUSE, ["6", "5", rank], 10).stand for rank in left]
    one_card = statistics.fmean(stands, list(left.values()))
    return number(
        "",
        2 * one_card,
        {
            "That is for the first bet alone. The bet has been doubled.": one_card,
            _PER_100: 100 * 2 * one_card,
            "Hitting may take more cards later. After doubling you must stand.": 2
            * hand_odds(HOUSE, "6 5", 10).hit,
        },
        within=0.01,  # Room for treating the 13 ranks as equally likely.
        steps="Find .stand for each of the 13 third cards, average them, and double that.",
    )
