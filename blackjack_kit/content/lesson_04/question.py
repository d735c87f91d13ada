"""The prediction."""

from blackjack_kit.authoring import (
    HOUSE,
    Estimate,
    Experiment,
    Question,
    exact,
    give_or_take,
    mimic_dealer,
    simulate,
)
from blackjack_kit.content.experiments import COST, ROUNDS

EVEN = HOUSE.replace(ties="push")  # Player and dealer are paid alike.


def _played(seed: int | None) -> Estimate:
    played = simulate(EVEN, mimic_dealer, rounds=ROUNDS, seed=seed)
    return give_or_take(-played.ev, played.margin).times(100)


COPYING = Question(
    "copying",
    "At a table where ties push and every win pays 1:1, you play exactly as the dealer does. "
    "In the long run, how many of every 100 chips you bet do you lose? (0 is a fair game.)",
    lambda: -100 * exact(EVEN, mimic_dealer).ev,
    experiment=Experiment(f"{ROUNDS:,} rounds", _played),
    unit=COST,
    lowest=-100,  # A learner may expect that player to win.
)
