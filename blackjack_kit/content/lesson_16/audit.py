"""Measuring a sealed rule's price with a robot, to test what its makers claim."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from blackjack_kit.content.lesson_16.pricing import UNSEEN, price_of
from blackjack_kit.content.lesson_16.table_codes import PassedTable, read_table
from blackjack_kit.engine.inputs import one_of, true_or_false, whole_number
from blackjack_kit.engine.own_rules import MOST_ANTES
from blackjack_kit.odds.estimates import Estimate, average
from blackjack_kit.odds.simulate import simulate

ROUNDS = (1000, 10_000, 100_000, 300_000, 1_000_000, 3_000_000)
KEEP, REJECT = "keep", "reject"
_USUAL_SPREAD, _STEP = 1.1, 1.25  # In antes, and how much wider each allowance is than the last.


class Visit(NamedTuple):
    rounds: int
    total: float  # In antes.


@dataclass
class Audit:
    table: PassedTable
    sealed: bool
    visits: list[Visit] = field(default_factory=list)
    verdict: str = ""  # On the latest visit.

    def visit(self, rounds: int, seed: int | None) -> None:
        """The robot plays perfectly, off a fresh shuffle, because that is how a price is defined.
        Visits are never pooled, or a group could stop at the first total that looked guilty."""
        rules = self.table.rule.rules.replace(shuffle="machine")
        if seed is not None:
            seed += sum(visit.rounds for visit in self.visits)
        self.visits.append(Visit(rounds, rounds * simulate(rules, rounds=rounds, seed=seed).ev))
        self.verdict = ""

    @property
    def spread(self) -> float:
        """The standard deviation that margins allow for. The true one would be a clue to the
        rule, so every ordinary rule gets the same. Big payouts need more, which comes in steps."""
        needed = math.sqrt(price_of(self.table.rule).variance)
        allowed = _USUAL_SPREAD
        while allowed < needed:
            allowed *= _STEP
        return allowed

    def estimate(self, visit: Visit) -> Estimate:
        """Of the price: the robot's return, less the exact return without the rule."""
        without = visit.rounds * price_of(self.table.rule).before / 100
        return average(visit.total - without, visit.rounds, self.spread**2).times(100)

    @property
    def claim_fits(self) -> bool:
        claim = self.table.claim
        return claim is not None and self.estimate(self.visits[-1]).covers(claim)

    def written(self) -> dict[str, Any]:
        return {"sealed": self.sealed, "visits": [*map(list, self.visits)], "verdict": self.verdict}

    @staticmethod
    def read(code: str, entry: Any) -> "Audit":
        visits = [Visit(whole_number("rounds", n, 1, 10**9), float(t)) for n, t in entry["visits"]]
        if not all(abs(visit.total) <= MOST_ANTES * visit.rounds for visit in visits):
            raise ValueError("No table pays that much.")
        verdict = one_of("verdict", entry["verdict"], ("", KEEP, REJECT) if visits else ("",))
        return Audit(read_table(code), true_or_false("sealed", entry["sealed"]), visits, verdict)


def is_true(table: PassedTable) -> bool:
    """Whether its claim is the price, rounded to one decimal place or two."""
    if table.claim is None:
        return False
    rounding = 10 * UNSEEN if round(table.claim, 1) == table.claim else UNSEEN
    return abs(table.claim - price_of(table.rule).worth) <= rounding + 1e-9
