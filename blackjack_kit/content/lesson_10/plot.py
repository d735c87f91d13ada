"""The chance of a ten, card by card."""

from collections.abc import Mapping, Sequence

import numpy as np

from blackjack_kit.views.plots import LINES, Axes, plot


def tens_plot(chances: Mapping[str, Sequence[float]], most_cards: int) -> str:
    now = "; ".join(f"{name}: {100 * line[-1]:.1f}%" for name, line in chances.items())

    def draw(axes: Axes) -> None:
        for (name, line), (colour, dashes) in zip(chances.items(), LINES, strict=True):
            axes.plot(
                100 * np.array(line), dashes, color=colour, marker="o", markevery=[-1], label=name
            )
        low, high = axes.get_ylim()
        axes.set(xlim=(-0.3, most_cards + 0.3), ylim=(min(low, 20), max(high, 42)))

    alt = f"Chance of a ten. {now}."
    return plot(draw, alt, "Cards dealt", "Next is a ten (%)", compact=(6.1, 2.2))
