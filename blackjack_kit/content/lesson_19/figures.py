"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache
from math import comb
from typing import Any

import numpy as np

from blackjack_kit.authoring import HOUSE, RANKS, exact
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_19.chi_square import (
    CRITICAL,
    LEAST_EXPECTED,
    LEVEL,
    against_even,
    against_independence,
    cells,
    chi_square,
    evenly,
    if_independent,
)
from blackjack_kit.content.lesson_19.many_inspections import SIZES
from blackjack_kit.content.lesson_19.plot import rejected
from blackjack_kit.content.lesson_19.robot_rounds import Rounds, robot_rounds
from blackjack_kit.content.lesson_19.sealed_shoe import sealed_shoe
from blackjack_kit.content.lesson_19.shoes import (
    CARDS,
    HONEST,
    MISSING,
    NO_TENS,
    THINNED,
    inspect,
    statistics,
)
from blackjack_kit.content.pictures import INK, SKY, plot
from blackjack_kit.content.printed import across

from .question import EACH, LOW, LOW_COUNT
from .tasks import GROUPED, GROUPED_EXPECTED, SUITS, TIP_OFF, TRAVEL

_CELLS = Cells(__file__)
MANY, SWAPPED = 100_000, 7
COMPLAINT = [12, 9, 14, 8, 11, 6, 13, 10, 15, 7, 12, 9, 4]  # The exit question's, ace to king.

some_low = LOW_COUNT.exact()
kings_low = sum(comb(CARDS, n) * 12 ** (CARDS - n) for n in range(LOW + 1)) / 13**CARDS
complaint = against_even(COMPLAINT)
critical_values = across(
    {"Degrees of freedom": CRITICAL, f"{LEVEL:.0%} critical value": CRITICAL.values()}
)
# A slide has no room for a table above a turn.
critical_values_in_a_line = "Critical values, by degrees of freedom: " + " · ".join(
    f"**{degrees}:** {CRITICAL[degrees]}" for degrees in range(1, 7)
)

# In chips per 100 bet. The gap is between rounded figures, as the lesson prints them.
full_loss = round(-100 * exact(HOUSE).ev, 1)
short_loss = round(-100 * exact(HOUSE, seen=MISSING[NO_TENS]).ev, 1)
gap = short_loss - full_loss
rounds_to_see = int(round((200 / gap) ** 2, -3))  # Lesson 12's margin is 200 / √n.


def parts(observed: list[int], expected: list[float]) -> list[float]:
    return [chi_square([o], [e]) for o, e in zip(observed, expected, strict=True)]


_suits = _CELLS.run("suits-shown")["suits"]
suit_parts = parts(_suits, evenly(_suits))
travel = list(TRAVEL.values())


@cache
def caught(shoe: str, cards: int) -> float:
    """The share of inspections that reject this shoe."""
    return rejected(inspect(shoe, cards, MANY, seed=1)) / MANY


def rejections() -> str:
    shares = {shoe: [f"{caught(shoe, cards):.0%}" for cards in SIZES] for shoe in MISSING}
    return across({"Cards drawn": [f"{cards:,}" for cards in SIZES], **shares})


def average_dealt(cards: int) -> float:
    """An honest shoe's chi-square, when no card is put back."""
    shoe = 52 * int(HOUSE.decks)
    return (len(RANKS) - 1) * (shoe - cards) / (shoe - 1)


def secret(name: str) -> str:
    """What the guide says of a name's shoe."""
    shoe = sealed_shoe(name)
    statistic = against_even(shoe.count_ranks(CARDS))
    verdict = "Reject" if statistic > CRITICAL[12] else "Do not reject"
    return f"{shoe.secret} | {statistic:.2f} | {verdict}"


def deck_caught(swapped: int) -> float:
    """For the guide's real cards: 60 draws from a deck with some spades swapped for hearts."""
    suits = np.array([13 - swapped, 13 + swapped, 13, 13])
    counts = np.random.default_rng(1).multinomial(60, suits / 52, MANY)
    return float((statistics(counts) > CRITICAL[3]).mean())


# Paper has one inspector's data, with a p-value that is not too small to count.
_NAME, LARGEST = "Pine", 30
shoe = sealed_shoe(_NAME)
observed = shoe.count_ranks(CARDS)
squares = [(count - EACH) ** 2 for count in observed]
ours = against_even(observed)


@cache
def honest() -> list[float]:
    return list(_CELLS.run("honest", ranks=RANKS, observed=observed)["honest"])


def largest() -> list[float]:
    return sorted(honest())[-LARGEST:]


def as_big() -> int:
    return sum(value >= ours for value in honest())


def histogram() -> str:
    def draw(axes: Any) -> None:
        axes.hist(honest(), bins=25, color=SKY, label="Honest shoes")
        axes.axvline(ours, color=INK, ls="--", label="Your shoe")

    return plot(draw, "1,000 honest inspections, and yours.", "Chi-square", "Inspections")


@cache
def _rounds() -> Rounds:
    return robot_rounds(_NAME, 1000)


def two_way_tables() -> str:
    return "\n\n".join(table._repr_html_() for table in vars(_rounds()).values())


def upcard() -> list[list[int]]:
    return _rounds().by_upcard.counts


def upcard_statistic() -> float:
    return against_independence(upcard())


def last_statistic() -> float:
    return against_independence(_rounds().by_last_result.counts)
