import pytest

from blackjack_kit.authoring import Idea
from blackjack_kit.checks.course import Course

TASKS = Course().tasks
OWN = """from blackjack_kit.authoring import *

@task("dice.1", "Untagged")
def untagged():
    return number("", 3, {"Plain words.": 4, Idea.UNITS.mistake("Per throw."): 5})

@task("dice.2", "Tagged", idea=Idea.CHANCES)
def tagged():
    return choice("", {"This": RIGHT, "That": Idea.TIES.mistake("No."), "Other": "Nor that."})

@task("dice.3", "Misspelt", idea="odds")
def misspelt():
    return number("", 3)
"""


def test_every_task_of_the_kits_has_an_idea_and_every_idea_a_lesson():
    assert [task.id for task in TASKS.values() if task.idea is None] == []
    assert [idea for idea in Idea if not Course().lessons_on(idea)] == []


@pytest.mark.parametrize("name", ["05.3", "08.1", "09.1"])
def test_per_100_for_per_chip_is_the_same_slip_in_every_task(name):
    task = TASKS[name]
    verdict = task.judge(100 * task.problem.answer)
    assert (verdict.state, verdict.idea) == ("not yet", Idea.UNITS)
    assert task.idea is not Idea.UNITS
    assert task.idea_of(task.judge(12345)) is task.idea


def test_a_mistake_in_code_carries_its_idea():
    def settle(player, dealer, ties):
        if player > 21 or player < dealer <= 21:
            return -1
        return 0 if player == dealer else 1

    assert TASKS["05.2"].judge(settle).idea is Idea.TIES


def test_a_teachers_tasks_need_no_idea_and_may_have_one(tmp_path):
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks/dice.py").write_text(OWN)
    course = Course(tmp_path)
    untagged, tagged = course.task("dice.1"), course.task("dice.2")
    assert [untagged.idea_of(untagged.judge(n)) for n in (3, 4, 5)] == [None, None, Idea.UNITS]
    assert [tagged.idea_of(tagged.judge(letter)) for letter in "bc"] == [Idea.TIES, Idea.CHANCES]
    assert "dice" in course.lessons_on(Idea.CHANCES)
    assert "Idea.CHANCES" in course.faults[0]
