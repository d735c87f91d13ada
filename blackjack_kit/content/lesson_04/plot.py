"""A running average, against a fair game's and the exact value."""

import numpy as np

from blackjack_kit.odds.grid import Floats
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, RED, Axes, plot


def running_average_plot(nets: Floats, truth: float | None) -> str:
    alt = "No rounds yet."
    if len(nets):
        so_far = signed(100 * float(nets.mean()))
        alt = f"After {len(nets):,} rounds the return is {so_far} chips per 100 bet."

    def draw(axes: Axes) -> None:
        if len(nets):
            rounds = np.unique(np.geomspace(1, len(nets), 300).round().astype(int))
            means = 100 * nets.cumsum()[rounds - 1] / rounds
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
