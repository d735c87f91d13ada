"""The dealer has no choice."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from random import Random

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.strategies import hand_of, hand_worth
from blackjack_kit.checks.tasks.common import (
    COMPLEMENT,
    share_of_deck,
)
from blackjack_kit.checks.values import choice, number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.odds.trials import dealer_plays


def _busts_from(hand: Hand) -> Fraction:
    if not HOUSE.dealer_hits(hand.total, hand.is_soft):
        return Fraction(hand.is_bust)
    return sum((_busts_from(hand.plus(rank)) for rank in RANKS), Fraction()) / len(RANKS)


def _dealer(
    hits: Callable[[Hand], bool], total: Callable[[Hand], int] = lambda h: h.total
) -> Callable[[list[int]], int]:
    def plays(values: list[int]) -> int:
        hands = (hand_of(values[:count]) for count in range(2, len(values) + 1))
        return total(next((hand for hand in hands if not hits(hand)), hand_of(values)))

    return plays


@task(
    "The dealer's rule",
    "What is the highest total the dealer hits?",
    "A comparison is already True or False.",
)
def task_1() -> Judge:
    return function(
        lambda total: HOUSE.dealer_hits(total, False),
        [(total,) for total in range(4, 22)],
        {
            "The dealer stands on 17.": lambda total: total <= 17,
            "The dealer must hit 16.": lambda total: total < 16,
            "True should mean hit.": lambda total: total >= 17,
        },
        draw=lambda total: (("Dealer", hand_worth(total)),),
    )


@task("Busting on 16", "List the 13 ranks and try each one.", "What does an ace count on hard 16?")
def task_2() -> Judge:
    right = share_of_deck(lambda card: Hand("10 6").plus(card).is_bust)
    return number(
        right,
        {
            COMPLEMENT: 1 - right,
            "Four ranks are worth 10, so the ten values are not equally likely.": 1 / 2,
            "An ace would count 1 here, and a 5 makes exactly 21. Neither busts.": 9 / 13,
        },
    )


@task(
    "Code the dealer",
    "Start with hand = Hand([]), and go through the cards with a for loop.",
    "Before taking each card, ask whether the dealer must still hit.",
)
def task_3() -> Judge:
    random = Random(3)
    shoes = [[*start, *random.choices(VALUES, k=12)] for start in product(VALUES, repeat=3)]

    def on_ranks(plays: Callable[[list[int]], int]) -> Callable[[list[str]], int]:
        return lambda ranks: plays([card.value for card in Hand(ranks)])

    def plain_sum(hand: Hand) -> int:
        return sum(card.value for card in hand)

    return function(
        lambda ranks: dealer_plays(ranks[0], Hand(ranks[1:])).total,
        [([card.rank for card in hand_of(shoe)],) for shoe in shoes],
        {
            "The dealer is hitting 17, and should stand.": on_ranks(
                _dealer(lambda h: h.total <= 17)
            ),
            "The dealer is standing on 16, and must hit.": on_ranks(
                _dealer(lambda h: h.total < 16)
            ),
            "Aces are always counting 11.": on_ranks(
                _dealer(lambda h: plain_sum(h) < 17, plain_sum)
            ),
            "The dealer is taking every card. Stop at 17 or more.": lambda ranks: Hand(ranks).total,
        },
        draw=lambda ranks: (
            ("The first cards, in order", hand_of([c.value for c in Hand(ranks[:6])])),
        ),
    )


@task("Read the upcard", "Look at the dealer_odds chart in the lesson.", "Is any bar past 50%?")
def task_4() -> Judge:
    return choice(
        "b",
        {
            "a": "A bust is the commonest ending from a 6, but is it more likely than not?",
            "c": "The upcard does matter: compare the busts from a 6 with those from an ace.",
        },
    )


@task(
    "Two steps deep",
    "From 15, each rank busts the dealer, stops the dealer, or leaves another draw.",
    "Only an ace leaves another draw, and then you are in task 03.2. Multiply along that path.",
)
def task_5() -> Judge:
    at_once = share_of_deck(lambda card: Hand("10 5").plus(card).is_bust)
    return number(
        _busts_from(Hand("10 5")),
        {
            "That is only the first card. After an ace, the dealer draws again.": at_once,
            "After an ace the dealer might bust, but need not.": at_once + Fraction(1, 13),
        },
    )
