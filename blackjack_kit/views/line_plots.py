"""Charts of something changing: over rounds, over cards, or as a rule is turned."""

from collections.abc import Sequence

import numpy as np

from blackjack_kit.odds.twins import Twins
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, INK, LINES, ORANGE, Axes, is_compact, plot

_MOST_POINTS = 1000
_MOST_MARKS = 40


def twins_plot(twins: Twins, names: Sequence[str]) -> str:
    nets, rounds = np.array(twins.nets, dtype=float), len(twins.nets) - 1
    ends = " and ".join(f"{n}: {signed(net, 0)}" for n, net in zip(names, nets[-1], strict=True))
    shown = np.unique(np.linspace(0, rounds, _MOST_POINTS).round().astype(int))

    def draw(axes: Axes) -> None:
        axes.axhline(0, color=GREY, lw=0.8)
        for side, (colour, dashes) in enumerate(LINES[:2]):
            axes.plot(shown, nets[shown, side], dashes, color=colour, label=names[side])
        if 0 < len(twins.differing) <= _MOST_MARKS:
            marks = nets[twins.differing, 1]
            axes.plot(twins.differing, marks, "o", color=ORANGE, mec=INK, label="Paid differently")
        low, high = axes.get_ylim()
        axes.set(xlim=(0, max(10, 1.02 * rounds)), ylim=(min(low, -30), max(high, 30)))
        axes.locator_params("x", nbins=2 if is_compact() else 10, integer=True, steps=[1, 2, 5, 10])

    alt = f"Net chips after {rounds:,} rounds. {ends}."
    return plot(draw, alt, "Rounds played", "Net chips", left=0.13, compact=(3.3, 3))


def break_even_plot(
    ends: tuple[tuple[float, float], tuple[float, float]], here: tuple[float, float], x: str, y: str
) -> str:
    """A straight line between two points, with the current setting marked on it."""

    def draw(axes: Axes) -> None:
        axes.axhline(0, color=INK, ls="--", lw=1, label="Fair")
        axes.plot(*zip(*ends, strict=True), color=BLUE, label="Exact")
        axes.plot(*here, "o", color=ORANGE, mec=INK, ms=11, label="Now")

    return plot(draw, f"{x}: {here[0]:.2f}. {y}: {signed(here[1])}.", x, y, compact=(6.1, 2.7))
