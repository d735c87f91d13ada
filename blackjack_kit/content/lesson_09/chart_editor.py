"""Edit a strategy chart, and watch its exact cost."""

from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.strategy import Strategy, situation
from blackjack_kit.odds.best import best_strategy, review
from blackjack_kit.odds.chart import CELLS, TOTALS, Cell, Chart
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.odds.simple_play import mimic_dealer
from blackjack_kit.store import Memory
from blackjack_kit.views.grids import chart_grid, upcard_text
from blackjack_kit.views.markup import paragraph
from blackjack_kit.views.pictures import picture
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row, styled
from blackjack_kit.widgets.undo import Undo

# The totals on which good players can disagree. On the rest, the tie rule changes nothing.
_CLOSE = {(total, False) for total in range(12, 18)} | {(total, True) for total in (17, 18, 19)}


def chart_editor(strategy: Strategy = mimic_dealer, *, remember: str | None = None) -> Panel:
    """A chart to click on, starting from this strategy. Its `.chart` is itself a strategy.

    remember: a name to keep the edited chart under, for when the cell runs again.
    """
    return ChartEditor(Chart(strategy), Memory(remember, "chart"))


def _rows(chart: Chart) -> list[tuple[int, bool]]:
    """The close totals, and any other on which this chart goes wrong."""
    wrong = {(cell.total, cell.soft) for cell in chart.differences(best_strategy(HOUSE))}
    return [row for row in TOTALS if row in _CLOSE | wrong]


def _written(chart: Chart) -> str:
    return "".join("H" if cell in chart.hits else "S" for cell in CELLS)


def _read(letters: str) -> Chart:
    hits = [bool("SH".index(letter)) for letter in letters]
    return Chart.hitting(cell for cell, hit in zip(CELLS, hits, strict=True) if hit)


class ChartEditor(Explorer):
    def __init__(self, chart: Chart, memory: Memory) -> None:
        super().__init__(memory)
        self._load(chart)
        self._ties = self.switch(rules_text(HOUSE)["ties"], True, lambda _: self._load(self.chart))
        self._hints = self.switch("Mark the costliest", False)
        self.remember(
            lambda: {"chart": _written(self.chart)},
            lambda parts: self._load(_read(parts["chart"])),
            _written(chart),
            ties=self._ties,
            hints=self._hints,
        )
        self._undo = Undo(self, "Bring back the chart you had", lambda: self.chart, self._load)
        self._cells: dict[Cell, Any] = {}
        boxes = [w.HTML(text) for text in ["Upcard →", *map(upcard_text, VALUES)]]
        for total, soft in _rows(chart):
            boxes.append(w.HTML(f"{'Soft' if soft else 'Hard'} {total}"))
            for cell in (Cell(total, soft, upcard) for upcard in VALUES):
                self._cells[cell] = self.button("", partial(self._flip, cell), situation(*cell))
                boxes.append(self._cells[cell])
        again = self.usual_focus = self.button("Start again", partial(self._replace, chart))
        starts = [
            again,
            self.button("Borrow the casino's chart", lambda: self._replace(best_strategy(CASINO))),
        ]
        self.show(
            row(*starts, *self._undo.buttons),
            row(self._ties, self._hints),
            styled(w.Box(boxes), "cells"),
        )

    @property
    def _rules(self) -> Rules:
        return HOUSE if self._ties.value else HOUSE.replace(ties="push")

    def _load(self, chart: Chart) -> None:
        self.chart, self._change = chart, ""

    def _replace(self, chart: Chart) -> None:
        if chart != self.chart:
            self._undo.offer()
        self._load(chart)

    def _flip(self, cell: Cell) -> None:
        before = exact(self._rules, self.chart).ev
        self.chart = Chart.hitting(self.chart.hits ^ {cell})
        gain = exact(self._rules, self.chart).ev - before
        move = "Hitting" if self.chart(*cell) else "Standing"
        effect = f"{'gains' if gain > 0 else 'costs'} {100 * abs(gain):.3f} chips per 100 bet"
        self._change = f"{move} on {situation(*cell)} {effect}. "

    def refresh(self) -> None:
        self._review = review(self._rules, self.chart)
        marked = [mistake.cell for mistake in self._review.mistakes[:8] if self._hints.value]
        for cell, button in self._cells.items():
            hit = self.chart(*cell)
            button.description = ("hit" if hit else "stand") + ("!" if cell in marked else "")
            button.button_style = "danger" if cell in marked else "warning" if hit else "info"
        super().refresh()

    def say(self) -> str:
        ev, cost = exact(self._rules, self.chart).ev, self._review.cost
        behind = f"{100 * cost:.2f} behind" if self._review.mistakes else "level with"
        return (
            f"{self._change}Your chart loses {-100 * ev:.2f} chips per 100 bet, which is "
            f"{behind} the best chart."
        )

    def picture(self) -> str:
        return picture(self._review) if self._hints.value else ""

    def still(self) -> str:
        return chart_grid(self.chart) + paragraph(self.say())
