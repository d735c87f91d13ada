"""The worth of every hand, found backwards, and the chance of reaching it, found forwards.

Arrays are [hand, upcard]. Each entry is weighted by the chance of that upcard given that hand, so
entries for different hands can be added without any conditioning.
"""

from collections.abc import Sequence

import numpy as np

from blackjack_kit.engine.rules import Rules
from blackjack_kit.odds import chances
from blackjack_kit.odds.grid import VALUES, Bools, Floats, Ints
from blackjack_kit.odds.hand_lists import NO_CARDS, Counts, finished_hands, player_hands
from blackjack_kit.odds.paytable import Paytable, paytable
from blackjack_kit.odds.unseen import Unseen

EVERY_UPCARD = tuple(range(len(VALUES)))
_NOISE = 1e-13  # Equally good moves stand, whichever way this processor rounds.


class Solver:
    def __init__(
        self,
        pays: Paytable,
        peeks: bool,
        unseen: Unseen,
        upcards: Sequence[int] = EVERY_UPCARD,
        holding: Counts = NO_CARDS,
    ) -> None:
        self.pays, self.hands, self._unseen = pays, player_hands(), unseen
        case = chances.Case(unseen, pays.draws, pays.columns, tuple(upcards), holding)
        whole_shoe = holding == NO_CARDS
        found = (chances.shoe_chances if whole_shoe else chances.chances)(case)
        self._draw, self.standing, self.busting = found
        self._each_bust: Floats | None = None
        if len(pays.bust_kind) > 1:
            self._each_bust = (chances.shoe_bust_chances if whole_shoe else chances.bust_chances)(
                case
            )
        # After a peek, nobody plays against a dealer's blackjack.
        self.played = np.array([not peeks or end != "blackjack" for end in pays.columns], float)
        by_upcard = pays.ending_of.shape[1] > 1
        self._ending_of = pays.ending_of[:, list(upcards)] if by_upcard else pays.ending_of
        self._stand, self._bust = self._worth(self.standing, pays.kind), self._worth_of_busting()

    @staticmethod
    def at(
        rules: Rules,
        unseen: Unseen | None = None,
        upcards: Sequence[int] = EVERY_UPCARD,
        holding: Counts = NO_CARDS,
    ) -> "Solver":
        unseen = unseen or Unseen.under(rules)
        return Solver(paytable(rules), rules.hole_card == "peek", unseen, upcards, holding)

    def _worth(self, chances: Floats, kinds: Ints) -> Floats:
        nets = self.pays.nets[0][self._ending_of] * self.played
        return np.asarray(np.einsum("huc,huc->hu", chances, nets[kinds]))

    def _worth_of_busting(self) -> Floats:
        """What the cards that bust add to the worth of a hit."""
        if self._each_bust is None:
            return self._worth(self.busting, self.pays.bust_kind)
        busts = self._worth(self._each_bust, self.pays.bust_kind)
        worth = np.vstack([np.zeros(self.standing.shape[:2]), busts])
        hit: Floats = (self._draw[:, None] @ worth[finished_hands().after])[:, 0]
        # `hand_odds` can be asked about a hit on hard 21, which no rule has a say in.
        hit[~self.hands.may_hit] = -self.busting[~self.hands.may_hit] @ self.played
        return hit

    def values(self, hits: Bools | None = None) -> tuple[Floats, Floats]:
        """The worth of standing and of hitting. After a hit, play follows `hits`, or is best."""
        hands, stand, hit = self.hands, self._stand, self._bust.copy()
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

    def endings(self, hits: Bools, opening: Floats) -> Floats:
        """The chance of each of the paytable's endings."""
        reach, kind, played = self.reach(hits, opening), self.pays.kind, self.played
        found = self._count(reach * ~hits, self.standing, kind, played)
        if not played.all():  # These rounds stop at the peek.
            found += self._count(opening, self.standing, kind, 1 - played)
        busts, against = reach * hits, self.busting
        if self._each_bust is not None:
            busts, against = self._reach_of_busts(busts), self._each_bust
        return found + self._count(busts, against, self.pays.bust_kind, played)

    def _reach_of_busts(self, hitting: Floats) -> Floats:
        after, busts = finished_hands().after.ravel(), len(self.pays.bust_kind)
        drawn = ((self._draw * column[:, None]).ravel() for column in hitting.T)
        return np.column_stack([np.bincount(after, chance)[-busts:] for chance in drawn])

    def _count(self, reach: Floats, chances: Floats, kinds: Ints, columns: Floats) -> Floats:
        by_upcard = self._ending_of.shape[1] > 1
        both = reach[:, :, None] * chances if by_upcard else reach[:, None] @ chances
        both = (both if len(kinds) > 1 else both.sum(axis=0)) * columns
        sums = np.bincount(self._ending_of[kinds].ravel(), both.ravel(), len(self.pays.endings))
        return sums.astype(float)
