"""The cards that have not been seen, and the chance of each way the dealer can draw from them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from blackjack_kit.engine.cards import ACE, Card
from blackjack_kit.engine.shoe import check_supply
from blackjack_kit.odds.grid import DEALER_FINALS, PER_DECK, VALUES, Floats, Ints
from blackjack_kit.odds.hand_lists import Counts, DealerHands

# With aces as 1, a player holds at most 30 points, and the dealer draws to at most 16.
_LONGEST_ROUND = 46
_LOG_ZERO = -1000.0  # Its exp is exactly 0, and unlike -inf it can be multiplied by 0.
_BLOCK = 128  # Hands worked on at once: few enough to stay in the processor's cache.


def count_values(cards: Sequence[Card]) -> Counts:
    counts = Counter(card.value for card in cards)
    return tuple(counts[value] for value in VALUES)


class TooFewCards(ValueError):
    """The unseen cards might not last a round."""


@dataclass(frozen=True)
class Pool:
    counts: Counts
    depletes: bool  # False for infinite decks.

    @staticmethod
    def of(decks: float, seen: Sequence[Card] = (), in_play: Sequence[Card] = ()) -> "Pool":
        """The decks less the `seen` cards. Cards `in_play` stay in, but must be there to deal."""
        if decks == math.inf:
            return Pool(PER_DECK, depletes=False)
        for value, each, gone in zip(
            VALUES, PER_DECK, count_values([*seen, *in_play]), strict=True
        ):
            what = "aces" if value == ACE else f"cards worth {value}"
            check_supply("The list of cards seen", what, gone, each * decks)
        counts = tuple(
            each * int(decks) - gone
            for each, gone in zip(PER_DECK, count_values(seen), strict=True)
        )
        if np.dot(counts, [1 if value == ACE else value for value in VALUES]) <= _LONGEST_ROUND:
            raise TooFewCards(
                f"The {sum(counts)} unseen cards might run out during a round. Leave cards worth "
                f"more than {_LONGEST_ROUND} in all, counting aces as 1."
            )
        return Pool(counts, depletes=True)

    def left(self, held: Ints) -> Ints:
        """[hand, value]: what remains once each hand is taken out."""
        return np.asarray(np.maximum(np.array(self.counts) - held * self.depletes, 0))

    def next_card(self, held: Ints) -> Floats:
        left = self.left(held)
        return np.asarray(left / np.maximum(left.sum(axis=-1, keepdims=True), 1))

    def dealer_chances(self, held: Ints, dealer: DealerHands, upcards: Sequence[int]) -> Floats:
        """[hand, upcard, final]: the chance of that upcard and that final, given the hand held.

        One order of a dealer's hand has a chance like (24/310)(23/309)(96/308). Its logarithm
        is a sum, in which the player's hand sets each term and the dealer's hand picks the
        terms. So one matrix product gives every pair of hands.
        """
        orders = dealer.orders[:, upcards]
        wanted = orders.any(axis=1)
        counts, orders, column = dealer.counts[wanted], orders[wanted], dealer.column[wanted]
        left = self.left(held)
        terms, picks = [], []
        for supply, need, sign in [
            *((left[:, n], counts[:, n], 1) for n in range(len(VALUES))),
            (left.sum(axis=1), counts.sum(axis=1), -1),
        ]:
            drawn = np.arange(need.max())
            remaining = supply[:, None] - drawn * self.depletes
            terms.append(
                np.where(remaining > 0, sign * np.log(np.maximum(remaining, 1)), _LOG_ZERO)
            )
            picks.append(need > drawn[:, None])
        all_terms, all_picks = np.hstack(terms), np.vstack(picks).astype(float)
        edges = np.searchsorted(column, range(len(DEALER_FINALS) + 1))
        chances = np.empty((len(held), len(upcards), len(DEALER_FINALS)))
        for start in range(0, len(held), _BLOCK):
            block = slice(start, start + _BLOCK)
            each_order = all_terms[block] @ all_picks
            np.exp(each_order, out=each_order)
            for final in range(len(DEALER_FINALS)):
                span = slice(edges[final], edges[final + 1])
                chances[block, :, final] = each_order[:, span] @ orders[span]
        return chances
