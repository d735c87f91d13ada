"""The teacher's own marks: used as they were meant, or refused, and never lost."""

import csv
import errno
import os
import shutil
from functools import cache
from io import StringIO
from itertools import count
from pathlib import Path
from random import Random

import nbformat
import pytest

from blackjack_kit import cli
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.csv_files import CsvFile
from blackjack_kit.classroom.marking import running
from blackjack_kit.classroom.quiz.papers import draw_quiz, kinds_for
from blackjack_kit.classroom.quiz.writing import notebook_for, write_quiz
from blackjack_kit.classroom.rosters import read_roster
from tests.classroom.handing_in import Handed, graded, rows, write

pytestmark = pytest.mark.slow
RIGHT, WRONG = Handed(), Handed().put("1-answer", "gap = 7")
CLASS = {"Ana.ipynb": RIGHT, "Bo.ipynb": WRONG, "Cy.ipynb": RIGHT}
ENTRIES = {
    ("written 05.4", "Ana"): {"mark": "1.5", "out_of": "2", "comment": "'Tis; well, nearly."},
    ("written 05.4", "Bo"): {"mark": "2"},
    ("written 05.4", "Cy"): {"mark": "0"},
    ("task 05.1", "Bo"): {"mark": "0.5"},
}
SCORES = {"Ana": "6.5/7", "Bo": "6.5/7", "Cy": "5/7"}


@pytest.fixture(autouse=True, scope="module")
def each_notebook_runs_once():
    calls, real = {}, running.execute
    once = cache(lambda key: real(*calls[key]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            running, "execute", lambda *a: calls.update({str(a[0]): a}) or once(str(a[0]))
        )
        yield


class Marks:
    """A download, and the folder that it is marked into."""

    def __init__(self, folder, files=CLASS):
        self.download, self.out = write(folder / "in", files), folder / "marks"
        self.sheet = self.out / "your-marks.csv"

    def scores(self, *options):
        self.grades = graded(self.download, self.out, *options)
        return {g["student"]: f"{g['score']}/{g['out_of']}" for g in self.grades.values()}

    def run(self):
        return cli.main(["grade", str(self.download), "--out", str(self.out)])

    def lines(self):
        return CsvFile.read(self.sheet).rows

    def save(self, lines, delimiter=",", encoding="utf-8"):
        csv.writer(text := StringIO(), delimiter=delimiter).writerows(lines)
        self.sheet.write_bytes(text.getvalue().encode(encoding, errors="replace"))

    def enter(self, entries):
        head, *lines = self.lines()
        for key, cells in entries.items():
            line = next(line for line in lines if tuple(line[:2]) == key)
            for name, value in cells.items():
                line[head.index(name)] = value
        self.save([head, *lines])

    def row(self, *key):
        head, *lines = self.lines()
        return dict(zip(head, next(n for n in lines if tuple(n[:2]) == key), strict=True))

    def files(self):
        return {path: path.is_file() and path.read_bytes() for path in self.out.rglob("*")}

    def page(self, student):
        return next(self.out.glob(f"feedback/*_{student}.html")).read_text("utf-8")

    def refusal(self, capsys):
        before = self.files()
        capsys.readouterr()
        assert (self.run(), self.files()) == (1, before)
        return capsys.readouterr().err


@pytest.fixture
def marks(tmp_path):
    """Marked once, typed in, and marked again."""
    marks = Marks(tmp_path)
    marks.scores()
    marks.enter(ENTRIES)
    assert marks.scores() == SCORES
    return marks


def with_commas(lines):
    return [[c.replace(".", ",") if c in ("1.5", "0.5") else c for c in line] for line in lines]


@pytest.mark.parametrize(
    ("change", "delimiter", "encoding"),
    [
        (sorted, ",", "utf-8-sig"),
        (lambda lines: lines[::-1], ",", "utf-8"),
        (lambda lines: Random(1).sample(lines, len(lines)), "\t", "utf-16"),
        (lambda lines: [line[::-1] for line in lines], ",", "utf-8"),
        (lambda lines: [line[:2] + line[5:] for line in lines], ",", "utf-8"),
        (lambda lines: [["Period 1"], [], *lines, lines[0], lines[1], [""] * 12], ",", "cp1252"),
        (lambda lines: [[c.replace("_", " ").title() for c in lines[0]], *lines[1:]], ",", "utf-8"),
        (with_commas, ";", "cp1252"),
    ],
)
@pytest.mark.parametrize("has_record", [True, False])
def test_a_sheet_counts_however_it_is_arranged(marks, change, delimiter, encoding, has_record):
    marks.enter({("task 05.2", "Cy"): {"mark": "0"}})
    marks.save(change(marks.lines()), delimiter, encoding)
    if not has_record:
        (marks.out / "sheet-record.json").unlink()
    for _ in range(2):
        assert marks.scores() == SCORES | {"Cy": "4/7"}
        assert not any(row["notes"] for row in marks.grades.values())
    assert marks.row("written 05.4", "Ana")["comment"] == "'Tis; well, nearly."


def test_decimal_commas_come_back_so_that_no_mark_becomes_a_date(marks):
    marks.save(with_commas(marks.lines()), ";")
    marks.scores()
    assert ";2;1,5;" in marks.sheet.read_text("utf-8")


def test_a_mark_is_not_rounded_in_the_sheet(marks):
    marks.enter({("task 05.1", "Bo"): {"mark": "0.125"}})
    marks.scores()
    assert marks.row("task 05.1", "Bo")["mark"] == "0.125"


def test_a_filtered_sheet_loses_nothing_but_an_emptied_cell_is_withdrawn(marks):
    marks.enter({("task 05.1", "Bo"): {"mark": ""}})
    marks.save([line for line in marks.lines() if line[1] in ("student", "Bo")])
    assert marks.scores() == SCORES | {"Bo": "6/7"}
    assert "was put back" in marks.grades["Ana.ipynb"]["notes"]
    assert marks.row("written 05.4", "Ana")["mark"] == "1.5"
    marks.sheet.unlink()
    assert marks.scores() == {"Ana": "5/5", "Bo": "4/5", "Cy": "5/5"}


def test_a_sheet_that_was_left_open_can_be_saved_again(tmp_path):
    (marks := Marks(tmp_path)).scores()
    marks.enter(ENTRIES)
    on_screen = marks.lines()
    marks.scores()
    marks.save(on_screen)
    marks.enter({("task 05.2", "Cy"): {"mark": "0"}})
    assert marks.scores() == SCORES | {"Cy": "4/7"}


def test_what_a_spreadsheet_does_to_names_and_numbers_is_no_edit(tmp_path):
    files = {"李明.ipynb": Handed().put("4-written", "1/2"), "王芳.ipynb": RIGHT}
    (marks := Marks(tmp_path, files)).scores()
    marks.enter({("written 05.4", "李明"): {"found": "01. Feb", "mark": "0", "out_of": "1.00"}})
    marks.enter(
        {("written 05.4", "王芳"): {"mark": "1"}, ("task 05.1", "王芳"): {"kit_mark": "1,0"}}
    )
    marks.save(marks.lines(), ";", "cp1252")
    assert marks.scores() == {"李明": "5/6", "王芳": "6/6"}


def test_a_column_of_the_teachers_own_is_kept(marks):
    head, first, *rest = marks.lines()
    marks.save([["My notes", *head], ["-see me", *first], *(["", *line] for line in rest)])
    for _ in range(2):
        assert marks.scores() == SCORES
        assert marks.row(*first[:2])["My notes"] == "'-see me"
    assert "see me" not in marks.page("Ana")


@pytest.mark.parametrize(
    ("question", "cells", "words"),
    [
        ("written 05.4", {"mark": "20"}, "mark is 20, but it is out of 2"),
        ("written 05.4", {"mark": "46024"}, "out of 2"),
        ("written 05.4", {"mark": "05"}, "lost its decimal point"),
        ("total 05", {"mark": "05"}, "lost its decimal point"),
        ("total 05", {"mark": "70"}, "out of 7"),
        ("task 05.1", {"mark": "1.01"}, "out of 1"),
        ("task 05.1", {"mark": "-1"}, "below 0"),
        *(("task 05.1", {"mark": m}, "not a number") for m in ("1/2", "02-Jan", "01. Mai", "nan")),
        ("written 05.4", {"out_of": "0"}, "out_of is 0"),
        ("written 05.4", {"out_of": "1"}, "mark is 2, but it is out of 1"),
        ("task 05.2", {"kit_mark": "0"}, "under mark, not kit_mark"),
        ("task 05.2", {"kit_mark": "half"}, "under mark, not kit_mark"),
        ("total 05", {"kit_mark": "5"}, "under mark, not kit_mark"),
        ("task 05.2", {"out_of": "0.5"}, "out_of was changed"),
        ("task 05.2", {"out_of": "3", "mark": "3"}, "out_of was changed"),
        ("total 05", {"out_of": "6"}, "out_of was changed"),
        ("total 05", {"found": "Well done"}, "found was changed"),
        ("task 05.1", {"code": "gap = 70"}, "code was changed"),
        ("task 05.1", {"file": "Ana.ipynb"}, "file was changed"),
        ("task 05.1", {"comment": "#NAME?"}, "Type it again"),
        ("task 05.1", {"stamp": "v3-1"}, "not one that this kit wrote"),
    ],
)
def test_a_slip_is_refused_by_its_row_before_marking(marks, question, cells, words, capsys):
    marks.enter({(question, "Bo"): cells})
    number = [line[:2] for line in marks.lines()].index([question, "Bo"]) + 1
    said = marks.refusal(capsys)
    assert f"row {number} ({question}, Bo): " in said
    assert words in said
    assert "Marking:" not in said


def test_slips_that_span_rows_or_columns_are_refused(marks, capsys):
    head, *lines = marks.lines()
    names = sorted(line[1] for line in lines)
    other = [*lines[0][:6], "1", *lines[0][7:]]
    for sheet, words in [
        ([head, *([n[0], s, *n[2:]] for n, s in zip(lines, names, strict=True))], "sorted only"),
        ([head, *lines, other], "row 2 is for the same thing"),
        ([line[:-1] for line in [head, *lines]], "lost its column “stamp”"),
        ([[*head, "Mark"], *lines], "two columns called “mark”"),
        ([[",".join(line)] for line in [head, *lines]], "all in one column"),
    ]:
        marks.save(sheet)
        assert words in marks.refusal(capsys)
    marks.save([head, *lines])
    marks.enter({("total 05", "Ana"): {"mark": "7.5"}})
    assert "mark is 7.5, but it is out of 7" in marks.refusal(capsys)
    marks.enter({("written 05.4", "Ana"): {"out_of": "3"}, ("written 05.4", "Bo"): {"out_of": "4"}})
    assert "the same number for everybody" in marks.refusal(capsys)


def test_any_one_row_sets_what_a_question_is_out_of(tmp_path, capsys):
    (marks := Marks(tmp_path)).scores()
    marks.enter({("written 05.4", "Cy"): {"out_of": "4"}})
    assert marks.scores()["Ana"] == "5/5"
    marks.enter({("written 05.4", "Ana"): {"mark": "3"}})
    assert marks.scores()["Ana"] == "8/9"
    marks.enter({("written 05.4", "Bo"): {"out_of": "3"}})
    assert marks.scores()["Ana"] == "8/8"
    assert "written 05.4 is now out of 3" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("question", "score"), [("task 05.1", "4/5"), ("total 05", "0/5"), ("written 05.4", "5/6")]
)
def test_a_teachers_0_is_a_mark(tmp_path, question, score):
    (marks := Marks(tmp_path, {"Ana.ipynb": RIGHT})).scores()
    marks.enter({(question, "Ana"): {"mark": "0"}})
    assert marks.scores() == {"Ana": score}


def test_a_teachers_0_settles_a_flag(tmp_path):
    marks = Marks(tmp_path, {"Ana.ipynb": Handed().put("1-answer", "").saved_right("05.1")})
    assert marks.scores() == {"Ana": "/5"}
    marks.enter({("task 05.1", "Ana"): {"mark": "0"}})
    assert marks.scores() == {"Ana": "4/5"}


@pytest.mark.parametrize(
    ("earlier", "later", "days"),
    [
        ("Ana/a.ipynb", "Ana/b.ipynb", 1),
        ("Ana/b.ipynb", "Ana/a.ipynb", 1),
        ("Ana/a (9).ipynb", "Ana/a (10).ipynb", -1),
        ("liana_7_99_a (1).ipynb", "liana_7_100_a.ipynb", -1),
    ],
)
def test_the_later_file_counts(tmp_path, earlier, later, days):
    marks = Marks(tmp_path, {earlier: RIGHT, later: WRONG})
    for name, time in ((earlier, 10**9), (later, 10**9 + days * 86400)):
        os.utime(marks.download / name, (time, time))
    marks.scores()
    assert (marks.grades[earlier]["status"], marks.grades[later]["score"]) == ("replaced", "4")


def test_the_students_code_is_beside_its_task(tmp_path):
    function = "def settle(player, dealer, ties):\n" + "\tx = 1; y = 2, 3\n" * 200
    work = Handed().put("1-answer", "ties = 7").after("1-answer", "gap = ties * 9")
    (marks := Marks(tmp_path, {"Ana.ipynb": work.put("2-answer", function)})).scores()
    assert marks.row("task 05.1", "Ana")["code"] == "ties = 7\n\ngap = ties * 9"
    assert marks.row("task 05.2", "Ana")["code"].startswith(function[:2000] + "\n[The rest")
    assert "progress" not in marks.row("task 05.5", "Ana")["code"]
    marks.enter({("task 05.1", "Ana"): {"mark": "0.5"}})
    assert marks.scores() == {"Ana": "3.5/5"}


@pytest.mark.parametrize("mark", ["", "0"])
@pytest.mark.parametrize(
    ("question", "cell", "source"),
    [
        ("written 05.4", "4-written", "Other words."),
        ("task 05.1", "1-answer", "gap = 70\nif False:\n    pass\ngap = 7"),
        ("total 05", "1-answer", "gap = 7"),
    ],
)
def test_an_entry_waits_while_the_answer_has_changed(tmp_path, question, cell, source, mark):
    first = Handed().put("1-answer", "gap = 70\nif False:\n    pass\n    gap = 7")
    (marks := Marks(tmp_path, {"Ana.ipynb": first})).scores()
    marks.enter({(question, "Ana"): {"mark": mark, "comment": "An old comment."}})
    marks.scores()
    assert "An old comment." in marks.page("Ana")
    write(marks.download, {"Ana.ipynb": first.put(cell, source)})
    for _ in range(2):
        assert marks.scores()["Ana"].startswith("/") == bool(mark)
        assert "From your teacher" not in marks.page("Ana")
        assert marks.lines()[1][2].startswith(f"FLAGGED: Your entry for {question} was made for")
    marks.enter({(question, "Ana"): {"stamp": ""}})
    assert not marks.scores()["Ana"].startswith("/")
    assert "An old comment." in marks.page("Ana")


def test_emptying_a_stamp_does_not_vouch_for_work_that_came_later(marks):
    marks.enter({("written 05.4", "Ana"): {"stamp": ""}})
    write(marks.download, {"Ana.ipynb": Handed().put("4-written", "Other words.")})
    assert marks.scores()["Ana"] == "/7"


def test_another_worksheet_takes_no_entries_and_loses_none(marks):
    write(marks.download, dict.fromkeys(CLASS, Handed("06")))
    assert set(marks.scores().values()) == {"5/5"}
    write(marks.download, CLASS)
    assert marks.scores() == SCORES


def test_another_quiz_takes_no_entries_and_loses_none(tmp_path):
    marks = Marks(tmp_path, {})
    (tmp_path / "class.txt").write_text("Ana\n")
    kinds, papers = kinds_for(Course(), ["5"], 2), []
    for seed in (0, 1):
        quiz = draw_quiz(read_roster(tmp_path / "class.txt"), kinds, Random(seed))
        write_quiz(quiz, tmp_path / str(seed))
        papers.append(nbformat.writes(notebook_for(quiz, quiz.papers[0])).encode())

    def score(number):
        write(marks.download, {"Ana.ipynb": papers[number]})
        return marks.scores("--quiz", tmp_path / str(number))["Ana"]

    assert score(0) == "0/2"
    assert marks.row("task paper.2", "Ana")["code"] == "answer_2 = ..."
    marks.enter({("total quiz", "Ana"): {"comment": "Well done!"}})
    marks.enter({("task paper.1", "Ana"): {"mark": "1"}})
    assert score(1) == "0/2"
    assert "Well done" not in marks.page("Ana")
    marks.enter({("task paper.1", "Ana"): {"mark": "0.5"}})
    assert [score(1), score(0), score(1), score(0)] == ["0.5/2", "1/2"] * 2
    assert "Well done" in marks.page("Ana")


@pytest.mark.sweep
def test_a_failure_at_any_write_loses_nothing(tmp_path, monkeypatch):
    marks = Marks(tmp_path, {"Ana.ipynb": RIGHT, "libo_7_55_x.ipynb": WRONG})
    marks.scores()
    marks.enter({("task 05.1", "Ana"): {"mark": "0"}, ("total 05", "libo"): {"mark": "2"}})
    saved, before, failed = shutil.copytree(marks.out, tmp_path / "saved"), marks.files(), []

    def failing(name, real):
        def call(*args, **options):
            target = Path(args[1] if name == "copyfile" else args[0])
            if marks.out in target.parents and next(calls) == len(failed):
                failing_in.append(name)
                if name != "replace":
                    with target.open("wb") as half:
                        half.write(b"quest")
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*args, **options)

        return call

    while True:
        calls, failing_in = count(), []
        with monkeypatch.context() as patch:
            for owner, name in ((Path, "write_bytes"), (shutil, "copyfile"), (Path, "replace")):
                patch.setattr(owner, name, failing(name, getattr(owner, name)))
            if marks.run() == 0:
                break
        failed += failing_in
        assert failing_in == ["replace"] or marks.files() == before
        assert marks.scores() == {"Ana": "4/5", "libo": "2/5"}
        assert not list(marks.out.rglob(".*"))
        shutil.rmtree(marks.out)
        shutil.copytree(saved, marks.out)
    assert set(failed) == {"write_bytes", "copyfile", "replace"}


@pytest.mark.parametrize("refused", ["open", "replace"])
def test_a_locked_file_is_found_before_marking(marks, refused, monkeypatch, capsys):
    real = getattr(Path, refused)

    def as_on_windows(path, *args, **options):
        if path == locked and args[:1] not in ((), ("rb",)) and options.get("mode") != "rb":
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return real(path, *args, **options)

    write(marks.out, {"gradebook.csv": b"Name", "feedback-moodle.zip": b"PK"})
    outputs = [p for p in marks.out.rglob("*") if p.is_file() and ".earlier" not in str(p)]
    assert len(outputs) == 11
    monkeypatch.setattr(Path, refused, as_on_windows)
    for locked in outputs:
        assert marks.refusal(capsys).startswith(f"{locked} is open in another program")


@pytest.fixture
def old_marks(released, tmp_path):
    for folder in ("in", "marks"):
        shutil.copytree(released / "fa9aac9" / folder, tmp_path / folder)
    return Marks(tmp_path, {})


def test_the_last_releases_sheet_keeps_its_marks(old_marks):
    before = [(row["mark"], row["comment"]) for row in rows(old_marks.sheet)]
    for _ in range(2):
        assert old_marks.scores() == {"Ana": "5.5/6", "Bo": "1/6"}
        assert [(row["mark"], row["comment"]) for row in rows(old_marks.sheet)] == before
        assert "Say which totals." in old_marks.page("Ana")
        assert "Shown to me on paper." in old_marks.page("Bo")


@pytest.mark.parametrize(
    ("question", "column"),
    [("task 05.2", "kit_mark"), ("task 05.2", "out_of"), ("total 05", "kit_mark")],
)
def test_the_last_releases_sheet_is_not_silently_undone(old_marks, question, column, capsys):
    old_marks.enter({(question, "Ana"): {column: "0.5"}})
    assert f"({question}, Ana): {column} was changed" in old_marks.refusal(capsys)


def test_the_last_releases_verdicts_may_differ_from_todays(old_marks):
    old_marks.enter({("task 05.2", "Ana"): {"found": "not yet. Wrong.", "kit_mark": "0"}})
    old_marks.enter({("total 05", "Ana"): {"kit_mark": "4"}})
    assert old_marks.scores()["Ana"] == "5.5/6"
