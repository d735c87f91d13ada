"""Bad input is refused, and nothing that a teacher typed is lost."""

import json
from pathlib import Path

import pytest

from blackjack_kit import cli
from tests.term.marks_folders import everyone, files_in, folder, term


def refusal(capsys, *words):
    before = files_in(".")
    assert cli.main(["term", *words]) == 1
    assert files_in(".") == before
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("w9 --out term", "There is no folder called w9"),
        ("w1 term/students --out term", "has no grades.csv"),
        ("w1/marks.json --out term", "is a file"),
        ("w1 --out w1", "holds marks"),
        ("w1 --out w2", "holds marks"),
        ("w1 --out w1/term", "is in w1"),
        ("w1 --out term/term.csv", "is a file"),
        ("w1 --out term --gradebook term/term.csv", "would be written over"),
        ("w1 --out term --gradebook nothing.csv", "Cannot use nothing.csv"),
        ("w1 --out term --column 5=Ties", "needs --gradebook"),
        ("w2 --out term", "no marked worksheet or quiz"),
    ],
)
def test_a_wrong_path_changes_nothing(words, said, capsys):
    term(folder("w1", everyone()))
    folder("w2", [])
    assert said in refusal(capsys, *words.split())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 2', "written by a later kit"),
        ('"version": 1', '"version": null', "is damaged"),
        ('"results": [', '"results": [7, ', "is damaged"),
        ("}]}]}", "", "is damaged"),
        ('"score": 4', '"score": "4"', "is damaged"),
        ('"score": 4', '"score": NaN', "is damaged"),
        ('"score": 4, ', "", "is damaged"),
        ('"ids": []', '"ids": [[1, 2]]', "is damaged"),
        ('"text": ""', '"text": null', "is damaged"),
    ],
)
def test_a_record_that_cannot_be_trusted_is_refused(old, new, said, capsys):
    path = Path(folder("w1", everyone()), "marks.json")
    path.write_text(path.read_text().replace(old, new))
    assert f"{path} " in (error := refusal(capsys, "w1", "--out", "term"))
    assert said in error


def test_running_again_changes_nothing_even_if_the_terms_own_folder_is_named():
    term(folder("w1", everyone()))
    before = files_in("term")
    term("term", "w1")
    assert files_in("term") == before


def test_with_fewer_students_old_pages_go_and_whatever_was_typed_is_kept(capsys):
    term(folder("w1", everyone()))
    typed = ["term.csv", "students/Ana_López.html", "students/Ed_Novak.html", "students/mine.txt"]
    for name in typed:
        Path("term", name).write_text(name, encoding="utf-8")
    term(folder("w1", everyone()[:2]))
    left = sorted(path.name for path in Path("term/students").iterdir())
    assert left == ["Ana_López.html", "Bo_Chen.html", "mine.txt"]
    assert sorted(map(bytes.decode, files_in("term/earlier").values())) == sorted(typed[:3])
    assert "term.earlier-1.csv" in capsys.readouterr().out


def test_its_list_of_files_can_delete_nothing_outside_it():
    term(folder("w1", everyone()))
    Path("term/.written.json").write_text(json.dumps({"files": {"../w1/marks.json": ""}}))
    assert len(term("w1")) == 5
    assert Path("w1/marks.json").exists()
