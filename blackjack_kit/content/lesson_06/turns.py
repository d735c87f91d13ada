"""The lesson's "Your turn" cells."""

from fractions import Fraction
from typing import Any

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    Idea,
    Problem,
    conclusive,
    exact,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.common import STAKE_AS_WINNINGS, WITH_REPLACEMENT
from blackjack_kit.content.lesson_06.deals import all_deals, blackjacks

_FEWEST_ROUNDS = 200
_PLAY_MORE = "Press Play 1,000 more at the two tables, then run this cell again."
_EXACTLY = 0.00002  # The slips with a 311 or a 312 are very close to the answer.


def _dealt(decks: int = 6) -> Fraction:
    return Fraction(blackjacks(decks), all_deals(decks))


@task(
    "06.a",
    "Once in how many?",
    idea=Idea.CHANCES,
    hints=["Divide the number of rounds, len(tables.history), by the number of blackjacks."],
)
def once_in_how_many(using: Any) -> Problem:
    paid = sum(row.outcome == "blackjack" for row in using)
    if len(using) < _FEWEST_ROUNDS or not paid:
        return not_ready(_PLAY_MORE)
    problem = number(
        "",
        len(using) / paid,
        {
            "That is the share of rounds. Divide the other way round.": paid / len(using),
            "That is how many blackjacks there were. How many rounds is that for each?": paid,
        },
        within=0.5,
        steps="Count the rounds, count the blackjacks, and divide the first by the second.",
    )
    return conclusive(problem, _PLAY_MORE)


@task(
    "06.b",
    "An ace, then a ten",
    idea=Idea.CARDS_LEFT,
    hints=[
        "The first fraction is the same as for two aces. How many tens are left, in how many cards?"
    ],
)
def an_ace_then_a_ten() -> Problem:
    right, ace = _dealt() / 2, Fraction(24, 312)
    return number(
        "",
        right,
        {
            WITH_REPLACEMENT: ace * Fraction(96, 312),
            "Dealing an ace does not use up a ten.": ace * Fraction(95, 311),
            "Jacks, queens and kings are worth 10 as well.": right / 4,
            Idea.CHANCES.mistake('For "this, and then that", multiply.'): ace + Fraction(96, 311),
            Idea.CHANCES.mistake("That is both orders. For now, the ace comes first."): 2 * right,
            "That may be right, but it has been rounded. Use Fraction.": round(right, 4),
            "That is for one deck. This table has six.": _dealt(1) / 2,
        },
        within=_EXACTLY,
        steps="Write aces over cards. Then write tens over the cards that are left, and multiply.",
    )


@task(
    "06.c",
    "Both orders",
    idea=Idea.CHANCES,
    hints=[
        "The first card is a ten 96 times in 312. How many aces are then left, in how many cards?",
        "Fill in the gaps:\n"
        "ten_then_ace = Fraction(96, 312) * Fraction(..., ...)\n"
        "blackjack = ace_then_ten + ...",
    ],
)
def both_orders() -> Problem:
    one, ten = _dealt() / 2, Fraction(96, 312)
    return number(
        "",
        _dealt(),
        {
            "That is one order. Add the other.": one,
            'For "this way, or that way", add.': one * one,
            WITH_REPLACEMENT: one + ten * Fraction(24, 312),
            Idea.CARDS_LEFT.mistake("Dealing a ten does not use up an ace."): one
            + ten * Fraction(23, 311),
        },
        within=_EXACTLY,
        steps="Multiply tens over cards by aces over the cards that are left. Add the first order.",
    )


@task(
    "06.d",
    "Price the rule",
    idea=Idea.PRICING,
    hints=["On a bet of 1, 3:2 wins 1.5 chips and 1:1 wins 1. The rule takes the difference."],
)
def price_the_rule() -> Problem:
    paid = 100 * exact(CASINO).outcomes["blackjack"]
    return number(
        "",
        paid / 2,
        {
            "That takes a whole chip each time. You miss only the bonus.": paid,
            "That is all that 3:2 pays. You still win 1 chip of it.": paid * 3 / 2,
            Idea.TIES.mistake("That counts the blackjacks that tie, which never had a bonus."): 100
            * _dealt()
            / 2,
            Idea.UNITS.mistake("That is for a bet of 10. Picture a bet of 1."): paid * 5,
        },
        within=0.04,
        per_100=True,
        steps="Subtract what 1:1 wins from what 3:2 wins. Multiply by the rounds in 100 that are "
        "paid for a blackjack.",
    )


@task(
    "06.e",
    "The fair payout",
    idea=Idea.PRICING,
    hints=[
        "Share the chips that you lose among the blackjacks. That is how much more each must pay.",
        "Add what a blackjack wins already:\nfair = ... + lost / blackjacks",
    ],
)
def the_fair_payout() -> Problem:
    odds = exact(HOUSE)
    extra = -odds.ev / odds.outcomes["blackjack"]
    return number(
        "",
        1 + extra,
        {
            "That is the increase. Add the 1 chip that a blackjack wins already.": extra,
            Idea.PAYOUTS.mistake("At our table a blackjack wins 1 chip, not 1.5."): 1.5 + extra,
            "Divide the loss by the blackjacks, not the other way round.": 1 + 1 / extra,
            STAKE_AS_WINNINGS: 2 + extra,
        },
        within=0.05,
        steps="Divide the chips lost by the number of blackjacks, and add the present payout.",
    )
