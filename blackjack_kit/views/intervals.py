"""Estimates drawn as dots, with a line for each one's interval."""

from collections.abc import Sequence

import numpy as np

from blackjack_kit.odds.estimates import Estimate
from blackjack_kit.odds.grid import Floats
from blackjack_kit.views.plots import Axes


def whiskers(estimates: Sequence[Estimate]) -> Floats:
    return np.array([[e.value - e.low, e.high - e.value] for e in estimates]).T


def dot(axes: Axes, row: int, estimate: Estimate, marker: str, colour: str, label: str) -> None:
    value, reach = estimate.value, whiskers([estimate])
    capsize = 6 if reach.any() else 0
    axes.errorbar(value, row, xerr=reach, fmt=marker, color=colour, ms=8, capsize=capsize)
    axes.annotate(label, (value, row), (0, 9), textcoords="offset points", ha="center")


def rows(axes: Axes, names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.6, -0.8)
