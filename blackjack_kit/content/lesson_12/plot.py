"""The measured returns, beside the claim and the suspects."""

from collections.abc import Sequence

from blackjack_kit.content.lesson_12.mystery import HONEST, Evidence, true_returns
from blackjack_kit.odds.estimates import Estimate
from blackjack_kit.views.intervals import rows, whiskers
from blackjack_kit.views.markup import table
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, INK, RED, Axes, plot

_TABLES = {"Mystery table": ("s", RED), "Honest table": ("o", BLUE)}
_VISITS_LISTED = 3


def evidence_plot(estimates: Sequence[Estimate]) -> str:
    """Figures stay outside the axes, where no line can run through them."""
    suspects = true_returns()
    claim = suspects.pop(HONEST)
    named = [f"{name} ({signed(true)})" for name, true in suspects.items()]
    diamonds = [claim, *suspects.values()]  # The claim has one too, as it must be ruled out too.
    found = "; ".join(f"{name}: {_ends(e)}" for name, e in zip(_TABLES, estimates, strict=False))
    alt = f"The claim is {signed(claim)}. Suspects: {', '.join(named)}. {found or 'No rounds yet'}."

    def draw(axes: Axes) -> None:
        axes.axvline(claim, color=INK, ls="--", lw=1, label=f"The claim ({signed(claim)})")
        for row, (e, (mark, colour)) in enumerate(zip(estimates, _TABLES.values(), strict=False)):
            axes.errorbar(e.value, row, xerr=whiskers([e]), fmt=mark, color=colour, capsize=6)
        if estimates:
            _, low, high = estimates[0]
            axes.axvspan(low, high, color=RED, alpha=0.15, lw=0, label="Fits the mystery table")
        places = range(len(_TABLES), len(_TABLES) + len(diamonds))
        axes.plot(diamonds, places, "D", color=INK, ms=5)
        rows(axes, [*_TABLES, f"No rule changed ({signed(claim)})", *named])
        axes.grid(axis="y", alpha=0.3)

    x, y = "Return (chips per 100 bet)", "Tables and suspects"
    return plot(draw, alt, x, y, left=0.37, compact=(9, 2.5))


def visits_table(visits: Sequence[Evidence]) -> str:
    """The latest few, newest first."""
    lines = []
    for number, visit in list(enumerate(visits, 1))[: -_VISITS_LISTED - 1 : -1]:
        figures = [words for e in visit.estimates() for words in (signed(e.value), _ends(e))]
        lines.append([str(number), f"{visit.rounds:,}", *figures])
    head = ["Visit", "Rounds", *(words for name in _TABLES for words in (name, "95% interval"))]
    return table(head, lines, "lrrrrr") if lines else ""


def _ends(estimate: Estimate) -> str:
    return f"{signed(estimate.low)} to {signed(estimate.high)}"
