"""Diagnoses and cases that several lessons share."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement

from blackjack_kit.authoring import DECK, Card, Hand, Idea, Rules, Table, hand_of

ACE = 11
VALUES = range(2, ACE + 1)

TIE_AS_PUSH = Idea.TIES.mistake("A tie is being paid as a push. At the house's table, a tie loses.")
STAKE_AS_WINNINGS = Idea.PAYOUTS.mistake(
    "What you put down is being counted as winnings. It was yours already; count only the gain."
)
WITH_REPLACEMENT = Idea.CARDS_LEFT.mistake(
    "That is drawing with replacement. A card that has been dealt is no longer there."
)
COMPLEMENT = Idea.CHANCES.mistake("That is the chance that it does not happen.")


def figure(amount: float) -> str:
    """For a question or its working: two decimal places at most, and a true minus sign."""
    return f"{round(amount, 2):zg}".replace("-", "−")


def net_of(rules: Rules, stack: str, ante: int = 10, insure: int = 0) -> Fraction:
    """What standing on a prepared deal pays."""
    game = Table(rules, ante=ante, stack=stack).deal()
    while not game.is_over:
        game.insure(insure) if "insure" in game.moves else game.stand()
    return Fraction(game.results[0].net)


def share_of_deck(event: Callable[[Card], bool]) -> Fraction:
    return Fraction(sum(map(event, DECK)), len(DECK))


def every_hand() -> Iterator[list[int]]:
    """Every hand of two to five cards, once with its aces last and once with them first.
    Then longer ones, which only small cards can make."""
    for size in range(2, 6):
        for values in combinations_with_replacement(VALUES, size):
            yield list(values)
            if values[0] != values[-1]:
                yield list(values[::-1])
    for size in range(6, 13):
        for aces in range(size + 1):
            yield [2] * (size - aces) + [ACE] * aces


def the_hand(values: list[int]) -> tuple[tuple[str, Hand], ...]:
    return (("The hand", hand_of(values)),)


def insurance_value(chance_of_ten: float) -> float:
    """The average net on a chip of insurance, which pays 2:1."""
    return 2 * chance_of_ten - (1 - chance_of_ten)
