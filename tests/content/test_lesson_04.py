from decimal import Decimal
from math import sqrt
from statistics import NormalDist, stdev
from types import SimpleNamespace

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, exact, explore, mimic_dealer, play
from blackjack_kit.checks.calls import cells_check
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking import judging, reading, running
from blackjack_kit.classroom.marking.notebook_files import Notebook
from blackjack_kit.content.lesson_04 import figures
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.content.lesson_04.samples import ROUNDS
from blackjack_kit.views.numbers import signed
from tests.content.figures import house
from tests.content.pages import code, lesson, prepared_deals, projector_deal
from tests.helpers import ROOT, run_cell, solution_of
from tests.widgets.charts import charts, line
from tests.widgets.driving import click, control


def interval(errors, power):
    return lambda mean, n: [mean - errors / n**power, mean + errors / n**power]


ANSWERS = {
    "04.1": (Decimal("-0.1"), (0, "equally likely"), (0.9, "part is negative")),
    "04.2": (
        lambda payouts: np.dot(list(payouts), list(payouts.values())),
        (lambda payouts: sum(payouts) / len(payouts), "equally likely"),
        (lambda p: sum(n * p[n] for n in p) / len(p), "no need to divide"),
        (lambda p: [n * p[n] for n in p][-1], "last pair alone"),
    ),
    "04.3": (
        -0.29,
        (-2702, "the total"),
        (-2.61, "ante of 10"),
        (0.37, "share of wins"),
        (-0.177, "bold in the seat"),
        (-0.129, "bold in the seat"),
    ),
    "04.4": (
        interval(1.96, 0.5),
        (interval(1, 0.5), "one standard error"),
        (interval(1, 1), "root is missing"),
        (interval(200, 0.5), "chips per 100 bet"),
    ),
    "04.5": (
        (1.96 / 0.005) ** 2,
        (400, "square root"),
        (40_000, "not two"),
        ((200 / 0.005) ** 2, "mixes two units"),
        (150_000, "is not it"),
    ),
}


def what_to_expect(numbers, _):
    value, count = numbers
    if count > 4000:
        return f"is {signed(float(value * count), 0)} "
    return f"near {'−' if value < 0 else '+'}{abs(float(value))} "


def what_the_interval_says(numbers, _):
    *_, low, high = numbers
    if (high - low) / 2 % 2:
        return "95 in 100 hold the true mean"
    return "good evidence" if low > 0 else "would fit the data"


SECOND_METHODS = {
    "04.value": lambda n, _: sum([n[1]] * int(n[2]) + [-1] * int(100 - n[2] - n[3])),
    "04.spread": lambda n, _: np.std(np.array(n, float)),
    "04.interval": lambda n, _: 100 * interval(2, 0.5)(n[1] / 100, n[0])[0],
    "04.enough": lambda n, _: (n[2] * sqrt(n[0]) / n[-1]) ** 2,
    "04.meaning": what_to_expect,
    "04.promise": what_the_interval_says,
}


WRONG_TURNS = {
    "04.a": {"mean = sum(nets)": "the total", "mean = sum(nets) / 18": "A tie is a round"},
    "04.f": {
        "added_up = 6 - 12": "Those are counts",
        "added_up = win_share + tie_share + loss_share": "shares alone",
        "added_up = win_share - tie_share - loss_share": "a tie is a push",
    },
    "04.g": {
        "expected = (5 + 1 - 1) / 3": "equally likely",
        "expected = 0.1 + 0.3 - 0.6": "One of them pays 5",
        "expected = 0.5 + 0.3 + 0.6": "its part is negative",
    },
    "04.e": {
        "per_100 = odds.win - odds.loss": "out of 100",
        "per_100 = 100 * (odds.win - odds.tie - odds.loss)": "a tie is a push",
    },
    "04.b": {
        "deviation = sum(squares) / 20": "square root is the last step",
        "deviation = sum(squares) / 19": "square root is the last step",
        "deviation = sum(squares) ** 0.5": "Divide the squares",
        "deviation = sum(squares) / len(squares) ** 0.5": "brackets",
        "deviation = (18 / 20) ** 0.5": "Subtract your mean",
    },
    "04.c": {"chart = plt.hist(averages[25])": "That is averages[25]"},
    "04.d": {"error = 1 / 2500": "1 over the rounds", "error = 50": "underneath"},
    "04.h": {
        "needed = 200 / 6.5": "Square it",
        "needed = 200 / 6.5**2": "brackets",
        "needed = 900": "Divide 200 by the margin",
    },
}


def play_along(names):
    """Six wins, two ties and twelve losses."""
    stack = "K 9 Q 9 " * 6 + "K K Q Q " * 2 + "8 J 10 J " * 12
    game = names["game"] = names["new_game"] = play(EVEN, ante=1, stack=stack)
    for _ in range(20):
        click(game, "Deal", "Stand")


def test_the_claims_in_words():
    assert figures.double_busts == approx(-figures.copiers_return)  # "To the last digit".
    assert figures.wins - figures.losses == approx(figures.copiers_return)
    assert 0.9 < figures.deviation < 1
    assert figures.margin(100) > -figures.house_return  # "Fits easily".
    assert figures.margin(300) > -figures.one_deck_return
    assert figures.bold_player.ev < 1.5 * exact(HOUSE, mimic_dealer).ev
    assert round(1 / 0.95**30) == 5  # A class with no miss.
    assert 3.5 < figures.root_needed**2 / (60 * 24 * 30) < 4  # Months, at a round a minute.


def test_each_standard_error_is_a_little_under_its_round_figure():
    for measured, rounded in zip(figures.standard_errors(), figures.round_errors, strict=True):
        assert 0.85 * rounded < measured < rounded


def test_the_robot_does_not_round_its_margin_up():
    assert figures.robots_margin() == approx(196 * figures.deviation / sqrt(ROUNDS), abs=0.01)
    assert figures.robots_margin() < figures.margin(ROUNDS)


@pytest.mark.parametrize(
    ("turn", "answer", "said"), [("04.a", -0.3, "is −0.3"), ("04.b", 0.9, "is 0.90 chips")]
)
def test_a_turn_says_the_figure_that_the_next_step_talks_about(turn, answer, said):
    history = [SimpleNamespace(net=net) for net in [1] * 6 + [0] * 2 + [-1] * 12]
    verdict = Course().task(turn).judge(answer, history)
    assert (verdict.state, said in verdict.message) == ("right", True)


def test_the_plan_comes_to_the_robots_rounds_and_works_three_times_in_four():
    assert 0.9 * ROUNDS < figures.planned_rounds <= ROUNDS
    returns = NormalDist(figures.copiers_return, 100 * figures.deviation / sqrt(ROUNDS))
    assert returns.cdf(-figures.class_samples()[0].interval.margin) == approx(0.75, abs=0.02)
    assert all(Course().task("04.h").judge(n).state == "right" for n in (946, 947, 31**2, ROUNDS))


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg")
def test_the_second_period_runs_without_the_first():
    cells = nbformat.read(lesson("04"), 4).cells
    start = next(n for n, cell in enumerate(cells) if cell.id == "second-period")
    names, states = {}, {}
    plt.switch_backend("agg")
    for source in (cell.source for cell in cells[start:] if cell.cell_type == "code"):
        if turn := cells_check(source):
            states[turn.task] = run_cell(f"{solution_of(turn.task)}\n{turn.text}", names).state
        elif (shown := run_cell(source, names)) is names.get("new_game", ...):
            shown = names["new_game"] = play(EVEN, ante=1, stack="K 9 Q 9 K K Q Q " * 6)
            click(shown, *["Deal", "Stand"] * 12)
    plt.close("all")
    assert states == dict.fromkeys(["04.b", "04.c", "04.d", "04.h"], "right")


@pytest.mark.parametrize(
    ("counts", "state", "said"),
    [
        ((6, 2, 12), "right", "That is right too"),
        ((3, 1, 6), "not attempted", "faulty working"),  # Forgetting the mean gives the same.
    ],
)
def test_a_standard_deviation_may_divide_by_one_fewer(counts, state, said):
    nets = np.repeat([1, 0, -1], counts).tolist()
    verdict = Course().task("04.b").judge(stdev(nets), [SimpleNamespace(net=net) for net in nets])
    assert (verdict.state, said in verdict.message) == (state, True)


@pytest.mark.parametrize("errors", [2, 1.96])
def test_the_interval_may_not_use_one_round_fewer_or_more(errors):
    def judged(extra):
        theirs = interval(errors, 0.5)
        return Course().task("04.4").judge(lambda mean, rounds: theirs(mean, rounds + extra))

    assert [judged(extra).state for extra in (-1, 0, 1)] == ["not yet", "right", "not yet"]
    assert "Use all the rounds" in judged(-1).diagnosis


def test_the_long_run_closes_in():
    widget = click(explore.long_run(seed=1), "1 more", "100 more", "10,000 more")
    assert len(widget.nets) == 10_101
    assert widget.nets.mean() == approx(exact().ev, abs=0.035)


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("04"))
    step = "You both went over 21, with the same total, and you lost."
    assert (deal.follow(step, ["Deal", "Hit"]), deal.hands[0].total) == ((26, 26, -10), 16)


def test_the_guides_deals():
    deal = projector_deal("04")
    step = "**Deal**, **Hit**. You bust with 25 against the dealer's 17, and lose."
    assert deal.follow(step) == (25, 17, -10)
    step = "**Deal**, **Stand**. The mirror image: the dealer busts with 25 against your 17"
    assert deal.follow(step) == (17, 25, 10)
    assert deal.follow("**Deal**, **Hit**. You both bust with 25, and you lose.") == (25, 25, -10)


def test_the_long_run_draws_the_mean_of_fresh_rounds_and_gives_no_verdict_to_peek_at():
    with charts() as drawn:
        widget = click(explore.long_run(CASINO, mimic_dealer, seed=1), "100 more", "100 more")
        mean = sum(widget.nets) / 2
        assert (
            widget.say() == f"After 200 rounds the return is {signed(mean, 1)} chips per 100 bet."
        )
        control(widget, "Exact").value = True
    assert list(widget.nets[:100]) != list(widget.nets[100:])
    assert not drawn[-1].collections  # No band.
    assert line(drawn[-1], "Return so far")[1][-1] == approx(mean)
    assert line(drawn[-1], "Exact")[1] == approx([100 * exact(CASINO, mimic_dealer).ev] * 2)


@pytest.mark.parametrize(
    ("nets", "said"),
    [
        ([-1] * 6500 + [1] * 3500, "That is the answer"),  # Luck can land on a round number.
        (np.repeat([-1.0, 1.0], [6500, 3500]), "That is the answer"),
        (..., "Show your work"),
        ([-1] * 65 + [1] * 35, "It holds 100."),
        ([-0.3] * 10_000, "1 or −1"),
        ([-1] * 6350 + [1] * 3650, "not the average of your nets"),
    ],
)
def test_a_round_average_passes_only_with_the_nets_behind_it(nets, said):
    assert said in Course().task("04.3").judge(-0.3, nets).message


@pytest.mark.parametrize(
    ("check", "state"),
    [('check("04.3", average, using=nets)', "not yet"), ('check("04.3", average)', "right")],
)
def test_marking_wants_the_nets_only_from_a_worksheet_that_asked_for_them(check, state):
    notebook = nbformat.read(ROOT / "exercises/04_how_many_rounds.ipynb", 4)
    sheet = reading.Sheet.of("", Notebook.of(notebook))
    cells = {cell.id: cell for cell in notebook.cells}
    assert cells["task-04-3-answer"].source.endswith("nets = ...\naverage = ...")
    cells["task-04-3-answer"].source = "average = -0.2714"
    cells["task-04-3-check"].source = check
    work = reading.work_in(Notebook.of(notebook), sheet)
    assert judging.verdicts_of(work, running.execute(work.job))["04.3"].state == state


def test_the_rounds_needed_may_be_worked_out_several_ways_but_not_guessed():
    def passes(rounds):
        return Course().task("04.5").judge(rounds).state == "right"

    assert all(map(passes, [160_000, 160_001, 154_000, house().variance * 1.96**2 / 0.005**2]))
    assert [n for n in range(0, 300_000, 5000) if passes(n)] == [160_000]


def test_the_lessons_own_experiments_show_the_square_root():
    names = {}
    for source in code(lesson("04")):
        if "plt" not in source and "check(" not in source and "odds" not in source:
            run_cell(source, names)
    for rounds, averages in names["averages"].items():
        error, middle = names["standard_deviation"](averages), np.mean(averages)
        assert error == approx(np.std(averages))
        assert round(1 / error) == approx(sqrt(rounds), rel=0.1)
        assert np.mean(abs(averages - middle) <= 2 / sqrt(rounds)) >= 0.93
    assert all(-0.15 < np.mean(names["averages"][rounds]) < 0 for rounds in (25, 100))
    assert max(map(abs, names["averages"][25])) < 0.8  # The histograms' scale hides none.
