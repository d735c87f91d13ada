"""A running average inside its interval."""

import numpy as np

from blackjack_kit.odds.estimates import average
from blackjack_kit.odds.grid import Floats
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, RED, SKY, Axes, plot


def running_average_plot(nets: Floats, variance: float, truth: float | None) -> str:
    alt = "No rounds yet."
    if len(nets):
        so_far = signed(100 * float(nets.mean()))
        alt = f"After {len(nets):,} rounds the return is {so_far} chips per 100 bet."

    def draw(axes: Axes) -> None:
        if len(nets):
            rounds = np.unique(np.geomspace(1, len(nets), 300).round().astype(int))
            totals = nets.cumsum()
            means, low, high = (
                100 * np.array([average(totals[n - 1], n, variance) for n in rounds]).T
            )
            axes.fill_between(rounds, low, high, color=SKY, alpha=0.3, label="95% interval")
            axes.plot(rounds, means, "-o", color=BLUE, markevery=[-1], label="Return so far")
        axes.axhline(0, color=GREY, ls=":", label="Fair")
        if truth is not None:
            axes.axhline(100 * truth, color=RED, ls="--", label="Exact")
        reach = float(np.clip(3000 / np.sqrt(max(len(nets), 1)), 40, 110))
        axes.set(xscale="log", xlim=(0.9, max(100, 1.3 * len(nets))), ylim=(-reach, reach))
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.minorticks_off()

    return plot(
        draw,
        f"Running average. {alt}",
        "Rounds played (each step is ten times more)",
        "Return (chips per 100 bet)",
        height=3.3,
    )
