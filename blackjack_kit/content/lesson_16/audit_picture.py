"""An audit in words and as a plot. While it is sealed, neither depends on the rule's price."""

from blackjack_kit.content.lesson_16.audit import KEEP, Audit, is_true
from blackjack_kit.content.lesson_16.price_picture import table_words
from blackjack_kit.content.lesson_16.pricing import price_of
from blackjack_kit.odds.estimates import Estimate
from blackjack_kit.views.intervals import dot, rows
from blackjack_kit.views.markup import paragraph
from blackjack_kit.views.numbers import signed
from blackjack_kit.views.plots import BLUE, GREY, INK, RED, Axes, plot

_VISITS_SHOWN = 3
_VERDICTS = {  # By whether the claim was kept, and whether it fits.
    (True, True): "You keep the claim, and it fits. So does every other price in your interval.",
    (True, False): "You keep the claim, but it lies outside your interval. Look again.",
    (False, True): "You reject the claim, but it lies inside your interval. That is not proven.",
    (False, False): "You reject the claim, and your interval rules it out.",
}


def sealed_words(audit: Audit) -> str:
    table = audit.table
    claim = "Its makers claim no price."
    if table.claim is not None:
        claim = f"Its makers claim a price of {signed(table.claim)} chips per 100 bet."
    if not audit.visits:
        start = f"One sealed rule has been added to {table_words(table.rule.base)}."
        return f"{start} {claim} Choose how many rounds to play, then send the robot."
    latest = audit.visits[-1]
    found = f"{latest.rounds:,} rounds put the price at {_ends(audit.estimate(latest))}."
    if audit.verdict:
        return f"{claim} {found} {_VERDICTS[audit.verdict == KEEP, audit.claim_fits]}"
    step = "Reveal the rule when you are ready." if table.claim is None else "Give your verdict."
    return f"{claim} {found} {step}"


def revealed_words(audit: Audit) -> str:
    """How the claim and the audit turned out."""
    table, said = audit.table, []
    worth, true = price_of(table.rule).worth, is_true(table)
    if table.claim is not None:
        gap = f"{abs(table.claim - worth):.2f} too {'high' if table.claim > worth else 'low'}"
        said.append(
            f"Its makers claimed {signed(table.claim)}, which is {'true' if true else gap}."
        )
    if audit.verdict:
        kept = audit.verdict == KEEP
        said.append(f"You {'kept' if kept else 'rejected'} the claim.")
    if audit.visits:
        found = audit.estimate(audit.visits[-1])
        if not found.covers(worth):
            said.append("Your interval missed the true price, as happens up to 1 time in 20.")
        elif audit.claim_fits and not true:
            said.append("Your interval holds both prices: telling them apart takes more rounds.")
        else:
            said.append("Your interval holds the true price.")
    return " ".join(said)


def audit_picture(audit: Audit) -> str:
    if not audit.visits:
        return ""
    price, claim = price_of(audit.table.rule), audit.table.claim
    note = paragraph(
        "The robot plays perfectly, with a fresh shuffle for every round. The price is its return, "
        f"less the {signed(price.before)} that this table returns without the rule. Each interval "
        f"allows for a standard deviation of up to {audit.spread:.1f} bets a round.",
        "note",
    )
    latest = list(enumerate(audit.visits, 1))[: -_VISITS_SHOWN - 1 : -1]
    found = {f"Visit {n}: {visit.rounds:,} rounds": audit.estimate(visit) for n, visit in latest}
    lines = [] if claim is None else [(f"The claim ({signed(claim)})", claim, INK, "--")]
    if not audit.sealed:
        lines.append((f"The true price ({signed(price.worth)})", price.worth, RED, "-"))
    alt = [f"{name}, {_ends(estimate)}" for name, estimate in found.items()]

    def draw(axes: Axes) -> None:
        for label, place, colour, style in lines:
            axes.axvline(place, color=colour, ls=style, lw=1.3, label=label)
        for row, estimate in enumerate(found.values()):
            dot(axes, row, estimate, "o", GREY if row else BLUE, "")
        rows(axes, [f"{name}\n{_ends(estimate)}" for name, estimate in found.items()])

    described = f"{'; '.join([*alt, *(label for label, *_ in lines)])}."
    x, y = "The rule's price (chips per 100 bet)", "95% intervals"
    return plot(draw, described, x, y, height=2.5, left=0.35) + note


def _ends(estimate: Estimate) -> str:
    return f"{signed(estimate.low)} to {signed(estimate.high)}"
