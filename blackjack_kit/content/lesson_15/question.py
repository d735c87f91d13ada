"""The prediction."""

from blackjack_kit.authoring import CASINO, Estimate, Experiment, Question, exact, give_or_take
from blackjack_kit.content.experiments import ROUNDS, played_rounds

_BETS = 100


def _chips_left(seed: int | None) -> Estimate:
    left = _BETS + played_rounds(CASINO, ROUNDS // _BETS, _BETS, seed).sum(axis=1)
    return give_or_take(float(left.mean()), 1.96 * float(left.std()) / len(left) ** 0.5)


ROBOT = Question(
    "robot",
    "A robot practises at a casino's table until it has nothing left to learn. Then it takes 100 "
    "chips, and bets 1 in each of 100 rounds. On average, how many chips does it end with?",
    lambda: _BETS * (1 + exact(CASINO).ev),
    experiment=Experiment(f"{ROUNDS // _BETS:,} perfect robots", _chips_left),
    unit="Chips at the end",
    highest=250,
)
