"""Insurance is a bet on the unseen tens."""

from functools import partial

from blackjack_kit.content.lesson_07.tiles import unseen_image
from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.store import Memory
from blackjack_kit.views.line_plots import break_even_plot
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row
from blackjack_kit.widgets.undo import Undo

_FEWEST_OTHERS = 16
_TENS = sum(card.value == 10 for card in DECK)
_AT_FIRST = _TENS, len(DECK) - _TENS - 1


def unseen_tens(*, remember: str | None = None) -> Panel:
    """One deck, less the dealer's ace. Each card seen changes what insurance is worth.

    remember: a name to keep the cards seen under, for when the cell runs again.
    """
    return UnseenTens(Memory(remember, "unseen"))


class UnseenTens(Explorer):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        self.tens, self.others = _AT_FIRST
        self.remember(self._written, self._read)
        self._undo = Undo(self, "Bring back the cards you had seen", self._written, self._read)
        self._ten = self.button("See a ten", partial(self._see, True), main=True)
        self._other = self.button("See a non-ten", partial(self._see, False), main=True)
        again = self.usual_focus = self.button("Start again", self._reset)
        self.show(row(self._ten, self._other, again, *self._undo.buttons))

    def _reset(self) -> None:
        if (self.tens, self.others) != _AT_FIRST:
            self._undo.offer()
        self.tens, self.others = _AT_FIRST

    def _written(self) -> Parts:
        return {"tens": self.tens, "others": self.others}

    def _read(self, parts: Parts) -> None:
        self.tens = whole_number("tens", parts["tens"], 0, _TENS)
        self.others = whole_number("others", parts["others"], _FEWEST_OTHERS, _AT_FIRST[1])

    def _see(self, ten: bool) -> None:
        self.tens -= ten
        self.others -= not ten

    def refresh(self) -> None:
        super().refresh()
        self.grey_out(self._ten, "" if self.tens else "Every ten has been seen.")
        enough = "That is as many non-tens as the picture can take."
        self.grey_out(self._other, enough if self.others <= _FEWEST_OTHERS else "")

    def say(self) -> str:
        unseen = self.tens + self.others
        value = insurance_value(self.tens / unseen)
        return (
            f"{self.tens} of the {unseen} unseen cards are tens: {percent(self.tens / unseen)}. "
            f"On average, insurance nets {signed(100 * value, 1)} chips per 100 staked."
        )

    def picture(self) -> str:
        low, high, here = (
            (100 * chance, 100 * insurance_value(chance))
            for chance in (0, 0.5, self.tens / (self.tens + self.others))
        )
        return unseen_image(self.tens, self.others) + break_even_plot(
            (low, high), here, "Tens among the unseen cards (%)", "Chips per 100 staked"
        )
