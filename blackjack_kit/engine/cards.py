"""Playing cards, and the many ways to write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from numbers import Integral

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs import quoted, refusal

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("♠", "♥", "♦", "♣")
ACE = 11
MOST_CARDS = 10_000

_VALUES = dict(zip(RANKS, (ACE, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))
# Phones put an invisible mark after a suit to make it an emoji; the last part drops it.
_SPELLINGS = str.maketrans("SHDC♤♡♢♧", "♠♥♦♣♠♥♦♣", "\ufe0e\ufe0f")
_HOW_TO_WRITE = (
    'Write a rank (A, 2 to 10, J, Q or K) and, if you like, a suit (S, H, D or C), as in "QD".'
)


@dataclass(frozen=True, init=False, repr=False)
class Card(Drawable):
    """One card: Card("Q♦"), Card("qd"), or with no suit, Card("Q") or Card(7)."""

    rank: str
    suit: str  # Empty when only the rank was given.

    def __init__(self, card: "str | int | Card") -> None:
        if isinstance(card, bool) or not isinstance(card, str | Integral | Card):
            raise TypeError(f"{quoted(card)} is not a card. {_HOW_TO_WRITE}")
        text = "".join(str(card).upper().translate(_SPELLINGS).split())
        match = re.fullmatch("(10|[2-9ATJQK])([♠♥♦♣]?)", text)
        if not match:
            raise ValueError(f"{quoted(card)} is not a card. {_HOW_TO_WRITE}")
        object.__setattr__(self, "rank", match[1].replace("T", "10"))
        object.__setattr__(self, "suit", match[2])

    @property
    def value(self) -> int:
        """What the card counts. An ace says 11 here; a hand lowers it to 1 when it must."""
        return _VALUES[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card('{self}')"


DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

Cards = str | Card | Iterable[str | int | Card]


def read_cards(cards: Cards, name: str = "cards") -> tuple[Card, ...]:
    """Cards from text such as "A♠ 6♥", "a, 6" or "A-A-9", or from a list."""
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str):
        cards = _split(cards)
    if isinstance(cards, bytes) or not isinstance(cards, Iterable):
        raise TypeError(refusal(name, 'text such as "A 6" or a list such as ["A", 6]', cards))
    items = list(islice(cards, MOST_CARDS + 1))
    if len(items) > MOST_CARDS:
        raise ValueError(f"{name} can hold at most {MOST_CARDS:,} cards.")
    return tuple(item if isinstance(item, Card) else Card(item) for item in items)


def _split(text: str) -> list[str]:
    text = " ".join(text.split())
    text = re.sub(r" (?=[♠♥♦♣♤♡♢♧]|[SHDCshdc]\b)", "", text)  # "Q ♦" is one card,
    text = re.sub(r"(?<=[♠♥♦♣♤♡♢♧\ufe0e\ufe0f])(?=\w)", " ", text)  # and "Q♦7♣" is two.
    return [word for word in re.split(r" ?(?<=[^ ,;-]) ?- ?|[ ,;]", text) if word]
