"""Ties go to the house."""

from collections.abc import Callable
from itertools import product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.strategies import hand_worth
from blackjack_kit.checks.tasks.common import (
    STAKE_AS_WINNINGS,
    TIE_AS_PUSH,
    net_of,
)
from blackjack_kit.checks.values import choice, number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.hands import final
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.settlement import outcome, payout
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.strategies import mimic_dealer


def _settle(player: int, dealer: int, ties: str) -> Chips:
    return payout(HOUSE.replace(ties=ties), outcome(final(player, 3), final(dealer, 3)))


def _except(
    when: Callable[[int, int], bool], net: Callable[[str], Chips]
) -> Callable[[int, int, str], Chips]:
    return lambda p, d, ties: net(ties) if when(p, d) else _settle(p, d, ties)


@task("Seven ties", "What does one tie pay at each table?", "The gap is the same for every tie.")
def task_1() -> Judge:
    right = 7 * (net_of(CASINO, "K 10 9 9") - net_of(HOUSE, "K 10 9 9"))
    return number(
        right,
        {
            "A casino pushes a tie; it does not pay it as a win.": 2 * right,
            "That is in antes. Give it in chips.": 7,
            TIE_AS_PUSH: 0,
        },
    )


@task(
    "Write settle",
    "The order of the questions matters. Which one ends the round first?",
    "Ask in turn: has the player bust? Has the dealer? Who is higher? What is left is a tie.",
)
def task_2() -> Judge:
    double_bust = "A double bust is being called a tie. The player bust first, and loses."

    def as_tie(ties: str) -> Chips:
        return _settle(20, 20, ties)

    return function(
        _settle,
        product([*range(17, 27), *range(4, 17)], range(17, 27), ["house", "push"]),
        {
            TIE_AS_PUSH: lambda player, dealer, _: _settle(player, dealer, "push"),
            'When ties is "push", a tie nets nothing.': lambda player, dealer, _: _settle(
                player, dealer, "house"
            ),
            double_bust: _except(lambda p, d: p == d > 21, as_tie),
            "When both bust, the player has already lost. Ask about the player first.": _except(
                lambda p, d: min(p, d) > 21, lambda _: 1
            ),
            "A higher total wins only if it is not over 21.": _except(
                lambda p, d: p > 21 >= d, lambda _: 1
            ),
            "When only the dealer busts, the player wins.": _except(
                lambda p, d: d > 21 >= p, lambda _: -1
            ),
            STAKE_AS_WINNINGS: _except(lambda p, d: _settle(p, d, "push") > 0, lambda _: 2),
        },
        draw=lambda player, dealer, _: (
            ("You", hand_worth(player)),
            ("Dealer", hand_worth(dealer)),
        ),
    )


@task(
    "Price the rule", "Cost = how often × how much.", "exact(HOUSE, mimic_dealer).tie is how often."
)
def task_3() -> Judge:
    pushes = HOUSE.replace(ties="push")
    right = exact(pushes, mimic_dealer).ev - exact(HOUSE, mimic_dealer).ev
    return number(
        right,
        {
            "A tie goes from 0 to −1, which is one ante, not two.": 2 * right,
            "That is the cost to a perfect player. Pass mimic_dealer to exact.": exact(pushes).ev
            - exact(HOUSE).ev,
            "That is how often a perfect player ties. Pass mimic_dealer to exact.": exact().tie,
            "That is the whole loss at this table, not just the rule's part.": -exact(
                HOUSE, mimic_dealer
            ).ev,
        },
    )


@task(
    "One hand in ten?", "Print exact(HOUSE, strategy).tie for each strategy.", "One in ten is 0.1."
)
def task_4() -> Judge:
    return choice(
        "c",
        {
            "a": "Try never_bust. A player who stops below 17 cannot tie.",
            "b": "Try mimic_dealer. How far from 0.1 is that?",
        },
    )


@task(
    "Ties go to the player",
    "exact gives .win, .tie and .loss.",
    "A tie now nets +1, just as a win does.",
)
def task_5() -> Judge:
    odds = exact(HOUSE, mimic_dealer)
    return number(
        odds.win + odds.tie - odds.loss,
        {
            "A tie is being paid as a push. Here it wins.": odds.win - odds.loss,
            "That is the return when ties go to the house.": odds.ev,
            "That is the chance of being paid. Take off the losses.": odds.win + odds.tie,
        },
    )
