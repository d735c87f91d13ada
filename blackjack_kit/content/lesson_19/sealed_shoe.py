"""A shoe of the learner's own, which may be short of cards."""

from random import Random

from blackjack_kit.content.lesson_19.shoes import HONEST, THINNED, ranks_in, seed_for
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.inputs import whole_number

_MOST_CARDS = 1_000_000
_INSIDE = {
    HONEST: "Your shoe is honest. Every card is there.",
    THINNED: "Your shoe is short. Six each of 10, J, Q and K are missing.",
}


class SealedShoe:
    def __init__(self, name: str) -> None:
        self._seed = seed_for(name)
        self.secret = THINNED if self._seed % 2 else HONEST

    def count_ranks(self, cards: int) -> list[int]:
        """Draw this many, putting each back. The counts run from ace to king.

        Asking again gives the same counts, so nobody can try until they like the result.
        """
        cards = whole_number("cards", cards, len(RANKS), _MOST_CARDS)
        drawn = Random(self._seed + cards).choices(RANKS, ranks_in(self.secret), k=cards)
        return [drawn.count(rank) for rank in RANKS]

    def open(self) -> str:
        return _INSIDE[self.secret]

    def __repr__(self) -> str:
        return "<A sealed shoe>"


def sealed_shoe(name: str) -> SealedShoe:
    """The same name always gets the same shoe. Half of all names get an honest one.

    >>> sum(sealed_shoe("Ana").count_ranks(1300))
    1300
    """
    return SealedShoe(name)
