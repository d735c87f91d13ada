"""A teacher changes lesson 5, and everything follows."""

import csv
import shutil

import nbformat
import pytest
from bs4 import BeautifulSoup

from blackjack_kit import check, cli, explore, hint, solution
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.build import build
from blackjack_kit.classroom.copies import copy_course
from blackjack_kit.classroom.starting import copy_lessons
from tests.classroom.test_own_course import edit
from tests.classroom.test_texts import code, prose
from tests.helpers import ROOT, sources

pytestmark = pytest.mark.slow
CHANGES = {
    "lesson.md": [
        ("Draw a bar for each of the", "Draw one bar for each of the"),
        ("never gets that step back.", "never gets that step back.\n\nC'est {{ ties }} fois."),
        ("3. **Deal**, **Hit**. Is that a tie?", "3. **Deal**, **Hit**. Une égalité ?"),
    ],
    "worksheet.md": [("In one evening you tie", "Un soir, tu fais égalité")],
    "guide.md": [("Set 05.1 to 05.4 as homework", "Set nothing")],
    "tasks.py": [
        ("What does one tie pay", "Que paie une égalité"),
        ("That is in antes", "En mises"),
    ],
}


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def run(*words):
    return cli.main(list(map(str, words)))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = tmp_path_factory.mktemp("teacher") / "my course"
    assert run("new", course, "--from", "5") == 0
    for name, changes in CHANGES.items():
        for old, new in changes:
            change(course / "content/lesson_05" / name, old, new)
    worksheet = course / "content/lesson_05/worksheet.md"
    text = worksheet.read_text(encoding="utf-8")
    last_task = text[text.index('+++ {"task": "05.5"') : text.index('+++ {"id": "more-practice"')]
    change(worksheet, last_task, "")
    assert run("build", course) == 0
    return course


@pytest.fixture
def own(built, tmp_path):
    return shutil.copytree(built, tmp_path / "own")


def test_the_notebook_and_the_guide_follow_and_no_cell_has_a_new_id(built):
    mine, kits = (nbformat.read(home / "lessons/05_ties.ipynb", 4) for home in (built, ROOT))
    pairs = list(zip(mine.cells, kits.cells, strict=True))
    assert [(a.id, b.id) for a, b in pairs if a.id != b.id] == []
    assert [a.id for a, b in pairs if a.source != b.source] == ["cell-05", "bars-prompt"]
    assert "Une égalité ?" in str([cell.metadata for cell in mine.cells])
    assert "Set nothing" in (built / "docs/teaching/05.md").read_text(encoding="utf-8")


def test_the_handout_keeps_its_data_and_an_added_paragraph_goes_with_its_answer(built, tmp_path):
    assert run("handouts", tmp_path, "--course", built, "--lessons", "5") == 0
    lesson, worksheet = (
        BeautifulSoup((tmp_path / kind / "05_ties.html").read_bytes(), "html.parser")
        for kind in ("lessons", "exercises")
    )
    assert len(list(tmp_path.rglob("*.html"))) == 2
    assert "C'est 8.7 fois." in lesson.select_one(".bj-answers").extract().get_text()
    assert not any(words in lesson.get_text() for words in ("Shift+Enter", "C'est", "égalité"))
    assert len(lesson.select(".bj-data span")) > 50
    assert "Un soir" in worksheet.get_text()
    assert "05.5" not in worksheet.get_text()


def test_students_get_it_as_built_with_its_hints_and_feedback(own, tmp_path, monkeypatch, capsys):
    copy_course(own)  # As `start` does.
    edit(own / "lessons/05_ties.ipynb", "ties_in_100 = ...", "ties_in_100 = 31337")
    edit(own / "exercises/05_ties.ipynb", "gap = ...", "gap = 31337")
    out = tmp_path / "out"
    assert run("copy", out, "--course", own) == 0
    assert capsys.readouterr().err == ""
    edit(own / "lessons/05_ties.ipynb", "small print", "= 31337")
    assert run("copy", out, "--course", own) == 0
    assert "lessons/05_ties.ipynb has been edited" in capsys.readouterr().err
    copy_course(out)  # As a student's `start` does.
    assert [path for path in out.rglob("*.*") if b"= 31337" in path.read_bytes()] == []
    assert list(out.rglob("*.md")) == []
    assert "Draw one bar" in "".join(sources(out / "lessons/05_ties.ipynb", "markdown"))
    monkeypatch.chdir(out / "exercises")
    check("05.1", 7), solution("05.c")
    for _ in range(3):  # Hints go round, from wherever another test left them.
        hint("05.1")
    said = capsys.readouterr().out
    assert all(words in said for words in ("En mises", "Que paie", 'print("Rounds played:"'))


def test_work_on_the_kits_worksheet_and_on_the_teachers_is_marked_alike(built, tmp_path):
    (tmp_path / "in").mkdir()
    for name, home in (("Before", ROOT), ("After", built)):
        path = shutil.copy(home / "exercises/05_ties.ipynb", tmp_path / f"in/{name}.ipynb")
        edit(path, "gap = ...", "gap = 140")
        edit(path, "choice = ...", 'choice = "c"')
    assert run("grade", tmp_path / "in", "--out", tmp_path / "marks", "--course", built) == 0
    with (tmp_path / "marks/grades.csv").open(encoding="utf-8-sig") as file:
        marks = {row[0]: row[3:6] for row in list(csv.reader(file))[1:]}
    assert marks == {"Before": ["1", "5", "marked"], "After": ["1", "4", "marked"]}


@pytest.mark.sweep
def test_a_new_answer_needs_a_new_revision_and_then_reaches_an_earlier_copy(own, tmp_path):
    copy_course(out := tmp_path / "out", course=Course(own))
    folder = own / "content/lesson_05"
    (folder / "lesson.md").unlink()
    (own / "docs/teaching/05.md").write_text("My notes")
    change(folder / "tasks.py", "EVENING_TIES = 7", "EVENING_TIES = 8")
    change(folder / "worksheet.md", "7 * 10", "8 * 10")
    with pytest.raises(ValueError, match="lesson_05 has changed since it was last built"):
        copy_course(out, course=Course(own))
    (fault,) = build(own).faults
    assert "worksheet.md, line" in fault
    assert "no longer 70. Give its @task revision=2, at lesson_05/tasks.py, line" in fault
    change(folder / "tasks.py", '"Seven ties",', '"Eight ties", revision=2,')
    assert build(own).faults == []
    assert [path.read_text() for path in own.glob("earlier/*.md")] == ["My notes"]
    copy_course(out, course=Course(own))
    assert 'check("05.1", gap, revision=2)' in sources(out / "exercises/05_ties.ipynb", "code")
    assert Course(out).task("05.1").judge(80).state == "right"
    assert (out / "lessons/05_ties.ipynb").read_bytes() == (
        ROOT / "lessons/05_ties.ipynb"
    ).read_bytes()


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        (
            code("play()", ":id: game\n"),
            "the cell game shows an interactive, and paper has nothing",
        ),
        (code("1 / 0"), "this cell raised ZeroDivisionError"),
        (code("1 / 0", ":tags: [projector-only]\n"), "this cell raised ZeroDivisionError"),
        (
            code('### BEGIN SOLUTION\nn = 12.7\n### END SOLUTION\ncheck("05.b", n)'),
            "The solution to 05.b does not pass",
        ),
    ],
)
def test_a_lesson_that_does_not_work_is_not_written(cell, words, tmp_path):
    (path := tmp_path / "content/mine/lesson.md").parent.mkdir(parents=True)
    path.write_text(f"# Mine\n{code('from blackjack_kit import *')}{cell}")
    (fault,) = build(tmp_path).faults
    assert fault.startswith("mine/lesson.md, line ")
    assert words in fault
    assert list(tmp_path.rglob("*.ipynb")) == []


def test_a_lesson_from_nothing_has_slides_and_paper_and_keeps_a_notebook_of_its_name(tmp_path):
    (path := tmp_path / "content/mine/lesson.md").parent.mkdir(parents=True)
    game = code("from blackjack_kit import play\nplay()") + prose("Use real cards.", "paper-only")
    path.write_text(f"# Mine\n{game}")
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons/mine.ipynb").write_text("An older one")
    assert build(tmp_path).faults == []
    assert [old.read_text() for old in tmp_path.glob("earlier/*")] == ["An older one"]
    assert nbformat.read(tmp_path / "lessons/mine.ipynb", 4).cells[0].metadata.tags == [
        "lesson-step"
    ]
    assert run("handouts", tmp_path / "paper", "--course", tmp_path, "--lessons", "mine") == 0
    page = (tmp_path / "paper/lessons/mine.html").read_text(encoding="utf-8")
    assert ("Use real cards." in page, "play()" in page) == (True, False)


@pytest.mark.parametrize(
    ("lessons", "words"), [("5", "is there already"), ("55", "There is no lesson '55'"), ("", "''")]
)
def test_new_overwrites_nothing_and_names_a_lesson_that_is_not_there(own, lessons, words, capsys):
    assert run("new", own, "--from", f"6,{lessons}" if lessons else "") == 1
    assert words in capsys.readouterr().err
    assert [path.name for path in (own / "content").iterdir()] == ["lesson_05"]


def test_an_interactive_asks_the_teachers_judge_or_else_the_kits(course):
    (course / "content").mkdir()
    copy_lessons(course, ["14"])
    turns = course / "content/lesson_14/turns.py"
    lenient = '@task("14.b", "")\ndef anything(): return Problem("", lambda _: RIGHT)'
    turns.write_text(f"from blackjack_kit.authoring import *\n{lenient}")
    assert explore.yours_or_ours("14.b", len) is len
    turns.unlink()
    assert explore.yours_or_ours("14.b", len) is not len


def test_moving_a_lesson_away_brings_back_the_kits_and_keeps_any_work(own, tmp_path):
    edit(own / "exercises/05_ties.ipynb", "gap = ...", "gap = 31337")
    (own / "content/lesson_05").rename(tmp_path / "away")
    with pytest.raises(ValueError, match="lesson_05 has changed"):
        copy_course(tmp_path / "out", course=Course(own))
    assert build(own).faults == []
    assert [b"31337" in path.read_bytes() for path in own.glob("earlier/*")] == [True]
    copy_course(tmp_path / "out", course=Course(own))
    for name in ("lessons/05_ties.ipynb", "exercises/05_ties.ipynb"):
        assert (tmp_path / "out" / name).read_bytes() == (ROOT / name).read_bytes()
