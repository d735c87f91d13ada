"""A teacher's own tasks: nothing of theirs is lost or leaked, and no wrong answer passes."""

import os
import shutil
import subprocess
import sys
from random import Random

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell

from blackjack_kit import cli
from blackjack_kit.authoring import function, number
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom import stubs
from blackjack_kit.classroom.build import build
from blackjack_kit.classroom.copies import copy_course
from blackjack_kit.classroom.quiz.papers import draw_quiz, kinds_for
from blackjack_kit.classroom.quiz.writing import notebook_for
from blackjack_kit.classroom.rosters import read_roster
from blackjack_kit.views.dollars import plain_dollars
from tests.classroom.test_own_course import edit
from tests.helpers import sources


@pytest.fixture
def own(released, tmp_path):
    return shutil.copytree(released / "fa9aac9/own", tmp_path / "own")


def add_task(own, code):
    (own / "tasks/more.py").write_text(f"from blackjack_kit.authoring import *\n{code}")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: text.replace('"cells": [', '"cells": [\n<<<<<<< HEAD'),
        lambda text: "",
        lambda text: "[]",
    ],
)
def test_a_damaged_notebook_is_neither_overwritten_nor_handed_out(own, spoil, tmp_path):
    path = own / "solutions/quiz.ipynb"
    path.write_text(damaged := spoil(path.read_text()))
    (fault,) = build(own).faults
    assert (fault.startswith("solutions/quiz.ipynb is"), path.read_text()) == (True, damaged)
    with pytest.raises(ValueError, match="cannot be read as a notebook"):
        copy_course(tmp_path / "out", course=Course(own))
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_students_get_blanks_whatever_the_teacher_has_tried(own, tmp_path):
    copy_course(own)  # As `start` does.
    edit(own / "exercises/quiz.ipynb", "chips = ...", "chips = 31337")
    edit(own / "exercises/quiz.ipynb", "Double-click here", "31337")
    edit(own / "exercises/05_ties.ipynb", "gap = ...", "gap = 31337")
    edit(own / "lessons/05_ties.ipynb", "ties_in_100 = ...", "ties_in_100 = 31337")
    edit(own / "lessons/05_ties.ipynb", "small print", "our own words")
    only_run = nbformat.read(own / "exercises/06_blackjack_pays.ipynb", 4)
    only_run.cells[2].outputs = [nbformat.v4.new_output("stream", text="31337")]
    nbformat.write(only_run, own / "exercises/06_blackjack_pays.ipynb")
    for path in [*own.glob("lessons/*"), *own.glob("exercises/*")]:
        if path.stem[:2] not in ("05", "06", "qu", "pa"):
            path.unlink()
    out = tmp_path / "out"
    assert cli.main(["copy", str(out), "--course", str(own)]) == 0
    assert [path for path in out.rglob("*.ipynb") if b"= 31337" in path.read_bytes()] == []
    assert [path for path in out.glob("exercises/*") if b"31337" in path.read_bytes()] == []
    assert "our own words" in (out / "lessons/05_ties.ipynb").read_text(encoding="utf-8")
    assert "chips = ..." in sources(out / "exercises/quiz.ipynb", "code")

    edit(own / "solutions/quiz.ipynb", "3 * 20", "60")
    with pytest.raises(ValueError, match="blackjack-kit build"):
        copy_course(out, course=Course(own))


def test_the_default_margin_suits_small_numbers_and_near_mistakes():
    right, replaced = 16 / 208 * 15 / 207, (16 / 208) ** 2
    for mistakes in ({}, {"Replaced.": replaced}):
        judge = number("", right, mistakes).judge
        assert [judge(n).state for n in (0.0056, replaced, 0.006)] == ["right", *["not yet"] * 2]
    assert number("", 0.30769, {"Near.": 0.3080}).mistakes_that_pass() == []
    assert number("", 0.04826).judge(0.048).state == "right"


@pytest.mark.slow
def test_build_and_quiz_refuse_a_task_whose_named_mistake_passes(own, tmp_path):
    loose = 'number("How many?", n := random.randint(5, 50), {"Off.": n + 1}, within=2)'
    add_task(own, f'@task("more.a", "A", practice=True)\ndef a(random): return {loose}')
    source = own / "tasks/quiz.py"
    source.write_text(source.read_text().replace("range(4, 31)", "[4, 30]"))
    in_practice, on_the_worksheet = build(own).faults
    assert "tasks/more.py, line 2: In more.a, the mistake “Off.” earns full marks" in in_practice
    assert "In quiz.3, the mistake “21 is the best total" in on_the_worksheet
    (roster := tmp_path / "names.txt").write_text("Ana\nBo")
    with pytest.raises(ValueError, match="earns full marks"):
        draw_quiz(read_roster(roster), kinds_for(Course(own), ["more"], None))


def test_a_quiz_leaves_out_the_numbers_that_hide_a_mistake(own, tmp_path):
    doubled = 'number("Double it.", 2 * (n := random.randint(2, 3)), {"Squared.": n * n})'
    add_task(own, f'@task("more.a", "A", practice=True)\ndef a(random): return {doubled}')
    (roster := tmp_path / "names.txt").write_text("Ana\nBo")
    quiz = draw_quiz(read_roster(roster), kinds_for(Course(own), ["more"], None), Random(1))
    assert [paper.questions[0].answer for paper in quiz.papers] == [6, 6]


@pytest.mark.slow
def test_a_function_task_gets_a_def_with_the_name_that_was_asked_for(own):
    prompt = "Write `winnings`, for a `bet` that costs $5 and pays $100."
    task = f"function({prompt!r}, lambda bet: 20 * bet, [1, 2])"
    add_task(own, f'@task("quiz.5", "Winnings")\ndef five(): return {task}')
    assert "quiz.5 has no solution yet" in build(own).faults[0]
    edit(own / "solutions/quiz.ipynb", "return ...", "return 20 * bet")
    assert build(own).faults == []
    code = sources(own / "exercises/quiz.ipynb", "code")
    assert {"def winnings(bet):\n    return ...", 'check("quiz.5", winnings)'} <= set(code)
    assert "$" not in "".join(sources(own / "exercises/quiz.ipynb", "markdown"))


def test_a_function_that_was_solved_in_a_numbers_stub_still_gets_its_def():
    problem = function("Write is_even(n).", lambda n: n % 2 == 0, [1, 2])
    solved = "### BEGIN SOLUTION\nanswer_quiz_5 = lambda n: n % 2 == 0\n### END SOLUTION"
    once = stubs.with_stub(solved, "answer_quiz_5", "", problem)
    assert stubs.with_stub(once, "answer_quiz_5", "", problem) == once
    blank = "def is_even(n):\n    return ...\nanswer_quiz_5 = is_even"
    assert stubs.without_answer(once, "answer_quiz_5", "") == blank


@pytest.mark.parametrize("solution", ["chips += 5", "chips = chips + 5", "more = chips\nchips = 5"])
def test_no_stub_wipes_a_value_that_the_solution_starts_from(solution):
    solved = f"chips = 100\n### BEGIN SOLUTION\n{solution}\n### END SOLUTION"
    assert stubs.with_stub(solved, "chips", "", number("?", 105)) == solved


@pytest.mark.parametrize(
    ("text", "prices"),
    [
        ("costs $5 and pays $100", 2),
        ("$5/$10", 2),
        ("5$ and 10$", 2),
        ("$x^2$ and $$\\frac{1}{2}$$", 0),
        ("$n$ bets of $5, then `$6 $7`, and \\$8", 1),
    ],
)
def test_a_price_is_no_formula(text, prices):
    plain = plain_dollars(text)
    assert (plain.count("&#36;"), plain_dollars(plain)) == (prices, plain)


def test_a_student_sees_how_a_quiz_will_read_their_answer(own, tmp_path, capsys):
    add_task(
        own,
        '@task("more.a", "A", practice=True)\ndef a(random): return number("?", 0.62)\n'
        '@task("more.b", "B", practice=True)\ndef b(random): return number("?", 62, per_100=True)',
    )
    (roster := tmp_path / "names.txt").write_text("Ana")
    quiz = draw_quiz(read_roster(roster), kinds_for(Course(own), ["more"], None))
    first = next(c for c in notebook_for(quiz, quiz.papers[0]).cells if c.cell_type == "code")
    shell = InteractiveShell.instance()
    try:
        for code in (first.source, "answer_1 = 62%", "answer_2 = 62%", "x = 7\nanswer_1 = x % 4"):
            shell.run_cell(code).raise_error()
        assert (shell.user_ns["answer_1"], shell.user_ns["answer_2"]) == (3, 62)
    finally:
        shell.cleanup()
        InteractiveShell.clear_instance()
    assert capsys.readouterr().out == "62% is read as 0.62.\n62% is read as 62.\n"


@pytest.mark.sweep
def test_an_ascii_locale_takes_an_accented_name(tmp_path):
    (tmp_path / "names.txt").write_text("Zoë\n", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    for words in ("quiz names.txt --lessons 5 --out q", "grade q/students --quiz q --out marks"):
        command = [sys.executable, "-m", "blackjack_kit", *words.split()]
        subprocess.run(command, cwd=tmp_path, env=os.environ | ascii_only, check=True)
    (paper,) = os.listdir(os.fsencode(tmp_path / "q/students"))
    assert paper.decode() == "Zoë - quiz.ipynb"
    assert "Zoë" in (tmp_path / "marks/grades.csv").read_text(encoding="utf-8")
