"""The grid of final hands, player by dealer, on which exact and simulated results are both kept."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_kit.engine.cards import ACE, DECK
from blackjack_kit.engine.finished import VALUES as VALUES  # Arrays keep a card as its place here.
from blackjack_kit.engine.finished import Draws, dealer_ends, draws_of
from blackjack_kit.engine.hands import EVERY_TOTAL, Final, final, total_text
from blackjack_kit.engine.inputs.rule_values import DEALER_STANDS
from blackjack_kit.engine.rules import Rules

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Columns = tuple[Final, ...]  # A dealer's finals. Busts are either all "bust", or each its total.

ACE_INDEX = VALUES.index(ACE)
PER_DECK = tuple(sum(card.value == value for card in DECK) for value in VALUES)
DEALER_FINALS: Columns = (17, 18, 19, 20, 21, "blackjack", "bust")


def dealer_draws(rules: Rules) -> Draws:
    """Asked afresh each time, and used as the key of all that is cached, so that no figure can
    outlive its rule. Refuses a dealer whom the grid cannot hold."""
    draws = draws_of(rules.dealer_hits)
    for total, soft in EVERY_TOTAL:
        hits = (total, soft) in draws
        if total >= 21 if hits else total < DEALER_STANDS[0]:
            raise ValueError(
                f"Exact and simulated odds need a dealer who hits below {DEALER_STANDS[0]} and "
                f"stands on 21, but this one {'hits' if hits else 'stands on'} "
                f"{total_text(total, soft)}. A Table can still play these rules."
            )
    return draws


def dealer_finals(draws: Draws) -> Columns:
    return *range(dealer_ends(draws)[0].total, 17), *DEALER_FINALS


def player_finals(draws: Draws) -> Columns:
    """Every total below the dealer's lowest fares the same, so the first stands for them all."""
    return min(dealer_ends(draws)[0].total, 17) - 1, *dealer_finals(draws)


def place_in(columns: Columns, total: int, card_count: int) -> int:
    end = final(total, card_count)
    return next((columns.index(name) for name in (end, total) if name in columns), 0)
