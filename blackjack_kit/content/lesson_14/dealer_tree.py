"""The dealer's next cards as a tree, which unfolds one branch at a time."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import image, svg, text
from blackjack_kit.views.plots import BLUE, GREY, INK, RED
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts, choose
from blackjack_kit.widgets.panel import row

_CARDS = {"A": 1, **{str(value): value for value in range(2, 11)}}  # An ace counts 1 from 12 up.
_WIDTH, _BOX, _ROW, _TOP = 740, 72, 62, 40


def dealer_tree(*, remember: str | None = None) -> Explorer:
    """Every next card for a dealer on a hard 12 to 16, with endless decks.

    remember: a name to keep the open branches under, for when the cell runs again.
    """
    return DealerTree(Memory(remember, "tree"))


def _draws(total: int) -> bool:
    return HOUSE.dealer_hits(total, False)


class DealerTree(Explorer):
    def __init__(self, memory: Memory) -> None:
        super().__init__(memory)
        self._path: list[str] = []  # The cards whose branches have been unfolded.
        totals = {f"hard {total}": total for total in range(16, 11, -1)}
        self._start = self.menu("The dealer has", totals, 15, lambda _: self._path.clear())
        self._unfold = {
            card: self.button(f"Unfold {card}", partial(self._path.append, card), main=True)
            for card, value in _CARDS.items()
            if _draws(min(totals.values()) + value)
        }
        self._back = self.button("Fold back", self._path.pop)
        self.remember(self._written, self._read)
        self.show(row(self._start, *self._unfold.values(), self._back))

    def _written(self) -> Parts:
        return {"start": self._start.index, "path": list(self._path)}

    def _read(self, parts: Parts) -> None:
        choose(self._start, parts["start"])
        self._path[:] = parts["path"]
        if not _draws(self._total):
            raise ValueError("The dealer would have stopped.")

    @property
    def _total(self) -> int:
        return _totals(self._start.value, self._path)[-1]

    def refresh(self) -> None:
        for card, button in self._unfold.items():
            ends = not _draws(self._total + _CARDS[card])
            self.grey_out(button, "That card ends the dealer's hand." if ends else "")
        self.grey_out(self._back, "" if self._path else "Nothing is unfolded.")
        super().refresh()

    def next_focus(self) -> object:
        return self._back if self._path else self._start

    def say(self) -> str:
        total = self._total
        again = [card for card, value in _CARDS.items() if _draws(total + value)]
        onward = f"The dealer draws again after: {', '.join(again)}." if again else ""
        return f"From {total}, each card leads to one branch. {onward or 'Every one of them ends.'}"

    def picture(self) -> str:
        return tree(self._start.value, self._path)


def _totals(start: int, path: Sequence[str]) -> list[int]:
    return list(accumulate(map(_CARDS.__getitem__, path), initial=start))


def tree(start: int, path: Sequence[str]) -> str:
    """A row of branches for the start, and one more for each card that has been unfolded."""
    totals, x = _totals(start, path), _WIDTH / 2
    body = text(x, 22, f"Dealer has {totals[0]}", 16, INK)
    for level, total in enumerate(totals):
        y = _TOP + 16 + level * _ROW
        centres = [_WIDTH / 2 + (n - 4.5) * _BOX for n in range(len(_CARDS))]
        stems = f"M{x} {y - (26 if level == 0 else 20)}V{y - 9}M{centres[0]} {y - 9}"
        stems += f"H{centres[-1]}" + "".join(f"M{c} {y - 9}V{y}" for c in centres)
        body += f'<path d="{stems}" fill="none" stroke="{GREY}" stroke-width="1.5"/>'
        body += "".join(map(partial(_branch, total, y, path[level : level + 1]), centres, _CARDS))
        if level < len(path):
            x = centres[list(_CARDS).index(path[level])]
    height = _TOP + len(totals) * _ROW + 6
    card = f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="white"/>'
    alt = f"A tree of the dealer's next cards, from {' to '.join(map(str, totals))}."
    return image(svg(_WIDTH, height, alt, card + body), alt, _WIDTH)


def _branch(total: int, y: float, unfolded: Sequence[str], x: float, card: str) -> str:
    new = total + _CARDS[card]
    words, colour = ("bust", RED) if new > 21 else (f"{new} stops", GREY)
    words, colour = (f"{new} draws", BLUE) if _draws(new) else (words, colour)
    opacity, ink = (1, "white") if card in unfolded else (0.14, INK)
    return (
        f'<rect x="{x - 34}" y="{y}" width="68" height="42" rx="6" fill="{colour}" '
        f'fill-opacity="{opacity}" stroke="{colour}" stroke-width="{3 if _draws(new) else 1}"/>'
        + text(x, y + 17, "10 J Q K" if card == "10" else card, 14, ink, 62)
        + text(x, y + 34, words, 12.5, ink, 64)
    )
