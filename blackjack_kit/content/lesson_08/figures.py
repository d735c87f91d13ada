"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from blackjack_kit.authoring import CASINO, DECK, HOUSE, compare, exact
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.pictures import waterfall

from .tasks import TARGET_EDGE


def loss(**change: Any) -> float:
    """At the casino with this change. It is rounded, so that the sums on the page add up."""
    return round(-100 * exact(CASINO.replace(**change)).ev, 2)


# In 100 rounds, or in chips per 100 bet.
casino_edge, house_edge = loss(), -100 * exact(HOUSE).ev
ties_loss, payout_loss = loss(ties="house"), loss(blackjack_pays="1:1")
insurance_loss, six_to_five_loss = loss(insurance=False), loss(blackjack_pays="6:5")
ties_cost, payout_cost = ties_loss - casino_edge, payout_loss - casino_edge
insurance_cost, six_to_five_cost = insurance_loss - casino_edge, six_to_five_loss - casino_edge
ties, blackjacks = 100 * exact(HOUSE).tie, 100 * exact(CASINO).outcomes["blackjack"]
aces = 100 * sum(card.rank == "A" for card in DECK) / len(DECK)

# What a blackjack wins on a bet of 1.
three_to_two, six_to_five = 3 / 2, 6 / 5


def losses(heads: tuple[str, str], tables: dict[str, float]) -> str:
    figures = [f"{chips:.2f}" for chips in tables.values()]
    return printed.columns({heads[0]: tables, heads[1]: figures})


@cache
def run() -> printed.TwinsRun:
    """The rounds that paper has in place of the two tables."""
    return printed.TwinsRun(CASINO, HOUSE, None, 200)


def struck(rounds: int) -> Counter[str]:
    """How the first rounds that paid differently ended."""
    return Counter(run().tables[0].history[n - 1].outcome for n in run().differing[:rounds])


def insurers_bill(casino: str, house: str) -> str:
    return waterfall(compare({casino: CASINO, house: HOUSE}, always_insure=True))


class Evenings(NamedTuple):
    casino: list[float]
    same_cards: list[float]
    unpaired: list[float]
    same_gaps: list[float]

    @property
    def below_zero(self) -> int:
        return sum(gap < 0 for gap in self.unpaired)


@cache
def evenings() -> Evenings:
    """The lesson's own lists of 200."""
    names = Cells(__file__).run("cell-12", "unpaired-gaps", "cell-14", "both-ranges")
    return Evenings(*(names[name] for name in Evenings._fields))


@cache
def unpaired_heap(x: str, y: str) -> printed.Drawing:
    return printed.heap(evenings().unpaired, range(-14, 15, 2), 15, x, y)


@cache
def paired_heap(x: str, y: str) -> printed.Drawing:
    return printed.heap(evenings().same_gaps, range(-14, 15, 2), 15, x, y)
