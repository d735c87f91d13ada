"""Blackjack pays 1:1."""

from fractions import Fraction

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    STAKE_AS_WINNINGS,
    WITH_REPLACEMENT,
    net_of,
    share_of_deck,
)
from blackjack_kit.checks.values import number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.exact import dealer_odds, exact

_ONE_ORDER = "That counts one order only. The ten can come first, too."
_FOUR_TENS = "Jacks, queens and kings are worth 10 as well."


def _blackjack(decks: int) -> float:
    return dealer_odds(HOUSE.replace(decks=decks))["blackjack"]


def _replacing(_: int) -> Fraction:
    return 2 * share_of_deck(lambda c: c.value == ACE) * share_of_deck(lambda c: c.value == 10)


@task("Six to five", "6:5 means 6 chips won for every 5 bet.", "How many lots of 5 are in 25?")
def task_1() -> Judge:
    right = net_of(HOUSE.replace(blackjack_pays="6:5"), "A 9 K 9", ante=25)
    return number(
        right,
        {
            STAKE_AS_WINNINGS: right + 25,
            "That is 3:2.": 37.5,
            "The ratio is upside down.": 25 * 5 / 6,
        },
        within=0.05,
    )


@task(
    "Count the blackjacks",
    "One deck has 4 aces and 16 cards worth 10.",
    "There are two orders, and 51 cards for the second draw.",
)
def task_2() -> Judge:
    right = _blackjack(1)
    return number(
        right,
        {
            WITH_REPLACEMENT: _replacing(1),
            _ONE_ORDER: right / 2,
            _FOUR_TENS: right / 4,
            "That is nearer the figure for six decks. Count one deck exactly.": _blackjack(6),
        },
    )


@task(
    "Fix the formula",
    "Try it with 1 deck and with 8. Should they agree?",
    "How many cards are left for the second draw?",
)
def task_3() -> Judge:
    return function(
        _blackjack,
        [(decks,) for decks in range(1, 9)],
        {
            _ONE_ORDER: lambda decks: _blackjack(decks) / 2,
            "Dealing an ace does not use up a ten.": lambda d: (
                _blackjack(d) * (16 * d - 1) / (16 * d)
            ),
            "One card has gone in all, not one from each deck.": lambda d: (
                _blackjack(d) * (52 * d - 1) / (51 * d)
            ),
        },
        starter=_replacing,
    )


@task(
    "The fair payout",
    "exact(CASINO).ev says how much must be made up.",
    'Each extra ante on the payout adds exact(CASINO).outcomes["blackjack"] to the return.',
)
def task_4() -> Judge:
    odds = exact(CASINO)
    extra = -odds.ev / odds.outcomes["blackjack"]
    return number(
        1.5 + extra,
        {
            "That is the increase. Add the 3:2 that is paid already.": extra,
            "A blackjack that ties with the dealer's is not paid, so leave those out.": 1.5
            - odds.ev / _blackjack(6),
            "Close, but the question wants two decimal places.": 2,
            STAKE_AS_WINNINGS: 2.5 + extra,
        },
        within=0.0075,
    )


@task(
    "Once in 400?",
    "Multiply your chance of a blackjack by the dealer's chance, given that you have one.",
    "After your blackjack, 50 cards are left: 3 aces and 15 tens among them.",
)
def task_5() -> Judge:
    both = exact(HOUSE.replace(decks=1)).finals["blackjack", "blackjack"]
    return number(
        1 / both,
        {
            f"{WITH_REPLACEMENT} Your ace and ten are gone.": 1 / _blackjack(1) ** 2,
            "That is the claim: 20 × 20. Test it with the true chances.": 400,
            "That is the chance. The question asks for N in “once in N”.": both,
        },
        within=2,
    )
