"""What comes from Canvas and Moodle reaches its own student, and what goes back can be opened."""

from io import BytesIO
from pathlib import PurePosixPath
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html_mistune

from blackjack_kit.classroom.marking import downloads
from blackjack_kit.classroom.marking.counting import listed_as
from blackjack_kit.classroom.marking.notebook_files import Unmarkable, open_notebook
from blackjack_kit.classroom.marking.senders import senders_of
from blackjack_kit.classroom.rosters import Platform, read_roster
from tests.classroom.handing_in import Handed, as_bytes, graded, write
from tests.classroom.test_gradebook import (
    MOODLE,
    RIGHT,
    WRONG,
    each_notebook_runs_once,  # noqa: F401
    filled,
)
from tests.classroom.test_senders import TITLES

CANVAS = """\
Student,ID,Section,Ties (41)
Points Possible,,,10
"de la Cruz, Eva",777,A,
"Chen, Bo",20481234,A,
"Long, Bill",12,A,
"Roe, Cy",20261201,A,
"""
PLAIN = "Bill\nLong\nBill Long\nMy\nLi Na\nLina Roe\nAna Li\nPeriod 1\n"


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(packed := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return packed.getvalue()


def roster_of(text, tmp_path):
    (tmp_path / "list.csv").write_text(text, encoding="utf-8")
    return read_roster(tmp_path / "list.csv")


def owners(names, roster):
    senders = senders_of(list(map(PurePosixPath, names)), [], TITLES, roster)
    found = {str(path): listed_as(sender, roster) for path, sender in senders.items()}
    return {name: fits[0].name if len(fits) == 1 else None for name, fits in found.items()}


@pytest.mark.parametrize(
    ("book", "name", "student"),
    [
        (CANVAS, "de_la_cruzeva_LATE_777_6789015_05_ties.ipynb", "de la Cruz, Eva"),
        (CANVAS, "de_la_cruzeva_777_5_05_ties.ipynb", "de la Cruz, Eva"),
        (CANVAS, "chenbo_20481234_1106789013_05_ties.ipynb", "Chen, Bo"),
        (CANVAS, "roecy_20261201_1430_05_ties.ipynb", "Roe, Cy"),
        (CANVAS, "Long_Bill_12_55_05_ties.ipynb", "Long, Bill"),
        (CANVAS, "Bill Long - 05_ties.ipynb", "Long, Bill"),
        (CANVAS, "longbill_12_55_a.zip/chenbo_20481234_1106789013_05.ipynb", "Long, Bill"),
        (CANVAS, "longbill_12_55_a.zip/Bo Chen_5_assignsubmission_file/5.ipynb", "Long, Bill"),
        (CANVAS, "chenbo_12_6789015_05_ties.ipynb", None),  # One's name and another's id.
        (CANVAS, "Ana_12_25_ties.ipynb", None),
        (CANVAS, "lesson_12_1_ana.ipynb", None),
        (CANVAS, "ana_ties_12_25_final.ipynb", None),
        (CANVAS, "ties_20261201_1430_ana.ipynb", None),
        (CANVAS, "dropped_99_777_12_ties.ipynb", None),
        (PLAIN, "Bill - 05_ties.ipynb", "Bill"),
        (PLAIN, "Long/11_the_long_run.ipynb", "Long"),
        (PLAIN, "long_7_55_05_ties.ipynb", "Long"),
        (PLAIN, "Ties - Bill Long.ipynb", "Bill Long"),
        (PLAIN, "My.ipynb", "My"),
        (PLAIN, "Ana Li/my long run.ipynb", "Ana Li"),
        (PLAIN, "Period 1/Ana Li/05.ipynb", "Ana Li"),
        (PLAIN, "Ties - Ana Li (1).ZIP/work/05.ipynb", "Ana Li"),
        (PLAIN, "Bill - 05_ties.ipynb.zip/05_ties.ipynb", "Bill"),
        (PLAIN, "Na Li.ipynb", "Li Na"),
        (PLAIN, "Lina.ipynb", None),
        (PLAIN, "Ana Li/Bill.ipynb", None),
    ],
)
def test_the_class_list_decides(book, name, student, tmp_path):
    assert owners([name], roster_of(book, tmp_path)) == {name: student}


def test_every_name_that_canvas_writes_finds_its_own_student(tmp_path):
    random = Random(1)
    words = ["bill", "long", "de_la_cruz", "house", "li", "my", "late", "王", "núñez", "copy"]
    ids = [*random.sample(range(1, 999), 60), *random.sample(range(20260101, 20261231), 60)]
    book, expected = "Student,ID,Section\n", {}
    for id, upload in zip(ids, random.sample(range(1, 9999), len(ids)), strict=True):
        last, first = random.sample(words, 2)
        book += f'"{last}, {first}",{id},A\n'
        own = random.choice(["05_ties", "5_1_ties", "ties_20261201_1430", "a.zip/05", "777_12_x"])
        name = f"{last}{first}_{random.choice(['', 'LATE_'])}{id}_{upload}_{own}.ipynb"
        expected[name] = f"{last}, {first}"
    assert owners(expected, roster_of(book, tmp_path)) == expected


def test_a_file_named_for_its_worksheet_is_not_taken_for_a_students(tmp_path):
    files = {"house.ipynb": RIGHT, "Ties/05_ties.ipynb": WRONG}
    result = filled(tmp_path, "Name,Lesson 5\nHouse,\nTies,", files)
    assert result.splitlines() == ["Name,Lesson 5", "House,", "Ties,4"]
    assert "named after the worksheet" in (tmp_path / "out/summary.html").read_text("utf-8")


def test_canvas_gets_back_the_type_of_file_that_it_gave(tmp_path):
    words = "It costs $5 and *pays* $100.\n\n    # <b>`x`</b> \\(y\\)"
    files = {
        "de_la_cruzeva_LATE_777_6789015_05_ties.ipynb": Handed().put("4-written", words),
        "chenbo_20481234_1106789013_work.zip": zipped(
            {"a/5.ipynb": WRONG, "6.ipynb": Handed("06")}
        ),
    }
    graded(write(tmp_path / "in", files), tmp_path / "out")
    with ZipFile(tmp_path / "out/feedback-canvas.zip") as archive:
        assert sorted(archive.namelist()) == sorted(files)
        notebook, own_zip = map(archive.read, files)
    nbformat.validate(notebook := nbformat.reads(notebook.decode(), as_version=4))
    (cell,) = notebook.cells
    shown = BeautifulSoup(markdown2html_mistune(cell.source), "html.parser")
    assert "5 out of 5" in shown.text
    assert list(shown.blockquote.strings) == list(filter(None, words.splitlines()))
    assert "$" not in cell.source
    with ZipFile(BytesIO(own_zip)) as archive:
        page = archive.read("feedback.html").decode()
    assert all(part in page for part in ("4 out of 5", "Exercises 5.", "Exercises 6."))


def test_a_students_zip_is_marked_and_a_bad_one_costs_only_its_own_marks(tmp_path):
    download = {
        "longbill_12_55_a.zip": zipped({"a/05.ipynb": WRONG, "__MACOSX/a/._05.ipynb": b""}),
        "roecy_20261201_56_05.ipynb": RIGHT,
        "roecy_20261201_57_later.zip": zipped({"05.ipynb": RIGHT})[:-30],
    }
    write(tmp_path, {"all.zip": zipped(download), "book.csv": CANVAS.encode()})
    found = graded(tmp_path / "all.zip", tmp_path / "out", "--gradebook", tmp_path / "book.csv")
    assert {name: (row["student"], row["score"], row["status"]) for name, row in found.items()} == {
        "longbill_12_55_a.zip/a/05.ipynb": ("Long, Bill", "4", "marked"),
        "roecy_20261201_56_05.ipynb": ("Roe, Cy", "", "flagged"),
        "roecy_20261201_57_later.zip": ("Roe, Cy", "", "broken notebook"),
    }


def test_helpers_keep_their_names_in_a_zip():
    for upload in ("ana_7_55_a.zip", "Ana_7_assignsubmission_file_a.zip", "Ana.zip"):
        notebook, helper = PurePosixPath(upload, "05.ipynb"), PurePosixPath(upload, "helpers.py")
        senders = senders_of([notebook], [helper], TITLES)
        assert (senders[helper].own_name, senders[helper].key) == (
            helper.name,
            senders[notebook].key,
        )


def with_a_password(content):
    flags = content.index(b"PK\x01\x02") + 8
    return content[:flags] + b"\x01" + content[flags + 1 :]


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (zipped({f"{n}.ipynb": b"" for n in range(501)}), "too large", "more than 500 files"),
        (zipped({"a.ipynb": b" " * 1001}), "too large", "unpacks to more than"),
        (zipped({"a.ipynb": b"{}"}, ZIP_BZIP2), "broken notebook", "unusual way"),
        (with_a_password(zipped({"a.ipynb": b"{}"})), "broken notebook", "password"),
        (zipped({"a.ipynb": b"{}"}, 0).replace(b"{}", b"[]"), "broken notebook", "CRC"),
        (b"", "broken notebook", "cannot be opened"),
        (zipped({"b.zip": zipped({"a.ipynb": b"{}"})}), "not a notebook", "are not opened"),
        (zipped({"data.csv": b"1"}), "not a notebook", "No notebook"),
    ],
    ids=["many", "large", "bzip2", "password", "damaged", "empty", "nested", "data"],
)
def test_a_zip_that_stays_shut_says_why(content, status, words, tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST_OWN_ZIP", 1000)
    with downloads.opened(write(tmp_path, {"Ana.zip": content}), tmp_path / "out") as (file,):
        assert file.path.read_bytes() == content  # A notebook may still read it as data.
        with pytest.raises(Unmarkable) as refusal:
            open_notebook(file)
    assert (refusal.value.status, words in refusal.value.reason) == (status, True)


def test_students_zips_count_towards_the_downloads_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST_ZIP", 100)
    write(tmp_path, dict.fromkeys(["Ana.zip", "Bo.zip"], zipped({"a.ipynb": b" " * 60})))
    with pytest.raises(ValueError, match="in parts"), downloads.opened(tmp_path, tmp_path / "out"):
        pass


def test_a_canvas_group_is_named(tmp_path, capsys):
    files = {"team_red_777_6789015_05.ipynb": WRONG, "longbill_12_55_05.ipynb": RIGHT}
    result = filled(tmp_path, CANVAS, files)
    assert result == CANVAS.replace("777,A,", "777,A,8").replace(",12,A,", ",12,A,10")
    for said in (capsys.readouterr().out, (tmp_path / "out/summary.html").read_text("utf-8")):
        assert "“team_red” is not the name of de la Cruz, Eva" in said
        assert said.count("If it is a group") == 1


@pytest.mark.parametrize(
    ("book", "name", "why"),
    [
        (CANVAS.replace(",,,10", ",,,0.00"), "longbill_12_55_05.ipynb", "worth 0 points"),
        (MOODLE.replace("12,00", '"gut\nschlecht"'), "Bo Li_32_assignsubmission_file", "scale"),
    ],
)
def test_a_column_that_cannot_take_marks_gets_none(book, name, why, tmp_path, capsys):
    assert filled(tmp_path, book, {name: WRONG}) == book
    said = capsys.readouterr().out
    assert why in said
    assert "out of" not in said


CHINESE = """\
标识符,全名,学号,状态,成绩,最高成绩,成绩可更改,最后修改（学生）,最后修改（教师）,反馈
参与者31,张三,101,已提交,,100.00,是,2026年12月1日 星期二 14:30,-,
参与者32,李四,102,未提交,,100.00,是,-,-,
"""  # noqa: RUF001


def test_moodle_in_chinese_and_what_to_tick(tmp_path, capsys):
    files = {"张三_31_assignsubmission_file/x.ipynb": WRONG}
    assert filled(tmp_path, CHINESE, files) == CHINESE.replace("已提交,,", "已提交,80,")
    said = capsys.readouterr().out
    assert all(words in said for words in ("Allow updating records", "Feedback files"))
    graded(tmp_path / "in", tmp_path / "out")
    said = capsys.readouterr().out
    assert all(words in said for words in ("Offline grading worksheet", "Feedback files"))


@pytest.mark.parametrize(
    ("text", "grade", "name"),
    [
        (CHINESE, 4, "张三"),
        ("第一组\n\n" + CHINESE + ",,,\n", 4, "张三"),
        (CHINESE.replace(",,100.00", ",100,100"), 4, "张三"),
        (CHINESE.rpartition("参与者32")[0], 4, "张三"),
        ("a,b,c,d,e\n학생 31,제출,,10,-\n학생 32,제출,7,10,-", 2, "학생 31"),
        ("Grade,Last modified (grade),Full name,Identifier\n,-,Ana,Participant 31", 0, "Ana"),
    ],
)
def test_moodles_worksheet_is_known_by_what_it_holds(text, grade, name, tmp_path):
    roster = roster_of(text, tmp_path)
    assert (roster.platform, roster.grade_column) == (Platform.MOODLE, grade)
    assert (roster.students[0].name, roster.students[0].ids[0]) == (name, "31")


@pytest.mark.parametrize(
    "text",
    [
        "ID,Name,Test,Retake (test)\nSTU101,Ana,9,-",
        "ID,Name,Test,Retake (test)\nPupil 1,Ana,9,",
        "Login,Name,Ties,Quiz,Essay\nuser7,Ana,,10,-",
    ],
)
def test_a_teachers_own_list_is_not_taken_for_moodles(text, tmp_path):
    roster = roster_of(text, tmp_path)
    assert (roster.platform, roster.students[0].name) == (None, "Ana")


@pytest.mark.parametrize(
    "text",
    [
        "标识符,最后修改,反馈,成绩\n参与者31,-,,",
        "反馈,最高成绩,标识符,最后修改,成绩\n,10,参与者31,-,",
    ],
)
def test_a_worksheet_whose_marks_cannot_be_found_is_refused(text, tmp_path):
    with pytest.raises(ValueError, match="leave its columns"):
        roster_of(text, tmp_path)
