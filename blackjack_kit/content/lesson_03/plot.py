"""The dealer's final hands as bars."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from blackjack_kit.engine.hands import Final
from blackjack_kit.odds.estimates import Estimate
from blackjack_kit.views.intervals import whiskers
from blackjack_kit.views.numbers import percent
from blackjack_kit.views.plots import RED, SKY, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def dealer_plot(
    upcard: str, played: Sequence[Estimate], truth: Mapping[Final, float], show: bool
) -> str:
    ends = [str(end) for end in truth]
    shares = ", ".join(f"{end} {percent(e.value, 0)}" for end, e in zip(ends, played, strict=False))
    alt = f"The dealer's final hands from upcard {upcard}: {shares or 'none played yet'}."

    def draw(axes: "Axes") -> None:
        if played:
            heights, label = [100 * e.value for e in played], "Played, with 95% interval"
            axes.bar(
                range(len(ends)),
                heights,
                yerr=100 * whiskers(played),
                color=SKY,
                capsize=4,
                label=label,
            )
        if show:
            axes.plot([100 * chance for chance in truth.values()], "D", color=RED, label="Exact")
        axes.set_xticks(range(len(ends)), ends)
        axes.set(xlim=(-0.6, len(ends) - 0.4), ylim=(0, max(50, axes.get_ylim()[1])))

    return plot(
        draw, alt, f"Dealer's final hand, from upcard {upcard}", "Share of hands (%)", height=2.6
    )
