"""The cards that have not been seen, and the chance of each way the dealer can draw from them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import imul

import numpy as np

from blackjack_kit.engine.cards import ACE, Card
from blackjack_kit.engine.inputs.stack import check_supply
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.odds.grid import PER_DECK, VALUES, Floats, Ints, dealer_draws
from blackjack_kit.odds.hand_lists import Counts, DealerHands

_HIGHEST_BUST = 30  # A ten on hard 20.
# Places in VALUES, then the card count. Any grouping is right; this one has few patterns.
_GROUPS = ([0, 9, 10], [1, 2, 3], [4, 5, 6, 7, 8])
_BLOCK = 30_000  # Pairs of hands worked on at once: few enough to stay in the processor's cache.


def count_values(cards: Sequence[Card]) -> Counts:
    counts = Counter(card.value for card in cards)
    return tuple(counts[value] for value in VALUES)


class TooFewCards(ValueError):
    """The unseen cards might not last a round."""


@dataclass(frozen=True)
class Unseen:
    counts: Counts
    depletes: bool  # False for infinite decks.

    @staticmethod
    def of(decks: float, seen: Sequence[Card] = ()) -> "Unseen":
        return Unseen.under(HOUSE.replace(decks=decks), seen)

    @staticmethod
    def under(rules: Rules, seen: Sequence[Card] = (), in_play: Sequence[Card] = ()) -> "Unseen":
        """The decks less the `seen` cards. Cards `in_play` stay in, but must be there to deal."""
        decks = rules.decks
        if decks == math.inf:
            return Unseen(PER_DECK, depletes=False)
        for value, each, gone in zip(
            VALUES, PER_DECK, count_values([*seen, *in_play]), strict=True
        ):
            what = "aces" if value == ACE else f"cards worth {value}"
            check_supply("The list of cards seen", what, gone, each * decks)
        counts = tuple(
            each * int(decks) - gone
            for each, gone in zip(PER_DECK, count_values(seen), strict=True)
        )
        # The most that can be on the table, with aces as 1, while the dealer still needs a card.
        longest_round = _HIGHEST_BUST + max(t for t, soft in dealer_draws(rules) if not soft)
        if np.dot(counts, [1 if value == ACE else value for value in VALUES]) <= longest_round:
            raise TooFewCards(
                f"The {sum(counts)} unseen cards might run out during a round. Leave cards worth "
                f"more than {longest_round} in all, counting aces as 1."
            )
        return Unseen(counts, depletes=True)

    def left(self, held: Ints) -> Ints:
        """[hand, value]: what remains once each hand is taken out."""
        return np.asarray(np.maximum(np.array(self.counts) - held * self.depletes, 0))

    def next_card(self, held: Ints) -> Floats:
        left = self.left(held)
        return np.asarray(left / np.maximum(left.sum(axis=-1, keepdims=True), 1))

    def chance_of(self, value: int, held: Sequence[Card] = ()) -> float:
        """That the next card has this value."""
        return float(self.next_card(np.array(count_values(held)))[VALUES.index(value)])

    def dealer_chances(self, held: Ints, dealer: DealerHands, upcards: Sequence[int]) -> Floats:
        """[hand, upcard, final]: the chance of that upcard and that final, given the hand held.

        One order of a dealer's hand has a chance like (24/310)(23/309)(96/308): a factor for each
        value drawn, and one for the number of cards. The dealer's hands share most of those
        factors, so each group of them is multiplied out once and then looked up. (One large matrix
        product of logarithms also works, but takes eight times as long in a browser.)
        """
        orders = dealer.orders[:, upcards]
        wanted = orders.any(axis=1)
        counts, orders, column = dealer.counts[wanted], orders[wanted], dealer.column[wanted]
        left = self.left(held)
        needs = np.column_stack([counts, counts.sum(axis=1)])
        factors = [self._ways(left[:, n], int(counts[:, n].max())) for n in range(len(VALUES))]
        factors.append(1 / np.maximum(self._ways(left.sum(axis=1), int(needs.max())), 1))
        groups = [_products([factors[n] for n in group], needs[:, group]) for group in _GROUPS]
        chances = np.zeros((len(dealer.columns), len(upcards), len(held)))
        for final in range(len(dealer.columns)):
            ending = np.flatnonzero(column == final)
            for block in np.array_split(ending, len(ending) * len(held) // _BLOCK + 1):
                first, *others = (products[rows[block]] for products, rows in groups)
                for other in others:
                    first *= other
                chances[final] += orders[block].T @ first
        return chances.T

    def _ways(self, supply: Ints, most: int) -> Floats:
        """[count, hand]: the ways to draw that many cards, in order, from the hand's supply."""
        choices = np.maximum(supply - np.arange(most)[:, None] * self.depletes, 0)
        return np.vstack([np.ones(len(supply)), choices]).cumprod(axis=0)


def _products(factors: Sequence[Floats], needs: Ints) -> tuple[Floats, Ints]:
    """[pattern, hand]: the product for each different row of `needs`. Then each row's pattern."""
    keys = np.ravel_multi_index(tuple(needs.T), [len(factor) for factor in factors])
    _, examples, rows = np.unique(keys, return_index=True, return_inverse=True)
    chosen = (factor[need] for factor, need in zip(factors, needs[examples].T, strict=True))
    return reduce(imul, chosen), rows
