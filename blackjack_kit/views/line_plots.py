"""Charts of something changing: over rounds, over cards, or as a rule is turned."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from blackjack_kit.engine.twins import Twins
from blackjack_kit.odds.estimates import Z
from blackjack_kit.odds.grid import Floats
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, INK, ORANGE, RED, SKY, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LOOKS = ((BLUE, "-"), (RED, "--"), (INK, ":"))
_MOST_POINTS = 1000
_MOST_MARKS = 40


def twins_plot(twins: Twins, names: Sequence[str]) -> str:
    nets, rounds = np.array(twins.nets, dtype=float), len(twins.nets) - 1
    ends = " and ".join(f"{n}: {signed(net, 0)}" for n, net in zip(names, nets[-1], strict=True))
    shown = np.unique(np.linspace(0, rounds, _MOST_POINTS).round().astype(int))

    def draw(axes: "Axes") -> None:
        axes.axhline(0, color=GREY, lw=0.8)
        for side, (colour, dashes) in enumerate(_LOOKS[:2]):
            axes.plot(shown, nets[shown, side], dashes, color=colour, label=names[side])
        if 0 < len(twins.differing) <= _MOST_MARKS:
            marks = nets[twins.differing, 1]
            axes.plot(twins.differing, marks, "o", color=ORANGE, mec=INK, label="Paid differently")
        low, high = axes.get_ylim()
        axes.set(xlim=(0, max(10, 1.02 * rounds)), ylim=(min(low, -30), max(high, 30)))
        axes.locator_params("x", nbins=10, integer=True, steps=[1, 2, 5, 10])

    return plot(
        draw, f"Net chips after {rounds:,} rounds. {ends}.", "Rounds played", "Net chips", left=0.13
    )


def break_even_plot(
    ends: tuple[tuple[float, float], tuple[float, float]], here: tuple[float, float], x: str, y: str
) -> str:
    """A straight line between two points, with the current setting marked on it."""

    def draw(axes: "Axes") -> None:
        axes.axhline(0, color=INK, ls="--", lw=1, label="Fair")
        axes.plot(*zip(*ends, strict=True), color=BLUE, label="Exact")
        axes.plot(*here, "o", color=ORANGE, mec=INK, ms=11, label="Now")

    return plot(draw, f"{x}: {here[0]:.2f}. {y}: {signed(here[1])}.", x, y, height=2.9)


def tens_plot(chances: Mapping[str, Sequence[float]], most_cards: int) -> str:
    now = "; ".join(f"{name}: {100 * line[-1]:.1f}%" for name, line in chances.items())

    def draw(axes: "Axes") -> None:
        for (name, line), (colour, dashes) in zip(chances.items(), _LOOKS, strict=True):
            axes.plot(
                100 * np.array(line), dashes, color=colour, marker="o", markevery=[-1], label=name
            )
        low, high = axes.get_ylim()
        axes.set(xlim=(-0.3, most_cards + 0.3), ylim=(min(low, 20), max(high, 42)))

    return plot(draw, f"Chance of a ten. {now}.", "Cards dealt", "Next is a ten (%)")


def bankrolls_plot(chips: Floats) -> str:
    players, rounds = len(chips), np.arange(chips.shape[1])
    mean, median = chips.mean(axis=0), np.median(chips, axis=0)
    margin = Z * chips.std(axis=0, ddof=1) / np.sqrt(players)
    alt = (
        f"{players:,} bankrolls, {rounds[-1]} rounds. They end between {chips[:, -1].min():.0f} "
        f"and {chips[:, -1].max():.0f} chips, with mean {mean[-1]:.0f} and median {median[-1]:.0f}."
    )
    lines = np.stack([np.broadcast_to(rounds, chips.shape), chips], axis=-1)

    def draw(axes: "Axes") -> None:
        from matplotlib.collections import LineCollection

        axes.add_collection(
            LineCollection(list(lines), color=SKY, lw=0.7, alpha=0.16, rasterized=True)
        )
        axes.axhline(chips[0, 0], color=INK, ls=":", label="Start")
        axes.fill_between(rounds, mean - margin, mean + margin, color=RED, alpha=0.35, lw=0)
        axes.plot(rounds, mean, color=RED, lw=2, label="Mean, with 95% interval")
        axes.plot(rounds, median, "--", color=INK, lw=2, label="Median")
        axes.set(xlim=(0, rounds[-1]), ylim=(-10, 1.05 * chips.max()))
        axes.locator_params("x", nbins=10, integer=True, steps=[1, 2, 5, 10])

    return plot(draw, alt, "Rounds played", "Chips", height=3.6)
