"""The best totals chart, and what another strategy loses against it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs.rule_arguments import (
    checked_rules,
    rules_are_not_options,
    rules_may_be_left_out,
)
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.strategy import Strategy, checked_strategy, situation
from blackjack_kit.odds.chart import CELLS, Cell, Chart
from blackjack_kit.odds.exact import hits_by_hand
from blackjack_kit.odds.grid import VALUES, Bools, Floats
from blackjack_kit.odds.paytable import Paytable, paytable
from blackjack_kit.odds.solver import Solver
from blackjack_kit.odds.unseen import Unseen

_NOISE = 1e-13


@rules_are_not_options
def best_strategy(rules: Rules = HOUSE) -> Chart:
    """The best strategy that looks only at the total, its softness and the upcard.

    >>> best = best_strategy()
    >>> best(13, False, 6), best(13, False, 10)  # Hit hard 13 against a 6? Against a 10?
    (False, True)
    """
    # A blackjack has no move to make, and a peek only ends rounds that were lost already. So
    # tables that differ in those share a chart, unless a rule of one's own can save such rounds.
    peeks = checked_rules(rules).hole_card == "peek" and bool(rules.own_rules)
    return _best_chart(paytable(rules, blackjack=1), peeks, Unseen.under(rules))


@lru_cache(maxsize=64)
def _best_chart(pays: Paytable, peeks: bool, unseen: Unseen) -> Chart:
    """Start from the best play for the very cards. In each cell, take the move that is better
    on average over the hands that arrive there, and repeat until no cell changes."""
    solver = Solver(pays, peeks, unseen)
    hits, tried = solver.best_hits(), list[Chart]()
    while True:
        gains = _gain_from_hitting(solver, arriving_by=hits, then_playing=hits)
        chart = Chart.hitting(cell for cell, gain in gains.items() if gain > 0)
        if chart in tried[:-1]:  # Changes are undoing one another, so make only the best one.
            changes = {cell: abs(gains[cell]) for cell in chart.differences(tried[-1])}
            chart = Chart.hitting(tried[-1].hits ^ {max(changes, key=changes.__getitem__)})
            if max(changes.values()) < _NOISE:
                chart = tried[-1]
        if chart in tried[-1:]:
            return Chart.hitting(chart.hits, _shortfall(solver, hits))
        tried.append(chart)
        hits = hits_by_hand(chart)


def _shortfall(solver: Solver, hits: Bools) -> float:
    """What this play loses against the best for the very cards."""
    stand, hit = solver.values()
    lost = np.where(hits, stand - hit, hit - stand) * solver.hands.may_hit[:, None]
    return float((solver.reach(hits, solver.opening()) * np.maximum(lost, 0)).sum())


def _gain_from_hitting(
    solver: Solver, arriving_by: Bools, then_playing: Bools
) -> dict[Cell, float]:
    """For each cell, what hitting rather than standing adds to the average round."""
    hands = solver.hands
    stand, hit = solver.values(then_playing)
    by_hand = solver.reach(arriving_by, solver.opening()) * (hit - stand) * hands.may_hit[:, None]
    sums: Floats = np.zeros((2, 22, len(VALUES)))
    np.add.at(sums, (hands.soft, hands.total), by_hand)
    return {c: float(sums[int(c.soft), c.total, VALUES.index(c.upcard)]) for c in CELLS}


@dataclass(frozen=True, repr=False)
class Mistake:
    cell: Cell
    move: str  # What the strategy does there.
    cost: float  # In antes per round played.

    def __repr__(self) -> str:
        return f"<{self.move}s on {situation(*self.cell)}: costs {self.cost:.5f}>"


@dataclass(frozen=True, repr=False)
class Review(Drawable):
    mistakes: tuple[Mistake, ...]  # Costliest first.
    shortfall: float = 0  # What the best chart itself loses against the best play.

    @property
    def cost(self) -> float:
        """Antes lost per round, against the best chart."""
        return sum((mistake.cost for mistake in self.mistakes), 0.0)

    def __repr__(self) -> str:
        return f"<Review: cost={self.cost:.5f}, mistakes={len(self.mistakes)}>"


@rules_are_not_options
@rules_may_be_left_out("strategy")
def review(rules: Rules = HOUSE, strategy: Strategy | None = None) -> Review:
    """What a strategy costs against the best chart, decision by decision.

    A decision costs how often this strategy meets it, times what the wrong move gives away when
    the best chart plays on. Those costs add up exactly to the gap between the two returns.

    >>> marked = review(mimic_dealer)  # With no rules given, the house's.
    >>> round(100 * marked.cost, 1)  # Chips given away for every 100 bet.
    4.8
    >>> marked.mistakes[0]
    <hits on hard 16 against 5: costs 0.00330>
    """
    chart, best = Chart(checked_strategy(strategy)), best_strategy(rules)
    solver = Solver.at(rules)
    gains = _gain_from_hitting(solver, hits_by_hand(chart), then_playing=hits_by_hand(best))
    mistakes = [
        Mistake(cell, "hit", -gains[cell]) if chart(*cell) else Mistake(cell, "stand", gains[cell])
        for cell in chart.differences(best)
        if gains[cell]
    ]
    return Review(tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)), best.shortfall)
