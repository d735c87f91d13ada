"""A table at which no choice changes which cards come."""

from random import Random

from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.engine.shoe import Shoe
from blackjack_kit.engine.table import Table

# A full shuffle for every round, so that one round's hits cannot move the next round's cards.
RULES = HOUSE.replace(shuffle="machine")


class _TwoEndedShoe(Shoe):
    """The player draws from the top and the dealer from the bottom, which is just as random."""

    def draw_for_dealer(self) -> Card:
        self._pile.append(self._pile.pop(0))
        return self.draw()


class SameDealsTable(Table):
    """One seat. The seed fixes each round's first cards, its draws and the dealer's hand."""

    def __init__(self, seed: int) -> None:
        super().__init__(RULES, seed=seed)
        self._shoe = _TwoEndedShoe(RULES.decks, Random(seed))
