"""The lesson's "Your turn" cells."""

from typing import Any

from blackjack_kit.authoring import (
    HOUSE,
    Idea,
    Problem,
    conclusive,
    dealer_odds,
    not_ready,
    number,
    task,
)

_ANTE, _FEWEST_ROUNDS = 10, 10


@task(
    "09.a",
    "What standing is worth",
    idea=Idea.AVERAGES,
    hints=[
        "You win when the dealer busts. How many of the 100 hands does that leave to lose?",
        "Each win brings 1 chip and each loss takes 1, so subtract the losses from the wins.",
    ],
)
def what_standing_is_worth() -> Problem:
    wins = 100 * dealer_odds(HOUSE, 10, seen="10 6")["bust"]
    losses = 100 - wins
    return number(
        "",
        wins - losses,
        {
            "That is what the wins bring. Take off the losses.": wins,
            "That is what the losses take. Add the wins.": -losses,
            "That is how often you lose. Subtract it from how often you win.": losses,
        },
        within=0.15,
        per_100=True,
        steps="Count the wins in 100 hands, count the losses, and subtract losses from wins.",
    )


@task(
    "09.b",
    "Your chart's luck",
    idea=Idea.LUCK,
    hints=[
        "sum(nets) is what it won or lost in all. It bet 10 chips in each of len(nets) rounds.",
        "Divide the one by the other, and multiply by 100. Fill in the gaps:\n"
        "result = 100 * ... / (10 * ...)\n"
        "luck = result - ...",
    ],
)
def your_charts_luck(using: Any) -> Problem:
    nets, expected = using
    if len(nets) < _FEWEST_ROUNDS:
        return not_ready(f"Play at least {_FEWEST_ROUNDS} rounds first, then run this cell again.")
    per_round = sum(nets) / len(nets)
    result = 100 * per_round / _ANTE
    problem = number(
        "",
        result - expected,
        {
            "That is the whole result. Subtract what was expected.": result,
            Idea.UNITS.mistake(
                "Your result is per round, which is 10 chips bet. Make it per 100."
            ): per_round - expected,
            Idea.UNITS.mistake(
                "Your result is the total. Divide by the chips bet, and multiply by 100."
            ): sum(nets) - expected,
            "Subtract expected. It is negative, so the two minus signs make a plus.": result
            + expected,
        },
        within=0.15,
        per_100=True,
        steps="Add up the nets, divide by all the chips bet, and multiply by 100. Then subtract "
        "expected. If you have played more rounds, the nets have changed.",
    )
    return conclusive(problem, "Play one more round, then run this cell again.")
