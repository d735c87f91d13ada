"""No two students are merged, and one student's files are known as theirs."""

import os
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

import pytest

from blackjack_kit import cli
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking import downloads, reading
from blackjack_kit.classroom.marking.senders import senders_of
from tests.classroom.handing_in import Handed, as_bytes, graded, write

TITLES = [title for sheet in reading.sheets_of(Course()) for title in (sheet.name, sheet.title)]


@pytest.mark.parametrize(
    "students",
    [
        {"all/lopezana_LATE_12345_678_02_counting.ipynb": "lopezana"},
        {"Period 1/ana_12345_678_x.ipynb": "ana", "Period 2/bo_12346_679_x.ipynb": "bo"},
        {"li_7_55_a.ipynb": "li (7)", "li_8_56_a.ipynb": "li (8)"},
        {"li_1001_555_a.ipynb": "li", "li_1001_556_a-1.ipynb": "li"},
        {"anon_k9Qw2_55_a.ipynb": "anon_k9Qw2", "LATE_anon_12345_56_a.ipynb": "anon_12345"},
        {"Jose\u0301_5_assignsubmission_file_/x.ipynb": "José"},
        {"Bo Li_5_assignsubmission_file_x.ipynb": "Bo Li"},
        {"submissions/s01_4412_lesson2 (1).ipynb": "s01"},
        {"Ties homework/Ana - 05_ties.ipynb": "Ana", "Ties homework/Bo - 05_ties.ipynb": "Bo"}
        | {"Late/Cy - 05_ties.ipynb": "Cy"},
        {"Ms Kay/Ana - 05_ties.ipynb": "Ana", "Mr Jay/Bo - 05_ties.ipynb": "Bo"},
        {"Period 1/Ana/05_ties.ipynb": "Ana", "Period 1/Bo/a.ipynb": "Bo", "P2/Cy.ipynb": "Cy"},
        {"Period 1/Ana/05.ipynb": "Period 1 / Ana", "Period 2/Ana/05.ipynb": "Period 2 / Ana"},
        {"Ties - Flo.ipynb": "Flo", "Ties - Gus.ipynb": "Gus"},
        {"Friday fun - Flo.ipynb": "Flo", "Friday fun - Gus.ipynb": "Gus"},
        {"exercises_05_ties - Ana.ipynb": "Ana", "exercises_05_ties - Bo.ipynb": "Bo"},
        {"05_ties_Ana.ipynb": "Ana", "ties_5_2_Bo.ipynb": "ties_5_2_Bo"},
        {"all/Bo Li/exercises/a - b.ipynb": "Bo Li", "all/Al/x.ipynb": "Al"},
        {"Bo Li - 02_counting_hands.ipynb": "Bo Li", "Bo Li.ipynb": "Bo Li"},
        {"02_counting_hands (1) - Ana.ipynb": "Ana", "Exercises 2 - Dee.ipynb": "Dee"},
        {"Ana/05_ties.ipynb": "Ana", "Ana/Copy of ties final v2.ipynb": "Ana"},
        {"Kay/Ana.ipynb": "Kay / Ana", "Kay/Bo.ipynb": "Kay / Bo", "Cy/05.ipynb": "Cy"},
        {"P3/05_ties.ipynb": "P3/05_ties", "P3/05_ties (1).ipynb": "P3/05_ties (1)"},
        {"Ana/ties_20261201_1430_a.ipynb": "Ana", "Bo/ties_20261202_0915_a.ipynb": "Bo"},
        {"Ana_2026_12_25.ipynb": "Ana_2026_12_25", "Bo_2026_11_30.ipynb": "Bo_2026_11_30"},
        {"ana_5_1_ties.ipynb": "ana_5_1_ties", "bo_5_2_ties.ipynb": "bo_5_2_ties"},
        {f"Stats/05_ties{copy}.ipynb": f"Stats/05_ties{copy}" for copy in ("", "(1)", "(2)")},
        {"Stats/05.ipynb": "Stats/05", "Stats/05 (1).ipynb": "Stats/05 (1)"}
        | {"Stats/Bo - 05_ties.ipynb": "Bo"},
        {"1001 - 05_ties.ipynb": "1001", "05_ties.ipynb - Al": "Al", "1002/a.ipynb": "1002"},
    ],
)
def test_names(students):
    paths = list(map(PurePosixPath, students))
    senders = senders_of(paths, [PurePosixPath("all.zip")], TITLES)
    assert [senders[path].name for path in paths] == list(students.values())
    assert len({senders[path].key for path in paths}) == len(set(students.values()))


@pytest.mark.sweep
def test_a_zip_is_marked_as_it_is_and_the_latest_file_counts(tmp_path):
    right, wrong = Handed(), Handed().put("1-answer", "gap = 7")
    files = {
        "ana_7_90_05_ties.ipynb": wrong,
        "ana_7_100_05_ties-1.ipynb": right,
        "Bo - 05_ties.ipynb": right,
        "Bo - 05_ties (1).ipynb": wrong,
        "../../Cy.ipynb": right,
        "/Di\\05_ties.ipynb": right,
        "__MACOSX/._x.ipynb": b"",
        "Ed/": b"",
    }
    (download := tmp_path / "a/b/all.zip").parent.mkdir(parents=True)
    with ZipFile(download, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
        (link := ZipInfo("Flo.ipynb")).external_attr = 0o120777 << 16
        archive.writestr(link, "all.zip")
    found = graded(download, out := tmp_path / "out")
    assert {name: (row["student"], row["score"], row["status"]) for name, row in found.items()} == {
        "ana_7_90_05_ties.ipynb": ("ana", "", "replaced"),
        "ana_7_100_05_ties-1.ipynb": ("ana", "5", "marked"),
        "Bo - 05_ties.ipynb": ("Bo", "", "replaced"),
        "Bo - 05_ties (1).ipynb": ("Bo", "", "flagged"),  # There may be two of them.
        "../../Cy.ipynb": ("Cy", "5", "marked"),
        "Di/05_ties.ipynb": ("Di", "5", "marked"),
        "Ed": ("Ed", "", "nothing submitted"),
        "Flo.ipynb": ("Flo", "", "not a notebook"),
    }
    assert "ana_7_100_05_ties-1.ipynb is later, and counts" in (out / "summary.html").read_text()
    assert [p for p in tmp_path.rglob("*.*") if not p.is_relative_to(out)] == [download]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("missing --out out", "no folder or file"),
        ("empty --out out", "no files"),
        ("empty --out .", "of its own"),
        ("cut.zip --out out", "whole zip"),
        ("many.zip --out out", "more than 3 files"),
        ("large.zip --out out", "unpacks to more than"),
        ("many.zip --out out --leave-out strech", "not 'strech'"),
        ("many.zip --out out --quiz empty", "has no key.json"),
        ("many.zip --out out --gradebook many.zip", "save it as CSV"),
        ("many.zip --out out --column Ties", "needs --gradebook"),
    ],
)
def test_what_cannot_be_marked_is_refused(words, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(downloads, "MOST_FILES", 3)
    monkeypatch.setattr(downloads, "LARGEST_ZIP", 100)
    os.mkdir("empty")
    for name, sizes in {"many.zip": [1] * 4, "large.zip": [101]}.items():
        with ZipFile(name, "w") as archive:
            for number, size in enumerate(sizes):
                archive.writestr(f"{number}.ipynb", " " * size)
    write(tmp_path, {"cut.zip": (tmp_path / "many.zip").read_bytes()[:50]})
    assert cli.main(["grade", *words.split()]) == 1
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
