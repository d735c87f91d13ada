import re
from math import sqrt

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import CASINO, exact, explore, mimic_dealer
from blackjack_kit.content.lesson_12 import figures
from blackjack_kit.content.lesson_12.mystery import SUSPECTS, Evidence, Mystery
from blackjack_kit.content.lesson_12.mystery_table import MysteryTable
from blackjack_kit.store import Memory
from blackjack_kit.views.numbers import signed
from blackjack_kit.widgets.journal import checksum
from tests.content.pages import guide, projector_deal, prose
from tests.widgets.charts import Z, charts, whisker_ends
from tests.widgets.driving import click, control, enabled_buttons, words

ANSWERS = {
    "12.1": (3, (6, "gap itself"), (150, "root is missing")),
    "12.2": (
        lambda honest, observed: (np.array(honest) <= observed).mean(),
        (lambda honest, observed: (np.array(honest) < observed).mean(), "exactly as bad"),
        (lambda honest, observed: 100 * (np.array(honest) <= observed).mean(), "percentage"),
    ),
    "12.3": ("B", ("a", "assuming honesty"), ("c", "not how big")),
    "12.4": ("D", ("a", "above"), ("c", "below")),
    "12.5": (0.46, (0.6, "Adding"), (0.54, "does not happen")),
}

AROUND = "m = {}\ninterval = [m - {margin}, m + {margin}]"
WRONG_TURNS = {
    "12.a": {
        "needed = 200 / gap": "Square it",
        "needed = 200 / gap**2": "brackets",
        "needed = (200 / gap) ** 0.5": "takes a square root",
        "gap = 0.51; needed = (200 / gap) ** 0.5": "takes a square root",
        "gap = 0.51; needed = 200 / gap * 2": "doubles it",
    },
    "12.b": {
        AROUND.format("100 * visit.net / visit.rounds", margin="margin"): "Each round bets 10",
        AROUND.format("measured", margin="margin / 2"): "one standard error",
        AROUND.format("measured", margin="200 / visit.rounds"): "square root",
        "interval = margin": "two numbers",
    },
    "12.c": {"p = len(as_bad)": "a count", "p = 1 - len(as_bad) / 1000": "Low is bad"},
    "12.d": {
        "share = len(patient) / len(visits)": "Patient's share",
        "share = sum(looks.count('alarm') for looks in visits) / len(visits)": "every alarm",
        "share = len(hasty)": "a count",
    },
}


def what_p_says(numbers, _):
    level, p = numbers
    if 100 * p % 2:
        return f"{100 * p}% of such tests"
    return "could be a false alarm" if p < level else "could still be false"


SHARES = ["12.surprise"]
SECOND_METHODS = {
    "12.plan": lambda n, _: 40_000 / (n[2] - n[0]) / (n[2] - n[0]),
    "12.least": lambda n, _: 100 * (n[2] - 2 * n[0] * sqrt(n[1])) / (n[0] * n[1]),
    "12.surprise": lambda n, _: 1 - n[1] / n[0],
    "12.meaning": what_p_says,
}


def test_the_claims_in_words():
    suspects = [figures.ties_lose, figures.pays_even, figures.pays_6_to_5, figures.hits_soft_17]
    changes = [
        CASINO.replace(ties="house"),
        CASINO.replace(blackjack_pays="1:1"),
        CASINO.replace(blackjack_pays="6:5"),
        CASINO.replace(dealer_hits_soft_17=True),
    ]
    assert figures.claim == approx(100 * exact(CASINO, mimic_dealer).ev)
    assert suspects == approx([100 * exact(rules, mimic_dealer).ev for rules in changes])
    measured, margin = 100 * figures.LONG_RETURN, figures.margin(figures.LONG_ROUNDS)
    fitting = [name for name, true in figures.returns.items() if abs(true - measured) < margin]
    assert fitting == ["Blackjack pays 6:5"]
    assert figures.p_of_losing(1200) < 1 / 20 < figures.p_of_losing(800)
    assert 1 < 30 * figures.four_losses < 2


def test_peeking_raises_a_false_alarm_one_time_in_five_and_one_look_one_in_twenty():
    """Exactly, by carrying forward the totals, in half bets, that have raised no alarm yet."""
    odds, one_round = exact(CASINO, mimic_dealer), np.zeros(6)
    for net, chance in odds.payouts.items():
        one_round[int(2 * net) + 2] = chance
    every = quiet = np.ones(1)
    for rounds in range(1, 1001):
        every, quiet = np.convolve(every, one_round), np.convolve(quiet, one_round)
        if rounds % 100 == 0:
            totals = np.arange(len(every)) / 2 - rounds
            fits = abs(totals - rounds * odds.ev) <= Z * sqrt(rounds * odds.variance)
            quiet = quiet * fits
    patient, hasty = 1 - every @ fits, 1 - quiet.sum()
    assert (round(1 / patient), round(1 / hasty)) == (20, 5)
    assert figures.patient_share() == approx(patient, abs=0.006)
    assert figures.hasty_share() == approx(hasty, abs=0.012)


def test_papers_evidence_leads_to_its_answers():
    slots, net = figures.slots(), figures.visit().net
    assert sum(slot["visits"] for slot in slots) == 1000
    assert sum(slot["visits"] for slot in slots if slot["top"] <= net) == figures.as_bad()
    assert figures.as_bad() > 1000 / 20  # So the answer does not accuse.
    mystery = figures.mystery()
    assert [visit.fits() for visit in mystery.visits[-2:]] == [[mystery.secret]] * 2


def test_a_team_keeps_its_mystery_and_all_suspects_are_used():
    assert Mystery(" Red  team").secret == Mystery("red TEAM").secret
    assert {Mystery(f"team {n}").secret for n in range(30)} == set(SUSPECTS)


def test_the_guides_team_names_have_the_secrets_it_lists():
    listed = re.findall(r"\| (\w+), (\w+) \| (.+?) \| −", prose(guide("12")))
    assert {secret for *_, secret in listed} == set(SUSPECTS)
    for *teams, secret in listed:
        assert {Mystery(team).secret for team in teams} == {secret}
    assert Mystery("Your team").secret == listed[-1][-1]  # The hardest.


def visit(widget, rounds):
    control(widget, "Rounds").value = rounds
    return click(widget, "Send the robot")


def test_an_accusation_needs_evidence_and_then_fresh_evidence():
    with charts():
        widget = explore.mystery_table("<b>Red</b>")
        assert "“<b>Red</b>”" in words(widget)
        assert enabled_buttons(widget) == {"Send the robot"}
        control(widget, "Suspect").value = Mystery("<b>Red</b>").secret
        assert "100 rounds at each table, in visit 1. Not proven" in words(
            click(visit(widget, 100), "Accuse")
        )
        assert "Confirm with fresh rounds" not in enabled_buttons(widget)
        assert "Not proven" not in words(visit(widget, 1_000_000))
        assert "Now confirm" in words(click(widget, "Accuse"))
        said = words(click(widget, "Confirm with fresh rounds"))
    assert "1,000,000 rounds at each table, in visit 3. Confirmed, and true" in said


def test_a_verdict_goes_when_the_suspect_changes_and_stays_gone(course):
    with charts():
        widget = click(explore.mystery_table("Red", remember="g"), "Send the robot", "Accuse")
        control(widget, "Suspect").index = 1
        for shown in (widget, explore.mystery_table("Red", remember="g")):
            assert shown.say() == "“Red”: 100 rounds at each table, in visit 1."


def test_evidence_kept_as_one_total_comes_back_as_one_visit(course):
    entry = {"rounds": 1100, "totals": [-165.0, -55.0], "accused": "Ties go to the house"}
    Memory("g", "mystery").keep(f"{checksum('red')} evidence", entry)
    with charts():
        said = words(explore.mystery_table("Red", remember="g"))
    assert "1,100 rounds at each table, in visit 1. Only that rule fits" in said
    assert "1 1,100 −15.00" in said


@pytest.mark.parametrize("team", ["Red", "Yellow", "Blue", "Elm"])
def test_the_robot_plays_at_the_teams_own_table(team):
    found = explore.send_robot(team, 1_000_000)
    true = exact(SUSPECTS[Mystery(team).secret], mimic_dealer).ev
    assert (found.bet, found.net / found.bet) == (10_000_000, approx(true, abs=0.003))


def test_honest_visits_are_spread_as_the_exact_bankroll_is():
    nets = np.array(explore.honest_visits(1000, seed=1))
    totals = exact(CASINO, mimic_dealer).bankroll(1000)
    for share in (0.05, 0.5, 0.95):
        assert (nets <= totals.quantile(share)).mean() == approx(share, abs=0.04)


def test_the_guides_deals():
    deal = projector_deal("12")
    for _ in range(4):
        mine, dealers, net = deal.follow("Press **Deal** and **Stand** four times, and lose all")
        assert (17 <= mine < dealers, net) == (True, -10)  # Standing is what the dealer would do.


def table_for(mystery):
    return MysteryTable(mystery, Memory(None, "mystery"))


def test_every_visit_plays_fresh_rounds_and_the_two_tables_have_their_own_cards():
    mystery = Mystery("Blue")
    for _ in range(40):
        mystery.visit(100)
    totals = np.array(mystery.visits).T[1:]
    assert totals.std(axis=1) == approx([sqrt(100)] * 2, rel=0.3)
    assert abs(np.corrcoef(totals)[0, 1]) < 0.5


@pytest.mark.parametrize("team", ["Red", "Yellow"])
def test_both_intervals_are_as_wide_as_the_claim_says_whatever_the_secret(team):
    mystery, claim = Mystery(team), exact(CASINO, mimic_dealer)
    with charts() as drawn:
        widget = visit(visit(table_for(mystery), 100), 1000)
    variance = sum(chance * (net - claim.ev) ** 2 for net, chance in claim.payouts.items())
    margin = 100 * Z * sqrt(variance / 1000)
    ends = [[total / 10 - margin, total / 10 + margin] for total in mystery.visits[-1][1:]]
    assert whisker_ends(drawn[-1], "x") == approx(np.array(ends))
    for low, high in ends:
        assert f"{signed(low)} to {signed(high)}" in words(widget)
    suspects = [
        100 * exact(rules, mimic_dealer).ev
        for rules in [CASINO.replace(shuffle="machine"), *SUSPECTS.values()]
    ]
    assert drawn[-1].lines[-1].get_xdata() == approx(suspects)
    assert not drawn[-1].texts  # So no line can cross a figure.


@pytest.mark.parametrize(
    ("rounds", "measured", "suspect", "finding"),
    [
        (10**6, [-0.1], "6:5", "No suspect fits"),
        (10**6, [-0.0704], "1:1", "does not fit"),
        (10**5, [-0.075], "1:1", "it is not alone"),
        (10**6, [-0.0704], "6:5", "Now confirm"),
        (10**6, [-0.0794], "1:1", "Now confirm"),
        (10**6, [-0.0794, -0.0704], "1:1", "does not fit"),
        (10**6, [-0.0794, -0.0704], "6:5", "Now confirm"),
        (10**6, [-0.0704, -0.0704], "6:5", "Confirmed, and true"),
        (10**6, [-0.0794, -0.0794], "1:1", "that is not the change"),
    ],
)
def test_each_finding_keeps_the_round_count_and_the_secret(rounds, measured, suspect, finding):
    mystery = Mystery("Blue")
    mystery.visits = [Evidence(rounds, rounds * ev, 0) for ev in measured]
    with charts():
        widget = table_for(mystery)
        control(widget, "Suspect").value = f"Blackjack pays {suspect}"
        said = click(widget, "Accuse").say()
    assert finding in said
    assert f"{rounds:,} rounds" in said
    assert "6:5" not in said
