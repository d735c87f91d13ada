"""Build a hand and see every way to count its aces."""

from functools import partial
from typing import Any

from blackjack_kit.content.lesson_02.counting import countings
from blackjack_kit.engine.cards import RANKS, SUITS, Card, Cards
from blackjack_kit.engine.hands import Hand
from blackjack_kit.views.cards import cards_image
from blackjack_kit.views.markup import counted, table
from blackjack_kit.views.words import hand_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row, styled

_MOST_ROWS = 5


def hand_builder(cards: Cards = "A♠ A♥") -> Panel:
    """A button for each card, starting from these."""
    return HandBuilder(Hand(cards))


class HandBuilder(Explorer):
    def __init__(self, hand: Hand) -> None:
        super().__init__()
        self.hand = hand
        self._ranks = [
            self.button(r, partial(self._add, r), "Add this card", main=True) for r in RANKS
        ]
        self._undo = self.button("Undo", lambda: self._keep(-1))
        self.show(
            styled(
                row(*self._ranks, self._undo, self.button("Clear", lambda: self._keep(0))), "tight"
            )
        )

    def _add(self, rank: str) -> None:
        self.hand = self.hand.plus(Card(rank + SUITS[len(self.hand) % len(SUITS)]))

    def _keep(self, count: int) -> None:
        self.hand = Hand(self.hand.cards[:count])

    def refresh(self) -> None:
        super().refresh()
        for button in self._ranks:
            self.grey_out(button, "This hand is bust. Press Undo or Clear." * self.hand.is_bust)

    def next_focus(self) -> Any:
        return self._undo

    def say(self) -> str:
        if not self.hand.cards:
            return "No cards yet. Press one to add it."
        if self.hand.is_bust:
            why = "It is over 21, and there is no ace left to lower."
        elif self.hand.is_soft:
            why = "One ace counts 11."
        else:
            why = "No ace counts 11."
        return f"{hand_text(self.hand).capitalize()}. {why}"

    def picture(self) -> str:
        if not self.hand.cards:
            return ""
        rows = []
        for high, counts in enumerate(countings(self.hand)[:_MOST_ROWS]):
            total = sum(counts)
            verdict = (
                "◀ this one counts"
                if total == self.hand.total
                else "over 21"
                if total > 21
                else "too low"
            )
            rows.append([counted(high, "ace"), " + ".join(map(str, counts)), str(total), verdict])
        return cards_image(self.hand.cards) + table(
            ["Counting as 11", "Sum", "Total", "Verdict"], rows, "llrl"
        )
