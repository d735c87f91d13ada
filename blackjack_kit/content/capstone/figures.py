"""What worksheet.md and guide.md quote by name. Returns and prices are in chips per 100 bet."""

from fractions import Fraction

from blackjack_kit.authoring import CASINO, exact
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_16.audit import ROUNDS, Audit
from blackjack_kit.content.lesson_16.made_rule import MadeRule
from blackjack_kit.content.lesson_16.pricing import price_of
from blackjack_kit.content.lesson_16.table_codes import PassedTable, code_of, read_table

from .tasks import RUBRIC

out_of = sum(row.marks for row in RUBRIC)

# The worked example's figures come from running the starter's own cells.
starter = Cells(__file__, "worksheet.md").run("rule", "count", "exact", "simulate")
casino, after, hands = starter["before"], starter["after"], starter["hands"]
price, changed = after - casino, len(starter["changes"])
how_often, how_much = 100 * changed / hands, float(sum(starter["changes"]) / changed)
by_hand = how_often * how_much
true_how_often = 100 * exact(starter["mine"]).effects["my_rule"].how_often
played, low, high = starter["played"], starter["low"], starter["high"]
ahead_soon, ahead_later = (exact(starter["mine"]).bankroll(n).ahead for n in (20, 1000))


def sealed(*conditions: str, pays: float, claim: float | None = None) -> PassedTable:
    """With no claim given, it claims its true price."""
    rule = MadeRule.when(*conditions, pays=Fraction(str(pays)), at=CASINO)
    claimed = round(price_of(rule).worth, 2) if claim is None else claim
    return read_table(code_of(rule, Fraction(str(claimed)), "capstone"))


def worth(table: PassedTable) -> float:
    return price_of(table.rule).worth


def enough_for(gap: float) -> int:
    """The fewest rounds on the audit's menu whose margin is within this gap."""
    return next(rounds for rounds in ROUNDS if rounds >= (200 / gap) ** 2)


def verdict_on(table: PassedTable) -> str:
    gap = abs((table.claim or 0) - worth(table))
    # At half the gap, nearly every interval leaves the claim out.
    return "True" if gap < 0.01 else f"False, as {enough_for(gap / 2):,} rounds should show"


GAP = 1
needed, planned = (200 // GAP) ** 2, enough_for(GAP)
passed_on = sealed("you win without a blackjack", "the dealer shows a 6", pays=0.5)
audited = sealed("you tie", "your total is at least 19", pays=-0.5, claim=-1)
_audit = Audit(audited, sealed=True)
_audit.visit(planned, seed=1)
found = _audit.estimate(_audit.visits[0])

spare_tables = {
    "A": sealed("you win without a blackjack", "your total is 20", pays=0.75, claim=-1),
    "B": sealed("you lose without busting", "your total is 20", pays=0),
    "C": sealed("your cards are 6, 7 and 8", pays=5, claim=3),
    "D": sealed("you win with a blackjack", "the dealer shows at least a 9", pays=1, claim=-0.2),
}
