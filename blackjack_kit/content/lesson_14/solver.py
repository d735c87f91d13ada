"""The solver that the lesson builds, for endless decks. It shares no code with `exact`."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

Hand = tuple[int, bool, int]  # Its total, whether it is soft, and how many cards it has.
Ending = int | str
Pays = Callable[[Ending, Ending], int]

CARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11]
ENDINGS: list[Ending] = [17, 18, 19, 20, 21, "blackjack", "bust"]
EMPTY = (0, False, 0)


def average(values: Sequence[Fraction | int]) -> Fraction:
    return Fraction(sum(values)) / len(values)


def plus(hand: Hand, card: int) -> Hand:
    total, aces = hand[0] + card, hand[1] + (card == 11)
    while total > 21 and aces > 0:
        total, aces = total - 10, aces - 1
    return total, aces > 0, hand[2] + 1


def final(hand: Hand) -> Ending:
    total, _, cards = hand
    return "bust" if total > 21 else "blackjack" if (total, cards) == (21, 2) else total


def ties_push(mine: Ending, theirs: Ending) -> int:
    if mine == theirs != "bust":
        return 0
    order = ["bust", *range(22), "blackjack"]
    for ending in (mine, theirs):
        if ending not in order:  # A learner's own steps call this.
            raise ValueError(f"{ending!r} is not an ending. final(hand) gives a hand's ending")
    return 1 if order.index(mine) > order.index(theirs) else -1


def ties_lose(mine: Ending, theirs: Ending) -> int:
    return ties_push(mine, theirs) or -1


@cache
def chance(ending: Ending, dealer: Hand) -> Fraction:
    if not isinstance(dealer, tuple):
        raise TypeError(f"chance takes an ending and then the dealer's hand, not {dealer!r}")
    if dealer[0] >= 17:
        return Fraction(final(dealer) == ending)
    return average([chance(ending, plus(dealer, card)) for card in CARDS])


@cache
def stand(mine: Ending, dealer: Hand, pays: Pays) -> Fraction:
    return sum((chance(ending, dealer) * pays(mine, ending) for ending in ENDINGS), Fraction())


@cache
def best(hand: Hand, dealer: Hand, pays: Pays) -> Fraction:
    if final(hand) == "bust":
        return Fraction(-1)
    hit = average([best(plus(hand, card), dealer, pays) for card in CARDS])
    return max(stand(final(hand), dealer, pays), hit)


def game(pays: Pays) -> Fraction:
    return average([best(EMPTY, plus(EMPTY, upcard), pays) for upcard in CARDS])
