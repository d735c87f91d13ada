"""The prediction."""

import math

from blackjack_kit.authoring import (
    HOUSE,
    Estimate,
    Experiment,
    Question,
    exact,
    give_or_take,
    simulate,
)
from blackjack_kit.content.experiments import COST, ROUNDS

_ENDLESS = HOUSE.replace(decks=math.inf)


def _played(seed: int | None) -> Estimate:
    played = simulate(_ENDLESS, rounds=ROUNDS, seed=seed)
    low, high = played.interval
    return give_or_take(-played.ev, (high - low) / 2).times(100)


ENDLESS = Question(
    "endless",
    "With six decks, a perfect player at our table loses 12.89 chips per 100 bet. How many do they "
    "lose if the decks are endless?",
    lambda: -100 * exact(_ENDLESS).ev,
    experiment=Experiment(f"{ROUNDS:,} rounds", _played),
    unit=COST,
)
