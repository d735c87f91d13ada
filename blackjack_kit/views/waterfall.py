"""The gap between two tables, as a bar for each rule."""

from typing import TYPE_CHECKING

import numpy as np

from blackjack_kit.odds.compare import Comparison
from blackjack_kit.odds.results import Odds, Simulation
from blackjack_kit.views.numbers import signed, signed_percent
from blackjack_kit.views.plots import BLUE, GREY, INK, ORANGE, RED, RETURN_LABEL, plot
from blackjack_kit.views.words import change_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def margin_of(odds: Odds) -> float:
    return odds.margin if isinstance(odds, Simulation) else 0


def waterfall(comparison: Comparison) -> str:
    """From the first rule set's return to the last one's, a bar for each rule that changes."""
    (first, start), *_, (last, end) = comparison.items()
    bars = [(first, 0.0, start.ev, margin_of(start), BLUE)]
    for rule, gap in comparison.by_rule.items():
        level = bars[-1][1] + bars[-1][2]
        bars.append((change_text(rule, gap.after), level, gap.change, gap.margin, ORANGE))
    bars.append((last, 0.0, end.ev, margin_of(end), RED))
    alt = "; ".join(f"{name}: {signed_percent(size, margin)}" for name, _, size, margin, _ in bars)
    height = 1.1 + 0.36 * len(bars)

    def draw(axes: "Axes") -> None:
        for row, (_, base, size, margin, colour) in enumerate(bars):
            axes.barh(row, 100 * size, 0.66, 100 * base, color=colour, ec=INK, lw=0.6)
            if 0 < margin < np.inf:
                axes.errorbar(100 * (base + size), row, xerr=100 * margin, color=INK, capsize=4)
            edge = 100 * min(base, base + size - (margin if margin < np.inf else 0))
            axes.annotate(
                signed(100 * size),
                (edge, row),
                (-5, 0),
                textcoords="offset points",
                ha="right",
                va="center",
            )
        axes.use_sticky_edges = False
        axes.axvline(0, color=GREY, lw=1)
        low, high = axes.get_xlim()
        axes.set_xlim(low - 0.13 * (high - low), high)
        axes.set_yticks(range(len(bars)), [str(bar[0])[:28] for bar in bars], parse_math=False)
        axes.invert_yaxis()

    return plot(
        draw, f"Return, rule by rule. {alt}.", RETURN_LABEL, "Rules", height=height, left=0.34
    )
