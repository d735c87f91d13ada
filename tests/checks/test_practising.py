import re

import matplotlib
import pytest

from blackjack_kit import check, hint, practice, progress
from blackjack_kit.authoring import number, plotted
from tests.widgets.driving import click, control, words

TASKS = """from blackjack_kit.authoring import *

@task("dice.share", "A share", practice=True)
def a_share(random):
    n = random.randint(1, 10**6)
    return number(f"Throw <{n}>. What share?", 4 / 13, {"Upside down.": 13 / 4}, working="So 4/13.")

@task("dice.count", "A count", practice=True)
def a_count(random):
    return number(f"Throw {random.random()}", 4 / 13, working="The same.")

@task("dice.a", "Yours", hints=["Add <them>.", "Fill this in.\\ntotal = sum(...)"],
      solution="sum(x)")
def yours(using):
    return number("", sum(using)) if using else not_ready("Throw some first.")
"""


@pytest.fixture(autouse=True)
def dice(course):
    (course / "tasks").mkdir()
    (course / "tasks/dice.py").write_text(TASKS)


def answer(widget, typed):
    control(widget, "Your answer").value = typed
    return words(click(widget, "Check"))


def asking(*facts, **options):
    """Practice whose only question is this one."""
    widget = practice("dice")
    widget.problem = number("", *facts, **options)
    return widget


@pytest.mark.parametrize(
    ("right", "options", "typed", "said"),
    [
        *[(6, {"per_100": True}, t, "Right.") for t in ("6 in 100", "6/100", "6 out of 100")],
        (2.75, {"payout": True}, "2.75:1", "Right."),
        (7.2, {}, "7.2 chips", "Right."),
        (10 / 33, {}, "0.30", "Right."),
        (3 / 11, {}, "0.272", "Not this time. Close. The last digit may have been cut off"),
        (3 / 11, {}, "0.3", "Not this time. Close, but it may be rounded too far"),
        (5.099, {}, "5.099", "Right."),
    ],
)
def test_an_answer_is_read_in_its_questions_unit(right, options, typed, said):
    assert said in answer(asking(right, **options), typed)


@pytest.mark.parametrize(
    ("facts", "options", "typed", "asked", "meant"),
    [
        ([50], {"per_100": True}, "1/2", "0.5 or 50", "50"),
        ([0.06], {"per_100": True}, "6/100", "6 or 0.06", "0.06"),
        ([1000], {}, "1.000", "1 or 1000", "1000"),
        ([15_625], {}, "15.625", "15.625 or 15625", "15,625"),
        ([180], {}, "180 out of 300", "0.6 or 180", "180"),
        ([5 / 16, {"Replaced.": 4 / 13}], {}, "0.31", "too few digits", "0.313"),
    ],
)
def test_what_is_unclear_is_asked_about(facts, options, typed, asked, meant, callback_errors):
    widget = asking(*facts, **options)
    said = answer(widget, typed)
    assert isinstance(callback_errors.pop(), ValueError)
    assert (asked in said, "revisit" in said, "The working" in said) == (True, False, False)
    assert "Right." in answer(widget, meant)


@pytest.mark.parametrize("typed", ["", "lots", "1/0", "9**9**9", "nan", "2 5", "9" * 500, "3:2"])
def test_what_is_no_number_costs_no_attempt(typed, callback_errors):
    widget = practice("dice")
    said = answer(widget, typed)
    assert isinstance(callback_errors.pop(), ValueError)
    assert "The working" not in said
    assert "revisit" not in said


def test_a_wrong_answer_is_diagnosed_then_worked_and_comes_back(capsys):
    widget, prompts = practice("dice", seed=1), set()
    while widget.kind.id != "dice.share":
        answer(widget, "4/13")
        click(widget, "Another question")
    assert "So 4/13" not in words(widget)
    assert re.search(
        "Not this time.* common slip .*“Upside down.” The working So 4/13", answer(widget, "3.25")
    )
    progress()
    assert "To revisit: A share. The mixed review, practice()," in capsys.readouterr().out
    widget = practice("Dice")
    assert widget.kind.id == "dice.share"
    for _ in range(6):
        prompts.add(widget.problem.prompt)
        assert "Right." in answer(widget, "31%")
        click(widget, "Another question")
    progress()
    assert "To revisit" not in capsys.readouterr().out
    assert "A count (mastered) · A share (mastered)" in words(widget)
    assert len(prompts) == 6
    assert "to revisit" in words(click(widget, "Show me how"))


def test_an_unknown_lesson_lists_the_known_ones():
    with pytest.raises(ValueError, match='"dice", not 99'):
        practice(99)


def test_a_turn_is_judged_on_the_learners_own_data():
    given = [([1, 2], 3), ([1, 5], 3), ([], 0), (None, 3), ([1, 2], ...)]
    states = [check("dice.a", total, using=data).state for data, total in given]
    assert states == ["right", "not yet", "not attempted", "not yet", "not attempted"]


def test_hints_are_buttons_beside_the_feedback_until_it_is_right(capsys):
    shown = check("dice.a", 1, using=[2])._repr_html_()
    order = ["Hint 1 of 2", "Add &lt;them&gt;", "Hint 2 of 2", ">total = sum(...)</pre>", "sum(x)"]
    assert sorted(order, key=shown.index) == order
    assert "<details open" not in shown
    assert "Hint" not in check("dice.a", 2, using=[2])._repr_html_()
    hint("dice.a"), hint("dice.a")
    assert "Fill this in.\ntotal = sum(...)" in capsys.readouterr().out


def test_a_chart_is_judged_by_what_it_shows():
    matplotlib.use("agg")
    import matplotlib.pyplot as plt

    def draw(values):
        lines = [plt.plot(values), plt.plot(values[::-1])]
        return {"bar": plt.bar(range(3), values), "hist": plt.hist(values, bins=4), "plot": lines}

    right, slip, other = draw([1, 2, 9]), draw([10, 20, 90]), draw([1, 8, 9])
    plt.close("all")
    for kind in right:
        shape = (lambda v: [v, v[::-1]]) if kind == "plot" else list
        judge = plotted("", kind, shape([1, 2, 9]), {"Chips!": shape([10, 20, 90])}).judge
        assert (judge(right[kind]).state, judge(slip[kind]).diagnosis) == ("right", "Chips!")
        wrong = [other[kind], None, 3, "abc", [], *(right[k] for k in right if k != kind)]
        assert {judge(chart).state for chart in wrong} == {"not yet"}
