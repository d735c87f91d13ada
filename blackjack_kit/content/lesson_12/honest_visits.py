"""What the robot brings back from tables that keep their word."""

import numpy as np

from blackjack_kit.content.lesson_12.mystery import ANTE, CLAIMED, MOST_ROUNDS
from blackjack_kit.engine.inputs import seed_or_none, whole_number
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simple_play import mimic_dealer

_VISITS = 1000


def honest_visits(rounds: int, *, seed: int | None = None) -> list[int]:
    """The robot's net, in chips, from each of 1,000 visits of this length to an honest table.

    >>> len(honest_visits(400))
    1000
    """
    rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
    payouts = exact(CLAIMED, mimic_dealer).payouts
    # The rounds are independent, so it is enough to draw how many of them end in each way.
    random = np.random.default_rng(seed_or_none(seed))
    endings = random.multinomial(rounds, list(payouts.values()), _VISITS)
    return list((endings @ [int(ANTE * net) for net in payouts]).tolist())
