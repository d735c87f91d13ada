"""Playing cards."""

from collections.abc import Iterable
from dataclasses import dataclass

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs.card_text import one_by_one, rank_and_suit

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("♠", "♥", "♦", "♣")
ACE = 11

_VALUES = dict(zip(RANKS, (ACE, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))


@dataclass(frozen=True, init=False, repr=False)
class Card(Drawable):
    """One card: Card("Q♦"), Card("qd"), or with no suit, Card("Q") or Card(7).

    >>> Card("qd")
    Card('Q♦')
    >>> Card("qd").value, Card("A").value
    (10, 11)
    """

    rank: str
    suit: str  # Empty when only the rank was given.

    def __init__(self, card: "str | int | Card") -> None:
        rank, suit = rank_and_suit(str(card) if isinstance(card, Card) else card)
        object.__setattr__(self, "rank", rank)
        object.__setattr__(self, "suit", suit)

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
    items = one_by_one(name, cards)
    return tuple(item if isinstance(item, Card) else Card(item) for item in items)
