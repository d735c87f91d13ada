"""What lesson.md, worksheet.md and guide.md quote by name."""

from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from typing import TYPE_CHECKING

from blackjack_kit.authoring import CASINO, HOUSE, RANKS, Hand, exact
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_06.deal_grid import deal_grid
from blackjack_kit.content.pictures import INK, LINES, plot

from .tasks import BET

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_CASINO = CASINO.replace(insurance=False)
_STINGY = _CASINO.replace(blackjack_pays="1:1")

# What a blackjack wins on a bet of 1.
three_to_two, six_to_five = 3 / 2, 6 / 5
bonus = three_to_two - 1

# Chances, from six decks and then from one.
one_order = Fraction(24, 312) * Fraction(96, 311)
one_deck = 2 * Fraction(4, 52) * Fraction(16, 51)
both_from_one_deck = exact(HOUSE.replace(decks=1)).finals["blackjack", "blackjack"]

# In 100 rounds, or in chips per 100 bet.
_odds = exact(_CASINO)
wins, losses = 100 * _odds.win, 100 * _odds.loss
paid, tied = 100 * _odds.outcomes["blackjack"], 100 * _odds.finals["blackjack", "blackjack"]
dealt = paid + tied
casino_edge, stingy_edge, house_edge = (-100 * exact(r).ev for r in (_CASINO, _STINGY, HOUSE))
cost = stingy_edge - casino_edge

# How much more a blackjack must win to make the table fair.
casino_extra, house_extra = casino_edge / paid, house_edge / paid

blackjack_cells = ["-".join(pair) for pair in product(RANKS, RANKS) if Hand(pair).is_blackjack]


@cache
def run() -> printed.TwinsRun:
    """The 1,000 rounds that paper has in place of the two tables."""
    return printed.TwinsRun(_CASINO, _STINGY, Cells(__file__).stack("cell-05"))


def waits() -> list[int]:
    return [later - earlier for earlier, later in pairwise(run().differing)]


def grid_of_deals() -> str:
    return str(deal_grid().picture())


def payout_chart(x: str, y: str, lines: tuple[str, str, str], alt: str) -> str:
    """`lines` names the casino's line, the house's, and the fair one."""

    def draw(axes: "Axes") -> None:
        for name, rules, (colour, dashes) in zip(lines, (CASINO, HOUSE), LINES, strict=False):
            returns = [100 * exact(rules.replace(blackjack_pays=f"{n}:1")).ev for n in (1, 5)]
            axes.plot((1, 5), returns, dashes, color=colour, label=name)
        axes.axhline(0, color=INK, ls=":", label=lines[2])
        axes.grid(alpha=0.4)

    return plot(draw, alt, x, y)
