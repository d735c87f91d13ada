"""What the payout on a blackjack is worth."""

from fractions import Fraction

import ipywidgets as w

from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.exact import exact
from blackjack_kit.store import Memory
from blackjack_kit.views.line_plots import break_even_plot
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, labelled, row

_PAYOUTS = [Fraction(tenths, 10) for tenths in range(10, 51)]


def payout_slider(*, remember: str | None = None) -> Panel:
    """The exact return as the blackjack payout changes.

    remember: a name to keep its settings under, for when the cell runs again.
    """
    return PayoutSlider(Memory(remember, "payout"))


class PayoutSlider(Explorer):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        options = [(f"{float(pays):g} to 1", pays) for pays in _PAYOUTS]
        slider = labelled(
            w.SelectionSlider, "Blackjack pays", 480, options=options, continuous_update=False
        )
        self._payout = self.watch(slider)
        self._ties = self.switch(rules_text(HOUSE)["ties"], False)
        self.remember(payout=self._payout, ties=self._ties)
        less = self.button("Less", lambda: self._nudge(-1))
        more = self.button("More", lambda: self._nudge(1))
        self.show(row(self._payout, less, more), row(self._ties))

    def _nudge(self, steps: int) -> None:
        """So that Enter and Space can move the slider too."""
        self._payout.index = min(max(self._payout.index + steps, 0), len(_PAYOUTS) - 1)

    def _rules(self, pays: Fraction) -> Rules:
        return (HOUSE if self._ties.value else CASINO).replace(blackjack_pays=pays)

    def say(self) -> str:
        rules = self._rules(self._payout.value)
        ev = exact(rules).ev
        return (
            f"At {rules.blackjack_pays}, a blackjack wins {10 * self._payout.value} chips on an "
            f"ante of 10. Perfect play returns {signed(100 * ev)} chips per 100 bet, so the "
            f"{'player' if ev > 0 else 'house'} has the edge."
        )

    def picture(self) -> str:
        low, high, here = (
            (float(pays), 100 * exact(self._rules(pays)).ev)
            for pays in (_PAYOUTS[0], _PAYOUTS[-1], self._payout.value)
        )
        return break_even_plot(
            (low, high), here, "What a blackjack wins on a bet of 1", "Return (chips per 100 bet)"
        )
