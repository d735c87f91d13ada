"""The worth of every hand, found backwards, and the chance of reaching it, found forwards.

Arrays are [hand, upcard]. Each entry is weighted by the chance of that upcard given that hand, so
entries for different hands can be added without any conditioning.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from blackjack_kit.engine.rules import Rules
from blackjack_kit.odds.grid import (
    BLACKJACK_COLUMN,
    PLAYER_FINALS,
    SHAPE,
    VALUES,
    Bools,
    Floats,
    net_grid,
    row_of,
)
from blackjack_kit.odds.hand_lists import NO_CARDS, Counts, dealer_hands, player_hands
from blackjack_kit.odds.rule_keys import for_dealer
from blackjack_kit.odds.unseen import Unseen

EVERY_UPCARD = tuple(range(len(VALUES)))
_BUST = row_of("bust")
_NOISE = 1e-13  # Equally good moves stand, whichever way this processor rounds.


def _chances(
    unseen: Unseen, rules: Rules, upcards: tuple[int, ...], holding: Counts
) -> tuple[Floats, Floats, Floats]:
    """The slow part, which no payout or strategy changes: for each hand, its next card, the
    dealer's final if it stands, and the dealer's final together with a bust if it hits."""
    hands = player_hands()
    wanted = np.asarray((hands.counts >= holding).all(axis=1))
    if unseen.depletes:
        wanted &= (hands.counts <= unseen.counts).all(axis=1)
    draw = unseen.next_card(hands.counts) * wanted[:, None]
    standing = np.zeros((len(wanted) + 1, len(upcards), SHAPE[2]))
    standing[:-1][wanted] = unseen.dealer_chances(
        hands.counts[wanted], dealer_hands(rules), upcards
    )
    # A card nobody has looked at cannot change the dealer's chances. So whatever the safe
    # cards do not account for belongs to the cards that bust.
    busting = standing[:-1].copy()
    for value in range(len(VALUES)):
        busting -= draw[:, value, None, None] * standing[hands.after[:, value]]
    busting[(hands.after < len(wanted)).all(axis=1)] = 0
    return draw, standing[:-1], np.maximum(busting, 0)


# Only whole shoes are kept, at 4 MB each: a single decision is seldom asked about twice.
_shoe_chances = lru_cache(maxsize=20)(_chances)


class Solver:
    def __init__(
        self,
        rules: Rules,
        unseen: Unseen,
        upcards: Sequence[int] = EVERY_UPCARD,
        holding: Counts = NO_CARDS,
    ) -> None:
        """`upcards` and `holding` narrow the work to hands that can still come about."""
        self.hands, self._unseen = player_hands(), unseen
        chances = _shoe_chances if holding == NO_CARDS else _chances
        self._draw, self.standing, self.busting = chances(
            unseen, for_dealer(rules), tuple(upcards), holding
        )
        self._pays = net_grid(rules)[0]
        # After a peek, nobody plays against a dealer's blackjack.
        self.played = np.ones(SHAPE[2])
        self.played[BLACKJACK_COLUMN] = rules.hole_card != "peek"

    def values(self, hits: Bools | None = None) -> tuple[Floats, Floats]:
        """The worth of standing and of hitting. After a hit, play follows `hits`, or is best."""
        hands, pays = self.hands, self._pays * self.played
        stand = (self.standing @ pays[hands.row][:, :, None])[:, :, 0]
        hit = self.busting @ pays[_BUST]
        worth = np.zeros((len(stand) + 1, stand.shape[1]))
        for size in reversed(hands.by_size):
            hit[size] += (self._draw[size, None] @ worth[hands.after[size]])[:, 0]
            wants = hit[size] > stand[size] + _NOISE if hits is None else hits[size]
            worth[size] = np.where(wants & hands.may_hit[size, None], hit[size], stand[size])
        return stand, hit

    def best_hits(self) -> Bools:
        stand, hit = self.values()
        return (hit > stand + _NOISE) & self.hands.may_hit[:, None]

    def opening(self) -> Floats:
        """The chance of being dealt each hand, repeated for every upcard."""
        first = self._unseen.next_card(np.zeros(len(VALUES), dtype=int))
        both = first[:, None] * self._unseen.next_card(np.eye(len(VALUES), dtype=int))
        pairs = self.hands.by_size[0]
        held = self.hands.counts[pairs] > 0
        low, high = held.argmax(axis=1), len(VALUES) - 1 - held[:, ::-1].argmax(axis=1)
        chances = np.zeros(self.standing.shape[:2])
        chances[pairs] = (both[low, high] * np.where(low == high, 1, 2))[:, None]
        return chances

    def reach(self, hits: Bools, opening: Floats) -> Floats:
        """The chance of ever holding each hand."""
        hands, reach = self.hands, opening.copy()
        hitting = np.zeros((len(reach) + 1, reach.shape[1]))
        draw = np.vstack([self._draw, np.zeros(len(VALUES))])
        for size in hands.by_size:
            before = hands.before[size]
            reach[size] += (draw[before, range(len(VALUES))][:, None] @ hitting[before])[:, 0]
            hitting[size] = reach[size] * hits[size]
        return reach

    def grid(self, hits: Bools, opening: Floats) -> Floats:
        """The chance of each pair of final hands."""
        reach = self.reach(hits, opening)
        stood = ((reach * ~hits)[:, None] @ self.standing)[:, 0] * self.played
        stopped_by_peek = (opening[:, None] @ self.standing)[:, 0] * (1 - self.played)
        in_row = np.arange(len(PLAYER_FINALS))[:, None] == self.hands.row
        grid: Floats = in_row @ (stood + stopped_by_peek)
        grid[_BUST] = np.tensordot(reach * hits, self.busting, 2) * self.played
        return grid
