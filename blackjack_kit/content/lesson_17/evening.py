"""Twenty rounds at the house's table, and the chances that the lesson gives for them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb
from random import Random

from blackjack_kit.authoring import HOUSE, Table, best_strategy, dealer_odds, exact

ROUNDS, CLASS = 20, 30
_PLACES = 4  # As the lesson prints them, so that a learner's sums agree with its pictures.


@cache
def chance_of_blackjack() -> float:
    """Of being dealt one, which is the same for you as for the dealer."""
    return round(dealer_odds(HOUSE)["blackjack"], _PLACES)


@cache
def chance_of(*outcomes: str) -> float:
    """That a perfect player's round ends in one of these. A blackjack that ties is a "tie"."""
    return round(sum(exact(HOUSE).outcomes[outcome] for outcome in outcomes), _PLACES)


def no_blackjack_from_one_shoe(hands: int, decks: int) -> float:
    """The true chance when no card goes back, by inclusion and exclusion.

    Cards that are dealt between the hands make no difference, since each is as likely to be an
    ace as any card that is left.
    """
    cards, aces, tens = 52 * decks, 4 * decks, 16 * decks
    none, all_blackjacks = Fraction(0), Fraction(1)  # That the first `some` hands all are.
    for some in range(min(hands, aces) + 1):
        none += (-1) ** some * comb(hands, some) * all_blackjacks
        left = cards - 2 * some
        all_blackjacks *= Fraction(2 * (aces - some) * (tens - some), left * (left - 1))
    return float(none)


def robots_evening(seed: int) -> Counter[str]:
    """{outcome: rounds}, from a real shoe."""
    table = Table(seed=seed, strategies={0: best_strategy(HOUSE)})
    return Counter(table.deal().results[0].outcome for _ in range(ROUNDS))


def made_up_class(seed: int) -> list[Counter[str]]:
    random = Random(seed)
    return [robots_evening(random.getrandbits(64)) for _ in range(CLASS)]
