"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections.abc import Sequence
from functools import cache
from math import comb, sqrt
from random import Random
from typing import Any, NamedTuple

from blackjack_kit.authoring import CASINO, DECK, HOUSE, Card, exact
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_10.counting import GOOD_COUNT, LOW, running_count
from blackjack_kit.content.lesson_10.plot import tens_plot

from .question import DUE
from .tasks import HALVES

usual_ten, due_ten = 96 / 312, DUE.exact() / 100
both_deck, both_machine = 16 * 15 / (52 * 51), 96 * 96 / (312 * 312)

_DREAM = ["2", "3", "4", "5", "6"] * 12
usual_house = exact(HOUSE)
dream_casino, dream_house = exact(CASINO, seen=_DREAM), exact(HOUSE, seen=_DREAM)

# The share of half shoes in which more than a third of the cards are tens.
rich_halves = sum(comb(96, n) * comb(216, 156 - n) for n in range(53, 97)) / comb(312, 156)

# The cards that paper deals.
_random = Random(printed.SEED)
low_cards = _random.sample([card for card in DECK if card.value in LOW], 10)
any_cards = _random.sample(DECK, 20)
final_count = running_count(card.value for card in any_cards)


def chances_of_ten(cards: Sequence[Card], decks: int) -> list[float]:
    """Before any of these cards has gone, after one, after two, and so on."""
    tens = [card.value == 10 for card in cards]
    return [(16 * decks - sum(tens[:n])) / (52 * decks - n) for n in range(len(cards) + 1)]


def three_ways(cards: Sequence[Card], deck: str, shoe: str, machine: str) -> str:
    lines = {deck: chances_of_ten(cards, 1), shoe: chances_of_ten(cards, 6)}
    return tens_plot(lines | {machine: [usual_ten] * (len(cards) + 1)}, len(DECK) // 2)


class Counting(NamedTuple):
    """At one table. Losses are per 100 bet, and rounded, so that the subtractions add up."""

    usual_loss: float
    loss: float
    net: float
    rounds: int
    sat_out: float
    margin: float


@cache
def _record() -> Any:
    return Cells(__file__).run("record")["record"]


@cache
def counter(table: str) -> Counting:
    """In the lesson's own record, at the "casino" or the "house"."""
    nets = getattr(_record(), table)
    played = [net for n, net in zip(_record().counts, nets, strict=True) if n >= GOOD_COUNT]
    return Counting(
        usual_loss=round(-100 * sum(nets) / len(nets), 1),
        loss=round(-100 * sum(played) / len(played), 1),
        net=sum(played),
        rounds=len(played),
        sat_out=100 - 100 * len(played) / len(nets),
        margin=200 / sqrt(len(played)),
    )


@cache
def _tens_in_halves() -> list[int]:
    random, shoe = Random(printed.SEED), [True] * 96 + [False] * 216
    return [sum(random.sample(shoe, 156)) for _ in range(HALVES)]


def halves_with(fewest: int, most: int) -> int:
    """How many of paper's simulated halves have so many tens."""
    return sum(fewest <= tens <= most for tens in _tens_in_halves())


def halves_tallied(fewest: int, most: int) -> list[int]:
    """The first and last counts take in all that are beyond them."""
    between = [halves_with(tens, tens) for tens in range(fewest + 1, most)]
    return [halves_with(0, fewest), *between, halves_with(most, 96)]
