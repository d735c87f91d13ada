"""A class's results as dots, against the exact distribution."""

from collections.abc import Sequence

import numpy as np

from blackjack_kit.engine.chips import Chips
from blackjack_kit.odds.bankroll import Bankroll
from blackjack_kit.views.dots import levels
from blackjack_kit.views.numbers import percent, signed
from blackjack_kit.views.plots import BLUE, GREY, INK, Axes, plot


def dot_plot(
    title: str, nets: Sequence[Chips], truth: Bankroll, strategy: str, highest: Chips
) -> str:
    """Amounts are in antes, and the scale reaches `highest`. There is a bar for each amount that
    a game can end on. With no nets, the bars are for a class of 30."""
    chips = sorted(float(10 * net) for net in nets)
    expected, step = truth.chances * (len(nets) or 30), 10 * np.diff(truth.amounts).min(initial=2)
    alt = (
        f"{title}: {sum(net > 0 for net in nets)} of {len(nets)} games ended ahead. Exactly, for "
        f"{strategy}, {percent(truth.ahead, 0)} do, and the mean is "
        f"{signed(10 * truth.mean, 0)} chips."
    )

    def draw(axes: Axes) -> None:
        label = f"Expected with {strategy}"
        axes.bar(10 * truth.amounts, expected, step, color="#dddddd", ec=GREY, lw=0.5, label=label)
        if chips:
            heights = [level + 1 for level in levels(chips)]
            axes.plot(chips, heights, "o", color=BLUE, ms=7, mec="white", mew=0.5, label="One game")
        axes.axvline(0, color=INK, ls=":", lw=1)
        axes.set_xlim(-215, max(215, float(10 * highest) + 15))
        axes.margins(y=0.12)
        axes.locator_params("y", nbins=4, integer=True)

    return plot(
        draw, alt, f"{title}: net chips after 20 rounds, at an ante of 10", "Players", height=2.1
    )
