"""Marking the capstone, whose rows only a teacher can mark."""

from dataclasses import replace

import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.build import build
from blackjack_kit.classroom.marking import running
from blackjack_kit.classroom.marking.job import Run
from blackjack_kit.classroom.starting import copy_lessons
from tests.classroom.handing_in import Handed, graded, rows, write
from tests.classroom.test_own_marks import Marks

pytestmark = pytest.mark.slow
NAMES = ["Plan", "Price", "Evidence", "Warning", "Limits", "Code"]
ROWS = [f"task capstone.{n} {name}" for n, name in enumerate(NAMES, 1)]
PLAN, PRICE, EVIDENCE, WARNING, LIMITS, CODE = ROWS
AWAITING = "awaiting your marks"


def work(warning="Ties <b>cost</b> you."):
    return Handed("capstone", "exercises").put("4-written", f"**Our warning:** {warning}")


def typed(student, *marks):
    return {(row, student): {"mark": str(mark)} for row, mark in zip(ROWS, marks, strict=False)}


@pytest.fixture
def unrun(monkeypatch):
    """No mark depends on the run."""
    monkeypatch.setattr(running, "execute", lambda *_: Run(finished=True))


def test_typed_marks_reach_the_grades_the_feedback_and_the_gradebook(tmp_path, unrun):
    files = {"Ana - capstone.ipynb": work(), "Bo - capstone.ipynb": Handed("capstone", "exercises")}
    marks, book = Marks(tmp_path, files), tmp_path / "class.csv"
    book.write_text("Student,Capstone\nAna,\nBo,\n")
    assert marks.scores("--gradebook", book) == {"Ana": "/18", "Bo": "/18"}
    assert {grade["status"] for grade in marks.grades.values()} == {AWAITING}
    sheet = [row for row in rows(marks.sheet) if row["student"] == "Ana"]
    assert [(row["question"], row["kit_mark"], row["out_of"]) for row in sheet] == [
        *((row, "", "3") for row in ROWS),
        ("total capstone", "", "18"),
    ]
    marks.enter(typed("Ana", 3, 2, 1, 2, 0) | {(LIMITS, "Bo"): {"mark": "0"}})
    assert marks.scores()["Ana"] == "/18"
    assert marks.grades["Ana - capstone.ipynb"]["notes"] == "No mark yet for: Code."
    marks.enter({(CODE, "Ana"): {"mark": "2.5", "comment": "Add a seed."}})
    assert marks.scores("--gradebook", book) == {"Ana": "10.5/18", "Bo": "/18"}
    assert [row["Capstone"] for row in rows(marks.out / "gradebook.csv")] == ["10.5", ""]
    page = marks.page("Ana")
    for words in ("10.5 out of 18", "Add a seed.", "<strong>1: Gives averages alone", "&lt;b&gt;"):
        assert words in page


def test_a_total_or_leaving_a_row_out_settles_it_and_a_mark_of_4_is_refused(
    tmp_path, unrun, capsys
):
    marks = Marks(tmp_path, {"Ana.ipynb": work(), "Bo.ipynb": work("Beware.")})
    marks.scores()
    marks.enter(typed("Ana", 4))
    assert "out of 3" in marks.refusal(capsys)
    marks.enter(typed("Ana", 3, 3, 3, 3, 3))
    assert marks.scores("--leave-out", "capstone.6") == {"Ana": "15/15", "Bo": "/15"}
    marks.scores()
    marks.enter({("total capstone", "Bo"): {"mark": "11"}})
    assert marks.scores() == {"Ana": "/18", "Bo": "11/18"}


@pytest.mark.parametrize("as_saved", [dict, Handed.bare], ids=["JupyterLab", "Colab"])
def test_each_row_has_its_own_words_and_code_and_none_of_the_briefs(tmp_path, unrun, as_saved):
    notebook = work().put("simulate", "simulate(mine, seed=2)").put("3-writtena", "It fits.")
    notebook.after("3-written", "A bluff.", kind="markdown")
    notebook.cell("capstone-5")["source"] += "\n\nNobody plays perfectly."
    marks = Marks(tmp_path, {"Ana.ipynb": as_saved(notebook)})
    marks.scores()
    assert [marks.row(row, "Ana")["found"] for row in ROWS[:5]] == [
        "(none found)",
        "(none found)",
        "It fits.\n\nA bluff.",
        "Our warning: Ties <b>cost</b> you.",
        "Nobody plays perfectly.",
    ]
    assert [row for row in ROWS if "seed=2" in marks.row(row, "Ana")["code"]] == [EVIDENCE, CODE]
    assert marks.row(PRICE, "Ana")["code"].startswith("# [As handed out.]\ndef my_rule")


def test_a_pairs_copies_share_marks_until_they_are_given_their_own(tmp_path, unrun):
    blank = Handed("capstone", "exercises")
    files = {"Ana": work(), "Bo": work(), "Cy": work("Beware."), "Di": blank, "Ed": blank}
    marks = Marks(tmp_path, {f"{name}.ipynb": notebook for name, notebook in files.items()})
    marks.scores()
    assert "Also handed in by Ana" in marks.row(PLAN, "Bo")["found"]
    marks.enter(typed("Ana", *[3] * 6) | typed("Di", *[0] * 6))
    marks.enter({(PLAN, "Ana"): {"comment": "A fine plan."}})
    assert marks.scores() == {"Ana": "18/18", "Bo": "18/18", "Cy": "/18", "Di": "0/18", "Ed": "/18"}
    assert "A fine plan." in marks.page("Bo")
    marks.enter({(PRICE, "Ana"): {"mark": "2"}, (CODE, "Bo"): {"mark": "0"}})
    assert [marks.scores()[name] for name in ("Ana", "Bo")] == ["17/18", "14/18"]


@pytest.mark.parametrize("names", ["Ana López and Bo Chen", "Bo Chen & Ana Lopez"])
def test_a_file_with_two_names_counts_for_both(tmp_path, unrun, names):
    files = {f"{names} - capstone.ipynb": work(), "Cy Roe and Zed - capstone.ipynb": work("No.")}
    marks, book = Marks(tmp_path, files), tmp_path / "class.csv"
    book.write_text("Student,Capstone\nAna López,\nBo Chen,\nCy Roe,\n", encoding="utf-8")
    marks.scores()
    marks.enter(typed(names, *[2] * 6) | typed("Cy Roe and Zed", *[1] * 6))
    assert marks.scores("--gradebook", book)["Ana López and Bo Chen"] == "12/18"
    assert [row["Capstone"] for row in rows(marks.out / "gradebook.csv")] == ["12", "12", ""]
    assert "not matched" in marks.grades["Cy Roe and Zed - capstone.ipynb"]["notes"]


def test_a_mark_outlasts_a_rewording_of_its_row_but_not_new_work(tmp_path, unrun, monkeypatch):
    marks = Marks(tmp_path, {"Ana.ipynb": work()})
    marks.scores()
    marks.enter(typed("Ana", *[3] * 6))
    course = Course()
    course.tasks["capstone.1"] = replace(course.tasks["capstone.1"], title="Our plan")
    monkeypatch.setattr("blackjack_kit.cli.Course", lambda _: course)
    assert marks.scores() == {"Ana": "18/18"}
    write(marks.download, {"Ana.ipynb": work("You cannot win.")})
    assert marks.scores() == {"Ana": "/18"}
    assert marks.grades["Ana.ipynb"]["status"] == "flagged"


@pytest.mark.sweep
def test_the_code_row_says_whether_the_notebook_runs_as_it_stands(tmp_path):
    files = {"Ana": Handed("capstone"), "Bo": work().without("imports")}
    marks = Marks(tmp_path, {f"{name}.ipynb": notebook for name, notebook in files.items()})
    assert marks.scores() == {"Ana": "/18", "Bo": "/18"}
    assert "ran from top to bottom" in marks.row(CODE, "Ana")["found"]
    assert "Beat the dealer's 6" in marks.row(WARNING, "Ana")["found"]
    for row in (PRICE, CODE):
        assert "A cell of capstone.2 raised NameError" in marks.row(row, "Bo")["found"]


@pytest.mark.sweep
def test_a_teacher_can_reword_the_rubric(tmp_path):
    (folder,) = copy_lessons(tmp_path, ["capstone"])
    words = (folder / "tasks.py").read_bytes()
    (folder / "tasks.py").write_bytes(words.replace(b"Gives averages alone", b"Has no interval"))
    assert build(tmp_path).faults == []
    for name in ("exercises/capstone.ipynb", "docs/teaching/capstone.md"):
        assert b"Has no interval" in (tmp_path / name).read_bytes()


TASKS = """from blackjack_kit.authoring import number, task
from blackjack_kit.authoring import rubric_row

task("essay.1", "Sum")(lambda: number("", 4))
rubric_row("essay.2", "Reasons", "Gives two", "Gives one")
"""
TEXT = """# Essay

```{code-cell} ipython3
from blackjack_kit import check
```

+++ {"task": "essay.1"}

Add 2 and 2.

```{code-cell} ipython3
### BEGIN SOLUTION
total = 4
### END SOLUTION
```

```{code-cell} ipython3
check("essay.1", total)
```

+++ {"task": "essay.2"}

Why?

+++ {"tags": ["written"]}

Because I counted.
"""


@pytest.mark.sweep
def test_a_teachers_worksheet_can_have_both_checks_and_a_rubric(tmp_path):
    texts = {"tasks.py": TASKS.encode(), "worksheet.md": TEXT.encode()}
    write((course := tmp_path / "course") / "content/essay", texts)
    assert build(course).faults == []
    notebook = Handed("essay", "exercises", course).put("1-answer", "total = 4")
    assert notebook.cell("2-written")["source"] == "**Your answer:** ..."
    marks = Marks(tmp_path, {"Ana.ipynb": notebook})
    assert marks.scores("--course", course) == {"Ana": "/3"}
    marks.enter({("task essay.2 Reasons", "Ana"): {"mark": "1"}})
    assert marks.scores("--course", course) == {"Ana": "2/3"}
    assert "--course" in graded(marks.download, tmp_path / "other")["Ana.ipynb"]["notes"]
    write(course / "content/essay", {"worksheet.md": TEXT.replace("written", "worked").encode()})
    assert "essay.2 needs one prompt, and a cell tagged written" in build(course).faults[0]
