"""A class's results as dots, against the exact distribution."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from blackjack_kit.engine.chips import Chips
from blackjack_kit.odds.bankroll import Bankroll
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.views.plots import BLUE, GREY, INK, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COLUMNS = np.arange(-20, 31, 2)  # In antes. Twenty rounds at the house always net an even number.


def dot_plot(title: str, nets: Sequence[Chips], truth: Bankroll, strategy: str) -> str:
    """`nets` and `truth` are in antes. With no nets, the outline is for a class of 30."""
    edges = np.append(_COLUMNS - 1, np.inf)
    column = np.searchsorted(edges, np.array(nets, dtype=float), side="right") - 1
    expected = np.histogram(truth.amounts, edges, weights=truth.chances)[0] * (len(nets) or 30)
    dots = [
        (10 * _COLUMNS[n], height + 1)
        for n, count in Counter(column).items()
        for height in range(count)
    ]
    alt = (
        f"{title}: {sum(net > 0 for net in nets)} of {len(nets)} games ended ahead. Exactly, for "
        f"{strategy}, {percent(truth.ahead, 0)} do, and the mean is "
        f"{signed(10 * truth.mean, 0)} chips."
    )

    def draw(axes: "Axes") -> None:
        axes.bar(
            10 * _COLUMNS, expected, 19, color="#dddddd", ec=GREY, label=f"Expected with {strategy}"
        )
        if dots:
            axes.plot(*zip(*dots, strict=True), "o", color=BLUE, ms=8, label="One game")
        axes.axvline(0, color=INK, ls=":", lw=1)
        axes.set_xlim(-215, max([215, *(x + 15 for x, _ in dots)]))
        axes.margins(y=0.1)
        axes.locator_params("y", nbins=5, integer=True)

    return plot(
        draw, alt, f"{title}: net chips after 20 rounds, at an ante of 10", "Players", height=2.7
    )
