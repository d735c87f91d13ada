"""Charts that set simulated figures, with their intervals, beside exact ones."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from blackjack_kit.engine.hands import Final
from blackjack_kit.odds.estimates import Estimate, Z
from blackjack_kit.odds.grid import Floats
from blackjack_kit.views.numbers import percent, signed_percent
from blackjack_kit.views.plots import BLUE, GREY, INK, RED, RETURN_LABEL, SKY, plot

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def _whiskers(estimates: Sequence[Estimate]) -> Floats:
    return np.array([[100 * (e.value - e.low), 100 * (e.high - e.value)] for e in estimates]).T


def _dot(axes: "Axes", row: int, estimate: Estimate, marker: str, colour: str, label: str) -> None:
    value, whiskers = 100 * estimate.value, _whiskers([estimate])
    capsize = 6 if whiskers.any() else 0
    axes.errorbar(value, row, xerr=whiskers, fmt=marker, color=colour, ms=8, capsize=capsize)
    axes.annotate(label, (value, row), (0, 9), textcoords="offset points", ha="center")


def _rows(axes: "Axes", names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.6, -0.8)


def guess_plot(unit: str, answers: tuple[float, Estimate, float] | None = None) -> str:
    """A guess, a simulation and the exact answer on one scale. With no answers, an empty one."""
    names = ["Your guess", "Simulation", "Exact"]
    dots = [Estimate(*[a] * 3) if isinstance(a, float) else a for a in answers or ()]
    labels = [f"{100 * dot.value:.1f}" for dot in dots]
    alt = "; ".join(map(": ".join, zip(names, labels or ["hidden"] * 3, strict=True)))

    def draw(axes: "Axes") -> None:
        for row, dot in enumerate(dots):
            _dot(axes, row, dot, "^oD"[row], (RED, BLUE, INK)[row], labels[row])
        for row in range(len(dots), len(names)):
            axes.text(50, row, "?", ha="center", va="center", color=GREY, size=16)
        top = 115 * max(dot.high for dot in dots) if dots else 100
        axes.set_xlim(115 * min([0, *(dot.low for dot in dots)]) - 0.03 * top, top)
        _rows(axes, names)

    return plot(draw, f"{unit}. {alt}.", unit, "Answer", height=2.4, left=0.19)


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
                range(len(ends)), heights, yerr=_whiskers(played), color=SKY, capsize=4, label=label
            )
        if show:
            axes.plot([100 * chance for chance in truth.values()], "D", color=RED, label="Exact")
        axes.set_xticks(range(len(ends)), ends)
        axes.set(xlim=(-0.6, len(ends) - 0.4), ylim=(0, max(50, axes.get_ylim()[1])))

    return plot(
        draw, alt, f"Dealer's final hand, from upcard {upcard}", "Share of hands (%)", height=2.6
    )


def running_average_plot(nets: Floats, variance: float, truth: float | None) -> str:
    alt = "No rounds yet."
    if len(nets):
        alt = f"After {len(nets):,} rounds the average is {signed_percent(float(nets.mean()))}."

    def draw(axes: "Axes") -> None:
        if len(nets):
            rounds = np.unique(np.geomspace(1, len(nets), 300).round().astype(int))
            means, margin = (
                100 * nets.cumsum()[rounds - 1] / rounds,
                100 * Z * np.sqrt(variance / rounds),
            )
            axes.fill_between(
                rounds, means - margin, means + margin, color=SKY, alpha=0.3, label="95% interval"
            )
            axes.plot(rounds, means, "-o", color=BLUE, markevery=[-1], label="Average so far")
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
        RETURN_LABEL,
        height=3.3,
    )


def evidence_plot(estimates: Mapping[str, Estimate], claim: float) -> str:
    found = "; ".join(
        f"{n}: {signed_percent(e.value, e.high - e.value)}" for n, e in estimates.items()
    )
    alt = f"The claim is {signed_percent(claim)}. {found or 'No rounds yet'}."

    def draw(axes: "Axes") -> None:
        axes.axvline(100 * claim, color=INK, ls="--", label=f"The claim: {signed_percent(claim)}")
        for row, estimate in enumerate(estimates.values()):
            _dot(axes, row, estimate, "so"[row], (RED, BLUE)[row], signed_percent(estimate.value))
        if not estimates:
            axes.set_xlim(-30, 20)
        _rows(axes, list(estimates) or ["Mystery table", "Honest table"])

    return plot(draw, alt, f"{RETURN_LABEL}, with 95% interval", "Table", height=2.4, left=0.22)
