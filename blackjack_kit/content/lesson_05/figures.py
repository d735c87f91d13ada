"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache
from math import sqrt

from blackjack_kit import Odds
from blackjack_kit.authoring import CASINO, HOUSE, best_strategy, exact, mimic_dealer, never_bust
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells

from .tasks import EVENING_TIES

_CASINO = CASINO.replace(insurance=False)
_HARSH = _CASINO.replace(ties="house")
_HABITS, _ADAPTED = best_strategy(_CASINO), best_strategy(_HARSH)
_WAYS = _HABITS, _ADAPTED, mimic_dealer, never_bust

# In 100 rounds, or in chips per 100 bet.
_odds = exact(_CASINO, _HABITS)
ties = 100 * _odds.tie
diagonal = [100 * _odds.finals[hand, hand] for hand in (17, 18, 19, 20, 21, "blackjack")]
beats_17, beats_18 = (round(100 * _odds.finals[20, dealer], 2) for dealer in (17, 18))
ties_on_20 = 100 * _odds.finals[20, 20]
double_busts = 100 * _odds.finals["bust", "bust"]
ties_by_way = [100 * exact(_HARSH, way).tie for way in _WAYS]
casino_losses = [-100 * exact(_CASINO, way).ev for way in _WAYS]
harsh_losses = [-100 * exact(_HARSH, way).ev for way in _WAYS]
baseline = casino_losses[0]
loss_with_habits, loss_adapted, _, loss_never_busting = harsh_losses
cost = loss_adapted - baseline

# The worksheet's players.
copier, never_buster, perfect = exact(HOUSE, mimic_dealer), exact(HOUSE, never_bust), exact(HOUSE)

# A class's 300 rounds with real cards.
real_tie = exact(HOUSE.replace(decks=1), mimic_dealer).tie
real_margin = 2 * sqrt(300 * real_tie * (1 - real_tie))

_ENDS = "Win", "Tie", "Loss"
TOTALS = range(15, 22)


@cache
def run() -> printed.TwinsRun:
    """The 1,000 rounds that paper has in place of the two tables."""
    return printed.TwinsRun(_CASINO, _HARSH, Cells(__file__).stack("cell-04"))


def tied_on() -> list[int]:
    return [row.total for row in run().tables[1].history if row.outcome == "tie"]


@cache
def tie_bars(x: str, y: str) -> printed.Drawing:
    return printed.bars(TOTALS, [tied_on().count(total) for total in TOTALS], x, y)


def chances(ways: dict[str, Odds]) -> str:
    ends = {end: [getattr(odds, end.lower()) for odds in ways.values()] for end in _ENDS}
    shares = {end: [f"{share:.4f}" for share in column] for end, column in ends.items()}
    return printed.columns({"Chances in one round": ways, **shares})
