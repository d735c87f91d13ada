"""Three inspectors who hear the same rounds, and start from different priors."""

from blackjack_kit.content.lesson_13.bars import Bars
from blackjack_kit.content.lesson_13.suspects import HONEST, TIES
from blackjack_kit.content.lesson_13.watching import Inspector
from blackjack_kit.widgets.panel import Panel

INSPECTORS = (
    Inspector("Wary", {HONEST: 0.5, TIES: 0.5}),
    Inspector("Trusting", {HONEST: 0.99, TIES: 0.01}),
    Inspector("Certain", {HONEST: 1, TIES: 0}),
)


def three_priors(*, seed: int | None = None) -> Panel:
    """A wary, a trusting and a certain inspector, at a table that takes the ties."""
    return ThreePriors({TIES: 1}, seed)


class ThreePriors(Bars):
    inspectors = INSPECTORS
