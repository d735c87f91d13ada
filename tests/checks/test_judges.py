"""Right answers pass however they are written, and common slips get their own advice."""

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure

from blackjack_kit import best_strategy, check, mimic_dealer, review
from blackjack_kit.authoring import HOUSE, function, number, plotted, simulated, strategy
from blackjack_kit.checks import watching
from tests.checks.models import every_lesson, models
from tests.helpers import NUMBERED, run_cell


def test_a_wrong_number_is_told_its_steps_and_a_named_mistake_is_not():
    steps = "Count, then divide."
    judge = number("", 0.25, {"Upside down.": 4}, steps=steps).judge
    assert [judge(answer).message.endswith(steps) for answer in (9, 0.252, 4)] == [1, 1, 0]
    assert steps in simulated("", 1, variance=1, trials=100, steps=steps).judge(9).message
    assert "step" not in number("", 0.25).judge(9).message


def test_only_a_rounded_answer_is_blamed_on_rounding():
    judge = number("", 96 / 302).judge
    assert ["Round" in judge(answer).message for answer in (0.32, 96 / 303, 95 / 302)] == [1, 0, 0]
    assert "rounded" not in number("", 0.6).judge(1).message


def test_a_function_that_should_give_a_list_is_told_so():
    assert "It should give a list." in function("", lambda n: [n], [1, 2]).judge(abs).message


def test_a_wrong_formula_is_shown_before_the_edge_case_that_it_crashes_on():
    judge = function("", lambda total, n: total / n if n else 0, [(1, 3), (0, 0)]).judge
    assert "(1, 3) gave 1.0." in judge(lambda total, n: total**2 / total).message
    assert judge(lambda total, n: round(total / n, 3)).raised is ZeroDivisionError


@pytest.mark.parametrize(
    ("marks", "said"),
    [
        ((99, 50, 0.5, 0.2), "passed the milestone at 50: to 50. The next milestone is 0.5: to"),
        ((0.5, 0.2), "The target is 0.1. The next milestone is 0.5: to 0.5. Its worst"),
        ((99, 50), "passed the milestone at 50: to 50. Its worst"),
    ],
)
def test_a_strategy_is_told_the_milestones_on_either_side(marks, said):
    judge = strategy("", within=0.1, milestones={mark: f"to {mark}" for mark in marks}).judge
    message = judge(mimic_dealer).message
    assert f"{100 * review(HOUSE, mimic_dealer).cost:.3f} chips per 100 bet" in message
    assert said in message
    assert "milestone" not in judge(best_strategy()).message


def blackjack(decks, gone=1):
    return 2 * 4 * decks / (52 * decks) * 16 * decks / (52 * decks - gone)


RIGHT_FUNCTIONS = {
    "04.2": lambda payouts: sum(net * chance for net, chance in payouts.items()),
    "06.3": blackjack,
    "07.2": lambda tens, unseen: 3 * tens / unseen - 1,
    "07.3": lambda pays: 1 / (pays + 1),
    "10.2": lambda decks, gone: (4 * decks - gone.count("A")) / (52 * decks - len(gone)),
}


@pytest.mark.parametrize("task", RIGHT_FUNCTIONS)
@pytest.mark.parametrize(
    "written", [lambda x: round(x, 3), lambda x: round(x, 5), np.float32, np.array]
)
def test_a_result_may_be_rounded_to_three_places_or_come_from_numpy(task, written):
    assert check(task, lambda *case: written(RIGHT_FUNCTIONS[task](*case)))


@pytest.mark.parametrize("written", [float, lambda x: round(x, 3), np.float32])
@pytest.mark.parametrize(
    "wrong",
    [
        lambda decks: blackjack(decks, 0),
        lambda decks: blackjack(decks, 2),
        lambda decks: blackjack(decks, decks),
        lambda decks: blackjack(decks) * (16 * decks - 1) / (16 * decks),
        lambda decks: blackjack(6),
    ],
)
def test_rounding_lets_no_small_mistake_through(wrong, written):
    assert not check("06.3", lambda decks: written(wrong(decks)))


def test_an_unrounded_result_gets_no_allowance():
    assert not check("06.3", lambda decks: blackjack(decks, 1.01))


def test_a_rounded_mistake_is_still_named():
    assert "afford to lose" in check("07.3", lambda pays: round(pays / (pays + 1), 3)).message


def test_rounding_that_could_hide_a_mistake_is_refused():
    assert "rounded too far" in check("07.3", lambda pays: round(1 / (pays + 1), 2)).message
    judge = function("", lambda n: n / 7, [1, 2], {"Near.": lambda n: n / 7.0001}).judge
    assert "rounded too far" in judge(lambda n: round(n / 7, 3)).message
    assert function("", lambda n: n / 1e5, [1, 2]).judge(lambda n: 0).state == "not yet"


def test_an_array_will_do_for_a_list():
    assert check("02.3", np.array([11, 11, 10]))
    assert not check("02.3", np.array([[11, 11, 10]]))
    for right in (lambda n: [[n, 1], [2, 3]], lambda n: np.array([[n, 1], [2, 3]])):
        judge = function("", right, [1, 2]).judge
        assert judge(lambda n: np.array([[n, 1], [2, 3]])).state == "right"
        assert judge(lambda n: np.array([n, 1, 2, 3])).state == "not yet"


@pytest.mark.parametrize(
    ("task", "answer", "words"),
    [
        ("02.2", lambda values: sum(card.value for card in values), ".value is a plain number"),
        ("02.2", lambda values: values.total, "a plain list, not a Hand"),
        ("03.3", lambda cards: cards[0].value, "plain text, not a Card"),
        ("11.3", lambda chips: chips.sort().pop(), ".pop is None"),
        ("09.4", lambda total, soft, upcard: upcard.value < 7, ".value is a plain number"),
        ("09.3", lambda t, soft, u: t < (18 if soft == "soft" else 12), "soft is True or False"),
        ("09.4", lambda t, soft, u: t < (18 if soft == "soft" else 12), "soft is True or False"),
        ("09.4", lambda t, s, up: t < (18 if up == "A" else 12), "up is a number, so it never"),
        ("07.2", lambda unseen, tens: 3 * tens / unseen - 1, "given (tens, unseen), in that order"),
        ("07.2", lambda tens: 0, "It must take two arguments: (tens, unseen)."),
        ("09.3", lambda total: True, "It must take three arguments: (total, soft, upcard)."),
        ("09.4", lambda total: True, "It must take three arguments: (total, soft, upcard)."),
        ("01.4", 0.25, 'Your answer is 0.25. Answer "a", "b" or "c", in quotes. Python reads'),
    ],
)
def test_a_slip_in_python_is_diagnosed(task, answer, words):
    feedback = check(task, answer)
    assert (feedback.state, words in feedback.message) == ("not yet", True), feedback.message


def test_an_error_inside_a_function_is_not_blamed_on_its_arguments():
    for task, answer in [("07.2", lambda a, b: len(a)), ("09.4", lambda a, b, c: len(a))]:
        assert "must take" not in check(task, answer).message


def bug_hunts(path):
    numbered = (model for model in models(path) if model.task.is_numbered and model.function)
    return [model for model in numbered if "..." not in model.starter]


@every_lesson
def test_a_bug_hunt_knows_whether_its_code_has_been_edited(path):
    for model in bug_hunts(path):
        heading, _, body = model.starter.partition(":\n")
        for added, state in [("# Hmm.", "not attempted"), ("tried = 1", "not yet")]:
            code = f"{model.above[0].source}\n{heading}:\n    {added}\n{body}"
            feedback = check(model.task.id, run_cell(f"{code}\n{model.function.name}", {}))
            assert (feedback.state, "changed the code" in feedback.message) == (
                state,
                state == "not yet",
            )


def test_the_course_has_bug_hunts():
    assert {"07.3", "09.3"} <= {model.task.id for path in NUMBERED for model in bug_hunts(path)}


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("choice = c", 'put it in quotes:  choice = "c"'),
        ('check("01.4", choice)', "choice has no value yet"),
        ('check("01.4", b)', 'write "b", in quotes'),
        ("choice = c + 1", None),
        ("print(choice)", None),
        ("choice = 1 / 0", None),
    ],
)
def test_a_name_error_before_a_check_gets_advice(cell, words, monkeypatch):
    said = []
    shell = InteractiveShell.instance(user_ns={"check": check})
    monkeypatch.setattr(watching, "show", lambda text, _: said.append(text))
    try:
        watching.watch_cells()
        assert not shell.run_cell(cell).success
    finally:
        InteractiveShell.clear_instance()
    assert [words in text for text in said] == [True] * bool(words)


def test_a_return_inside_a_loop_is_named_in_any_task():
    def too_soon(numbers):
        total = 0
        for each in numbers:
            total += each
            return total

    def searching(numbers):
        for each in numbers:
            if each > 2:
                return each
        return 0

    problem = function("", sum, [[1, 2], [3, 4], [5]])
    assert "inside the loop" in problem.judge(too_soon).message
    assert "inside the loop" not in problem.judge(searching).message


def test_zero_is_not_taken_for_a_small_mistake():
    problem = number("", 5, within=0.051, per_100=True)
    assert [bool(problem.judge(answer).diagnosis) for answer in (0, 0.05)] == [False, True]


def test_a_bar_chart_with_its_lists_swapped_is_told_so():
    bars = Figure().subplots().bar([40, 25], ["17", "bust"])
    assert "swapped" in plotted("", "bar", [40, 25]).judge(bars).message


def test_an_argument_that_is_sometimes_text_may_be_compared_with_text():
    problem = function("", lambda ending: ending == "bust", [20, "bust", 17])
    assert "never equals" not in problem.judge(lambda ending: ending != "bust").message


def test_a_large_answer_is_quoted_in_full():
    assert number("", 5).judge(1_290_000).message.startswith("1,290,000 is not it.")
