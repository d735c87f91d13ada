"""The grid of final hands, player by dealer, on which exact and simulated results are both kept."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_kit.engine.cards import ACE, DECK
from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.hands import EVERY_TOTAL, Final, total_text
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import FULL_INSURANCE, insurance_payout, outcome, payout

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

VALUES = tuple(range(2, ACE + 1))  # Arrays keep a card as its place in this list.
ACE_INDEX = VALUES.index(ACE)
PER_DECK = tuple(sum(card.value == value for card in DECK) for value in VALUES)

DEALER_FINALS: tuple[Final, ...] = (17, 18, 19, 20, 21, "blackjack", "bust")
# The dealer never ends below 17, so every lower total fares the same. 16 stands for them all.
PLAYER_FINALS: tuple[Final, ...] = (16, *DEALER_FINALS)
SHAPE = (2, len(PLAYER_FINALS), len(DEALER_FINALS))  # The first axis: not insured, insured.
BLACKJACK_COLUMN = DEALER_FINALS.index("blackjack")
OUTCOME_GRID = np.array([[outcome(p, d) for d in DEALER_FINALS] for p in PLAYER_FINALS])


def row_of(player: Final) -> int:
    return PLAYER_FINALS.index(player) if player in PLAYER_FINALS else 0


def dealer_draws(rules: Rules) -> frozenset[tuple[int, bool]]:
    """Every (total, soft) on which the dealer hits. Refuses a dealer whom the grid cannot hold."""
    draws = frozenset(hand for hand in EVERY_TOTAL if rules.dealer_hits(*hand))
    for total, soft in EVERY_TOTAL:
        hits = (total, soft) in draws
        if total >= 21 if hits else total < 17:
            raise ValueError(
                "Exact and simulated odds need a dealer who hits below 17 and stands on 21, but "
                f"this one {'hits' if hits else 'stands on'} {total_text(total, soft)}. "
                "A Table can still play these rules."
            )
    return draws


def exact_nets(rules: Rules, stake: Chips = FULL_INSURANCE) -> list[Chips]:
    """What each cell pays in antes, in the grid's flat order."""
    return [
        tidy(payout(rules, outcome(player, dealer)) + staked * insurance_payout(dealer))
        for staked in (0, stake)
        for player in PLAYER_FINALS
        for dealer in DEALER_FINALS
    ]


@lru_cache
def net_grid(rules: Rules) -> Floats:
    nets = np.array(exact_nets(rules), dtype=float).reshape(SHAPE)
    nets.flags.writeable = False  # Every caller shares it.
    return nets
