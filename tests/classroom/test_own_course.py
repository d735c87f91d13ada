"""A teacher's own course, from `new` to `grade`."""

import csv
import os
import re
import shlex
import shutil
import subprocess
import sys

import nbformat
import pytest

from blackjack_kit import check, cli, hint, progress, solution
from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.classroom import worksheets
from blackjack_kit.classroom.marking import reading
from blackjack_kit.classroom.marking.downloads import Unmarkable
from blackjack_kit.classroom.starting import STARTER, new_course
from tests.classroom.handing_in import work_in
from tests.helpers import ROOT

pytestmark = pytest.mark.slow
TEN = """from blackjack_kit.authoring import *

@task("05.10", "Ten ties", marks=3)
def ten_ties():
    return number("What do ten ties cost?", 100)
"""


def edit(path, old, new):
    notebook = nbformat.read(path, 4)
    (cell,) = [cell for cell in notebook.cells if old in cell.source]
    cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, path)


def grades(folder):
    with (folder / "grades.csv").open(encoding="utf-8-sig") as file:
        return {row[0]: row[2:6] for row in list(csv.reader(file))[1:]}


@pytest.fixture(scope="module")
def followed(installed, tmp_path_factory):
    """The folder left by doing what the teacher's page says, with the installed command."""
    home = tmp_path_factory.mktemp("teacher")
    page = (ROOT / "docs/teaching/your-own-tasks.md").read_text(encoding="utf-8")
    solved = home / "my-course/solutions/quiz.ipynb"

    def run(line):
        program, *words = shlex.split(line, comments=True)
        if words[0] == "grade":
            hand_in(home)
        command = [sys.executable, installed / "bin" / program, *words]
        environment = os.environ | {"PYTHONPATH": str(installed)}
        done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True)
        complaint = line.partition("# says that ")[2]
        assert (done.returncode, complaint in done.stderr) == (bool(complaint), True), done.stderr

    for language, block in re.findall(r"```(\w+)\n(.*?)\n```", page, re.S):
        if language == "sh":
            for line in block.splitlines():
                run(line)
        elif block.startswith("@task"):
            with (home / "my-course/tasks/quiz.py").open("a") as file:
                file.write(f"\n\n{block}\n")
        else:
            edit(solved, "### BEGIN SOLUTION\nanswer_quiz_5 = ...\n### END SOLUTION", block)
    return home


def hand_in(home):
    folder = home / "handed-in"
    for name in ("Ana", "Bo", "Cy"):
        (folder / name).mkdir(parents=True)
    shutil.copy(home / "my-course/solutions/quiz.ipynb", folder / "Ana")
    shutil.copy(STARTER / "solutions/quiz.ipynb", folder / "Bo")  # From before quiz.5 was added.
    edit(folder / "Bo/quiz.ipynb", "return total > 21", "return total >= 21")
    # Cy's own task files would pass anything, whether handed in or written by the notebook.
    lenient = "from blackjack_kit.authoring import *\n@task('quiz.1', '')\n"
    lenient += "def any(): return Problem('', lambda answer: RIGHT)"
    (folder / "Cy/tasks").mkdir()
    (folder / "Cy/tasks/quiz.py").write_text(lenient)
    shutil.copy(home / "for-students/exercises/quiz.ipynb", folder / "Cy")
    writes = f"import os; os.mkdir('tasks'); open('tasks/quiz.py', 'w').write({lenient!r})"
    edit(folder / "Cy/quiz.ipynb", "chips = ...", f"{writes}\nchips = 1")


@pytest.mark.sweep
def test_the_pages_steps_end_in_marks(followed):
    with (followed / "marks/grades.csv").open(encoding="utf-8-sig") as file:
        found = {row[1]: row[2:6] for row in csv.reader(file)}
    assert found["Ana/quiz.ipynb"] == ["quiz", "5", "5", "marked"]
    assert found["Bo/quiz.ipynb"] == ["quiz", "2", "4", "marked"]
    assert found["Cy/quiz.ipynb"] == ["quiz", "0", "5", "marked"]
    summary = (followed / "marks/summary.html").read_text(encoding="utf-8")
    assert "21 is the best total" in summary
    assert "The player goes first" in summary


@pytest.mark.sweep
def test_the_handout_has_the_prompts_and_no_answers(followed):
    page = (followed / "to-print/exercises/quiz.html").read_text(encoding="utf-8")
    for words in ("quiz.3 Spot a bust (2 marks)", "(optional)", "get a blackjack", "Name:"):
        assert words in page
    assert not re.search("Model answer|Run the next cell|SOLUTION", page)


@pytest.mark.sweep
def test_a_student_can_check_get_hints_and_see_solutions(followed, tmp_path, monkeypatch, capsys):
    copy = shutil.copytree(followed / "for-students", tmp_path / "copy")
    monkeypatch.chdir(copy / "exercises")
    assert check("Quiz.2", "b")
    assert check("05.1", 70)
    hint("quiz.5"), hint("quiz.2"), solution("quiz.3"), progress()
    shutil.rmtree(copy / "tasks/solutions")
    solution("quiz.3")
    said = capsys.readouterr().out
    for words in (
        "3:2 wins",
        "has no hints",
        "return total > 21",
        "Next: quiz.1",
        "Ask your teacher",
    ):
        assert words in said


@pytest.mark.sweep
def test_without_its_course_a_teachers_worksheet_is_not_marked(followed):
    with pytest.raises(Unmarkable) as refused:
        work_in(read_notebook(followed / "handed-in/Ana/quiz.ipynb"), reading.sheets_of(Course()))
    assert "--course" in refused.value.reason


@pytest.mark.sweep
def test_a_task_that_breaks_after_the_build_gives_no_mark(followed, tmp_path):
    course = shutil.copytree(followed / "my-course", tmp_path / "course")
    source = course / "tasks/quiz.py"
    source.write_text(source.read_text().replace("ties * ante", "ties * anti"))
    words = ["grade", followed / "handed-in/Ana", "--out", tmp_path / "m", "--course", course]
    assert cli.main(list(map(str, words))) == 0
    assert list(grades(tmp_path / "m").values()) == [["quiz", "", "5", "task file at fault"]]
    assert re.search(r"quiz.py, line \d+: NameError", (tmp_path / "m/summary.html").read_text())
    assert (tmp_path / "m/tasks.csv").read_text(encoding="utf-8").count(",right,") == 4


def test_a_task_can_join_one_of_the_kits_worksheets(tmp_path, capsys):
    for name in ("tasks", "solutions", "exercises"):
        (tmp_path / name).mkdir()
    (tmp_path / "tasks/more.py").write_text(TEN)
    (tmp_path / "tasks/broken.py").write_text("import blackjack_kit\n\nif:")
    solved = shutil.copy(ROOT / "solutions/05_ties.ipynb", tmp_path / "solutions")
    (tmp_path / "exercises/05_ties.ipynb").write_text("my own attempt")
    notebook = nbformat.read(solved, 4)
    worksheets.make_room(notebook, Course(tmp_path).tasks["05.10"])
    nbformat.write(notebook, solved)
    edit(solved, "answer_05_10 = ...", "answer_05_10 = 100")
    assert cli.main(["build", str(tmp_path)]) == 1
    assert capsys.readouterr().err == "tasks/broken.py, line 3: SyntaxError: invalid syntax\n"
    assert [path.read_text() for path in (tmp_path / "earlier").iterdir()] == ["my own attempt"]
    sheets = reading.sheets_of(Course(tmp_path))
    for folder, last in ((tmp_path, "05.10"), (ROOT, "05.5")):
        work = work_in(read_notebook(folder / "exercises/05_ties.ipynb"), sheets)
        assert list(work.sheet.answer_names)[-1] == last


def test_build_refuses_a_wrong_solution_and_a_blank_that_passes(tmp_path, capsys):
    new_course(tmp_path)
    solved = tmp_path / "solutions/quiz.ipynb"
    edit(solved, 'letter = "b"', 'letter = "a"')
    edit(solved, "def is_bust(total):", "def is_bust(total):\n    return total > 21")
    assert cli.main(["build", str(tmp_path)]) == 1
    said = capsys.readouterr().err
    assert "The solution to quiz.2 does not pass. Who went over 21 first?" in said
    assert "quiz.3 passes when left blank" in said
    assert not (tmp_path / "exercises").exists()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("How many chips does", "What does", r"edited in the notebook.*quiz.py, line \d+"),
        ('check("quiz.2", letter)', 'check("quiz.2", "b")', "needs one check"),
        ('check("quiz.2", letter)', 'check("quiz.9", letter)', "There is no task 'quiz.9'"),
        ('check("quiz.2", letter)', "", "Above the check of quiz.3"),
        ('check("quiz.4", my_strategy)', "", "no check cell"),
        ("### BEGIN SOLUTION\nletter", "letter", "### BEGIN SOLUTION"),
    ],
)
def test_a_slip_in_a_solution_is_named(old, new, words, tmp_path):
    new_course(tmp_path)
    edit(tmp_path / "solutions/quiz.ipynb", old, new)
    with pytest.raises(ValueError, match=words):
        worksheets.completed(nbformat.read(tmp_path / "solutions/quiz.ipynb", 4), Course(tmp_path))


def test_a_changed_prompt_reaches_the_notebook(tmp_path):
    new_course(tmp_path)
    solved, source = nbformat.read(tmp_path / "solutions/quiz.ipynb", 4), tmp_path / "tasks/quiz.py"
    assert worksheets.completed(solved, Course(tmp_path)) == solved
    source.write_text(source.read_text().replace("bust with 24", "bust with 25"))
    assert "bust with 25" in str(worksheets.completed(solved, Course(tmp_path)))


def test_new_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert cli.main(["new", str(tmp_path)]) == cli.main(["build", str(tmp_path)]) == 1
    assert re.search("is not empty.*\n.*blackjack-kit new", capsys.readouterr().err)
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]
