"""The exercises."""

from fractions import Fraction

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    Idea,
    Problem,
    dealer_odds,
    exact,
    function,
    number,
    task,
)
from blackjack_kit.content.common import (
    ACE,
    STAKE_AS_WINNINGS,
    WITH_REPLACEMENT,
    net_of,
    share_of_deck,
)

BET = 25

_ONE_ORDER = "That counts one order only. The ten can come first, too."
_FOUR_TENS = "Jacks, queens and kings are worth 10 as well."


def _blackjack(decks: int) -> float:
    return dealer_odds(HOUSE.replace(decks=decks))["blackjack"]


def _replacing(_: int) -> Fraction:
    return 2 * share_of_deck(lambda c: c.value == ACE) * share_of_deck(lambda c: c.value == 10)


@task(
    "06.1",
    "Six to five",
    idea=Idea.PAYOUTS,
    hints=["6:5 means 6 chips won for every 5 bet.", "How many lots of 5 are in 25?"],
    label="warm-up",
)
def six_to_five() -> Problem:
    right = net_of(HOUSE.replace(blackjack_pays="6:5"), "A 9 K 9", ante=BET)
    return number(
        "",
        right,
        {
            STAKE_AS_WINNINGS: right + BET,
            "That is 3:2.": BET * 3 / 2,
            "The ratio is upside down.": BET * 5 / 6,
        },
        within=0.05,
        steps="Find how many lots of 5 chips you bet. Each lot wins 6.",
    )


@task(
    "06.2",
    "Count the blackjacks",
    idea=Idea.CARDS_LEFT,
    hints=[
        "One deck has 4 aces and 16 cards worth 10.",
        "There are two orders, and 51 cards for the second draw.",
    ],
)
def count_the_blackjacks() -> Problem:
    right = _blackjack(1)
    return number(
        "",
        right,
        {
            WITH_REPLACEMENT: _replacing(1),
            _ONE_ORDER: right / 2,
            _FOUR_TENS: right / 4,
            "That is nearer the figure for six decks. Count one deck exactly.": _blackjack(6),
        },
        steps="Multiply two fractions for ace then ten, and two for ten then ace. Add the orders.",
    )


@task(
    "06.3",
    "Fix the formula",
    idea=Idea.CARDS_LEFT,
    hints=[
        "Try it with 1 deck and with 8. Should they agree?",
        "How many cards are left for the second draw?",
        "Fill in the gap:\n"
        "def blackjack_chance(decks):\n"
        "    cards, aces, tens = 52 * decks, 4 * decks, 16 * decks\n"
        "    return 2 * Fraction(aces, cards) * Fraction(tens, ...)",
    ],
)
def fix_the_formula() -> Problem:
    return function(
        "",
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
    "06.4",
    "The fair payout",
    idea=Idea.PRICING,
    hints=[
        "exact(CASINO).ev says how much must be made up.",
        'Each extra chip on the payout adds exact(CASINO).outcomes["blackjack"] to the return.',
    ],
)
def the_fair_payout() -> Problem:
    odds = exact(CASINO)
    extra = -odds.ev / odds.outcomes["blackjack"]
    return number(
        "",
        1.5 + extra,
        {
            "That is the increase. Add the 3:2 that is paid already.": extra,
            Idea.TIES.mistake(
                "A blackjack that ties with the dealer's is not paid, so leave those out."
            ): 1.5 - odds.ev / _blackjack(6),
            Idea.UNITS.mistake(
                "The loss is per 100 bet, but the chance is out of 1. Use one unit for both."
            ): 1.5 + 100 * extra,
            Idea.UNITS.mistake(
                "The chance is out of 100, but the loss is on a bet of 1. Use one unit for both."
            ): 1.5 + extra / 100,
            "Close, but the question wants two decimal places.": 2,
            STAKE_AS_WINNINGS: 2.5 + extra,
        },
        within=0.0075,
        steps="Divide the loss by the chance of a paid blackjack, and add the present payout.",
    )


@task(
    "06.5",
    "Once in 400?",
    idea=Idea.CARDS_LEFT,
    hints=[
        "Multiply your chance of a blackjack by the dealer's chance, given that you have one.",
        "After your blackjack, 50 cards are left: 3 aces and 15 tens among them.",
    ],
    label="stretch",
)
def once_in_400() -> Problem:
    both = exact(HOUSE.replace(decks=1)).finals["blackjack", "blackjack"]
    return number(
        "",
        1 / both,
        {
            f"{WITH_REPLACEMENT} Your ace and ten are gone.": 1 / _blackjack(1) ** 2,
            "That is the claim: 20 × 20. Test it with the true chances.": 400,
            Idea.CHANCES.mistake(
                "That is the chance. The question asks for N in “once in N”."
            ): both,
        },
        within=2,
        steps="Find your chance, then the dealer's from the 50 cards left. Multiply them, and "
        "divide 1 by the result.",
    )
