"""Two inspectors with the same prior, who see different things of the same rounds."""

from blackjack_kit.content.lesson_13.bars import Bars
from blackjack_kit.content.lesson_13.suspects import EVEN, PAYOUT
from blackjack_kit.content.lesson_13.watching import Inspector, from_cards, from_total
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.views.numbers import signed
from blackjack_kit.widgets.panel import Panel


def two_watchers(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """One inspector counts chips and one sees the cards, at a table that pays 1:1.

    remember: a name to keep the visit under, for when the cell runs again.
    """
    return TwoWatchers({PAYOUT: 1}, seed, Memory(remember, "watchers"))


class TwoWatchers(Bars):
    inspectors = (
        Inspector("Counts the chips", EVEN, from_total),
        Inspector("Watches the cards", EVEN, from_cards),
    )
    strides = (1, 10, 1000, 5000)

    def say(self) -> str:
        visit = self.visit
        if not visit.rounds:
            return super().say()
        first = visit.first_blackjack
        return (
            f"After {counted(visit.rounds, 'round')}, the net is about "
            f"{signed(visit.rough_total, 0)} chips. "
            + (f"A blackjack was first paid in round {first:,}." if first else "No blackjack paid.")
        )
