"""The cards that have not been dealt yet."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from blackjack_kit.engine.cards import DECK, Card
from blackjack_kit.engine.inputs.stack import take_out

CUT = 3 / 4  # The share of the cards dealt before the next shuffle.


def shuffled(cards: Iterable[Card], random: Random) -> list[Card]:
    """A Fisher-Yates shuffle.

    It is written out because `random()` is the one method that Python promises will give the
    same numbers for a seed in every version. `Random.shuffle` carries no such promise.
    """
    pile = list(cards)
    for last in range(len(pile) - 1, 0, -1):
        chosen = int(random.random() * (last + 1))
        pile[last], pile[chosen] = pile[chosen], pile[last]
    return pile


class Shoe:
    """Deals cards. With infinite decks, every card is drawn afresh from a full deck."""

    def __init__(self, decks: float, random: Random, stack: Sequence[Card] = ()) -> None:
        self._random = random
        self._all = () if decks == math.inf else DECK * int(decks)
        top = take_out(stack, decks)
        # The stack comes out before the shuffle, which leaves the order of the rest fair.
        rest = (Counter(self._all) - Counter(top)).elements()
        self._pile = shuffled(rest, random) + top[::-1]  # Cards are drawn from the end.
        self._on_table: list[Card] = []
        self._ran_out = False
        self.discards: list[Card] = []

    def start_round(self, machine: bool) -> bool:
        """Clear the table, shuffle if it is time to, and say whether it was."""
        if self._all:
            self.discards += self._on_table
        self._on_table = []
        if not self.discards:
            return False
        if not (machine or self._ran_out or len(self.discards) >= CUT * len(self._all)):
            return False
        self._pile, self.discards, self._ran_out = shuffled(self._all, self._random), [], False
        return True

    @property
    def is_empty(self) -> bool:
        return bool(self._all) and not self._pile

    def shuffle_discards(self) -> None:
        """Refill an empty shoe in the middle of a round. The cards on the table stay there."""
        self._pile, self.discards, self._ran_out = shuffled(self.discards, self._random), [], True

    def draw(self) -> Card:
        card = self._pile.pop() if self._all or self._pile else self._from_endless_decks()
        self._on_table.append(card)
        return card

    def draw_for_dealer(self) -> Card:
        """A card that the dealer takes once the players have finished: simply the next one."""
        return self.draw()

    def _from_endless_decks(self) -> Card:
        return DECK[int(self._random.random() * len(DECK))]
