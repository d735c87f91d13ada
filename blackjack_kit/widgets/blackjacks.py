"""Lesson 6: how often a blackjack comes, and what its payout is worth."""

from fractions import Fraction
from itertools import permutations

from blackjack_kit.engine.cards import DECK, RANKS
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import CASINO, HOUSE, MOST_DECKS, Rules
from blackjack_kit.odds.exact import exact
from blackjack_kit.views.grids import PALE_GREY, box, grid
from blackjack_kit.views.line_plots import break_even_plot
from blackjack_kit.views.markup import paragraph
from blackjack_kit.views.numbers import percent, signed_percent
from blackjack_kit.views.plots import RETURN_LABEL
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row

_PAYOUTS = [Fraction(tenths, 10) for tenths in range(10, 51)]


def deal_grid() -> Panel:
    """Every two-card deal, counted, with the blackjacks lit."""
    return DealGrid()


def payout_slider() -> Panel:
    """The exact return as the blackjack payout changes."""
    return PayoutSlider()


class DealGrid(Explorer):
    def __init__(self) -> None:
        super().__init__()
        self._decks = self.menu("Decks", {str(n): n for n in range(1, MOST_DECKS + 1)})
        self._lit = self.switch("Light the blackjacks", False)
        self.show(row(self._decks, self._lit))

    def _ways(self, first: str, second: str) -> int:
        each = int(self._decks.value) * len(DECK) // len(RANKS)
        return each * (each - (first == second))

    def say(self) -> str:
        cards = self._decks.value * len(DECK)
        deals = cards * (cards - 1)
        words = f"There are {cards} × {cards - 1} = {deals:,} ways to deal two cards."
        if not self._lit.value:
            return f"{words} Which cells are blackjacks?"
        ways = sum(self._ways(*pair) for pair in permutations(RANKS, 2) if Hand(pair).is_blackjack)
        return f"{words} {ways:,} are blackjacks: {percent(ways / deals, 2)}."

    def picture(self) -> str:
        def cell(*pair: str) -> str:
            return box(
                str(self._ways(*pair)), PALE_GREY, self._lit.value and Hand(pair).is_blackjack
            )

        rows = [(first, [cell(first, second) for second in RANKS]) for first in RANKS]
        key = "Each cell counts the ways to be dealt those two ranks, in that order."
        return grid("1st ↓  2nd →", RANKS, rows) + paragraph(key, "note")


class PayoutSlider(Explorer):
    def __init__(self) -> None:
        super().__init__()
        self._payout, slider = self.slider(
            "Blackjack pays", {f"{float(p):g} to 1": p for p in _PAYOUTS}
        )
        self._ties = self.switch(rules_text(HOUSE)["ties"], False)
        self.show(slider, row(self._ties))

    def _rules(self, pays: Fraction) -> Rules:
        return (HOUSE if self._ties.value else CASINO).replace(blackjack_pays=pays)

    def say(self) -> str:
        rules = self._rules(self._payout.value)
        ev = exact(rules).ev
        return (
            f"At {rules.blackjack_pays}, a blackjack wins {10 * self._payout.value} chips on an "
            f"ante of 10. Perfect play returns {signed_percent(ev)}, so the "
            f"{'player' if ev > 0 else 'house'} has the edge."
        )

    def picture(self) -> str:
        low, high, here = (
            (float(pays), 100 * exact(self._rules(pays)).ev)
            for pays in (_PAYOUTS[0], _PAYOUTS[-1], self._payout.value)
        )
        return break_even_plot((low, high), here, "Antes won by a blackjack", RETURN_LABEL)
