"""The exercises."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from random import Random

from blackjack_kit.authoring import (
    HOUSE,
    RANKS,
    RIGHT,
    Hand,
    Idea,
    Problem,
    choice,
    function,
    hand_of,
    hand_worth,
    number,
    task,
)
from blackjack_kit.content.common import COMPLEMENT, share_of_deck
from blackjack_kit.content.experiments import dealer_plays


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
    "03.1",
    "The dealer's rule",
    idea=Idea.HANDS,
    hints=[
        "What is the highest total the dealer hits?",
        "A comparison is already True or False, so you can return it.\nreturn total < ...",
    ],
    label="warm-up",
)
def the_dealers_rule() -> Problem:
    return function(
        "",
        lambda total: HOUSE.dealer_hits(total, False),
        [(total,) for total in range(4, 22)],
        {
            "The dealer stands on 17.": lambda total: total <= 17,
            "The dealer must hit 16.": lambda total: total < 16,
            "True should mean hit.": lambda total: total >= 17,
        },
        draw=lambda total: (("Dealer", hand_worth(total)),),
    )


@task(
    "03.2",
    "Busting on 16",
    idea=Idea.CHANCES,
    hints=["List the 13 ranks and try each one.", "What does an ace count on hard 16?"],
)
def busting_on_16() -> Problem:
    right = share_of_deck(lambda card: Hand("10 6").plus(card).is_bust)
    return number(
        "",
        right,
        {
            COMPLEMENT: 1 - right,
            "Four ranks are worth 10, so the ten values are not equally likely.": 1 / 2,
            Idea.HANDS.mistake(
                "An ace would count 1 here, and a 5 makes exactly 21. Neither busts."
            ): 9 / 13,
        },
        steps="Add each of the 13 ranks to 16, count those that go over 21, and divide by 13.",
    )


@task(
    "03.3",
    "Code the dealer",
    idea=Idea.HANDS,
    hints=[
        "Start with hand = Hand([]), and go through the cards with a for loop.",
        "Before taking each card, ask whether the dealer must still hit.",
        "Fill the gaps.\n"
        "hand = Hand([])\n"
        "for card in cards:\n"
        "    if ...:\n"
        "        hand = ...\n"
        "return ...",
    ],
)
def code_the_dealer() -> Problem:
    random = Random(3)
    starts = [*product(RANKS, repeat=3), ("A",) * 7, ("2",) * 9, ("A",) * 6 + ("6",) + ("A",) * 5]
    shoes = [[*start, *random.choices(RANKS, k=15 - len(start))] for start in starts]

    def on_ranks(plays: Callable[[list[int]], int]) -> Callable[[list[str]], int]:
        return lambda ranks: plays([card.value for card in Hand(ranks)])

    def plain_sum(hand: Hand) -> int:
        return sum(card.value for card in hand)

    return function(
        "",
        lambda ranks: dealer_plays(ranks[0], Hand(ranks[1:])).total,
        shoes,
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
            Idea.PYTHON.mistake(
                ".plus makes a new hand. Keep it, with hand = hand.plus(card)."
            ): lambda ranks: 0,
            "The dealer is taking every card. Stop at 17 or more.": lambda ranks: Hand(ranks).total,
        },
        draw=lambda ranks: (("The first cards, in order", Hand([f"{r}♠" for r in ranks[:6]])),),
    )


@task(
    "03.4",
    "Read the upcard",
    idea=Idea.CHANCES,
    hints=["Look at the dealer_odds chart in the lesson.", "Is any bar past 50%?"],
)
def read_the_upcard() -> Problem:
    return choice(
        "",
        {
            "The dealer will probably bust.": (
                "A bust is the commonest ending from a 6, but is it more likely than not?"
            ),
            "A bust is the most likely single ending, but the dealer will probably survive.": RIGHT,
            "The cards are random, so the upcard tells you nothing.": (
                "The upcard does matter: compare the busts from a 6 with those from an ace."
            ),
        },
    )


@task(
    "03.5",
    "Two steps deep",
    idea=Idea.CHANCES,
    hints=[
        "From 15, each rank busts the dealer, stops the dealer, or leaves another draw.",
        "Only an ace leaves another draw, and then you are in task 03.2.",
        "An ace comes 1 time in 13, and only some of those end in a bust. So multiply.\n"
        "chance_from_15 = ... / 13 + 1 / 13 * ...",
    ],
    label="stretch",
)
def two_steps_deep() -> Problem:
    at_once = share_of_deck(lambda card: Hand("10 5").plus(card).is_bust)
    return number(
        "",
        _busts_from(Hand("10 5")),
        {
            "That is only the first card. After an ace, the dealer draws again.": at_once,
            "After an ace the dealer might bust, but need not.": at_once + Fraction(1, 13),
        },
        steps="Find the chance of a bust on the first card. Then add the chance of a card that "
        "leaves another draw, times the chance of a bust from there.",
    )
