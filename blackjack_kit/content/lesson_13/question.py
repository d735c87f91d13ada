"""The prediction."""

import numpy as np

from blackjack_kit.authoring import Estimate, Experiment, Question, share
from blackjack_kit.content.lesson_13.suspects import (
    HONEST,
    LOST,
    SAFE,
    TIES,
    TOWN,
    after_run,
    chance_lost,
)

_ROUNDS, _TABLES = LOST + SAFE, 200_000


def _visit_a_town(seed: int | None) -> Estimate:
    random = np.random.default_rng(seed)
    honest = random.random(_TABLES) < TOWN[HONEST]
    lost = random.binomial(_ROUNDS, np.where(honest, chance_lost(HONEST), chance_lost(TIES)))
    alike = honest[lost == LOST]
    return share(int(alike.sum()), len(alike)).times(100)


STILL_HONEST = Question(
    "still honest",
    f"In one town, 1 table in 20 secretly takes the ties, and the rest are honest. A robot plays "
    f"{_ROUNDS} rounds at each. An honest table makes it lose {LOST} rounds or more only 2 times "
    f"in 100. Of 100 tables where it loses exactly {LOST}, how many are honest?",
    lambda: 100 * after_run(TOWN, LOST, SAFE)[HONEST],
    experiment=Experiment(f"{_TABLES:,} tables", _visit_a_town),
    unit="Tables in 100",
)
