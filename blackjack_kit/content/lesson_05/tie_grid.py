"""The grid of final hands, with its diagonal lit."""

from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.settlement import payout
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust
from blackjack_kit.views.grids import finals_grid
from blackjack_kit.views.numbers import percent, signed_percent
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row


def tie_grid() -> Panel:
    """Where rounds end, by strategy, and what the tie rule makes of it."""
    return TieGrid()


class TieGrid(Explorer):
    def __init__(self) -> None:
        super().__init__()
        ways = {
            "best for a casino": best_strategy(CASINO),
            "best for this house": best_strategy(HOUSE),
            "copy the dealer": mimic_dealer,
            "never risk a bust": never_bust,
        }
        self._ties = self.switch(rules_text(HOUSE)["ties"], False)
        self._strategy = self.menu("How you play", ways)
        self.show(row(self._ties, self._strategy))

    def _odds(self) -> Odds:
        return exact(
            HOUSE.replace(ties="house" if self._ties.value else "push"), self._strategy.value
        )

    def say(self) -> str:
        odds = self._odds()
        lost = payout(odds.rules, "tie") < 0
        ties = f" − {percent(odds.tie, 2)} tied" if lost else ""
        pushed = "" if lost else f" The {percent(odds.tie, 2)} that tie cost nothing."
        return (
            f"{percent(odds.win, 2)} won − {percent(odds.loss, 2)} lost{ties} = a return of "
            f"{signed_percent(odds.ev)}.{pushed}"
        )

    def picture(self) -> str:
        return finals_grid(self._odds().finals)
