import csv
import json
from pathlib import Path

import pytest

from blackjack_kit import cli
from blackjack_kit.checks.tasks import TASKS
from blackjack_kit.classroom.marking import reading, running
from blackjack_kit.classroom.marking.submissions import student_name
from tests.helpers import ROOT, SOLUTIONS

LESSON = "02_counting_hands.ipynb"


def notebook(folder="solutions", **sources):
    """Lesson 2's notebook. `answer_2="..."` replaces a cell's source, and None deletes the cell."""
    content = json.loads((ROOT / folder / LESSON).read_text(encoding="utf-8"))
    for name, source in sources.items():
        kind, number = name.split("_")
        cell = next(cell for cell in content["cells"] if cell["id"] == f"task-02-{number}-{kind}")
        content["cells"].remove(cell) if source is None else cell.update(source=source)
    return content


def as_bytes(content):
    return json.dumps(content, indent=1, ensure_ascii=False).encode()


def stripped():
    """As Colab or a copy-and-paste leaves it: code alone, with no names or metadata."""
    cells = [c for c in notebook()["cells"] if c["cell_type"] == "code" and "check" not in c["id"]]
    return {"cells": [{"cell_type": "code", "source": cell["source"]} for cell in cells]}


def foreign():
    content = notebook(written_3="Parce qu'il <b>faut</b> deux as, é")
    content["metadata"]["kernelspec"]["name"] = "conda-env-school"
    return b"\xef\xbb\xbf" + as_bytes(content).replace(b"\n", b"\r\n")


def forged():
    content = notebook("exercises", check_1='worth = 17\ncheck("02.1", 17)', check_2=None)
    content["cells"][3]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "right"}]
    return content


ONE_ACE = "def total(v):\n    return sum(v) - 10 * (sum(v) > 21 and 11 in v)"
CLASS = {  # file: (content, score, status)
    "s01_4412_lesson2 (1).ipynb": (notebook(), "5", "marked"),
    "José Núñez_77_assignsubmission_file/x.ipynb": (foreign(), "5", "marked"),
    "=SUM(1) - work.ipynb": (notebook(answer_2=ONE_ACE, check_4=None), "4", "marked"),
    "stripped.ipynb": (stripped(), "5", "marked"),
    "forged.ipynb": (forged(), "0", "marked"),
    "accidents.ipynb": (
        notebook(
            answer_1="worth = int(input())",
            answer_2="def total(:",
            answer_3="while True: print('x' * 9999)",
        ),
        "2",
        "marked",
    ),
    "killed.ipynb": (notebook(answer_3="import os; os._exit(1)"), "", "kernel died"),
    "hog.ipynb": (
        notebook(answer_3="import time\nx = b'x' * 500_000_000\ntime.sleep(2)"),
        "",
        "out of memory",
    ),
    "broken.ipynb": (b'{"cells": [', "", "broken notebook"),
    "list.ipynb": (b"[1]", "", "broken notebook"),
    "lesson.ipynb": ((ROOT / "lessons" / LESSON).read_bytes(), "", "not an exercise"),
    "photo.jpg": (b"\xff\xd8", "", "not a notebook"),
    "huge.ipynb": (b" " * (reading.LARGEST_FILE + 1), "", "too large"),
}


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("download"), tmp_path_factory.mktemp("out")
    for name, (content, *_) in {**CLASS, ".ipynb_checkpoints/a.ipynb": (b"",)}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else as_bytes(content))
    (out / "grades.csv").write_text("the teacher's notes")
    before = contents(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(running, "CELL_SECONDS", 6)
        patch.setattr(running, "MOST_MEMORY", 400_000_000)
        assert cli.main(["grade", str(folder), "--out", str(out)]) == 0
    assert contents(folder) == before
    return out


def test_every_file_gets_its_score_and_status(out):
    found = {
        row["file"].lstrip("'"): (row["score"], row["status"]) for row in rows(out / "grades.csv")
    }
    assert found == {name: tuple(expected) for name, (_, *expected) in CLASS.items()}


def test_the_csv_suits_excel_and_an_earlier_one_is_kept(out):
    head = b"\xef\xbb\xbfstudent,file,lesson,score,out_of,status\r\n"
    assert (out / "grades.csv").read_bytes().startswith(head)
    assert {"'=SUM(1)", "José Núñez", "s01"} <= {row["student"] for row in rows(out / "grades.csv")}
    assert (out / "grades.earlier-1.csv").read_text() == "the teacher's notes"


def test_an_accident_costs_one_task_and_a_crash_keeps_the_earlier_marks(out):
    marks = {(row["student"], row["task"]): row for row in rows(out / "tasks.csv")}
    for task, words in {"02.1": "Stdin", "02.2": "SyntaxError", "02.3": "was stopped"}.items():
        assert words in marks["accidents", task]["feedback"]
    assert [marks["killed", f"02.{n}"]["mark"] for n in range(1, 6)] == ["1", "1", "", "", ""]


def test_the_pages(out):
    summary = (out / "summary.html").read_text(encoding="utf-8")
    assert "Only one ace is being lowered" in summary
    assert "&lt;b&gt;faut&lt;/b&gt; deux as, é" in summary
    assert "Double-click" not in summary
    pages = list((out / "feedback").iterdir())
    assert len(pages) == len(CLASS)
    page = next(page for page in pages if "SUM" in page.name).read_text(encoding="utf-8")
    assert "4 out of 5" in page
    assert "the ace of hearts" in page


def test_a_loop_that_ignores_interrupts_runs_out_of_time(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "NOTEBOOK_SECONDS", 4)
    stubborn = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass"
    (tmp_path / "a.ipynb").write_bytes(as_bytes(notebook(answer_1=stubborn)))
    assert running.run(reading.read_work(tmp_path / "a.ipynb")) == ("out of time", {})


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)
def test_every_lesson_is_recognised_and_has_a_name_of_its_own_for_each_answer(path):
    work = reading.read_work(path)
    assert list(work.sheet.answer_names) == [task for task in TASKS if task[:2] == path.name[:2]]
    assert len(set(work.sheet.answer_names.values())) == len(work.sheet.answer_names)
    assert len(work.written) == 1


@pytest.mark.parametrize(
    ("file", "shared", "student"),
    [
        ("lopezana_LATE_12345_678_02_counting.ipynb", "", "lopezana"),
        ("all/lopezana_12345_678_x.ipynb", "all", "lopezana"),
        (
            "Jose\u0301_5_assignsubmission_file_/x.ipynb",
            "Jose\u0301_5_assignsubmission_file_",
            "José",
        ),
        ("all/Bo Li/exercises/02_counting_hands.ipynb", "all", "Bo Li"),
        ("Bo Li - 02_counting_hands.ipynb", "", "Bo Li"),
        ("Bo Li.ipynb", "", "Bo Li"),
    ],
)
def test_student_names(file, shared, student):
    assert student_name(Path(file), Path(shared)) == student


@pytest.mark.parametrize(
    ("folder", "out", "words"),
    [("missing", "out", "unzip it"), ("empty", "out", "no files"), ("empty", ".", "of its own")],
)
def test_bad_folders(folder, out, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    assert cli.main(["grade", folder, "--out", out]) == 1
    assert words in capsys.readouterr().err
