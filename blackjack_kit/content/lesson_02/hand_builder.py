"""Build a hand and see every way to count its aces."""

from functools import partial

from blackjack_kit.content.lesson_02.counting import countings
from blackjack_kit.engine.cards import RANKS, SUITS, Card, Cards
from blackjack_kit.engine.hands import Hand
from blackjack_kit.store import Memory
from blackjack_kit.views.cards import cards_image
from blackjack_kit.views.markup import counted, table
from blackjack_kit.views.words import hand_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row, styled

_MOST_ROWS = 5


def hand_builder(cards: Cards = "A♠ A♥", *, remember: str | None = None) -> Panel:
    """A button for each card, starting from these.

    remember: a name to keep the hand under, for when the cell runs again.
    """
    return HandBuilder(Hand(cards), Memory(remember, "hand"))


class HandBuilder(Explorer):
    def __init__(self, hand: Hand, memory: Memory) -> None:
        super().__init__(memory)
        self.hand = hand
        self._cleared: list[Hand] = []
        self.remember(self._written, self._read, str(hand))
        self._ranks = [
            self.button(r, partial(self._add, r), "Add this card", main=True) for r in RANKS
        ]
        undo = self.usual_focus = self.button("Undo", self._take_back)
        self.show(styled(row(*self._ranks, undo, self.button("Clear", self._clear)), "tight"))

    def _written(self) -> Parts:
        return {"cards": [str(card) for card in self.hand]}

    def _read(self, parts: Parts) -> None:
        self.hand = Hand(parts["cards"])

    def _add(self, rank: str) -> None:
        self.hand = self.hand.plus(Card(rank + SUITS[len(self.hand) % len(SUITS)]))

    def _clear(self) -> None:
        if self.hand.cards:
            self._cleared.append(self.hand)
        self.hand = Hand()

    def _take_back(self) -> None:
        """The last card; or with none left, the last Clear."""
        if self.hand.cards:
            self.hand = Hand(self.hand.cards[:-1])
        elif self._cleared:
            self.hand = self._cleared.pop()

    def refresh(self) -> None:
        super().refresh()
        why = "This hand is bust. Press Undo or Clear." if self.hand.is_bust else ""
        for button in self._ranks:
            self.grey_out(button, why)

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
