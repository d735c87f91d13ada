"""Three inspectors who hear the same rounds, and start from different priors."""

from blackjack_kit.content.lesson_13.bars import Bars
from blackjack_kit.content.lesson_13.suspects import HONEST, TIES
from blackjack_kit.content.lesson_13.watching import Inspector
from blackjack_kit.store import Memory
from blackjack_kit.widgets.panel import Panel

INSPECTORS = (
    Inspector("Wary", {HONEST: 0.5, TIES: 0.5}),
    Inspector("Trusting", {HONEST: 0.99, TIES: 0.01}),
    Inspector("Certain", {HONEST: 1, TIES: 0}),
)


def three_priors(*, seed: int | None = None, remember: str | None = None) -> Panel:
    """A wary, a trusting and a certain inspector, at a table that takes the ties.

    remember: a name to keep the visit under, for when the cell runs again.
    """
    return ThreePriors({TIES: 1}, seed, Memory(remember, "priors"))


class ThreePriors(Bars):
    inspectors = INSPECTORS
