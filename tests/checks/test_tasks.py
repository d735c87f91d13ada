import math
import re

import nbformat
import pytest

import blackjack_kit
from blackjack_kit import HOUSE, exact
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.stubs import REGION
from blackjack_kit.classroom.worksheets import blank, completed
from tests.content import lesson_tests
from tests.helpers import NUMBERED, ROOT, run_cell, sources

pytestmark = pytest.mark.slow
TASKS = {
    name: task for name, task in Course().tasks.items() if task.is_numbered and not task.levels
}
every_task = pytest.mark.parametrize("task", TASKS)
every_notebook = pytest.mark.parametrize("name", [path.name for path in NUMBERED])


@every_notebook
@pytest.mark.parametrize(
    ("folder", "state"), [("solutions", "right"), ("exercises", "not attempted")]
)
def test_solutions_pass_and_blanks_are_neutral(name, folder, state, monkeypatch):
    states, namespace = {}, {}

    def check(task, answer, using=None):
        states[task] = TASKS[task].judge(answer, using).state

    monkeypatch.setattr(blackjack_kit, "check", check)
    for source in sources(ROOT / folder / name, "code"):
        run_cell(source, namespace)
    assert states == {task: state for task in TASKS if task[:2] == name[:2]}
    assert 4 <= len(states) <= 6


@every_task
def test_another_right_answer_passes_and_wrong_ones_are_diagnosed(task):
    right, *wrong = lesson_tests(task).ANSWERS[task]
    assert TASKS[task].judge(right).state == "right"
    assert len(wrong) >= 2
    for answer, diagnosis in wrong:
        verdict = TASKS[task].judge(answer)
        assert verdict.state == "not yet"
        assert diagnosis in " ".join([verdict.message, *verdict.details])


@every_task
def test_nonsense_never_passes_and_never_raises(task):
    marker = TASKS[task].problem.judge
    values = [
        math.nan,
        math.inf,
        None,
        True,
        False,
        "",
        "0.5",
        [],
        (0, 5),
        {},
        10**400,
        1j,
        object(),
    ]
    constants = [
        lambda *_, value=value: value for value in (0, -1, 17, True, False, None, math.nan)
    ]
    assert {marker(answer).state for answer in [*values, *constants]} == {"not yet"}


@every_task
def test_a_task_has_two_or_three_hints_and_a_worked_solution(task, capsys):
    assert len(TASKS[task].hints) in (2, 3)
    blackjack_kit.solution(task)
    assert re.search(r"```python\n.+\n```\n\n\S", capsys.readouterr().out, re.S)


@every_notebook
def test_exercises_are_generated_from_the_solutions_and_leak_no_answer(name):
    solved, worksheet = (
        nbformat.read(ROOT / folder / name, 4) for folder in ("solutions", "exercises")
    )
    assert solved == completed(solved, Course()), "Run: blackjack-kit build ."
    assert worksheet == blank(solved), "Run: blackjack-kit build ."
    shown = "\n".join(cell.source for cell in worksheet.cells)
    assert "SOLUTION" not in shown
    assert not any(cell.get("outputs") for cell in worksheet.cells)
    for cell in solved.cells:
        if "solves" in cell.metadata:
            secret = REGION.search(cell.source)[2] if cell.cell_type == "code" else cell.source
            assert secret.strip() not in shown


def test_a_right_simulation_fails_less_than_once_in_a_million():
    marker = TASKS["04.3"].problem.judge
    end = exact(HOUSE, lambda total, *_: total < 19).bankroll(10_000, ante=1)
    refused = [marker(total / 10_000).state != "right" for total in end.amounts]
    assert 0 < end.chances[refused].sum() < 1e-6


@pytest.mark.parametrize(
    ("task", "trials", "chance"), [("10.4", 10_000, 0.1348), ("11.5", 2000, 0.7735)]
)
def test_a_right_simulated_share_fails_less_than_once_in_a_million(task, trials, chance):
    marker, log = TASKS[task].problem.judge, math.lgamma

    def binomial(n):
        ways = log(trials + 1) - log(n + 1) - log(trials - n + 1)
        return math.exp(ways + n * math.log(chance) + (trials - n) * math.log(1 - chance))

    assert 0 < sum(binomial(n) for n in range(trials) if marker(n / trials).state != "right") < 1e-6
