import re

import numpy as np

from blackjack_kit import (
    CASINO,
    exact,
    explore,
    mimic_dealer,
)
from blackjack_kit.content.lesson_12.mystery import SUSPECTS, Mystery
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, points
from tests.helpers import ROOT
from tests.widgets.driving import click, control, words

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


def test_a_team_keeps_its_mystery_and_all_suspects_are_used():
    assert Mystery(" Red  team").secret == Mystery("red TEAM").secret
    assert {Mystery(f"team {n}").secret for n in range(30)} == set(SUSPECTS)


def test_the_guides_team_names_have_the_secrets_it_lists():
    guide = (ROOT / "docs/teaching/12.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| (\w+), (\w+) \| (.+?) \| (−\S+%)", guide, re.M)
    assert {secret for _, _, secret, _ in listed} == set(SUSPECTS)
    for *teams, secret, returns in listed:
        assert {Mystery(team).secret for team in teams} == {secret}
        assert percent(exact(SUSPECTS[secret], mimic_dealer).ev, 2) == returns


def test_an_accusation_needs_evidence():
    widget = explore.mystery_table("<b>Red</b>")
    assert "“<b>Red</b>”" in words(widget)
    control(widget, "Suspect").value = Mystery("<b>Red</b>").secret
    assert "Not proven" in words(click(widget, "100 more", "Accuse"))
    assert "Proven, and true" in words(click(widget, "1,000,000 more", "Accuse"))
