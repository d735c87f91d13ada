"""The prediction."""

import numpy as np

from blackjack_kit.authoring import Estimate, Experiment, Question, share
from blackjack_kit.content.lesson_18.games import BET, LONG_SHOT

_ROUNDS, _PLAYERS = 1000, 20_000


def _a_crowd_plays(seed: int | None) -> Estimate:
    wins = np.random.default_rng(seed).binomial(_ROUNDS, LONG_SHOT.chance, _PLAYERS)
    totals = wins * LONG_SHOT.step - _ROUNDS * BET
    return share(int((totals < totals.mean()).sum()), _PLAYERS).times(100)


LOPSIDED = Question(
    "lopsided",
    f"After one round of the long shot, {100 * LONG_SHOT.below_the_mean(1):.0f} players in 100 are "
    f"below the mean. Now everyone plays it {_ROUNDS:,} times, and adds up their results. How many "
    "in 100 are below the mean total?",
    lambda: 100 * LONG_SHOT.below_the_mean(_ROUNDS),
    experiment=Experiment(f"{_PLAYERS:,} players", _a_crowd_plays),
    unit="Players in 100",
)
