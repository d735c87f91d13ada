import re
from math import comb, sqrt

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import CASINO, exact, explore, mimic_dealer
from blackjack_kit.content.lesson_12.mystery import SUSPECTS, Mystery
from blackjack_kit.content.lesson_12.mystery_table import MysteryTable
from blackjack_kit.store import Memory
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, chance, points
from tests.content.pages import guide, prepared_deals, prose
from tests.widgets.charts import Z, charts, whisker_ends
from tests.widgets.driving import click, control, html, words

ANSWERS = {
    "12.1": (3, (0.03, "gap itself"), (300, "root is missing")),
    "12.2": (
        lambda honest, observed: (np.array(honest) <= observed).mean(),
        (lambda honest, observed: (np.array(honest) < observed).mean(), "exactly as bad"),
        (lambda honest, observed: 100 * (np.array(honest) <= observed).mean(), "percentage"),
    ),
    "12.3": ("B", ("a", "assuming honesty"), ("c", "not how big")),
    "12.4": ("D", ("a", "above"), ("c", "below")),
    "12.5": (0.46, (0.6, "Adding"), (0.54, "does not happen")),
}


def figures():
    claim = exact(CASINO, mimic_dealer)
    soft_17 = exact(SUSPECTS["Dealer hits soft 17"], mimic_dealer).ev - claim.ev
    return [
        f"{percent(claim.ev, 2)}",
        f"About {percent(answer('gap'), 0)} of honest sessions",
        f"costs the robot {points(soft_17)} chips per 100",
    ]


def guide_figures():
    claim = exact(CASINO, mimic_dealer)
    lost = [chance(claim.bankroll(1000, ante=1), lambda net, n=n: net <= -n) for n in (120, 80)]
    true = {name: exact(rules, mimic_dealer).ev for name, rules in SUSPECTS.items()}
    needed = {name: float(f"{(2 / (ev - claim.ev)) ** 2:.2g}") for name, ev in true.items()}
    measured, margin = -0.0712, 2 / sqrt(400_000)  # As in task 12.4.
    fitting = [name for name, ev in true.items() if abs(ev - measured) < margin]
    assert fitting == ["Blackjack pays 6:5"]

    def accused(red):
        return percent(sum(comb(40, n) * red**n * (1 - red) ** (40 - n) for n in range(15)), 0)

    return [
        *(f"| {name} | {percent(ev, 2)} | {needed[name]:,.0f} |" for name, ev in true.items()),
        f"The claim is {percent(claim.ev, 2)}",
        f"all losses about {percent(claim.loss**4, 0)} of the time",
        f"About {points(answer('gap'), 0)}",
        f"p-value of {percent(lost[0])}. The second is not, at {percent(lost[1], 0)}",
        f"the return was {percent(measured)}, give or take {points(margin)}",
        f"There is a {percent(lost[0], 0)} chance",
        f"to get the {percent(lost[0], 0)}",
        f"12 × 5% = {percent(12 * 0.05, 0)}",
        f"the answer is {percent(1 - 0.95**12, 0)}",
        f"accuses {accused(6 / 12)} of honest envelopes and catches {accused(4 / 12)}",
    ]


def solution_figures():
    claim, found = (exact(r, mimic_dealer).ev for r in (CASINO, SUSPECTS["Blackjack pays 6:5"]))
    return [f"about {1000 * (claim - found):.0f} extra chips from every 1,000"]


def test_a_team_keeps_its_mystery_and_all_suspects_are_used():
    assert Mystery(" Red  team").secret == Mystery("red TEAM").secret
    assert {Mystery(f"team {n}").secret for n in range(30)} == set(SUSPECTS)


def test_the_guides_team_names_have_the_secrets_it_lists():
    listed = re.findall(r"\| (\w+), (\w+) \| (.+?) \| −", prose(guide("12")))
    assert {secret for *_, secret in listed} == set(SUSPECTS)
    for *teams, secret in listed:
        assert {Mystery(team).secret for team in teams} == {secret}
    assert Mystery("Your team").secret == listed[-1][-1]  # The hardest.


def test_an_accusation_needs_evidence():
    widget = explore.mystery_table("<b>Red</b>")
    assert "“<b>Red</b>”" in words(widget)
    control(widget, "Suspect").value = Mystery("<b>Red</b>").secret
    assert "Not proven" in words(click(widget, "100 more", "Accuse"))
    assert "Proven, and true" in words(click(widget, "1,000,000 more", "Accuse"))


def test_the_guides_deals():
    [deal] = prepared_deals(guide("12"))
    for _ in range(4):
        mine, dealers, net = deal.follow("Press **Deal** and **Stand** four times, and lose all")
        assert (17 <= mine < dealers, net) == (True, -10)  # Standing is what the dealer would do.


def table_for(mystery):
    return MysteryTable(mystery, Memory(None, "mystery"))


def test_every_press_plays_fresh_rounds_and_the_two_tables_have_their_own_cards():
    mystery, totals = Mystery("Blue"), [(0, 0)]
    for _ in range(40):
        mystery.play(100)
        totals.append(tuple(mystery.totals.values()))
    presses = np.diff(totals, axis=0).T
    assert presses.std(axis=1) == approx([sqrt(100)] * 2, rel=0.3)
    assert abs(np.corrcoef(presses)[0, 1]) < 0.5


@pytest.mark.parametrize("team", ["Red", "Yellow"])
def test_both_intervals_are_as_wide_as_the_claim_says_whatever_the_secret(team):
    mystery, claim = Mystery(team), exact(CASINO, mimic_dealer)
    with charts() as drawn:
        widget = click(table_for(mystery), "100 more", "100 more")
    variance = sum(chance * (net - claim.ev) ** 2 for net, chance in claim.payouts.items())
    margin = 100 * Z * sqrt(variance / 200)
    ends = [[total / 2 - margin, total / 2 + margin] for total in mystery.totals.values()]
    assert whisker_ends(drawn[-1], "x") == approx(np.array(ends))
    assert html(widget).count(f"± {margin:.2f}") == 2


@pytest.mark.parametrize(
    ("rounds", "measured", "suspect", "finding"),
    [
        (10**6, -0.1, "6:5", "Not proven. No suspect fits"),
        (10**6, -0.0704, "1:1", "do not fit that rule. They do fit: blackjack pays 6:5."),
        (10**5, -0.075, "6:5", "Not proven. Your data also fit: blackjack pays 1:1."),
        (10**6, -0.0704, "6:5", "Proven, and true: blackjack pays 6:5."),
        (10**6, -0.0794, "1:1", "1 in 20 that miss. The change was: blackjack pays 6:5."),
    ],
)
def test_each_finding(rounds, measured, suspect, finding):
    mystery = Mystery("Blue")
    mystery.rounds, mystery.totals["Mystery table"] = rounds, rounds * measured
    with charts():
        widget = table_for(mystery)
        control(widget, "Suspect").value = f"Blackjack pays {suspect}"
        assert finding in words(click(widget, "Accuse"))
