"""Does the shoe remember?"""

import math
from fractions import Fraction
from itertools import combinations_with_replacement, product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    COMPLEMENT,
    WITH_REPLACEMENT,
)
from blackjack_kit.checks.values import choice, number, simulated
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.odds.exact import dealer_odds

_TOP_ONLY = "The cards that have gone must come off the total as well."
_BOTTOM_ONLY = "Some of the cards you want have gone, so the top of the fraction changes too."
_TENS = sum(card.value == 10 for card in DECK)


@task("Three cards later", "How many cards are left?", "How many of those are worth 10?")
def task_1() -> Judge:
    return number(
        dealer_odds(HOUSE.replace(decks=1), "A", seen="K 5")["blackjack"],
        {WITH_REPLACEMENT: 16 / 52, _BOTTOM_ONLY: 16 / 49, _TOP_ONLY: 15 / 52},
    )


@task(
    "The chance of an ace",
    'gone.count("A") counts the aces that have gone.',
    "Divide the aces left by all the cards left.",
)
def task_2() -> Judge:
    def chance(decks: int, gone: list[str]) -> Fraction:
        left = [card.rank for card in DECK * decks]
        for rank in gone:
            left.remove(rank)
        return Fraction(left.count("A"), len(left))

    piles = [
        list(p) for size in (1, 2, 3, 4, 0) for p in combinations_with_replacement("A5K", size)
    ]
    return function(
        chance,
        product(range(1, 9), piles),
        {
            _BOTTOM_ONLY: lambda decks, gone: 4 * decks / (52 * decks - len(gone)),
            _TOP_ONLY: lambda decks, gone: (4 * decks - gone.count("A")) / (52 * decks),
            "The number of decks is being ignored.": lambda _, gone: chance(1, gone),
        },
        draw=lambda _, gone: (("Gone", Hand([rank + "S" for rank in gone])),) if gone else (),
    )


@task(
    "The machine",
    "Where do the played cards go?",
    "What is in the machine when the next round starts?",
)
def task_3() -> Judge:
    return choice(
        "c",
        {
            "a": "That is the gambler's fallacy. The machine has all its cards back.",
            "b": "A run of low cards is no sign of more to come. The machine has no memory.",
        },
    )


@task(
    "How seldom it pays",
    'Only "ten or not" matters, so a shoe can be ["ten"] * 96 + ["other"] * 216.',
    "random.sample(shoe, 156) picks the half that is left.",
    "Count the tens in it. Insurance needs more than a third of 156. Repeat 10,000 times.",
)
def task_4() -> Judge:
    tens, cards, left = 6 * _TENS, 6 * len(DECK), 3 * len(DECK)
    chances = {
        n: math.comb(tens, n) * math.comb(cards - tens, left - n) / math.comb(cards, left)
        for n in range(tens + 1)
    }
    right = sum(p for n, p in chances.items() if insurance_value(n / left) > 1e-9)
    p = tens / cards
    replacing = sum(
        math.comb(left, n) * p**n * (1 - p) ** (left - n) for n in range(left // 3 + 1, left)
    )
    return simulated(
        right,
        {
            "That is a little high. Exactly a third only breaks even, so "
            "use > rather than >=.": right + chances[left // 3],
            WITH_REPLACEMENT: replacing,
            COMPLEMENT: 1 - right,
        },
        right * (1 - right),
        trials=10_000,
    )
