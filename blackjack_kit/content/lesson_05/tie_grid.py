"""The grid of final hands, with its diagonal lit."""

from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust
from blackjack_kit.store import Memory
from blackjack_kit.views.grids import finals_grid
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row


def tie_grid(*, remember: str | None = None) -> Panel:
    """Where rounds end, by strategy, and what the tie rule makes of it.

    remember: a name to keep its settings under, for when the cell runs again.
    """
    return TieGrid(Memory(remember, "tie grid"))


class TieGrid(Explorer):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        ways = {
            "best for a casino": best_strategy(CASINO),
            "best when ties lose": best_strategy(HOUSE),
            "copy the dealer": mimic_dealer,
            "never risk a bust": never_bust,
        }
        self._ties = self.switch(rules_text(HOUSE)["ties"], False)
        self._strategy = self.menu("How you play", ways)
        self.remember(ties=self._ties, strategy=self._strategy)
        self.show(row(self._ties, self._strategy))

    def _odds(self, ties_lose: bool) -> Odds:
        return exact(CASINO.replace(ties="house") if ties_lose else CASINO, self._strategy.value)

    def say(self) -> str:
        pushed = self._odds(ties_lose=False)
        ties, anyway = f"{100 * pushed.tie:.1f}", f"{-100 * pushed.ev:.1f}"
        if not self._ties.value:
            return f"{ties} rounds in 100 tie, and push. You lose {anyway} chips per 100 bet."
        lost = f"{anyway} + {ties} = {-100 * self._odds(ties_lose=True).ev:.1f}"
        return f"{ties} rounds in 100 tie, and lose. You lose {lost} chips per 100 bet."

    def picture(self) -> str:
        return finals_grid(self._odds(self._ties.value).finals)
