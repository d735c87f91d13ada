"""The exercises."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    RIGHT,
    Idea,
    Problem,
    best_strategy,
    choice,
    exact,
    function,
    hand_worth,
    mimic_dealer,
    number,
    outcome,
    payout,
    task,
)
from blackjack_kit.content.common import (
    STAKE_AS_WINNINGS,
    TIE_AS_PUSH,
    net_of,
)

EVENING_TIES = 7

_PER_100 = Idea.UNITS.mistake(
    "That is in chips per 100 bet. This task asks about a bet of 1 chip, so divide by 100."
)


def _settle(player: int, dealer: int, ties: str) -> Fraction | int:
    return payout(
        HOUSE.replace(ties=ties), outcome(hand_worth(player).final, hand_worth(dealer).final)
    )


def _except(
    when: Callable[[int, int], bool], net: Callable[[str], Fraction | int]
) -> Callable[[int, int, str], Fraction | int]:
    return lambda p, d, ties: net(ties) if when(p, d) else _settle(p, d, ties)


@task(
    "05.1",
    "Seven ties",
    idea=Idea.TIES,
    hints=["What does one tie pay at each table?", "The gap is the same for every tie."],
    label="warm-up",
)
def seven_ties() -> Problem:
    right = EVENING_TIES * (net_of(CASINO, "K 10 9 9") - net_of(HOUSE, "K 10 9 9"))
    return number(
        "",
        right,
        {
            "A casino pushes a tie; it does not pay it as a win.": 2 * right,
            Idea.UNITS.mistake("That is in antes. Give it in chips."): EVENING_TIES,
            TIE_AS_PUSH: 0,
        },
        steps="Find the gap between the two tables on one tie, and multiply by the ties.",
    )


@task(
    "05.2",
    "Write settle",
    idea=Idea.TIES,
    hints=[
        "The order of the questions matters. Which one ends the round first?",
        "Ask in turn: has the player bust? Has the dealer? Who is higher? What is left is a tie.",
        "Fill in the gaps:\n"
        "def settle(player, dealer, ties):\n"
        "    if player > 21:\n"
        "        return ...\n"
        "    if dealer > 21 or ...:\n"
        "        return 1\n"
        '    if ... and ties == "push":\n'
        "        return 0\n"
        "    return ...",
    ],
)
def write_settle() -> Problem:
    double_bust = "A double bust is being called a tie. The player bust first, and loses."

    def as_tie(ties: str) -> Fraction | int:
        return _settle(20, 20, ties)

    return function(
        "",
        _settle,
        product([*range(17, 27), *range(4, 17)], range(17, 27), ["house", "push"]),
        {
            TIE_AS_PUSH: lambda player, dealer, _: _settle(player, dealer, "push"),
            'When ties is "push", a tie nets nothing.': lambda player, dealer, _: _settle(
                player, dealer, "house"
            ),
            double_bust: _except(lambda p, d: p == d > 21, as_tie),
            Idea.PAYOUTS.mistake(
                "When both bust, the player has already lost. Ask about the player first."
            ): _except(lambda p, d: min(p, d) > 21, lambda _: 1),
            Idea.HANDS.mistake("A higher total wins only if it is not over 21."): _except(
                lambda p, d: p > 21 >= d, lambda _: 1
            ),
            Idea.PAYOUTS.mistake("When only the dealer busts, the player wins."): _except(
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
    "05.3",
    "Price the rule",
    idea=Idea.PRICING,
    hints=["Cost = how often × how much.", "exact(HOUSE, mimic_dealer).tie is how often."],
)
def price_the_rule() -> Problem:
    pushes, habits = HOUSE.replace(ties="push"), exact(CASINO, best_strategy(CASINO))
    right = exact(pushes, mimic_dealer).ev - exact(HOUSE, mimic_dealer).ev
    return number(
        "",
        right,
        {
            _PER_100: 100 * right,
            Idea.TIES.mistake("A tie goes from 0 to −1, which is one chip, not two."): 2 * right,
            "That is the cost to a perfect player. Pass mimic_dealer to exact.": exact(pushes).ev
            - exact(HOUSE).ev,
            "That is the lesson's figure, for a player with casino habits. A player who copies the "
            "dealer ties more often. Pass mimic_dealer to exact.": habits.tie,
            Idea.UNITS.mistake(
                "That is the lesson's figure, per 100 chips. Work out this player's, for one chip."
            ): (100 * habits.tie),
            "That is how often a perfect player ties. Pass mimic_dealer to exact.": exact().tie,
            Idea.BASELINE.mistake(
                "That is the whole loss at this table, not just the rule's part."
            ): -exact(HOUSE, mimic_dealer).ev,
        },
        steps="Find how often this player ties, and multiply by the chips that each tie takes.",
    )


@task(
    "05.4",
    "One hand in ten?",
    idea=Idea.TIES,
    hints=["Print exact(HOUSE, strategy).tie for each strategy.", "One in ten is 0.1."],
)
def one_hand_in_ten() -> Problem:
    return choice(
        "",
        {
            "It is true however you play.": (
                "Try never_bust. A player who stops below 17 cannot tie."
            ),
            "It is far out however you play.": ("Try mimic_dealer. How far from 0.1 is that?"),
            "It is about right if you copy the dealer, but other ways of playing tie less.": RIGHT,
        },
    )


@task(
    "05.5",
    "Ties go to the player",
    idea=Idea.TIES,
    hints=["exact gives .win, .tie and .loss.", "A tie now nets +1, just as a win does."],
    label="stretch",
)
def ties_go_to_the_player() -> Problem:
    odds = exact(HOUSE, mimic_dealer)
    return number(
        "",
        odds.win + odds.tie - odds.loss,
        {
            _PER_100: 100 * (odds.win + odds.tie - odds.loss),
            "A tie is being paid as a push. Here it wins.": odds.win - odds.loss,
            "That is the return when ties go to the house.": odds.ev,
            Idea.AVERAGES.mistake(
                "That is the chance of being paid. Take off the losses."
            ): odds.win + odds.tie,
        },
        steps="Get the chances from exact(HOUSE, mimic_dealer). Multiply each by its net, and add.",
    )
