"""The teacher's own files: a gradebook to fill in, and marks entered by hand."""

import csv
import os
from functools import cache
from io import StringIO
from zipfile import ZipFile

import pytest

from blackjack_kit import cli
from blackjack_kit.classroom.csv_files import CsvFile
from blackjack_kit.classroom.marking import running
from blackjack_kit.classroom.rosters import Platform, named, read_roster
from tests.classroom.handing_in import Handed, graded, rows, write

RIGHT, WRONG = Handed(), Handed().put("1-answer", "gap = 7")
DOUBTFUL = Handed().put("1-answer", "gap = ...").saved_right("05.1")
CANVAS = """\
Student,ID,SIS User ID,Section,Ties homework (41),Essay (42),Current Score
    Points Possible,,,,10.00,20.00,(read only)
"López, Ana",7,00123,P1,,=1+1,
"Li, Bo",8,00124,P1,3.00,15.50,77.5
"Li, Bo",9,00125,P1,,,
"Roe, Cy",10,00126,P1,,,
"Student, Test",11,,P1,,,
"""
MOODLE = """\
ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Feedback
Teilnehmer/in31;Ana López;Abgegeben;;12,00;-;
Teilnehmer/in32;Bo Li;Keine Abgabe;;12,00;-;Bitte abgeben
"""


@pytest.fixture(autouse=True, scope="module")
def each_notebook_runs_once():
    jobs, real = {}, running.execute
    once = cache(lambda key: real(jobs[key]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            running, "execute", lambda job, *_: jobs.update({str(job): job}) or once(str(job))
        )
        yield


def filled(tmp_path, book, files, *options, encoding="utf-8"):
    (tmp_path / "book.csv").write_bytes(book.encode(encoding))
    write(tmp_path / "in", files)
    graded(tmp_path / "in", tmp_path / "out", "--gradebook", tmp_path / "book.csv", *options)
    assert (tmp_path / "book.csv").read_bytes() == book.encode(encoding)
    return (tmp_path / "out/gradebook.csv").read_bytes().decode(encoding)


def test_canvas_is_matched_by_id_and_nothing_else_changes(tmp_path):
    files = {
        "lopezana_7_501_05_ties.ipynb": WRONG,
        "libo_LATE_9_502_05_ties.ipynb": RIGHT,
        "libo_9_503_06.ipynb": Handed("06"),
        "roecy_10_504_05_ties.ipynb": DOUBTFUL,
        "lopezana_99_505_05_ties.ipynb": RIGHT,
    }
    assert filled(tmp_path, CANVAS, files).splitlines() == [
        CANVAS.splitlines()[0] + ",Exercises 6. Blackjack pays 1:1",
        "    Points Possible,,,,10.00,20.00,(read only),5",
        '"López, Ana",7,00123,P1,8,=1+1,,',
        '"Li, Bo",8,00124,P1,3.00,15.50,77.5,',
        '"Li, Bo",9,00125,P1,10,,,5',
        '"Roe, Cy",10,00126,P1,,,,',
        '"Student, Test",11,,P1,,,,',
    ]
    summary = (tmp_path / "out/summary.html").read_text(encoding="utf-8")
    gaps, _, unmatched = summary.partition("no mark entered")[2].partition("match no student")
    assert all(words in gaps for words in ("Li, Bo (8)", "no work found", "Roe, Cy", "flagged"))
    assert "lopezana_99_505" in unmatched.partition("<h2>")[0]
    with ZipFile(tmp_path / "out/feedback-canvas.zip") as archive:
        assert sorted(archive.namelist()) == sorted(files)
        assert b"4 out of 5" in archive.read("lopezana_7_501_05_ties.ipynb")


def test_moodle_in_any_language(tmp_path):
    files = {"Ana López_31_assignsubmission_file_/x.ipynb": WRONG}
    result = filled(tmp_path, MOODLE, files, encoding="cp1252")
    assert result == MOODLE.replace("Abgegeben;;", "Abgegeben;9,6;")
    with ZipFile(tmp_path / "out/feedback-moodle.zip") as archive:
        assert archive.namelist() == ["Ana López_31_assignsubmission_file/feedback.html"]


def test_a_plain_list_matches_whole_names_and_never_namesakes(tmp_path):
    files = {
        "Period 1/lopez ana/05.ipynb": WRONG,
        "Bo Li - 05_ties.ipynb": RIGHT,
        "Cy.ipynb": RIGHT,
        "dodi_1_11_x.ipynb": RIGHT,
        "dodi_2_12_x.ipynb": RIGHT,
    }
    book = "Ana López\nBo Li\nBo Li\nCy Roe\nDi Do\n"
    assert filled(tmp_path, book, files, "--leave-out", "stretch").splitlines() == [
        "Student,Exercises 5. Ties go to the house",
        *("Ana López,3", "Bo Li,", "Bo Li,", "Cy Roe,", "Di Do,"),
    ]


ANA, NEW = "Ana Li - 05_ties.ipynb", "Exercises 5. Ties go to the house"
BLANK, SIX, NO_SIX = Handed(folder="exercises"), Handed("06"), Handed("06", "exercises")
BOTH = {f"Bo Li_32_assignsubmission_file/{n}.ipynb": work for n, work in ((5, WRONG), (6, SIX))}
SPLIT = "LastName,FirstName,ID,Section,Ties (4)\nPoints Possible,,,,10\nLi,Ana,7,A,"


@pytest.mark.parametrize(
    ("book", "files", "expected"),
    [
        ("Name,Ties\nPoints,100\nAna Li,-", {ANA: WRONG}, "Name,Ties\nPoints,100\nAna Li,80"),
        ("Name;Ties\nMax;12.0\nAna Li;", {ANA: WRONG}, "Name;Ties\nMax;12.0\nAna Li;9.6"),
        (SPLIT, {"renamed_7_55_x.ipynb": WRONG}, f"{SPLIT}8"),
        (SPLIT, {"liana_7_55_x.ipynb": RIGHT, "liana_7_56_x.ipynb": WRONG}, f"{SPLIT}8"),
        ("Li, Ana", {ANA: WRONG}, f"Student,Student,{NEW}\nLi, Ana,4"),
        (
            "Name,Test,Retake (test),Ties\nAna Li,9,,",
            {ANA: WRONG},
            "Name,Test,Retake (test),Ties\nAna Li,9,,4",
        ),
        (  # A whole folder, with a worksheet that has not been set.
            "Name,Ties\nAna Li,\nBo Do,",
            {ANA: WRONG, "Bo Do/05.ipynb": BLANK, "Bo Do/06.ipynb": NO_SIX},
            "Name,Ties\nAna Li,4\nBo Do,0",
        ),
        (  # One student is ahead, and the others' blank copies earn no 0.
            "Name,Ties,Lesson 6\nAna Li,,\nBo Do,,",
            {
                ANA: WRONG,
                "Ana Li - 06.ipynb": SIX,
                "Bo Do/05.ipynb": RIGHT,
                "Bo Do/06.ipynb": NO_SIX,
            },
            "Name,Ties,Lesson 6\nAna Li,4,5\nBo Do,5,",
        ),
        (  # Last week's worksheet, handed in by mistake.
            "Name,Ties,Lesson 6\nAna Li,2,\nBo Do,3,\nCy Ek,1,",
            {ANA: WRONG, "Bo Do/06.ipynb": SIX, "Cy Ek/06.ipynb": SIX},
            "Name,Ties,Lesson 6\nAna Li,4,\nBo Do,3,5\nCy Ek,1,5",
        ),
        # Each of the rest is left as it was.
        ("Name,Ties\nAna Li,3", {ANA: BLANK}, None),
        (SPLIT, {"liana_7_55_x.ipynb": RIGHT, "liana_7_56_x.ipynb": b'{"cells": ['}, None),
        (MOODLE, BOTH, None),
        ("Name,Ties\nAna Li,EX", {ANA: WRONG}, None),
        ("Name,ID,Ties\nAna Li,7,\nBo Do,101,", {f"101/{ANA}": WRONG}, None),
        (SPLIT, {"anon_7_55_x.ipynb": WRONG}, None),
        (SPLIT, {"liana_7_55_x.ipynb": RIGHT, "liana_7_56_x.ipynb": BLANK}, None),
        (MOODLE, {"Team red_31_assignsubmission_file/x.ipynb": WRONG}, None),
    ],
)
def test_a_mark_goes_in_its_own_cell_or_in_none(book, files, expected, tmp_path):
    assert filled(tmp_path, book, files).splitlines() == (expected or book).splitlines()


def test_files_that_only_a_name_links_are_flagged_even_with_equal_marks(tmp_path):
    files = {"stats.ipynb": RIGHT, "stats (1).ipynb": Handed().put("4-written", "Other words.")}
    found = graded(write(tmp_path / "in", files), tmp_path / "out")
    assert "two students" in found["stats (1).ipynb"]["notes"]


@pytest.mark.parametrize(
    ("clue", "found"), [("राम", ["राम"]), ("lukasz moller", ["Łukasz Møller"])]
)
def test_a_name_loses_its_accents_but_not_its_vowels(clue, found, tmp_path):
    (path := tmp_path / "class.txt").write_text("राम\nरीमा\nŁukasz Møller", encoding="utf-8")
    assert [student.name for student in named(read_roster(path).students, [clue])] == found


def test_only_the_worksheet_that_is_named_goes_in(tmp_path, capsys):
    files = BOTH | {"Ana López_41_assignsubmission_file/x.ipynb": RIGHT}
    result = filled(tmp_path, MOODLE, files, "--column", "6=Bewertung")
    assert result == MOODLE.replace("Abgabe;;", "Abgabe;12;")
    assert "not put in the gradebook: 05." in capsys.readouterr().out
    assert "the name fits, but not the id 41" in rows(tmp_path / "out/grades.csv")[0]["notes"]


def test_a_column_can_be_chosen(tmp_path, capsys):
    files = {"libo_8_1_05_ties.ipynb": RIGHT}
    assert ",3.00,20,77.5" in filled(tmp_path, CANVAS, files, "--column", "5=essay")
    assert "Earlier marks changed: 1." in capsys.readouterr().out
    assert ">15.50<" in (tmp_path / "out/summary.html").read_text("utf-8")
    words = [
        "grade",
        "in",
        "--out",
        "o",
        "--gradebook",
        str(tmp_path / "book.csv"),
        "--column",
        "x",
    ]
    assert cli.main(words) == 1
    assert "Essay (42)" in capsys.readouterr().err
    assert cli.main([*words[:-1], "5=essay", "--column", "6=essay"]) == 1
    assert "twice" in capsys.readouterr().err


def resaved(text, delimiter=",", above="", **options):
    file = StringIO()
    csv.writer(file, delimiter=delimiter, **options).writerows(csv.reader(StringIO(text)))
    return above + file.getvalue()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CANVAS, "utf-8-sig"),
        (resaved(CANVAS, ";"), "cp1252"),
        (resaved(CANVAS, "\t"), "utf-16"),
        (resaved(CANVAS, ";", above="sep=;\r\n"), "utf-8"),
        (resaved(CANVAS, above="Period 1 marks\r\n\r\n") + ",,,,,,\r\n", "utf-8"),
        (resaved(CANVAS, lineterminator="\r"), "utf-8"),
        (CANVAS.replace(",7,00123", ", 7.0 ,123").replace("Student,ID", "STUDENT , id"), "utf-8"),
    ],
)
def test_a_gradebook_reads_and_is_written_back_as_it_was_saved(text, encoding, tmp_path):
    (path := tmp_path / "book.csv").write_bytes(text.encode(encoding))
    roster = read_roster(path)
    assert roster.platform is Platform.CANVAS
    assert [(student.label, student.ids) for student in roster.students] == [
        ("López, Ana", ("7", "123")),
        ("Li, Bo (8)", ("8", "124")),
        ("Li, Bo (9)", ("9", "125")),
        ("Roe, Cy", ("10", "126")),
    ]
    assert roster.file.as_bytes() == path.read_bytes()


def test_a_list_in_an_encoding_that_cannot_be_told_is_refused(tmp_path):
    (tmp_path / "class.txt").write_bytes("山田\u3000太郎".encode("shift-jis"))
    with pytest.raises(ValueError, match="CSV UTF-8"):
        read_roster(tmp_path / "class.txt")


@pytest.mark.parametrize(
    "text",
    [
        "Ana López\n\nBo Li",
        "Name\nAna López\nBo Li\n",
        "ID,First name,Surname\n1,Ana,López\n2,Bo,Li\n",
        "Ana López,ana@school.example\nBo Li,bo@school.example\n",
    ],
)
def test_plain_lists(text, tmp_path):
    (tmp_path / "class.txt").write_text(text, encoding="utf-8")
    assert [s.name for s in read_roster(tmp_path / "class.txt").students] == ["Ana López", "Bo Li"]


def enter(out, entries):
    """Type in the sheet, and save it as a spreadsheet in Germany would."""
    sheet = CsvFile.read(out / "your-marks.csv")
    head = sheet.rows[0]
    for (question, student), cells in entries.items():
        (row,) = [row for row in sheet.rows if row[:2] == [question, student]]
        for name, value in cells.items():
            row[head.index(name)] = value
    sheet.delimiter, sheet.encoding, sheet.opening = ";", "cp1252", ""
    (out / "your-marks.csv").write_bytes(sheet.as_bytes())


def test_late_work_is_out_of_the_same_marks_and_a_missing_answer_is_noted(tmp_path):
    graded(write(tmp_path / "in", {"Ana.ipynb": RIGHT}), out := tmp_path / "out")
    enter(out, {("written 05.4", "Ana"): {"mark": "2", "out_of": "2"}})
    late = write(tmp_path / "late", {"Bo.ipynb": Handed().put("4-written", "")})
    row = graded(late, out)["Bo.ipynb"]
    assert (row["score"], row["out_of"]) == ("5", "7")
    assert "No written answer to 05.4" in row["notes"]


def test_entries_follow_a_resubmission_when_a_gradebook_is_added(tmp_path):
    graded(write(tmp_path / "first", {"lopezana_7_501_x.ipynb": WRONG}), out := tmp_path / "out")
    enter(out, {("written 05.4", "lopezana"): {"mark": "0"}})
    assert "00123,P1,8.33," in filled(tmp_path, CANVAS, {"lopezana_7_502_x.ipynb": RIGHT})


def test_a_teachers_entries_count_and_survive_marking_again(tmp_path, capsys):
    download = write(tmp_path / "in", {"Ana.ipynb": WRONG, "Bo.ipynb": DOUBTFUL, "Cy.ipynb": RIGHT})

    def scores():
        found = graded(download, out)
        return [(row["score"], row["out_of"]) for row in found.values()]

    out = tmp_path / "out"
    assert scores() == [("4", "5"), ("", "5"), ("5", "5")]
    assert rows(out / "your-marks.csv")[0]["found"].startswith("FLAGGED: The saved check")
    enter(out, {("task 05.1", "Bo"): {"mark": "1"}, ("total 05", "Ana"): {"comment": "Très bien"}})
    assert scores() == [("4", "5"), ("5", "5"), ("5", "5")]
    written = {"mark": "1,5", "out_of": "2", "comment": "- Say <why>.\nThen stop."}
    enter(out, {("written 05.4", "Ana"): written, ("total 05", "Cy"): {"mark": "6"}})
    for _ in range(2):  # Bo's written answer now waits for its mark, and Cy's total was out of 5.
        assert scores() == [("5.5", "7"), ("", "7"), ("", "7")]
    enter(out, {("total 05", "Cy"): {"out_of": "7"}})
    assert scores() == [("5.5", "7"), ("", "7"), ("6", "7")]
    page = (out / "feedback/001_Ana.html").read_text(encoding="utf-8")
    assert all(w in page for w in ("Très bien", "1.5 out of 2", ">- Say &lt;why&gt;.\nThen stop."))

    write(download, {"Ana.ipynb": Handed().put("4-written", "New words.")})
    (download / "Cy.ipynb").rename(tmp_path / "Cy.ipynb")
    anas = graded(download, out)["Ana.ipynb"]
    assert (anas["status"], "made for earlier work" in anas["notes"]) == ("flagged", True)
    assert "Your entries that fit no file" in (out / "summary.html").read_text(encoding="utf-8")
    (tmp_path / "Cy.ipynb").rename(download / "Cy.ipynb")
    enter(out, {("written 05.4", "Ana"): {"stamp": ""}})
    assert scores() == [("6.5", "7"), ("", "7"), ("6", "7")]

    enter(out, {("task 05.2", "Bo"): {"mark": "full"}})
    before = (out / "your-marks.csv").read_bytes()
    assert cli.main(["grade", str(download), "--out", str(out)]) == 1
    assert "mark is 'full', not a number" in capsys.readouterr().err
    assert (out / "your-marks.csv").read_bytes() == before
    enter(out, {("written 05.4", "Bo"): {"kit_mark": "1"}, ("task 05.2", "Bo"): {"mark": ""}})
    assert cli.main(["grade", str(download), "--out", str(out)]) == 1
    assert "under mark, not kit_mark" in capsys.readouterr().err
    write(out, {"your-marks.xlsx": b""})
    os.utime(out / "your-marks.csv", (0, 0))
    assert cli.main(["grade", str(download), "--out", str(out)]) == 1
    assert "Save it as CSV" in capsys.readouterr().err
