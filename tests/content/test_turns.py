"""The lessons' "Your turn" cells: left blank, done wrongly, and done as their solutions are."""

import re

import matplotlib
import pytest

import blackjack_kit
from blackjack_kit.checks.course import Course
from tests.content import lesson_tests
from tests.helpers import NUMBERED, run_cell, sources

matplotlib.use("agg")
TASKS = Course().tasks
CHECK = re.compile(r'^check\("(.*?)".*', re.M)
pytestmark = pytest.mark.filterwarnings("ignore:FigureCanvasAgg")
every_lesson = pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)


def turns(path):
    return CHECK.findall("\n".join(sources(path, "code")))


def take(path, attempts, monkeypatch):
    """Run a lesson, trying each of attempts(task, cell) in a turn's place. Gives the feedback."""
    import matplotlib.pyplot as plt

    names, said = {}, {}

    def check(task, answer, using=None):
        said.setdefault(task, []).append(TASKS[task].judge(answer, using))

    monkeypatch.setattr(blackjack_kit, "check", check)
    for source in sources(path, "code"):
        found = CHECK.search(source)
        for attempt in attempts(TASKS[found[1]], source, names) if found else [source]:
            run_cell(attempt, names)
            plt.close("all")
    return said


@every_lesson
def test_blank_turns_are_calm_and_block_nothing_even_with_no_rounds_played(path, monkeypatch):
    said = take(path, lambda task, cell, names: [cell], monkeypatch)
    assert {task: verdict.state for task, (verdict,) in said.items()} == {
        task.id: "not attempted"
        for task in TASKS.values()
        if task.id[:2] == path.name[:2] and not (task.is_numbered or task.practice)
    }
    assert len(said) >= 2


@every_lesson
def test_solutions_pass_and_wrong_turns_are_diagnosed_and_block_nothing(path, monkeypatch):
    tests = lesson_tests(path.name)

    def attempts(task, cell, names):
        if task.uses_data:
            getattr(tests, "play_along", dict)(names)
        codes = [task.solution, *tests.WRONG_TURNS[task.id]]  # The rest meets the last wrong one.
        return [f"{code}\n{CHECK.search(cell)[0]}" for code in codes]

    said = take(path, attempts, monkeypatch)
    assert list(said) == list(tests.WRONG_TURNS)
    for task, (right, *wrong) in said.items():
        assert right.state == "right", (task, right.message)
        assert len(TASKS[task].hints) in (1, 2, 3)
        assert wrong
        for verdict, words in zip(wrong, tests.WRONG_TURNS[task].values(), strict=True):
            assert (verdict.state, words in verdict.message) == ("not yet", True), verdict.message


def test_at_least_four_lessons_have_the_learner_draw():
    drawing = [p for p in NUMBERED if any("plt." in TASKS[task].solution for task in turns(p))]
    assert len(drawing) >= 4
