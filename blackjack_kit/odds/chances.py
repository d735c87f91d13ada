"""The slow part of the calculator, which no strategy and no size of payout changes.

Arrays are [hand, upcard, the dealer's final], and hold the chance of that upcard and that final,
given the hand. Only whole shoes are cached: a single decision is seldom asked about twice.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack_kit.engine.finished import Draws
from blackjack_kit.odds.grid import VALUES, Bools, Columns, Floats, Ints
from blackjack_kit.odds.hand_lists import Counts, dealer_hands, finished_hands, player_hands
from blackjack_kit.odds.unseen import Unseen

_HANDS_AT_ONCE = 3200  # All 9,434 busts together take twice as long, as they overflow the cache.


class Case(NamedTuple):
    """`upcards` and `holding` narrow the work to hands that can still come about."""

    unseen: Unseen
    draws: Draws
    columns: Columns
    upcards: tuple[int, ...]
    holding: Counts


def _possible(case: Case, counts: Ints) -> Bools:
    possible = np.asarray((counts >= case.holding).all(axis=1))
    if case.unseen.depletes:
        possible &= (counts <= case.unseen.counts).all(axis=1)
    return possible


def _against(case: Case, counts: Ints, wanted: Bools) -> Floats:
    """With one more row, of zeros, for a hand that does not exist."""
    chances = np.zeros((len(counts) + 1, len(case.upcards), len(case.columns)))
    dealer = dealer_hands(case.draws, case.columns)
    places = np.flatnonzero(wanted)
    for start in range(0, len(places), _HANDS_AT_ONCE):
        some = places[start : start + _HANDS_AT_ONCE]
        chances[some] = case.unseen.dealer_chances(counts[some], dealer, case.upcards)
    return chances


def chances(case: Case) -> tuple[Floats, Floats, Floats]:
    """For each hand: its next card, the dealer's final if it stands, and the dealer's final
    together with a bust if it hits."""
    hands = player_hands()
    wanted = _possible(case, hands.counts)
    draw = case.unseen.next_card(hands.counts) * wanted[:, None]
    standing = _against(case, hands.counts, wanted)
    # A card nobody has looked at cannot change the dealer's chances. So whatever the safe
    # cards do not account for belongs to the cards that bust.
    busting = standing[:-1].copy()
    for value in range(len(VALUES)):
        busting -= draw[:, value, None, None] * standing[hands.after[:, value]]
    busting[(hands.after < len(wanted)).all(axis=1)] = 0
    return draw, standing[:-1], np.maximum(busting, 0)


def bust_chances(case: Case) -> Floats:
    """The dealer's final against each bust hand, for a rule that tells them apart."""
    counts = finished_hands().bust_counts
    return _against(case, counts, _possible(case, counts))[:-1]


shoe_chances = lru_cache(maxsize=12)(chances)  # 4 to 6 MB each.
shoe_bust_chances = lru_cache(maxsize=3)(bust_chances)  # 8 MB each.
