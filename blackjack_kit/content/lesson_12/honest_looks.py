"""What inspectors see if they keep looking at a table that keeps its word."""

import numpy as np

from blackjack_kit.content.lesson_12.mystery import CLAIMED
from blackjack_kit.engine.inputs import seed_or_none
from blackjack_kit.odds.estimates import Z
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simple_play import mimic_dealer

VISITS, LOOKS, BETWEEN_LOOKS = 10_000, 10, 100


def honest_looks(*, seed: int | None = None) -> list[list[str]]:
    """Ten looks at each of 10,000 visits to an honest table, after 100, 200, ... 1,000 rounds.

    A look is "alarm" if the 95% interval for all the rounds so far misses the claim, or else "ok".

    >>> len(honest_looks()[0])
    10
    """
    odds, random = exact(CLAIMED, mimic_dealer), np.random.default_rng(seed_or_none(seed))
    endings = random.multinomial(BETWEEN_LOOKS, list(odds.payouts.values()), (VISITS, LOOKS))
    totals = (endings @ [float(net) for net in odds.payouts]).cumsum(axis=1)
    rounds = BETWEEN_LOOKS * np.arange(1, LOOKS + 1)
    misses = abs(totals / rounds - odds.ev) > Z * np.sqrt(odds.variance / rounds)
    return list(np.where(misses, "alarm", "ok").tolist())
