"""One inspection's counts, beside the heap of every inspection's chi-square."""

import numpy as np

from blackjack_kit.content.lesson_19.chi_square import CRITICAL
from blackjack_kit.content.lesson_19.shoes import statistics
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.odds.grid import Floats, Ints
from blackjack_kit.views.plots import INK, RED, SKY, Axes, plot

LINE = CRITICAL[len(RANKS) - 1]
# The scale never changes, so a heap is seen to move. One bar ends exactly at the line.
_EDGES = np.arange(31) * LINE / 10
_TICKS = {0: "0", 10: "10", 20: "20", 30: "30", 40: "40", 50: "50", 62: "More"}


def rejected(counts: Ints) -> int:
    return int((statistics(counts) > LINE).sum())


def inspections_plot(counts: Ints, cards: int) -> str:
    """counts: [inspection, rank], with the latest last. There may be none yet."""
    expected, found = cards / len(RANKS), statistics(counts)

    def draw(left: Axes) -> None:
        _, bottom, _, height = left.get_position().bounds
        left.set_position((0.085, bottom, 0.375, height))
        _draw_counts(left, counts[-1] if len(counts) else np.zeros(len(RANKS)), expected)
        left.set_title("The latest inspection" + (f": χ² = {found[-1]:.1f}" if len(found) else ""))
        right = left.figure.add_axes((0.555, bottom, 0.425, height))
        _draw_heap(right, found)
        right.set(title="Every inspection", xlabel="χ²", ylabel="Inspections")

    alt = f"No inspections yet. Each rank is expected {expected:g} times."
    if len(counts):
        latest = ", ".join(f"{rank}: {n}" for rank, n in zip(RANKS, counts[-1], strict=True))
        alt = f"The latest counts are {latest}. The heap of χ² averages {found.mean():.1f}."
    return plot(
        draw, f"{alt} The line is at {LINE}.", "Rank", "Count", height=3.4, compact=(9, 2.7)
    )


def _draw_counts(axes: Axes, counts: Ints | Floats, expected: float) -> None:
    axes.bar(RANKS, counts, color=SKY)
    axes.axhline(expected, color=INK, ls=":")
    top = 1.2 * max(expected + 3 * expected**0.5, counts.max())
    axes.text(0.02, 0.92, f"Dotted line: {expected:g} expected", transform=axes.transAxes)
    axes.set_ylim(0, top)
    axes.locator_params("y", nbins=5, integer=True)


def _draw_heap(axes: Axes, found: Floats) -> None:
    heights = np.histogram(np.minimum(found, _EDGES[-1]), _EDGES)[0]
    colours = [RED if edge > LINE - 1 else SKY for edge in _EDGES[:-1]]
    axes.bar(_EDGES[:-1], heights, np.diff(_EDGES), align="edge", color=colours, ec="white", lw=0.5)
    axes.axvline(LINE, color=INK, ls="--")
    top = 1.2 * max(4, heights.max())
    axes.text(LINE + 1, 0.92 * top, f"Above {LINE}: reject")
    axes.set(xlim=(0, _EDGES[-1] + 2), ylim=(0, top))
    axes.set_xticks(list(_TICKS), list(_TICKS.values()))
    axes.locator_params("y", nbins=5, integer=True)
