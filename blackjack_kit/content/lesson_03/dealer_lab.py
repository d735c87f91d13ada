"""Watch the dealer draw, and collect final hands by upcard."""

from collections import Counter

from blackjack_kit.content.experiments import dealer_plays, top_cards
from blackjack_kit.content.lesson_03.plot import FEWEST_FOR_SHARES, dealer_plot
from blackjack_kit.engine.hands import Final, Hand
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.exact import dealer_odds
from blackjack_kit.odds.grid import DEALER_FINALS, VALUES
from blackjack_kit.store import Memory
from blackjack_kit.views.cards import cards_image
from blackjack_kit.views.grids import PALE_BLUE, PALE_GREY, box, grid, upcard_text
from blackjack_kit.views.markup import counted, paragraph
from blackjack_kit.views.narration import dealer_must
from blackjack_kit.views.numbers import percent
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row

_UPCARDS = [upcard_text(value) for value in VALUES]


def dealer_lab(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """The house's dealer, playing alone from a fresh shoe each hand.

    remember: a name to keep the hands under, for when the cell runs again.
    """
    return DealerLab(seed, Memory(remember, "dealer"))


class DealerLab(Explorer):
    def __init__(self, seed: int | None, memory: Memory) -> None:
        self._random = Dice(seed)
        super().__init__(memory)
        self.finals: dict[str, Counter[Final]] = {upcard: Counter() for upcard in _UPCARDS}
        self._truth = {upcard: dealer_odds(HOUSE, upcard) for upcard in _UPCARDS}
        self._upcard = self.menu(
            "Upcard", {up: up for up in _UPCARDS}, "6", lambda _: self._new_hand()
        )
        self._exact = self.switch("Exact", False)
        self._new_hand()
        self.remember(self._written, self._read, seed, upcard=self._upcard, exact=self._exact)
        self.show(
            row(
                self._upcard,
                self.button("Next card", self._next_card, main=True),
                self.button("100 more hands", lambda: self._play([self._upcard.value])),
                self.button("100 for every upcard", lambda: self._play(_UPCARDS)),
                self._exact,
            )
        )

    def _written(self) -> Parts:
        finals = {up: [seen[end] for end in DEALER_FINALS] for up, seen in self.finals.items()}
        hand = [str(self._hand), self._shown]
        return {"finals": finals, "hand": hand, "dice": self._random.written()}

    def _read(self, parts: Parts) -> None:
        for upcard in _UPCARDS:
            counts = [whole_number("A count", n, 0, 10**12) for n in parts["finals"][upcard]]
            self.finals[upcard] = +Counter(dict(zip(DEALER_FINALS, counts, strict=True)))
        cards, shown = parts["hand"]
        self._hand = Hand(cards)
        self._shown = whole_number("shown", shown, 1, len(self._hand))
        self._random.read(parts["dice"])

    def _whole_hand(self, upcard: str) -> Hand:
        return dealer_plays(upcard + "♠", top_cards(upcard, self._random))

    def _new_hand(self) -> None:
        self._hand, self._shown = self._whole_hand(self._upcard.value), 1

    def _next_card(self) -> None:
        if self._shown == len(self._hand):
            self._new_hand()
            return
        self._shown += 1
        if self._shown == len(self._hand):
            self.finals[self._upcard.value][self._hand.final] += 1

    def _play(self, upcards: list[str]) -> None:
        for upcard in upcards:
            self.finals[upcard].update(self._whole_hand(upcard).final for _ in range(100))

    def say(self) -> str:
        seen = self.finals[self._upcard.value]
        now = dealer_must(Hand(self._hand.cards[: self._shown]), HOUSE)
        hands, busts = counted(seen.total(), "hand"), counted(seen["bust"], "bust")
        return f"{now} From this upcard: {hands}, {busts}."

    def picture(self) -> str:
        upcard, seen = self._upcard.value, self.finals[self._upcard.value]
        return (
            cards_image(self._hand.cards[: self._shown])
            + dealer_plot(upcard, seen, self._truth[upcard], self._exact.value)
            + self._grid()
        )

    def _grid(self) -> str:
        """An upcard to a row: ten columns of them would not fit a small screen."""

        def cell(upcard: str, end: Final) -> str:
            seen = self.finals[upcard]
            if not self._truth[upcard][end]:
                return box("–", PALE_GREY)
            if seen.total() < FEWEST_FOR_SHARES:
                return box("·", PALE_GREY)
            commonest = seen[end] == max(seen.values())
            return box(percent(seen[end] / seen.total(), 0), PALE_BLUE, commonest)

        rows = [
            (up, [*(cell(up, end) for end in DEALER_FINALS), box(f"{seen.total():,}", PALE_GREY)])
            for up, seen in self.finals.items()
        ]
        key = (
            f"A row fills in after {FEWEST_FOR_SHARES} hands. Its dark cell is the commonest "
            "ending so far, and – marks an impossible one."
        )
        return grid("Upcard", [*map(str, DEALER_FINALS), "hands"], rows) + paragraph(key, "note")
