"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections import Counter
from functools import cache
from math import isqrt, sqrt
from statistics import fmean, pvariance
from typing import Any, NamedTuple

import numpy as np

from blackjack_kit.authoring import HOUSE, Table, exact, mimic_dealer, simulate
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_04.plot import running_average_plot

from .question import EVEN
from .tasks import BOLD_ROUNDS, CHANCES, WANTED_MARGIN, bold

_CELLS = Cells(__file__)
EXAMPLE_MEAN = -0.15
STOPS = 100, 200, 300, 400, 600, 1000, 2000, 10_000  # Where paper reads off the long runs.

copier, bold_player = exact(EVEN, mimic_dealer), exact(HOUSE, bold)
deviation = sqrt(copier.variance)
rounds_to_show_the_loss = int(round(4 * copier.variance / copier.ev**2, -2))
bold_margin = 2 * sqrt(bold_player.variance / BOLD_ROUNDS)
root_needed = round(2 / WANTED_MARGIN)

# In 100 rounds, or in chips per 100 bet.
wins, losses, copiers_return = 100 * copier.win, 100 * copier.loss, 100 * copier.ev
double_busts = 100 * copier.finals["bust", "bust"]
house_return = 100 * exact(HOUSE).ev
_one_deck = exact(EVEN.replace(decks=1), mimic_dealer)
one_deck_return, one_deck_double_busts = 100 * _one_deck.ev, 100 * _one_deck.finals["bust", "bust"]


def margin(rounds: int) -> float:
    """Two standard errors by the lesson's rule, in chips per 100 bet."""
    return 200 / sqrt(rounds)


def made_up_parts() -> list[float]:
    return [net * chance for net, chance in _CELLS.run("value-shown")["made_up"].items()]


@cache
def _experiments() -> dict[str, Any]:
    return _CELLS.run("cell-06", "many-averages", even=EVEN)


def standard_errors() -> list[float]:
    return [sqrt(pvariance(averages)) for averages in _experiments()["averages"].values()]


@cache
def heap_of_100(x: str, y: str) -> printed.Drawing:
    return printed.heap(_experiments()["averages"][100], [n / 10 for n in range(-8, 9)], 0.8, x, y)


class OwnRounds(NamedTuple):
    totals: list[int]
    dealer_totals: list[int]
    nets: list[float]
    mean: float
    squares: list[str]  # Each squared distance, times how many rounds have it.
    mean_square: float


@cache
def own() -> OwnRounds:
    """The 20 rounds that paper has in place of the learner's."""
    table = Table(EVEN, ante=1, seed=printed.SEED + 1, strategies={0: mimic_dealer})
    games = [table.deal() for _ in range(20)]
    nets = [row.net for row in table.history]
    squares = [f"{nets.count(net)} × {(net - fmean(nets)) ** 2:.5g}" for net in sorted(set(nets))]
    totals = [game.hands[0].total for game in games], [game.dealer.total for game in games]
    return OwnRounds(*totals, nets, fmean(nets), squares, pvariance(nets))


class LongRun:
    """Paper has two of these in place of the interactive."""

    def __init__(self, seed: int) -> None:
        rules = EVEN.replace(shuffle="machine")
        played = simulate(rules, mimic_dealer, rounds=STOPS[-1], seed=seed, keep_rounds=True)
        self._nets, self._variance = np.asarray(played.nets).ravel(), copier.variance
        self.returns = [100 * self._nets[:stop].mean() for stop in STOPS]
        self.margins = [100 * 1.96 * sqrt(self._variance / stop) for stop in STOPS]

    def chart(self) -> str:
        return running_average_plot(self._nets, self._variance, None)

    def first_below_zero(self) -> int:
        tops = np.add(self.returns, self.margins)
        return next(stop for stop, top in zip(STOPS, tops, strict=True) if top < 0)


@cache
def long_runs() -> tuple[LongRun, LongRun]:
    return LongRun(printed.SEED), LongRun(printed.SEED + 1)


def both_bust() -> str:
    table = Table(EVEN, stack=_CELLS.stack("cell-15"), seed=printed.SEED)
    return printed.both_hands(printed.play_to(table))


@cache
def bold_run() -> tuple[int, int]:
    """The rounds won and lost."""
    table = Table(HOUSE, ante=1, seed=printed.SEED, strategies={0: bold})
    nets = Counter(table.deal().results[0].net for _ in range(BOLD_ROUNDS))
    return nets[1], nets[-1]
