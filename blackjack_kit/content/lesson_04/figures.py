"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections import Counter
from functools import cache
from math import isqrt, sqrt
from statistics import fmean, pvariance
from typing import Any, NamedTuple

import numpy as np

from blackjack_kit.authoring import (
    HOUSE,
    Estimate,
    Table,
    exact,
    give_or_take,
    mimic_dealer,
    simulate,
)
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_04.plot import running_average_plot
from blackjack_kit.content.lesson_04.samples import ROUNDS, Sample, play_sample

from .question import EVEN
from .tasks import BOLD_ROUNDS, CHANCES, WANTED_MARGIN, bold
from .turns import PLANNED_MARGIN, WHEEL

_CELLS = Cells(__file__)
EXAMPLE_MEAN = -0.15
STOPS = 10, 30, 100, 300, 1000, 3000, 10_000  # Where paper reads off the long runs.

copier, bold_player = exact(EVEN, mimic_dealer), exact(HOUSE, bold)
deviation = sqrt(copier.variance)
wheel_value = sum(net * chance for net, chance in WHEEL.items())
planned_rounds = (200 / PLANNED_MARGIN) ** 2
bold_margin = 2 * sqrt(bold_player.variance / BOLD_ROUNDS)
root_needed = round(2 / WANTED_MARGIN)
# The measured 0.09 is nearer to 1/11 than to 1/10, which would hide the pattern.
round_errors = [1 / sqrt(rounds) for rounds in (1, 4, 25, 100)]

# In 100 rounds, or in chips per 100 bet.
wins, losses, copiers_return = 100 * copier.win, 100 * copier.loss, 100 * copier.ev
double_busts = 100 * copier.finals["bust", "bust"]
house_return = 100 * exact(HOUSE).ev
_one_deck = exact(EVEN.replace(decks=1), mimic_dealer)
one_deck_return, one_deck_double_busts = 100 * _one_deck.ev, 100 * _one_deck.finals["bust", "bust"]


def margin(rounds: int) -> float:
    """Two standard errors by the lesson's rule, in chips per 100 bet."""
    return 200 / sqrt(rounds)


def made_up() -> dict[int, float]:
    return dict(_CELLS.run("value-shown")["made_up"])


def made_up_parts() -> list[float]:
    return [net * chance for net, chance in made_up().items()]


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
    shares: list[float]  # Of wins, ties and losses.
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
    shares = [nets.count(net) / len(nets) for net in (1, 0, -1)]
    return OwnRounds(*totals, nets, fmean(nets), shares, squares, pvariance(nets))


class LongRun:
    """Paper has two of these in place of the interactive."""

    def __init__(self, seed: int) -> None:
        rules = EVEN.replace(shuffle="machine")
        played = simulate(rules, mimic_dealer, rounds=STOPS[-1], seed=seed, keep_rounds=True)
        self._nets = np.asarray(played.nets).ravel()
        self.returns = [100 * self._nets[:stop].mean() for stop in STOPS]

    def chart(self) -> str:
        return running_average_plot(self._nets, copier.ev)


@cache
def long_runs() -> tuple[LongRun, LongRun]:
    return LongRun(printed.SEED), LongRun(printed.SEED + 1)


@cache
def class_samples() -> list[Sample]:
    """Paper's two classes of robots. The first is the learner's."""
    return [play_sample(printed.SEED + robot) for robot in range(60)]


def robots_margin() -> float:
    return class_samples()[0].interval.margin


def class_intervals() -> list[Estimate]:
    """By the lesson's rule, as a student would work them out."""
    return [give_or_take(sample.interval.value, margin(ROUNDS)) for sample in class_samples()]


def class_misses() -> list[float]:
    return [found.value for found in class_intervals() if not found.covers(copiers_return)]


def both_bust() -> str:
    table = Table(EVEN, stack=_CELLS.stack("cell-15"), seed=printed.SEED)
    return printed.both_hands(printed.play_to(table))


@cache
def bold_run() -> tuple[int, int]:
    """The rounds won and lost."""
    table = Table(HOUSE, ante=1, seed=printed.SEED, strategies={0: bold})
    nets = Counter(table.deal().results[0].net for _ in range(BOLD_ROUNDS))
    return nets[1], nets[-1]
