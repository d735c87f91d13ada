"""The exercises."""

import math
from fractions import Fraction
from itertools import product, takewhile
from typing import Any

from blackjack_kit.authoring import (
    DECK,
    HOUSE,
    RIGHT,
    Hand,
    Idea,
    Problem,
    as_list,
    as_number,
    choice,
    dealer_odds,
    function,
    number,
    simulated,
    task,
)
from blackjack_kit.content.common import (
    COMPLEMENT,
    WITH_REPLACEMENT,
    insurance_value,
)
from blackjack_kit.content.verdicts import backed_by

HALVES = 10_000  # For 10.4.
_TOP_ONLY = "The cards that have gone must come off the total as well."
_BOTTOM_ONLY = "Some of the cards you want have gone, so the top of the fraction changes too."
_TENS = sum(card.value == 10 for card in DECK)


@task(
    "10.1",
    "Three cards later",
    idea=Idea.CARDS_LEFT,
    hints=["How many cards are left?", "How many of those are worth 10?"],
    label="warm-up",
)
def three_cards_later() -> Problem:
    return number(
        "",
        dealer_odds(HOUSE.replace(decks=1), "A", seen="K 5")["blackjack"],
        {WITH_REPLACEMENT: 16 / 52, _BOTTOM_ONLY: 16 / 49, _TOP_ONLY: 15 / 52},
        steps="Count the tens that are left, then all the cards that are left, and divide.",
    )


@task(
    "10.2",
    "The chance of an ace",
    idea=Idea.CARDS_LEFT,
    hints=[
        'gone.count("A") counts the aces that have gone.',
        "Divide the aces left by all the cards left.\n"
        "aces_left = 4 * decks - ...\ncards_left = ... - len(gone)\nreturn ...",
    ],
)
def the_chance_of_an_ace() -> Problem:
    def chance(decks: int, gone: list[str]) -> Fraction:
        left = [card.rank for card in DECK * decks]
        for rank in gone:
            left.remove(rank)
        return Fraction(left.count("A"), len(left))

    piles = [list(pile) for size in (1, 2, 3, 0) for pile in product("A5K", repeat=size)]
    piles += [["A"] * 4, ["10", "A", "2", "Q", "A", "9", "J", "A", "7"]]
    return function(
        "",
        chance,
        product(range(1, 9), piles),
        {
            _BOTTOM_ONLY: lambda decks, gone: 4 * decks / (52 * decks - len(gone)),
            _TOP_ONLY: lambda decks, gone: (4 * decks - gone.count("A")) / (52 * decks),
            "The number of decks is being ignored.": lambda _, gone: chance(1, gone),
            Idea.PYTHON.mistake(
                "It stops counting aces at the first other card. Look at every card."
            ): (
                lambda decks, gone: (
                    (4 * decks - len(list(takewhile("A".__eq__, gone)))) / (52 * decks - len(gone))
                )
            ),
        },
        draw=lambda _, gone: (("Gone", Hand([rank + "S" for rank in gone])),) if gone else (),
    )


@task(
    "10.3",
    "The machine",
    idea=Idea.CARDS_LEFT,
    hints=["Where do the played cards go?", "What is in the machine when the next round starts?"],
)
def the_machine() -> Problem:
    return choice(
        "",
        {
            "more likely than usual to be a ten.": (
                "That is the gambler's fallacy. The machine has all its cards back."
            ),
            "less likely than usual to be a ten.": (
                "A run of low cards is no sign of more to come. The machine has no memory."
            ),
            "exactly as likely as usual to be a ten.": RIGHT,
        },
    )


@task(
    "10.4",
    "How seldom it pays",
    idea=Idea.CARDS_LEFT,
    hints=[
        'Only "ten or not" matters, so a shoe can be ["ten"] * 96 + ["other"] * 216.',
        'One half has random.sample(shoe, 156).count("ten") tens.',
        "Collect 10,000 of those, then keep the ones above a third of 156.\n"
        "tens = [... for _ in range(10000)]\ngood = [n for n in tens if ...]\nshare = ...",
    ],
    label="stretch",
)
def how_seldom_it_pays(using: Any = None) -> Problem:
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
    loose = simulated(
        "",
        right,
        {
            "That is a little high. Exactly a third only breaks even, so "
            "use > rather than >=.": right + chances[left // 3],
            WITH_REPLACEMENT: replacing,
            COMPLEMENT: 1 - right,
        },
        variance=right * (1 - right),
        trials=HALVES,
        steps="Count the tens in each half, count the halves with more than 52, and divide.",
    )

    def fault(share: float) -> str:
        counts = [n for n in map(as_number, as_list(using) or []) if n in chances]
        if len(counts) < HALVES:
            return f"Show your work: tens should list how many tens were in {HALVES:,} halves."
        if abs(sum(counts) / len(counts) - tens / 2) > 0.25:  # Six standard errors.
            return "A half should hold 48 tens on average, and yours do not. Check the shoe."
        if abs(sum(n > left / 3 for n in counts) / len(counts) - share) > 0.00051:
            return "That is not what your list shows. Work it out from tens, without rounding."
        return ""

    return loose if using is None else backed_by(loose, fault)
