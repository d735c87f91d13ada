"""The measured returns beside the claim."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from blackjack_kit.odds.estimates import Estimate
from blackjack_kit.views.intervals import dot, rows
from blackjack_kit.views.numbers import signed_percent
from blackjack_kit.views.plots import BLUE, INK, RED, RETURN_LABEL, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def evidence_plot(estimates: Mapping[str, Estimate], claim: float) -> str:
    found = "; ".join(f"{n}: {signed_percent(e.value, e.margin)}" for n, e in estimates.items())
    alt = f"The claim is {signed_percent(claim)}. {found or 'No rounds yet'}."

    def draw(axes: "Axes") -> None:
        axes.axvline(100 * claim, color=INK, ls="--", label=f"The claim: {signed_percent(claim)}")
        for row, estimate in enumerate(estimates.values()):
            dot(
                axes,
                row,
                estimate.times(100),
                "so"[row],
                (RED, BLUE)[row],
                signed_percent(estimate.value),
            )
        if not estimates:
            axes.set_xlim(-30, 20)
        rows(axes, list(estimates) or ["Mystery table", "Honest table"])

    return plot(draw, alt, f"{RETURN_LABEL}, with 95% interval", "Table", height=2.4, left=0.22)
