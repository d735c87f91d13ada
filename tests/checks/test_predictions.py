import pytest
from pytest import approx

from blackjack_kit import (
    explore,
)
from blackjack_kit.checks import predictions
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.questions import Question
from tests.widgets.driving import click, control, html, words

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
