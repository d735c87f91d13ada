"""Which work counts, and what it adds up to."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack_kit.classroom.marking.record import Person, Result
from tests.classroom.handing_in import rows
from tests.term.marks_folders import NAMES, everyone, folder, page, section, term, work

ANA, BO, CY, DI, ED = NAMES


def with_written_mark(one, mark):
    written = replace(one.answers[-1], mark=mark, out_of=2, by_teacher=True, comment="Say why.")
    score = one.score + mark
    return replace(one, answers=[*one.answers[:-1], written], score=score, so_far=score, out_of=6)


def test_there_is_a_column_for_each_piece_and_a_total():
    quiz = [work(ANA, score=3, quiz="key", title="Quiz on lesson 5")]
    found = term(folder("w1", everyone()), folder("w2", everyone("06")), folder("quiz1", quiz))
    assert found[ANA] == ["4", "4", "3", "11", "12"]
    assert list(rows(Path("term/term.csv"))[0]) == [
        "student",
        "05 Example (out of 4)",
        "06 Example (out of 4)",
        "quiz1: Quiz on lesson 5 (out of 4)",
        "total",
        "out_of",
    ]


def test_two_quizzes_with_one_title_are_two_pieces_and_a_late_paper_joins_its_own():
    one, two = ([work(ANA, score=n, quiz=str(n), title="Quiz")] for n in (1, 2))
    late = [work(BO, score=3, quiz="1", title="Quiz")]
    found = term(folder("q1", one), folder("q2", two), folder("late", late))
    assert found == {ANA: ["1", "2", "3", "8"], BO: ["3", "missing", "3", "4"]}


def test_a_redo_counts_and_both_marks_show(capsys):
    found = term(folder("w1", [work(BO, score=1)]), folder("redo", [work(BO)]))
    assert found[BO] == ["4", "4", "4"]
    assert "4 of 4 in redo replaces 1 of 4 in w1" in capsys.readouterr().out
    assert "4 of 4 1 of 4 in w1" in section("Marks")
    assert "Another go earned 1 of 4" in page("students/Bo_Chen").text


def test_folders_in_the_wrong_order_are_remarked_on(capsys):
    folder("week2", [work(BO, score=3)]), folder("week10", [work(BO, score=2)])
    assert term("week2", "week10")[BO][0] == "2"
    assert "2 of 4 in week10 counts, but is lower than 3 of 4" in capsys.readouterr().out
    kept = json.loads(Path("week2/marks.json").read_bytes())
    kept["results"][0]["first_marked"] = "2001-01-01T00:00:00+00:00"
    Path("week2/marks.json").write_text(json.dumps(kept))
    folder("week2", [work(BO, score=3)])  # Marking it again does not make it later.
    term("week10", "week2")
    assert "week2 counts, but week10 was marked after it" in capsys.readouterr().out


def test_a_blank_replaces_nothing_and_alone_is_a_zero_that_is_remarked_on(capsys):
    blanks = [work(name, score=0, is_blank=True) for name in (ANA, BO)]
    found = term(folder("w1", [work(ANA)]), folder("w2", blanks))
    assert (found[ANA][0], found[BO][0]) == ("4", "0")
    assert "Bo Chen 05.ipynb is blank, and counts as 0" in capsys.readouterr().out


def test_missing_flagged_and_broken_work_is_never_a_zero(capsys):
    flagged = replace(work(BO, "06", status="flagged", remarks="It is in doubt."), score=None)
    broken = Result(CY, "Cy.ipynb", "broken notebook", [Person(CY)])
    found = term(folder("w1", everyone()), folder("w2", [work(ANA, "06"), flagged, broken]))
    assert [found[name][1:] for name in (BO, CY, DI)] == [
        [status, "4", "4"] for status in ("flagged", "broken notebook", "missing")
    ]
    assert "not given 0: missing: 2; flagged: 1; broken notebook: 1" in capsys.readouterr().out
    assert "06: flagged, in w2/Bo Chen 06.ipynb. It is in doubt." in section(
        "Missing or flagged work"
    )


def test_a_flagged_redo_holds_the_mark_back_and_shows_the_earlier_one():
    redo = replace(work(BO, status="flagged"), score=None)
    assert term(folder("w1", [work(BO, score=1)]), folder("w2", [redo]))[BO] == ["flagged", "", ""]
    assert "flagged 1 of 4 in w1" in section("Marks")


def test_a_folder_counts_once_however_it_is_given(capsys):
    folder("w1", [work(BO, score=1)]), folder("w2", [work(BO)])
    shutil.copytree("w1", "copy")
    assert term("w1", "w2", Path("w1").resolve(), "copy") == {BO: ["4", "4", "4"]}
    said = capsys.readouterr().out
    assert "w1 is given twice" in said
    assert "copy is a copy of w1" in said


def test_folders_with_one_name_are_told_apart():
    term(folder("a/marks", [work(BO, score=1)]), folder("b/marks", [work(BO)]))
    assert "1 of 4 in a/marks" in section("Marks")


@pytest.mark.parametrize("beside", [everyone("06"), [work(BO, score=3)]])
def test_a_stray_file_gets_no_column_and_leads_nothing(beside):
    strays = [work(ED, "07", 0), Result("notes", "notes.txt", "not a notebook", [Person("notes")])]
    found = term(folder("w1", everyone()), folder("w2", [*beside, *strays]))
    assert list(found) == NAMES
    assert "missing" not in str(found)
    assert "Go over" not in section("What to do next")
    assert "Ed Novak 07.ipynb" in section("Files that are in nobody's total")
    assert "Extra work" in page("students/Ed_Novak").text


def test_work_handed_in_again_unchanged_keeps_the_teachers_mark(capsys):
    first = work(ANA, written="It stops early.")
    again = replace(first, file="Ana.json/05.ipynb")
    found = term(folder("w1", [with_written_mark(first, 1.5)]), folder("w2", [again]))
    assert found[ANA] == ["5.5", "5.5", "6"]
    assert "replaces" not in capsys.readouterr().out
    assert "on 05.4: Say why." in page("students/Ana_López").text


def test_a_written_mark_follows_a_redo_only_if_its_answer_is_the_same(capsys):
    first = [with_written_mark(work(name, score=1, written="Early."), 2) for name in (ANA, BO)]
    redone = [work(ANA, written="Early."), work(BO, written="Late.")]
    found = term(folder("w1", first), folder("w2", redone))
    assert found == {ANA: ["6", "6", "6"], BO: ["4", "4", "4"]}
    said = capsys.readouterr().out
    assert "Bo Chen, in 05: Your own mark for 05.4 in w1 was for earlier work" in said
    assert "has 4 of 4, but most are out of 6" in said


def test_partners_each_get_their_mark():
    pair = work(f"{ANA} and {BO}", score=3, people=[Person(ANA), Person(BO)])
    found = term(folder("w1", everyone("06")), folder("w2", [pair]))
    assert (found[ANA][1], found[BO][1], len(found)) == ("3", "3", 5)
    assert BO not in page("students/Ana_López").text
