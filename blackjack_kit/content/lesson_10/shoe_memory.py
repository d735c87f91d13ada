"""Take the same cards out of a deck, a shoe and a shuffling machine."""

from collections.abc import Container
from functools import partial

from blackjack_kit.content.lesson_10.plot import tens_plot
from blackjack_kit.engine.cards import ACE, DECK, Card
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.odds.unseen import Unseen
from blackjack_kit.store import Memory
from blackjack_kit.views.cards import cards_image
from blackjack_kit.views.markup import counted, paragraph, table
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row
from blackjack_kit.widgets.undo import Undo

_MOST_CARDS = len(DECK) // 2
_SOURCES = {"One deck": (1, True), "Six-deck shoe": (6, True), "Shuffling machine": (6, False)}
_KINDS: dict[str, Container[int]] = {
    "Deal a low card": range(2, 7),
    "Deal a ten": [10],
    "Deal an ace": [ACE],
    "Deal any card": VALUES,
}


def shoe_memory(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """What the cards already dealt do to the next card, and to the next round.

    remember: a name to keep the cards under, for when the cell runs again.
    """
    return ShoeMemory(seed, Memory(remember, "shoe"))


class ShoeMemory(Explorer):
    def __init__(self, seed: int | None, memory: Memory) -> None:
        self._random = Dice(seed)
        super().__init__(memory)
        self.dealt: list[Card] = []
        self.remember(self._written, self._read, seed)
        put = partial(setattr, self, "dealt")
        self._undo = Undo(self, "Bring back the cards you had dealt", lambda: self.dealt, put)
        self._kinds = {
            name: self.button(name, partial(self._deal, name), main=True) for name in _KINDS
        }
        shuffle = self.usual_focus = self.button("Shuffle", self._gather)
        self.show(row(*self._kinds.values(), shuffle, *self._undo.buttons))

    def _written(self) -> Parts:
        return {"dealt": [DECK.index(card) for card in self.dealt], "dice": self._random.written()}

    def _read(self, parts: Parts) -> None:
        self.dealt = list(dict.fromkeys(DECK[place] for place in parts["dealt"]))[:_MOST_CARDS]
        self._random.read(parts["dice"])

    def _gather(self) -> None:
        if self.dealt:
            self._undo.offer()
        self.dealt = []

    def _left(self, kind: str) -> list[Card]:
        return [card for card in DECK if card.value in _KINDS[kind] and card not in self.dealt]

    def _deal(self, kind: str) -> None:
        self.dealt.append(self._random.choice(self._left(kind)))

    def refresh(self) -> None:
        super().refresh()
        for kind, button in self._kinds.items():
            why = "" if self._left(kind) else "The deck has none of those left. Press Shuffle."
            if len(self.dealt) >= _MOST_CARDS:
                why = "Half the deck has been dealt. Press Shuffle."
            self.grey_out(button, why)

    def _chances(self, source: str) -> list[float]:
        """The chance of a ten before any card, after one, after two, and so on."""
        decks, remembers = _SOURCES[source]
        gone = (self.dealt[:n] if remembers else [] for n in range(len(self.dealt) + 1))
        return [Unseen.of(decks, seen).chance_of(10) for seen in gone]

    def say(self) -> str:
        tens = sum(card.value == 10 for card in self.dealt)
        return f"{counted(len(self.dealt), 'card')} dealt, {tens} of them worth 10."

    def picture(self) -> str:
        chances, rows = {source: self._chances(source) for source in _SOURCES}, []
        for source, (decks, remembers) in _SOURCES.items():
            seen = self.dealt if remembers else []
            returns = [exact(rules.replace(decks=decks), seen=seen).ev for rules in (CASINO, HOUSE)]
            rows.append([source, percent(chances[source][-1]), *(signed(100 * r) for r in returns)])
        head = ["Dealt from", "Next is a ten", "Casino return", "House return"]
        return (
            table(head, rows, "lrrr")
            + paragraph(
                "Returns are in chips per 100 bet, for the next round, with perfect play.",
                "note",
            )
            + tens_plot(chances, _MOST_CARDS)
            + (cards_image(self.dealt) if self.dealt else "")
        )
