"""One experiment that a whole class repeats: a robot copies the dealer where ties push."""

from typing import NamedTuple

from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.estimates import Estimate, average
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simple_play import mimic_dealer
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.pooling.codes import AVERAGE, scrambled
from blackjack_kit.pooling.finding import DAMAGED, Unfit, find_codes
from blackjack_kit.pooling.reading import Reading

ROUNDS = 1000  # Fixed beforehand: stopping when the interval looks right would spoil its 95%.
_RULES = HOUSE.replace(ties="push", shuffle="machine")


def true_return() -> float:
    """In chips per 100 bet."""
    return 100 * exact(_RULES, mimic_dealer).ev


class Sample(NamedTuple):
    id: int
    won: int
    tied: int
    lost: int

    @property
    def interval(self) -> Estimate:
        variance = exact(_RULES, mimic_dealer).variance
        return average(self.won - self.lost, ROUNDS, variance).times(100)


def play_sample(seed: int) -> Sample:
    nets = simulate(_RULES, mimic_dealer, rounds=ROUNDS, seed=seed, keep_rounds=True).nets
    assert nets is not None
    return Sample(scrambled(seed, 6), *(int((nets == net).sum()) for net in (1, 0, -1)))


def read_samples(text: str) -> Reading[Sample]:
    return find_codes(text, {AVERAGE: _sample})


def _sample(numbers: list[int]) -> Sample:
    if sum(numbers[1:]) != ROUNDS:
        raise Unfit(DAMAGED)
    return Sample(*numbers)
