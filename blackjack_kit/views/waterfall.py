"""The gap between two tables, as an arrow for each rule."""

from functools import partial
from typing import NamedTuple

import numpy as np

from blackjack_kit.odds.compare import Comparison
from blackjack_kit.odds.results import Odds, Simulation
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import GREY, INK, ORANGE, SKY, Axes, plot
from blackjack_kit.views.words import change_text


def margin_of(odds: Odds) -> float:
    return odds.margin if isinstance(odds, Simulation) else 0


class _Row(NamedTuple):
    """In chips per 100 bet."""

    name: str
    start: float
    size: float
    margin: float
    is_rule: bool

    @property
    def end(self) -> float:
        return self.start + self.size

    @property
    def words(self) -> str:
        if not self.is_rule:
            return signed(self.size)
        if not round(self.size, 2):
            return "no change"
        return f"{'gains' if self.size > 0 else 'costs'} {abs(self.size):.2f}"


def waterfall(comparison: Comparison) -> str:
    """From the first rule set's result to the last one's, an arrow for each rule that changes."""
    first, *_, last = (
        _Row(str(name), 0, 100 * odds.ev, 100 * margin_of(odds), is_rule=False)
        for name, odds in comparison.items()
    )
    rows = [first]
    for rule, gap in comparison.by_rule.items():
        name = change_text(rule, gap.before, gap.after)
        rows.append(_Row(name, rows[-1].end, 100 * gap.change, 100 * gap.margin, is_rule=True))
    rows.append(last)
    said = [f"{r.name}: {r.words}" + (f" ± {r.margin:.2f}" if r.margin else "") for r in rows]
    return plot(
        partial(_draw, rows),
        f"Chips per 100 bet, rule by rule. {'; '.join(said)}.",
        "Your average net, in chips per 100 bet",
        "Rules",
        height=1.1 + 0.4 * len(rows),
        left=0.34,
        compact=(7.6, 1.0 + 0.28 * len(rows)),
    )


def _draw(rows: list[_Row], axes: Axes) -> None:
    reaches = [row.margin if row.margin < np.inf else 0 for row in rows]
    edges = [0, *(r.end + side * m for r, m in zip(rows, reaches, strict=True) for side in (-1, 1))]
    span = max(edges) - min(edges) or 1
    for place, (row, reach) in enumerate(zip(rows, reaches, strict=True)):
        _shape(axes, row, place, head=0.04 * span)
        if reach:
            axes.errorbar(row.end, place, xerr=reach, color=INK, capsize=4)
        if place < len(rows) - 1:
            axes.plot([row.end] * 2, [place, place + 1], ":", color=GREY, lw=1, zorder=0)
        way = 1 if row.size > 0 else -1  # The words go where the arrow points.
        axes.annotate(
            row.words,
            (row.end + way * reach, place),
            (5 * way, 0),
            textcoords="offset points",
            ha="left" if way > 0 else "right",
            va="center",
        )
    axes.axvline(0, color=GREY, lw=1)
    room_for_gains = 0.36 if any(row.size > 0 for row in rows) else 0.04
    axes.set_xlim(min(edges) - 0.36 * span, max(edges) + room_for_gains * span)
    axes.set_yticks(range(len(rows)), [_short(row.name) for row in rows], parse_math=False)
    axes.set_ylim(len(rows) - 0.4, -0.6)


def _short(name: str) -> str:
    return name if len(name) <= 28 else f"{name[:27]}…"


def _shape(axes: Axes, row: _Row, place: int, head: float) -> None:
    """A table is a plain bar. A rule is an arrow, so its direction shows without its colour."""
    outline = [(row.start, 0.3), (row.end, 0.3)]
    colour = GREY
    if row.is_rule:
        neck = row.end - np.clip(row.size, -head, head)
        outline = [(row.start, 0.22), (neck, 0.22), (neck, 0.42), (row.end, 0)]
        colour = SKY if row.size > 0 else ORANGE
    outline += [(x, -half) for x, half in reversed(outline)]
    across, up = np.array(outline).T
    axes.fill(across, place + up, fc=colour, ec=INK, lw=0.6)
