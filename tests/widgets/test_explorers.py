import re

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, best_strategy, exact, explore, mimic_dealer
from blackjack_kit.checks import predictions
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.questions import Question
from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11 import betting
from blackjack_kit.content.lesson_12.mystery import SUSPECTS, Mystery
from blackjack_kit.odds.estimates import share
from blackjack_kit.views.numbers import percent
from tests.helpers import ROOT
from tests.widgets.driving import click, control, html, parts, words

QUESTIONS = {t: q for t, q in Course().questions.items() if isinstance(q, Question)}


@pytest.fixture(autouse=True)
def no_guesses_yet(monkeypatch):
    monkeypatch.setattr(predictions, "_guesses", {})


@pytest.mark.parametrize("topic", QUESTIONS)
def test_a_questions_simulation_agrees_with_its_exact_answer(topic):
    played = QUESTIONS[topic].experiment.run(1)
    assert QUESTIONS[topic].exact() == approx(played.value, abs=played.high - played.low)


def test_the_answer_waits_for_a_guess_which_outlives_its_cell(callback_errors):
    question, answer = explore.predict(" Ties"), explore.reveal("ties")
    assert "8.3" not in html(click(answer, "Show the answer"))
    control(question, "Your guess").value = "lots"
    assert "Type a number" in words(click(question, "Record my guess"))
    assert isinstance(callback_errors.pop(), ValueError)
    control(question, "Your guess").value = " 1,5 %"
    click(question, "Record my guess")
    assert "Recorded: 1.5" in words(explore.predict("ties"))
    said = words(click(answer, "Show the answer"))
    assert "You said 1.5. A simulation" in said
    assert "The exact answer is 8.3" in said


@pytest.mark.parametrize(
    ("typed", "read"),
    [("12.", "12"), ("0,002", "0.002"), ("−2", "-2"), ("1,000", ""), ("2 5", ""), ("-200", "")],
)
def test_a_guess_is_read_as_meant_or_refused(typed, read, callback_errors):
    question = explore.predict("copying")
    control(question, "Your guess").value = typed
    said = words(click(question, "Record my guess"))
    assert (f"Recorded: {read}. " if read else "Type a number") in said
    assert len(callback_errors) == (not read)
    callback_errors.clear()


def test_a_ranking_is_set_beside_the_true_one():
    question = explore.predict("ranking")
    control(
        question, "Your order"
    ).label = "No insurance, then blackjack pays 1:1, then ties go to the house"
    click(question, "Record my guess")
    said = words(click(explore.reveal("ranking"), "Show the answer"))
    assert "Ties go to the house 3 1" in said
    assert "No insurance 1 3 0.00 ± 0.00 0.00" in said


def test_the_hand_builder():
    widget = click(explore.hand_builder(), "9")
    assert "11 + 1 + 9 21 ◀" in words(widget)
    assert "1 + 1 + 9 + 5 16 ◀" in words(click(widget, "5"))
    assert control(click(widget, "K"), "2").disabled
    assert click(widget, "Undo").hand.total == 16


def test_the_dealer_lab_counts_a_hand_when_it_ends():
    widget = click(explore.dealer_lab(seed=1), "100 for every upcard")
    while "must hit" in words(click(widget, "Next card")):
        assert widget.finals["6"].total() == 100
    assert (widget.finals["6"].total(), widget.finals["A"].total()) == (101, 100)
    assert widget.finals["6"]["bust"] > widget.finals["A"]["bust"]


def test_the_long_run_closes_in():
    widget = click(explore.long_run(seed=1), "1 more", "100 more", "10,000 more")
    assert len(widget.nets) == 10_101
    assert widget.nets.mean() == approx(exact().ev, abs=0.035)


def test_the_grids_and_the_slider():
    ties, deals, slider = explore.tie_grid(), explore.deal_grid(), explore.payout_slider()
    control(ties, "Ties go to the house").value = True
    assert "tied = a return of −13.31%" in words(ties)
    control(deals, "Light the blackjacks").value = True
    assert "2,652 ways to deal two cards. 128 are blackjacks" in words(deals)
    assert "house has the edge" in words(click(slider, *["More"] * 10))
    assert "player has the edge" in words(click(slider, "More"))


def test_insurance_breaks_even_at_one_ten_in_three():
    widget = click(explore.unseen_tens(), *["See a non-ten"] * 3)
    assert "16 of the 48 unseen cards are tens: 33.3%. Insurance returns 0.0%" in words(widget)


def test_the_rule_lab_follows_its_controls():
    widget = explore.rule_lab()
    assert "house's edge is 12.89%" in words(widget)
    control(widget, "Ties").value = "push"
    assert "house's edge is 4.61%" in words(widget)
    click(widget, "Casino rules")
    assert (widget.rules, control(widget, "Insurance").value) == (CASINO, True)


def test_the_chart_editor_prices_a_cell():
    widget = explore.chart_editor()
    next(p for p in parts(widget) if getattr(p, "tooltip", "") == "hard 16 against 6").click()
    assert widget.chart.differences(mimic_dealer) == [(16, False, 6)]
    gain = exact(HOUSE, widget.chart).ev - exact(HOUSE, mimic_dealer).ev
    assert f"Standing on hard 16 against 6 gains {100 * gain:.3f} points" in words(widget)


def test_every_cell_in_which_the_editors_start_is_wrong_can_be_clicked():
    assert set(best_strategy().differences(mimic_dealer)) <= set(explore.chart_editor()._cells)


def test_only_the_machine_forgets():
    said = words(click(explore.shoe_memory(), *["Deal a ten"] * 4))
    for row in ("One deck 25.0%", "Six-deck shoe 29.9%", "Shuffling machine 30.8%"):
        assert row in said


def test_doubling_follows_its_rule_and_keeps_the_edge():
    paths = betting.follow(np.array([[-1, 0, -1, 1, -1, -1, -1, -1, -1, 1.0]]), doubling=True)
    assert paths.chips.tolist() == [[200, 190, 190, 170, 210, 200, 180, 140, 60, 0, 0]]
    edge = betting.follow(played_rounds(HOUSE, 4000, 50, 1), doubling=True).return_per_chip()
    assert edge.value == approx(exact().ev, abs=edge.high - edge.low)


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


def test_wilsons_interval():
    assert share(0, 10) == approx((0, 0, 0.2775), abs=1e-4)
    assert share(50, 100) == approx((0.5, 0.4038, 0.5962), abs=1e-4)
