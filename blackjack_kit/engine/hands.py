"""A hand of cards and what it is worth."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from blackjack_kit.engine.cards import ACE, Card, Cards, read_cards
from blackjack_kit.engine.drawable import Drawable

# All that matters about a finished hand.
Final = int | Literal["blackjack", "bust"]
# Each (total, soft) that a hand can have short of a bust, from its first card on.
EVERY_TOTAL = (*((n, False) for n in range(2, 22)), *((n, True) for n in range(ACE, 22)))


def add_card(total: int, soft: bool, value: int) -> tuple[int, bool]:
    """The total after one more card, and whether an ace still counts 11 in it."""
    total += value
    high_aces = soft + (value == ACE)
    while total > 21 and high_aces:
        total -= 10
        high_aces -= 1
    return total, high_aces > 0


def final(total: int, card_count: int) -> Final:
    if total > 21:
        return "bust"
    return "blackjack" if total == 21 and card_count == 2 else total


def may_hit(total: int, soft: bool, card_count: int) -> bool:
    """A player has a choice up to hard 20 and on a drawn soft 21, but not on a blackjack."""
    return total < 21 or (soft and card_count > 2)


def total_text(total: int, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {total}"


@dataclass(frozen=True, init=False, repr=False)
class Hand(Drawable):
    """Some cards and their total: Hand("A♠ 6♥"), Hand("a, 6") or Hand(["A", 6]).

    >>> hand = Hand("A 6")
    >>> hand.total, hand.is_soft  # Soft: the ace counts 11.
    (17, True)
    >>> hand = hand.plus("K")
    >>> hand.total, hand.is_soft  # 27 would bust, so now it counts 1.
    (17, False)
    >>> Hand("A K").is_blackjack, Hand("7 7 7").is_blackjack
    (True, False)
    """

    cards: tuple[Card, ...]
    total: int = field(compare=False)
    is_soft: bool = field(compare=False)

    def __init__(self, cards: Cards = ()) -> None:
        object.__setattr__(self, "cards", read_cards(cards, "A hand"))
        total, soft = 0, False
        for card in self.cards:
            total, soft = add_card(total, soft, card.value)
        object.__setattr__(self, "total", total)
        object.__setattr__(self, "is_soft", soft)

    @property
    def final(self) -> Final:
        """The hand as the settlement sees it: "blackjack", "bust" or its total."""
        return final(self.total, len(self))

    @property
    def is_blackjack(self) -> bool:
        return self.final == "blackjack"

    @property
    def is_bust(self) -> bool:
        return self.final == "bust"

    @property
    def may_hit(self) -> bool:
        return may_hit(self.total, self.is_soft, len(self))

    def plus(self, card: Card | str | int) -> "Hand":
        """A new hand with one more card."""
        return Hand((*self.cards, card))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, card: Card | str | int) -> bool:
        """A card with no suit matches any suit, so "A" in Hand("A♠ 6♥") is True."""
        wanted = Card(card)
        return any(held.rank == wanted.rank and wanted.suit in ("", held.suit) for held in self)

    def __getitem__(self, index: int) -> Card:
        return self.cards[index]

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"Hand('{self}')"
