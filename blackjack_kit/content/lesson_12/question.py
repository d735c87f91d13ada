"""The prediction."""

from typing import Any

from blackjack_kit.authoring import CASINO, Question, exact
from blackjack_kit.content.experiments import crowd

_ROUNDS, _GAP = 100, 5


def _far(totals: Any) -> Any:
    return abs(totals - _ROUNDS * exact(CASINO).ev) > _GAP


def _far_in_100() -> float:
    end = exact(CASINO).bankroll(_ROUNDS, ante=1)
    return 100 * float(end.chances[_far(end.amounts)].sum())


GAP = Question(
    "gap",
    f"100 people each play {_ROUNDS} rounds at an honest casino table. How many get a return more "
    f"than {_GAP} chips per 100 bet away from the true one, above or below?",
    _far_in_100,
    experiment=crowd(CASINO, _ROUNDS, lambda nets: _far(nets.sum(axis=1))),
    unit="Players in 100",
)
