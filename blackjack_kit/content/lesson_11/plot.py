"""A crowd's chips, round by round."""

import numpy as np

from blackjack_kit.odds.estimates import mean_of
from blackjack_kit.odds.grid import Floats
from blackjack_kit.views.plots import INK, RED, SKY, Axes, plot


def bankrolls_plot(chips: Floats) -> str:
    players, rounds = len(chips), np.arange(chips.shape[1])
    mean, low, high = np.array([mean_of(column.tolist()) for column in chips.T]).T
    median = np.median(chips, axis=0)
    alt = (
        f"{players:,} bankrolls, {rounds[-1]} rounds. They end between {chips[:, -1].min():.0f} "
        f"and {chips[:, -1].max():.0f} chips, with mean {mean[-1]:.0f} and median {median[-1]:.0f}."
    )
    lines = np.stack([np.broadcast_to(rounds, chips.shape), chips], axis=-1)

    def draw(axes: Axes) -> None:
        from matplotlib.collections import LineCollection

        axes.add_collection(
            LineCollection(list(lines), color=SKY, lw=0.7, alpha=0.16, rasterized=True)
        )
        axes.axhline(chips[0, 0], color=INK, ls=":", label="Start")
        axes.fill_between(rounds, low, high, color=RED, alpha=0.35, lw=0)
        axes.plot(rounds, mean, color=RED, lw=2, label="Mean, with 95% interval")
        axes.plot(rounds, median, "--", color=INK, lw=2, label="Median")
        axes.set(xlim=(0, rounds[-1]), ylim=(-10, 1.05 * chips.max()))
        axes.locator_params("x", nbins=10, integer=True, steps=[1, 2, 5, 10])

    return plot(draw, alt, "Rounds played", "Chips", height=3.6)
