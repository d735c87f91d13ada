"""Marking the one file that holds all of a learner's work."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup

from blackjack_kit import cli, hand_in, store
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.copies import copy_course
from blackjack_kit.classroom.hand_in import as_stored, work_file
from blackjack_kit.classroom.marking.exits import exit_questions
from blackjack_kit.classroom.quiz.papers import Quiz
from blackjack_kit.engine.spreadsheet import csv_bytes
from tests.classroom.handing_in import Handed, as_bytes, graded, rows, write


def work(name="Ana López", exit="Half of 8", sheets=(), saved="2026-03-02T10:00:00Z"):
    lines = [
        {"version": 2, "name": "answer: 5: before you go", "part": "text", "value": exit},
        {"version": 1, "task": "05.a", "state": "right"},
    ]
    progress = {"path": "progress.jsonl", "content": "\n".join(map(json.dumps, lines))}
    files = [as_stored(f"exercises/{n}.ipynb", sheet) for n, sheet in enumerate(sheets)]
    return work_file([*files, progress], name=name, saved=saved)


def begun(lesson="05"):
    return Handed(lesson, "exercises").put("1-answer", Handed(lesson).cell("1-answer")["source"])


def zipped(files):
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return packed.getvalue()


def marks(tmp_path, files, *options):
    found = graded(write(tmp_path / "in", files), tmp_path / "out", *options).values()
    return sorted((row["student"], row["lesson"], row["score"], row["status"]) for row in found)


def table(tmp_path, title):
    page = BeautifulSoup((tmp_path / "out/summary.html").read_bytes(), "html.parser")
    found = page.find("h2", string=title).find_next_sibling()
    return [[cell.text for cell in row(["th", "td"])] for row in found("tr")][1:]


@pytest.mark.parametrize(("cell", "box"), [("mine", "dice: before you go"), ("exit-answer", "fin")])
def test_a_teachers_exit_question_is_known_by_its_name_or_its_cell(tmp_path, cell, box):
    asked = nbformat.v4.new_markdown_cell("Is a six due?")
    answer = nbformat.v4.new_code_cell(f'answer_box("{box}")', id=cell)
    for folder in ("tasks", "lessons"):
        (tmp_path / folder).mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=[asked, answer]), tmp_path / "lessons/dice.ipynb")
    found = exit_questions(Course(tmp_path))[-1]
    assert (found.id, found.words, found.boxes) == ("dice.exit", "Is a six due?", (box,))


def test_every_numbered_lesson_has_an_exit_question():
    lessons = [path.stem for path in Course().notebooks("lessons") if path.stem[0].isdigit()]
    questions = exit_questions(Course())
    assert sorted(question.notebook for question in questions) == lessons
    assert all(len(question.words) > 50 and "#" not in question.words for question in questions)


def test_what_a_released_site_saved_is_marked(tmp_path, released):
    (row,) = graded(released / "fa9aac9/blackjack-work.json", tmp_path / "out").values()
    assert (row["lesson"], row["score"], row["out_of"]) == ("05", "1", "5")
    assert table(tmp_path, "Participation")[0][1] == "14"


def test_it_is_read_however_it_arrives(tmp_path):
    def resaved(name):
        parts = dict(reversed(json.loads(work(name)).items()))
        return json.dumps(parts, indent=4).replace("\n", "\r\n").encode("utf-16")

    files = {
        "Ana López - blackjack work 2026-03-02.json": work(),
        "asdf.txt": resaved("Bo Chen"),
        "homework.zip": zipped({"mine/renamed.dat": work("Cy Diaz")}),
        "dupontdee_123_45678_Dee - blackjack work.json": work("Dee"),
        "Eve Fox_77_assignsubmission_file/work.json": work("Ana López"),
        "Gus - work.ipynb": work("Gus"),
        "Hal/blackjack-course/progress.jsonl": json.loads(work())["files"][0]["content"].encode(),
        "Hal/blackjack-course/lessons/05_ties.ipynb": Handed(folder="lessons"),
    }
    found = [student for student, *rest in marks(tmp_path, files) if rest[2] == "collected"]
    assert found == ["Ana López", "Bo Chen", "Cy Diaz", "Eve Fox", "Gus", "Hal", "dupontdee"]
    notes = {r["student"]: r["notes"] for r in rows(tmp_path / "out/grades.csv") if r["notes"]}
    assert notes == {"Eve Fox": "The name inside the file is Ana López."}
    with ZipFile(tmp_path / "out/feedback-canvas.zip") as archive:
        back = json.loads(archive.read("dupontdee_123_45678_Dee - blackjack work.json"))
    assert "Half of 8" in back["feedback"]
    assert back["files"][0]["content"]["cells"]


def test_only_what_was_begun_is_marked_and_lessons_chooses(tmp_path):
    scribbled = Handed("07", "exercises").after("1-check", "1 + 1")
    files = {
        "a.json": work(sheets=[begun("04"), begun(), Handed("06", "exercises"), scribbled]),
        "b.json": work("Bo", "", [Handed("06", "exercises")]),
    }
    five = [("Ana López", "05", "1", "marked"), ("Ana López", "05-exit", "", "collected")]
    five.append(("Bo", "", "", "nothing submitted"))
    assert marks(tmp_path, files) == [("Ana López", "04", "1", "marked"), *five]
    files["Cy.ipynb"] = begun("04")
    assert marks(tmp_path, files, "--lessons", "5") == [*five, ("Cy", "", "", "another lesson")]
    missing = [["Bo", "not handed in"], ["Cy", "not handed in"]]
    assert table(tmp_path, "Everyone's marks") == [["Ana López", "1 of 5"], *missing]
    ana, _, cy = table(tmp_path, "Participation")
    assert (ana[1], ana[2][:4], cy[1]) == ("05", "1 of", "no record handed in")


def test_exit_answers_count_once_the_teacher_marks_them(tmp_path):
    files = {"a.json": work(sheets=[begun()]), "b.json": work("Bo", "=4")}
    roster = write(tmp_path, {"class.csv": "Student\nAna López\nBo\nCy\n".encode()}) / "class.csv"
    marks(tmp_path, files, "--gradebook", roster)
    assert len(rows(tmp_path / "out/gradebook.csv")[0]) == 2
    sheet = rows(path := tmp_path / "out/your-marks.csv")
    ana, _ = (row for row in sheet if row["question"] == "written 05.exit")
    ana |= {"mark": "2", "out_of": "3", "comment": "Say why."}
    path.write_bytes(csv_bytes(list(sheet[0]), (row.values() for row in sheet)))
    assert marks(tmp_path, files, "--gradebook", roster) == [
        ("Ana López", "05", "1", "marked"),
        ("Ana López", "05-exit", "2", "marked"),
        ("Bo", "05-exit", "", "flagged"),
    ]
    assert rows(tmp_path / "out/grades.csv")[1]["out_of"] == "3"
    filled = rows(tmp_path / "out/gradebook.csv")
    assert [row["Exit question 5"] for row in filled] == ["2", "", ""]
    assert table(tmp_path, "Everyone's marks")[2] == ["Cy", "not handed in", "not handed in"]
    page = (tmp_path / "out/feedback/002_Ana_López.html").read_text("utf-8")
    assert "2 out of 3" in page
    assert "Say why." in page


def test_the_file_saved_later_counts_and_namesakes_are_not_merged_in_silence(tmp_path):
    files = {
        "ana_123_45678_a.json": work(exit="first"),
        "ana_123_45679_a.json": work(exit="second"),
        "Sam - blackjack work 2026-03-01.json": work("Sam", "", [begun()], "2026-03-01"),
        "Sam - blackjack work 2026-03-02.json": work("Sam", "", [Handed()]),
    }
    statuses = [status for *_, status in marks(tmp_path, files)]
    assert statuses == ["flagged", "replaced", "collected", "replaced"]
    assert "second" in [row["found"] for row in rows(tmp_path / "out/your-marks.csv")]


def test_a_bad_file_costs_nobody_else_and_writes_nowhere(tmp_path):
    paths = ["../up.ipynb", str(tmp_path / "up.ipynb"), "a\\..\\up.ipynb", "a/" * 200 + "up.ipynb"]
    broken = [work_file([as_stored(path, begun())]) for path in paths]
    broken += [work()[:-20], b"", b'{"blackjack_kit_work": 3}', work_file([1])]
    large = [work_file([as_stored(f"{n}.ipynb", {}) for n in range(101)]), work("x" * 20_000_000)]
    files = {
        f"blackjack work {n:02}.json": each for n, each in enumerate([*broken, *large, work()])
    }
    found = graded(write(tmp_path / "in", files), tmp_path / "out").values()
    wanted = ["broken notebook"] * len(broken) + ["too large"] * len(large) + ["collected"]
    assert [row["status"] for row in found] == wanted
    assert not list(tmp_path.rglob("up.ipynb"))
    assert all(row["score"] == "" for row in found)
    assert "Upgrade yours" in list(found)[6]["notes"]


def test_a_student_whose_file_is_damaged_is_not_said_to_have_done_nothing(tmp_path):
    cut = work("Bo")[:-20]
    marks(tmp_path, {"a.json": work(sheets=[begun()]), "Bo - blackjack work.json": cut})
    assert table(tmp_path, "Everyone's marks")[1] == ["Bo", "broken notebook"]
    assert table(tmp_path, "Participation")[1] == ["Bo", "broken notebook"]
    assert "from: Bo (broken notebook)." in (tmp_path / "out/summary.html").read_text("utf-8")


def test_the_exit_answer_is_the_one_in_the_box_after_two_computers_work_is_joined(tmp_path):
    box = {"version": 2, "name": "answer: 5: before you go", "part": "text"}
    first = box | {"value": "Eight", "id": "a", "after": "", "number": 1}
    corrected = box | {"value": "Four", "id": "b", "after": "a", "number": 2}
    joined = "\n".join(map(json.dumps, [first, corrected, first]))
    marks(tmp_path, {"Ana.json": work_file([{"path": "progress.jsonl", "content": joined}])})
    assert [row["found"] for row in rows(tmp_path / "out/your-marks.csv")] == ["Four"]


def test_only_what_changed_between_two_files_needs_a_look(tmp_path):
    files = {"ana_123_45678_a.json": work(), "ana_123_45679_a.json": work()}
    files |= {"bo_124_45680_b.json": work("Bo"), "bo_124_45681_b.json": work("Bo", "Four")}
    marks(tmp_path, files)
    ((student, news),) = table(tmp_path, "Files to look at")
    assert (student, news.partition("_")[0]) == ("bo", "collected. It replaces bo")


def test_two_copies_of_a_worksheet_in_one_file_are_flagged(tmp_path):
    copies = [as_stored("05_ties.ipynb", Handed()), as_stored("exercises/05_ties.ipynb", begun())]
    marks(tmp_path, {"ana_123_45678_a.json": work_file(copies)})
    ((_, news),) = table(tmp_path, "Files to look at")
    assert news.startswith("flagged")
    assert "holds two copies" in news


def test_a_quiz_is_marked_without_the_worksheets_and_older_papers_beside_it(tmp_path):
    roster = write(tmp_path, {"class.txt": "Ana López".encode()}) / "class.txt"
    sheets = [begun()]
    for quiz in (tmp_path / "old", tmp_path / "new"):
        assert cli.main(["quiz", str(roster), "--lessons", "5", "--out", str(quiz)]) == 0
        paper = next(quiz.glob("students/*")).read_text("utf-8")
        answer = Quiz.read(quiz).papers[0].questions[0].answer
        sheets.append(json.loads(paper.replace("answer_1 = ...", f"answer_1 = {answer}")))
    found = marks(tmp_path, {"a.json": work(sheets=sheets)}, "--quiz", quiz)
    assert found == [("Ana López", "quiz", "1", "marked")]


def test_a_notebook_inside_has_its_helpers_and_is_confined(tmp_path):
    outside = tmp_path / "outside.txt"
    sheet = begun().put("1-answer", "from mine import *")
    sheet.after("5-check", f"open({str(outside)!r}, 'w')")
    helper = "from blackjack_kit import *\n" + Handed().cell("1-answer")["source"]
    files = [
        as_stored("exercises/05.ipynb", sheet),
        {"path": "exercises/mine.py", "content": helper},
    ]
    (row,) = graded(write(tmp_path / "in", {"Ana": work_file(files)}), tmp_path / "out").values()
    assert row["so_far"] == "1"
    assert "refused" in row["notes"]
    assert not outside.exists()


def test_a_lesson_by_itself_gives_its_exit_answer_or_says_where_that_is(tmp_path):
    shown = Handed(folder="lessons")
    shown.cell("exit-answer")["outputs"] = [{"data": {"text/html": "<p>Your answer: 4 &lt; 8</p>"}}]
    files = {
        "Ana.ipynb": Handed(folder="lessons").after("exit-answer", "Four", kind="markdown"),
        "Bo.ipynb": shown,
        "Cy.ipynb": Handed(folder="lessons"),
    }
    assert [status for *_, status in marks(tmp_path, files)] == ["collected", "collected", "lesson"]
    found = [row["found"] for row in rows(tmp_path / "out/your-marks.csv")]
    assert found == ["Four", "[As the notebook last showed it:]\n4 < 8"]


def test_a_lesson_of_two_periods_says_which_exit_question_each_answer_is_to(tmp_path):
    (question,) = (each for each in exit_questions(Course()) if each.lesson == "04")
    assert re.fullmatch(r"\(1\) You bet 1 chip.*\n\n\(2\) .*A friend.*", question.words)
    typed = Handed("04", "lessons").after("first-exit-box", "A sixth", kind="markdown")
    box = {"version": 2, "name": "answer: 4: before you go", "part": "text", "value": "Twenty"}
    progress = {"path": "progress.jsonl", "content": json.dumps(box)}
    files = {
        "Ana.ipynb": typed.after("exit-answer", "Twenty", kind="markdown"),
        "Bo.json": work_file([progress], name="Bo", saved="2026-03-02T10:00:00Z"),
    }
    marks(tmp_path, files)
    found = [row["found"] for row in rows(tmp_path / "out/your-marks.csv")]
    assert found == ["(1) A sixth\n\n(2) Twenty", "(2) Twenty"]


def test_one_stray_worksheet_does_not_lead_the_advice(tmp_path):
    files = {"Ana.ipynb": Handed(), "Bo.ipynb": begun(), "Cy.ipynb": begun("08")}
    marks(tmp_path, files)
    assert {row[0][:2] for row in table(tmp_path, "What to reteach")} == {"05"}
    assert [row[0] for row in table(tmp_path, "Who needs help")] == ["Bo"]
    assert table(tmp_path, "Everyone's marks") == [
        ["Ana", "5 of 5", ""],
        ["Bo", "1 of 5", ""],
        ["Cy", "not handed in", "1 of 4"],
    ]


def test_a_lesson_that_does_not_exist_is_refused_before_marking(tmp_path, capsys):
    assert cli.main(["grade", str(tmp_path / "in"), "--out", "out", "--lessons", "55"]) == 1
    assert "There is no lesson" in capsys.readouterr().err


def test_hand_in_makes_the_same_file_without_the_button(tmp_path, monkeypatch):
    copy_course(home := tmp_path / "course")
    write(home, {"exercises/05_ties.ipynb": begun(), "diary.ipynb": begun().bare()})
    write(home, {"solutions/05_ties.ipynb": Handed(), "Bo/exercises/05_ties.ipynb": Handed()})
    monkeypatch.chdir(home / "lessons")
    monkeypatch.delenv(store.ELSEWHERE, raising=False)
    store.Memory("5: before you go", "answer").keep("text", "Four")
    with pytest.raises(ValueError, match="Give your name"):
        hand_in()
    with pytest.raises(ValueError, match="your name"):
        hand_in(" ")
    hand_in("/." + "李" * 78)
    assert list(home.glob("李" * 50 + " - *.json"))
    hand_in("Ana/López")
    hand_in()
    (file,) = home.glob("AnaLópez - blackjack work *.json")
    paths = [part["path"] for part in json.loads(file.read_bytes())["files"]]
    assert paths == ["exercises/05_ties.ipynb", "progress.jsonl"]
    found = graded(file, tmp_path / "out").values()
    assert [(row["student"], row["lesson"]) for row in found] == [
        ("Ana/López", "05"),
        ("Ana/López", "05-exit"),
    ]
