"""Quiz questions that are answered with a letter."""

import json
from random import Random

import pytest
from IPython.core.interactiveshell import InteractiveShell

from blackjack_kit.authoring import Idea
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.quiz.papers import Quiz, draw_quiz, kinds_for
from blackjack_kit.classroom.quiz.writing import notebook_for, write_quiz
from blackjack_kit.classroom.rosters import read_roster
from tests.classroom.handing_in import Handed, graded, write

NAMES = ["Al Ay", "Bo Li", "Cy Ro", "Di Do", "Ed Ng", "Fe Ek"]
TASKS = """from blackjack_kit.authoring import *

@task("dice.due", "Due?", practice=True, idea=Idea.LUCK)
def due(random):
    options = [("No <change>", RIGHT), ("Likelier", Idea.CHANCES.mistake("No memory.")),
               ("Rarer", "Nor that.")]
    return choice("After five ones, a six is", dict(random.sample(options, 3)), working="Apart.")
"""


@pytest.fixture
def quiz(tmp_path):
    (tmp_path / "own/tasks").mkdir(parents=True)
    (tmp_path / "own/tasks/dice.py").write_text(TASKS)
    (tmp_path / "class.txt").write_text("\n".join(NAMES))
    kinds = kinds_for(Course(tmp_path / "own"), ["dice"], None)
    write_quiz(draw_quiz(read_roster(tmp_path / "class.txt"), kinds, Random(1)), tmp_path / "q")
    return Quiz.read(tmp_path / "q")


def letter_of(paper, words):
    return next(n for n, option in paper.questions[0].lettered.items() if option == words)


def test_the_letters_are_shared_out_and_only_the_key_tells(quiz, tmp_path):
    assert sorted(paper.questions[0].answer for paper in quiz.papers) == list("aabbcc")
    for paper in quiz.papers:
        judge = paper.questions[0].problem.judge
        assert judge(letter_of(paper, "No <change>")).state == "right"
        assert judge(letter_of(paper, "Likelier")).idea is Idea.CHANCES
    printed = (tmp_path / "q/papers.html").read_text("utf-8")
    assert printed.count("No &lt;change&gt;") == len(NAMES)
    for text in (printed, json.dumps(notebook_for(quiz, quiz.papers[0]))):
        assert "Likelier" in text
        assert not any(secret in text for secret in ("No memory", "Apart", "The answer is"))
    assert "The answer is b." in (tmp_path / "q/key.html").read_text("utf-8")


def test_a_students_notebook_takes_a_letter_without_quotes(quiz, monkeypatch):
    shell = InteractiveShell()
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    exec(notebook_for(quiz, quiz.papers[0]).cells[2].source, {})
    for typed in ("b", "(B)", "“b”", "'b'  # I think"):
        exec(shell.transform_cell(f"answer_1 = {typed}"), names := {})
        assert names["answer_1"] == "b"


@pytest.mark.slow
def test_marking(quiz, tmp_path):
    right = [paper.questions[0].answer for paper in quiz.papers]
    wrong = letter_of(quiz.papers[3], "Likelier")
    typed = [f'"{right[0]}"', right[1].upper(), '"no <change>"', wrong, '"a or b"', "..."]
    files = {
        f"{name}.ipynb": Handed(name[:2], "students", tmp_path / "q").put(
            "1-answer", f"answer_1 = {answer}"
        )
        for name, answer in zip(NAMES, typed, strict=True)
    }
    found = graded(write(tmp_path / "in", files), out := tmp_path / "out", "--quiz", tmp_path / "q")
    assert [row["score"] for row in found.values()] == ["1", "1", "1", "0", "", "0"]
    assert found["Ed Ng.ipynb"]["status"] == "flagged"
    pages = "".join(path.read_text("utf-8") for path in out.rglob("*.html"))
    assert f"You answered {wrong}. No memory." in pages
    assert "is not one of its letters" in pages
