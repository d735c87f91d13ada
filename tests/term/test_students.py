"""Whose work is whose, and filling in a gradebook."""

from pathlib import Path

import pytest

from blackjack_kit import cli
from blackjack_kit.classroom.marking.gradebook import fill_in
from blackjack_kit.classroom.marking.record import Person
from blackjack_kit.classroom.rosters import read_roster
from tests.term.marks_folders import NAMES, everyone, folder, section, term, work

ANA, BO = NAMES[:2]
SAM = "Sam Lee"
CANVAS = """Student,ID,Section,Exercises 5 (71),Essay (72)
Points Possible,,,10,5
"López, Ana",1,A,2.5,EX
"Lee, Sam",2,A,,3
"Lee, Sam",3,A,7,4
"""
MOODLE = """Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 21,Ana López,,100.00,-
Participant 22,Bo Chen,,100.00,-
"""


def filled(gradebook, *words):
    Path("class.csv").write_text(gradebook, encoding="utf-8")
    term(*words, "--gradebook", "class.csv")
    return Path("term/gradebook.csv").read_text(encoding="utf-8").splitlines()


def sams(lesson, platform, ids):
    return [work(SAM, lesson, score, id=(platform, id)) for score, id in enumerate(ids, 1)]


def test_a_name_is_the_same_however_it_is_written():
    weeks = [work(ANA), work("lopez, ana", "06"), work("lopezana", "08", id=("Canvas", "1"))]
    found = term(*(folder(one.lesson, [one]) for one in weeks))
    assert found == {ANA: ["4", "4", "4", "12", "12"]}


def test_an_id_follows_a_student_whose_name_has_changed():
    first, later = work("roecy", id=("Canvas", "7")), work("doecy", "06", id=("Canvas", "7"))
    assert list(term(folder("w1", [first]), folder("w2", [later])).values()) == [
        ["4", "4", "8", "8"]
    ]


def test_namesakes_are_told_apart_by_their_ids():
    found = term(folder("w1", sams("05", "Canvas", "23")), folder("w2", sams("06", "Canvas", "32")))
    assert found == {"Sam Lee (2)": ["1", "2", "3", "8"], "Sam Lee (3)": ["2", "1", "3", "8"]}
    assert len(list(Path("term/students").iterdir())) == 2


def test_two_ids_are_two_students_even_if_they_never_share_a_folder():
    assert len(term(*(folder(f"w{id}", sams(f"0{id}", "Canvas", id)) for id in "56"))) == 2


def test_moodles_numbers_change_each_week_so_namesakes_wait_for_the_teacher():
    for lesson, ids in (("05", "123"), ("06", "456")):
        ana = work(ANA, lesson, id=("Moodle", ids[2]))
        folder(lesson, [*sams(lesson, "Moodle", ids[:2]), ana])
    found = term("05", "06")
    assert (len(found), found[ANA]) == (5, ["4", "4", "8", "8"])
    assert '--who "Sam Lee (4)=Sam Lee (2)"' in section("Who is who")
    found = term("05", "06", "--who", "Sam Lee (4)=Sam Lee (2)", "--who", "Sam Lee (5)=Sam Lee (1)")
    assert (len(found), found["Sam Lee (2)"]) == (3, ["2", "1", "3", "8"])
    assert not section("Who is who")


def test_a_name_in_two_classes_is_two_students():
    other = [work(name, score=1) for name in (ANA, "Flo Oy", "Gus Ek", "Hal Ay")]
    found = term(folder("a", everyone()), folder("b", other))
    assert (found[f"{ANA} (a)"][0], found[f"{ANA} (b)"][0]) == ("4", "1")


def test_a_name_that_the_gradebook_has_twice_gets_neither_row():
    lines = filled("Name,ID\nSam Lee,1\nSam Lee,2\n", folder("w1", [work(SAM)]))
    assert lines[1:] == ["Sam Lee,1,", "Sam Lee,2,"]
    assert "Sam Lee=Sam Lee (2)" in section("Who is who")


def test_a_first_name_and_a_nameless_file_wait_for_the_teacher():
    nameless = work("Untitled", "06", 2, people=[], file="Untitled.ipynb")
    folder("w1", everyone()), folder("w2", [work("Ana", "06"), nameless, *everyone("06")[2:]])
    assert term("w1", "w2")[ANA][1] == "missing"
    assert '--who "Ana=Ana López"' in section("Who is who")
    assert '--who "w2/Untitled.ipynb=STUDENT"' in section("Files that are in nobody's total")
    found = term("w1", "w2", "--who", "Ana=Ana López", "--who", "w2/Untitled.ipynb=Bo Chen")
    assert (list(found), found[ANA][1], found[BO][1]) == (NAMES, "4", "2")


def test_canvas_gets_the_redo_scaled_and_keeps_all_else(capsys):
    first = [work("lopezana", score=1, id=("Canvas", "1")), work("leesam", id=("Canvas", "2"))]
    later = [work("lopezana", lesson, id=("Canvas", "1")) for lesson in ("05", "06")]
    assert filled(CANVAS, folder("w1", first), folder("w2", later))[1:] == [
        "Points Possible,,,10,5,4",
        '"López, Ana",1,A,10,EX,4',
        '"Lee, Sam",2,A,10,3,',
        '"Lee, Sam",3,A,7,4,',
    ]
    assert "10 replaces 2.5" in capsys.readouterr().out


def test_grade_enters_a_lone_redo_but_not_an_old_copy_and_says_both():
    Path("class.csv").write_text("Name,Lesson 5\nAna López,3\nBo Chen,1\n", encoding="utf-8")
    old_copy = work(ANA, score=2, people=[Person(ANA, row=1)])
    redo = work(BO, people=[Person(BO, row=2)])
    found = fill_in(read_roster(Path("class.csv")), [old_copy, redo], {}, usual=[])
    assert found.content.decode().splitlines()[1:] == ["Ana López,3", "Bo Chen,4"]
    assert "Bo Chen, Lesson 5: 4 replaces 1." in found.told
    assert found.told[-1].endswith("so your “3” is kept.")


def test_moodles_one_column_takes_the_piece_that_is_named(capsys):
    folder("w1", [work(ANA, id=("Moodle", "11")), work(BO, id=("Moodle", "12"))])
    folder("w2", [work(ANA, "06", 3, id=("Moodle", "21"))])
    assert filled(MOODLE, "w1", "w2") == MOODLE.splitlines()
    assert "add --column" in (said := capsys.readouterr().out)
    assert "Upload" not in said
    lines = filled(MOODLE, "w1", "w2", "--column", "6=Grade")
    assert [line.split(",")[2] for line in lines[1:]] == ["75", ""]


def test_a_quiz_is_named_by_its_folder():
    folder("w1", everyone()), folder("Quiz1", [work(ANA, score=3, quiz="key", title="Quiz")])
    lines = filled("Name,Test\nAna López,\n", "w1", "Quiz1", "--column", "Quiz1=Test")
    assert lines == ["Name,Test", "Ana López,3"]


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--who=Ana", "--who takes"),
        ("--who=Zed=Ana López", "no student and no file"),
        ("--column=7=Essay", "There is no piece of work"),
        ("--column=Essay", "Give 05 or 06 before the heading"),
        ("--column=5=Nothing", "has no one column"),
    ],
)
def test_a_wrong_option_is_refused(option, said, capsys):
    Path("class.csv").write_text(CANVAS, encoding="utf-8")
    weeks = folder("w1", everyone()), folder("w2", everyone("06"))
    assert cli.main(["term", *weeks, "--out", "term", "--gradebook", "class.csv", option]) == 1
    assert said in capsys.readouterr().err
    assert not Path("term").exists()
