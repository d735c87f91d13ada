from fractions import Fraction

import matplotlib
import pytest
from pytest import approx

from blackjack_kit import check, hint, practice, progress
from blackjack_kit.authoring import number, plotted
from blackjack_kit.checks.typed import read_number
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


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        *[
            (t, True)
            for t in ("4/13", " 8 / 26 ", "0.31", ".308", "31%", "30,8 %", "0,31", "4 in 13")
        ],
        *[(t, False) for t in ("0.3", "0.30", "30%", "31", "0.31%", "−0.31", "0.310", "1/3")],
    ],
)
def test_a_typed_answer_may_be_rounded_but_not_wrong(typed, right):
    assert (number("", Fraction(4, 13)).judge(read_number(typed)).state == "right") == right


def test_other_ways_to_type_a_number():
    assert [read_number(t) for t in ("1,000", "10 000", "1,000.5", "–2", "7.")] == [
        *(1000, 10_000, 1000.5, -2, 7)
    ]
    assert (read_number("8.7%"), read_number("8.7%", per_100=True)) == approx((0.087, 8.7))
    assert number("", 37.5).judge(read_number("38")).state == "not yet"


@pytest.mark.parametrize("typed", ["", "lots", "1/0", "1e9", "nan", "2 5", "9" * 500, "1/2/3"])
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
    assert "Not this time. Upside down. The working So 4/13." in answer(widget, "3.25")
    progress()
    assert 'to revisit: A share (lesson dice). Run practice("dice")' in capsys.readouterr().out
    widget = practice("Dice")
    assert widget.kind.id == "dice.share"
    for _ in range(6):
        prompts.add(widget.problem.prompt)
        assert "Right." in answer(widget, "31%")
        click(widget, "Another question")
    progress()
    assert "mastered: A count (lesson dice); A share" in capsys.readouterr().out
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
        assert (judge(right[kind]).state, judge(slip[kind]).message) == ("right", "Chips!")
        wrong = [other[kind], None, 3, "abc", [], *(right[k] for k in right if k != kind)]
        assert {judge(chart).state for chart in wrong} == {"not yet"}
