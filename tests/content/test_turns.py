"""The lessons' "Your turn" cells: done wrongly, and done as their solutions are."""

import matplotlib
import pytest

import blackjack_kit
from blackjack_kit.checks.calls import cells_check
from blackjack_kit.checks.course import Course
from tests.content import lesson_tests
from tests.helpers import NUMBERED, run_cell, solution_of, sources

matplotlib.use("agg")
TASKS = Course().tasks
pytestmark = pytest.mark.filterwarnings("ignore:FigureCanvasAgg")
every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


def take(path, attempts, monkeypatch):
    """Run a lesson, trying each of attempts(task, cell) in a turn's place. Gives the feedback."""
    import matplotlib.pyplot as plt

    names, said = {}, {}

    def check(task, answer, using=None):
        said.setdefault(task, []).append(TASKS[task].judge(answer, using))

    monkeypatch.setattr(blackjack_kit, "check", check)
    for source in sources(path, "code"):
        found = cells_check(source)
        for attempt in attempts(TASKS[found.task], source, names) if found else [source]:
            run_cell(attempt, names)
            plt.close("all")
    return said


@every_lesson
def test_solutions_pass_and_wrong_turns_are_diagnosed_and_block_nothing(path, monkeypatch):
    tests = lesson_tests(path.name)

    def attempts(task, cell, names):
        if task.uses_data:
            getattr(tests, "play_along", dict)(names)
        # The rest of the lesson meets the last wrong one.
        codes = [solution_of(task.id), *tests.WRONG_TURNS[task.id]]
        return [f"{code}\n{cells_check(cell).text}" for code in codes]

    said = take(path, attempts, monkeypatch)
    assert list(said) == list(tests.WRONG_TURNS)
    for task, (right, *wrong) in said.items():
        assert right.state == "right", (task, right.message)
        assert len(TASKS[task].hints) in (1, 2, 3)
        assert wrong
        for verdict, words in zip(wrong, tests.WRONG_TURNS[task].values(), strict=True):
            assert (verdict.state, words in verdict.message) == ("not yet", True), verdict.message


def test_at_least_four_lessons_have_the_learner_draw():
    turns = (task.id for task in TASKS.values() if not (task.is_numbered or task.practice))
    assert len({turn[:2] for turn in turns if "plt." in solution_of(turn)}) >= 4
