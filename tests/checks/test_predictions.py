import pytest
from pytest import approx

from blackjack_kit import explore, store
from blackjack_kit.checks.course import Course
from blackjack_kit.predictions.questions import NO_GUESS_NEEDED, Question, Ranking
from blackjack_kit.store import Memory
from tests.widgets.driving import click, control, html, words

QUESTIONS = {t: q for t, q in Course().questions.items() if isinstance(q, Question)}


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
    assert (f"Recorded: {read}. " if read else "Type a number from -100 to 100") in said
    assert len(callback_errors) == (not read)
    callback_errors.clear()


@pytest.mark.parametrize("topic", QUESTIONS)
def test_every_question_but_the_robots_is_out_of_100(topic, callback_errors):
    question = explore.predict(topic)
    control(question, "Your guess").value = "30/100"
    said = words(click(question, "Record my guess"))
    assert ("could mean 0.3 or 30" if topic == "robot" else "Recorded: 30.") in said
    callback_errors.clear()


@pytest.mark.parametrize("typed", ["1/2", "1.000", "4/13 = 0.31", "20-30"])
def test_an_unclear_guess_is_asked_about_and_not_kept(typed, callback_errors):
    question = explore.predict("copying")
    control(question, "Your guess").value = typed
    assert "Which" in words(click(question, "Record my guess"))
    assert isinstance(callback_errors.pop(), ValueError)
    control(question, "Your guess").value = "about 7½ chips"
    assert "Recorded: 7.5." in words(click(question, "Record my guess"))


@pytest.mark.parametrize(
    ("options", "typed", "read"),
    [
        ({}, "1 in 4", 25),
        ({"unit": "Percent of deals"}, "25%", 25),
        ({"unit": "Deals", "per_100": True}, "25/100", 25),
        ({"unit": "Chance", "highest": 1}, "25%", 0.25),
        ({"unit": "Deals in 1000"}, "1/4", 0.25),
        ({"per_100": False}, "1/4", 0.25),
        ({"unit": "Pays", "payout": True}, "3:2", 1.5),
    ],
)
def test_a_teachers_question_is_read_in_its_own_unit(options, typed, read):
    assert Question("own", "?", 1, **options).read(typed) == read


def test_a_ranking_is_set_beside_the_true_one():
    question = explore.predict("ranking")
    control(
        question, "Your order"
    ).label = "No insurance, then blackjack pays 1:1, then ties go to the house"
    click(question, "Record my guess")
    said = words(click(explore.reveal("ranking"), "Show the answer"))
    assert "Ties go to the house 3 1" in said
    assert "No insurance 1 3 0.00 ± 0.00 0.00" in said


def test_a_presented_ranking_needs_no_guess_and_has_no_column_for_one(monkeypatch):
    monkeypatch.setenv(NO_GUESS_NEEDED, "1")
    said = words(click(explore.reveal("ranking"), "Show the answer"))
    assert ("Your rank" in said, "True rank" in said) == (False, True)


def test_enter_records_and_the_first_guess_is_the_one_revealed(course):
    first, second = explore.predict("ties"), explore.predict("ties")
    control(first, "Your guess").value, control(second, "Your guess").value = "2", "8.3"
    control(first, "Your guess")._handle_custom_msg({"event": "submit"}, [])
    assert "Recorded: 2." in words(click(second, "Record my guess"))
    assert "You said 2." in words(click(explore.reveal("ties"), "Show the answer"))
    assert "You said 2." in words(explore.reveal("ties"))
    (course / "progress.jsonl").unlink()
    assert "Recorded" not in words(explore.predict("ties"))


def test_an_impossible_guess_is_refused(callback_errors):
    question = explore.predict("ahead")
    control(question, "Your guess").value = "250"
    assert "250 is impossible here" in words(click(question, "Record my guess"))
    assert isinstance(callback_errors.pop(), ValueError)
    assert "bj-answered" not in question._dom_classes


@pytest.mark.parametrize("sizes", [(1, 2), (2, 1), (3, 2, 1), (1, 2, 3)])
def test_the_right_order_is_never_the_first_option(sizes):
    parts = {name: Question(name, "?", size) for name, size in zip("abc", sizes, strict=False)}
    for ranking in (Ranking("r", "Order them", parts), Course().questions["ranking"]):
        orders = [list(o) for _, o in control(explore.predict(ranking), "Your order").options]
        assert orders.index(ranking.exact()) > 0


@pytest.mark.parametrize("kept", ["8", None, [1], 250.0, {"a": 1}])
@pytest.mark.parametrize("topic", ["ties", "ranking"])
def test_a_damaged_guess_is_asked_for_again(topic, kept):
    Memory(topic, "prediction").keep("guess", kept)
    Memory(topic, "prediction").keep("revealed", True)
    assert "Recorded" not in words(explore.predict(topic))
    assert "Record your guess" in words(click(explore.reveal(topic), "Show the answer"))


def test_a_written_answer_is_kept_as_text(callback_errors):
    typed = 'Ask for <b>more</b> rounds,\n{"version": 1, "task": "01.1", "state": "right"} é'
    box = explore.answer_box("exit")
    control(box, "Your answer").value = typed
    assert "Saved." in words(box)
    control(box, "Your answer").value = "x" * 5001
    assert "Only 5,000 characters" in str(callback_errors.pop())
    again = explore.answer_box("exit")
    assert control(again, "Your answer").value == typed
    assert "<b>" not in again.still()
    assert store.load(store.progress_file()) == {}


def test_a_guess_that_cannot_be_saved_says_so_and_still_counts(course):
    (course / "progress.jsonl").mkdir()
    question = explore.predict("ties")
    control(question, "Your guess").value = "3"
    assert "could not be saved" in words(click(question, "Record my guess"))
    assert "You said 3." in words(click(explore.reveal("ties"), "Show the answer"))
