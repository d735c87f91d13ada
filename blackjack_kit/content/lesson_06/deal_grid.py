"""How often a blackjack comes."""

from blackjack_kit.content.lesson_06.deals import all_deals, deals_by_rank
from blackjack_kit.engine.cards import DECK, RANKS
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.inputs.rule_values import MOST_DECKS
from blackjack_kit.store import Memory
from blackjack_kit.views.grids import PALE_GREY, box, grid
from blackjack_kit.views.markup import paragraph
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row


def deal_grid(*, remember: str | None = None) -> Panel:
    """Every two-card deal, counted, with the blackjacks lit.

    remember: a name to keep its settings under, for when the cell runs again.
    """
    return DealGrid(Memory(remember, "deal grid"))


class DealGrid(Explorer):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        self._decks = self.menu("Decks", {str(n): n for n in range(1, MOST_DECKS + 1)})
        self._lit = self.switch("Light the blackjacks", False)
        self.remember(decks=self._decks, lit=self._lit)
        self.show(row(self._decks, self._lit))

    def say(self) -> str:
        cards = self._decks.value * len(DECK)
        deals = all_deals(self._decks.value)
        words = f"There are {cards} × {cards - 1} = {deals:,} ways to deal two cards."
        if not self._lit.value:
            return f"{words} Which cells are blackjacks?"
        return f"{words} The dark cells are the blackjacks."

    def picture(self) -> str:
        ways = deals_by_rank(self._decks.value)

        def cell(first: str, second: str) -> str:
            lit = self._lit.value and Hand([first, second]).is_blackjack
            return box(str(ways[first, second]), PALE_GREY, lit)

        rows = [(first, [cell(first, second) for second in RANKS]) for first in RANKS]
        key = "Each cell counts the ways to be dealt those two ranks, in that order."
        return grid("1st ↓  2nd →", RANKS, rows) + paragraph(key, "note")
