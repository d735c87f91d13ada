"""Folders that `grade` really wrote, today and in each release."""

import json
import shutil
from pathlib import Path

import pytest

from blackjack_kit import cli
from blackjack_kit.classroom.hand_in import as_stored, work_file
from blackjack_kit.classroom.quiz.papers import Quiz
from blackjack_kit.engine.spreadsheet import csv_bytes
from tests.classroom.handing_in import Handed, graded, rows, write
from tests.term.marks_folders import NAMES, section, term

ANA, BO, CY, DI, ED = NAMES
WEEKS = ["week1", "week2", "week3", "quiz1"]
THEIR_TERM = {
    ANA: ["6.5", "5", "4", "4", "19.5", "22"],
    BO: ["4", "4", "4", "4", "16", "20"],
    CY: ["5", "4", "3", "4", "16", "22"],
    DI: ["6", "5", "4", "4", "19", "22"],
    ED: ["5", "missing", "kernel died", "4", "9", "13"],
}


@pytest.fixture
def old_term(released):
    shutil.copytree(released / "fa9aac9-term", ".", dirs_exist_ok=True)


def edit(name, where, **typed):
    table = rows(Path(name))
    found = [row for row in table if where.items() <= row.items()]
    assert found
    for row in found:
        row.update(typed)
    Path(name).write_bytes(csv_bytes(list(table[0]), [row.values() for row in table]))


def resave(path):
    """As Excel does where a decimal has a comma."""
    table = rows(path)
    for row in table:
        for name in row.keys() & {"lesson", "score", "so_far", "mark"}:
            row[name] = row[name].replace(".", ",").replace("05", "5")
    content = csv_bytes(list(table[0]), [row.values() for row in table], ";")
    path.write_bytes(content.decode("utf-8-sig").encode("cp1252", errors="replace"))


def test_a_term_that_a_released_kit_marked(old_term):
    assert term(*WEEKS, "--gradebook", "class.csv") == THEIR_TERM
    assert "4 of 5 1 of 7 in week1" in section("Marks")
    assert "Cy Roe Per chip, per round or per 100 , in 05.3 and 08.1" in section(
        "Mistakes that recur"
    )
    alike = section("Work that is alike")
    assert "Ana López and Di Okafor : 3 answers alike, and identical files for 05, 06 and" in alike
    assert CY not in alike
    assert "07_insurance" in section("Files that are in nobody's total")
    assert list(rows(Path("term/gradebook.csv"))[4].values()) == [ED, "5", "", "", "4"]


@pytest.mark.parametrize("release", ["8132935", "fa9aac9"])
def test_each_releases_marks_add_up(released, release):
    grades = [row for row in rows(released / release / "marks/grades.csv") if row["score"]]
    totals = [float(row[-2] or 0) for row in term(released / release / "marks").values()]
    assert sum(totals) == sum(float(row["score"]) for row in grades) > 0


def test_old_sheets_that_excel_has_saved_give_the_same_term(old_term):
    for path in Path().glob("*/*.csv"):
        resave(path)
    assert term(*WEEKS) == THEIR_TERM


def test_an_old_quiz_that_was_marked_twice_counts_once(old_term):
    shutil.copytree("quiz1", "first-try")
    lines = Path("quiz1/grades.csv").read_bytes().splitlines(keepends=True)
    Path("first-try/grades.csv").write_bytes(b"".join(lines[:-1]))
    assert term(*WEEKS[:3], "first-try", "quiz1") == THEIR_TERM


def test_a_mark_typed_in_an_old_folder_is_not_passed_over(old_term):
    edit("week1/your-marks.csv", {"question": "written 05.4", "student": CY}, mark="2")
    assert term(*WEEKS) == THEIR_TERM | {CY: ["your marks not applied", "4", "3", "4", "11", "15"]}


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda: edit("week1/grades.csv", {"student": ANA}, file="Ana L?pez"), "Ana L?pez"),
        (lambda: Path("week1/grades.csv").write_text("student,file\n"), "has lost its column"),
        (lambda: Path("week1/tasks.csv").unlink(), "tasks.csv"),
    ],
)
def test_a_damaged_old_folder_is_refused(old_term, damage, said, capsys):
    damage()
    assert cli.main(["term", *WEEKS, "--out", "term"]) == 1
    assert said in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.sweep
def test_from_notebooks_to_a_term(capsys):
    def sheet(lesson, task, code, written=""):
        found = Handed(lesson, "exercises").put(f"{task}-answer", code)
        return found.put("4-written", written) if written else found

    copied = sheet("05", 1, "gap = 70", "becuase the deeler cant stop on 12")
    slips = sheet("05", 3, "cost = 8.7"), sheet("08", 1, "cost = 1.36")
    week1 = {ANA: copied, DI: copied, BO: sheet("05", 1, "gap = 7"), CY: slips[0]}
    answer = {"version": 2, "name": "answer: 5: before you go", "part": "text", "value": "Half"}
    saved = [as_stored(f"exercises/{n}.ipynb", each) for n, each in enumerate(slips)]
    saved.append({"path": "progress.jsonl", "content": json.dumps(answer)})
    week2 = {
        "work.json": work_file(saved, name=CY),
        f"{BO} - 05_ties.ipynb": sheet("05", 1, "gap = 70"),
        f"{ANA} - 08_three_rules.ipynb": sheet("08", 1, "cost = 0.0136"),
    }
    graded(write(Path("in1"), {f"{name}.ipynb": each for name, each in week1.items()}), Path("w1"))
    graded(write(Path("in2"), week2), Path("w2"))
    Path("class.csv").write_text("\n".join(NAMES), encoding="utf-8")
    assert cli.main(["quiz", "class.csv", "--lessons", "5", "--out", "q"]) == 0
    right = Quiz.read(Path("q")).papers[0].questions[0].answer
    paper = Handed("Ana", "students", Path("q")).put("1-answer", f"answer_1 = {right!r}")
    graded(write(Path("in3"), {"Untitled.ipynb": paper}), Path("quiz1"), "--quiz", "q")
    found = term("w1", "w2", "quiz1")
    assert found == {
        ANA: ["1", "1", "1", "3", "13"],
        BO: ["1", "missing", "missing", "1", "5"],
        CY: ["0", "0", "missing", "0", "9"],
        DI: ["1", "missing", "missing", "1", "5"],
    }
    assert "in 05.3 and 08.1" in section("Mistakes that recur")
    assert "Ana López and Di Okafor" in section("Work that is alike")

    for path in Path().glob("w?/*.csv"):
        resave(path)
    assert term("w1", "w2", "quiz1") == found

    graded(Path("in1"), Path("w3"))
    edit("w3/your-marks.csv", {"question": "task 05.3", "student": CY}, mark="0.5")
    edit("w3/grades.csv", {"student": DI}, score="5")
    with Path("w3/grades.csv").open("a") as grades:
        grades.write("Ed Novak,,05,4,5\n")
    held = term("w3", "w2")
    assert held[CY][0] == held[DI][0] == "your marks not applied"
    assert "Rows that you added to grades.csv do not count" in capsys.readouterr().out
    graded(Path("in1"), Path("w3"))
    assert term("w3", "w2")[CY][0] == "0.5"
