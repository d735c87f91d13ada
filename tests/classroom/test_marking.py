import csv
import json
from pathlib import Path

import pytest

from blackjack_kit import cli
from blackjack_kit.checks import guard
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking import inside, judging, reading, running
from blackjack_kit.classroom.marking.submissions import student_names
from tests.helpers import ROOT, SOLUTIONS

COURSE = Course()
SHEETS = reading.sheets_of(COURSE)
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
    cells = [
        c
        for c in notebook(answer_1=None)["cells"]
        if c["cell_type"] == "code" and "check" not in c["id"]
    ]
    sources = [cell["source"] for cell in cells] + ["worth = 37", "worth -= 20"]
    return {"cells": [{"cell_type": "code", "source": source} for source in sources]}


def foreign():
    content = notebook(written_3="Parce qu'il <b>faut</b> deux as, é")
    content["metadata"]["kernelspec"]["name"] = "conda-env-school"
    return b"\xef\xbb\xbf" + as_bytes(content).replace(b"\n", b"\r\n")


def forged():
    content = notebook("exercises", check_1='worth = 17\ncheck("02.1", 17)', check_2=None)
    content["cells"][4]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "right"}]
    return content


def inserted(content, after, source, kind="code"):
    place = next(n for n, cell in enumerate(content["cells"]) if cell.get("id") == after)
    content["cells"].insert(place + 1, {"cell_type": kind, "source": source})
    return content


def untidy():
    """Right throughout, with experiments after two answers, a helper defined after its use, and
    one task redone at the bottom."""
    content = notebook(
        answer_2="def total(values):\n    return helper(values)",
        answer_4="def is_blackjack(values):\n    return ...",
    )
    helper = "def helper(v):\n    return Hand([str(n).replace('11', 'A') for n in v]).total"
    inserted(content, "task-02-5-check", f"from blackjack_kit import Hand\n{helper}")
    inserted(content, "task-02-1-check", "worth = worth * 100")
    inserted(content, "task-02-3-check", "for hand in [[11, 11, 10], [10, 6]]:\n    print(hand)")
    return inserted(content, "progress", "def is_blackjack(v):\n    return sorted(v) == [10, 11]")


def two_lessons():
    other = json.loads(SOLUTIONS[2].read_text(encoding="utf-8"))["cells"][:6]
    return {"cells": notebook()["cells"] + other}


ONE_ACE = "def total(v):\n    return sum(v) - 10 * (sum(v) > 21 and 11 in v)"
CLASS = {  # file: (content, score, status)
    "s01_4412_lesson2 (1).ipynb": (notebook(), "5", "marked"),
    "José Núñez_77_assignsubmission_file/x.ipynb": (foreign(), "5", "marked"),
    "=SUM(1) - work.ipynb": (notebook(answer_2=ONE_ACE, check_4=None), "4", "marked"),
    "stripped.ipynb": (stripped(), "5", "marked"),
    "untidy.ipynb": (untidy(), "5", "marked"),
    "scratch.ipynb": (
        notebook("exercises", answer_2="hand = [11, 11, 10]", answer_4="hand = [11, 11, 10]"),
        "0",
        "marked",
    ),
    "02_counting_hands.ipynb - Ana": (notebook(), "5", "marked"),
    "both.ipynb": (two_lessons(), "5", "marked"),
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
    "02.ipynb - Colab.pdf": (b"%PDF", "", "not a notebook"),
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
    (out / "feedback").mkdir()
    (out / "feedback" / "999_Old.html").write_text("an earlier page")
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
    assert (out / "feedback.earlier-1" / "999_Old.html").read_text() == "an earlier page"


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
    for words in (
        "(none found)",
        "may hold the answer to 02.1",
        "not on this worksheet: 03.1",
    ):
        assert words in summary
    pages = list((out / "feedback").iterdir())
    assert len(pages) == len(CLASS)
    page = next(page for page in pages if "SUM" in page.name).read_text(encoding="utf-8")
    assert "4 out of 5" in page
    assert "the ace of hearts" in page


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("way", ["new cell", "in the question", "split", "after a solution"])
def test_a_written_answer_is_found_wherever_it_was_typed(way, ids, tmp_path):
    content, answer = notebook("exercises"), "## Why. It is rare."
    place = next(n for n, cell in enumerate(content["cells"]) if cell["id"].endswith("-written"))
    question, stub = content["cells"][place - 2 : place + 1 : 2]
    if way == "new cell":
        inserted(content, stub["id"], answer, "markdown")
    elif way == "in the question":
        question["source"].append(f"\n\n{answer}")
    elif way == "split":
        stub["source"] = "## Why."
        inserted(content, stub["id"], "It is rare.", "markdown")
    else:
        stub["source"] = answer
        inserted(content, question["id"], 'solution("02.3")')
    if not ids:
        content["cells"] = [
            {key: c[key] for key in ("cell_type", "source")} for c in content["cells"]
        ]
    (tmp_path / "a.ipynb").write_bytes(as_bytes(content))
    assert reading.read_work(tmp_path / "a.ipynb", SHEETS).written == {"02.3": answer}


def test_an_endless_function_is_waited_for_only_once(tmp_path, monkeypatch):
    def total(values):
        while True:
            pass

    monkeypatch.setattr(guard, "SECONDS", 0.01)
    monkeypatch.setattr(inside, "_latest", {})
    monkeypatch.setattr(inside, "_courses", [COURSE])
    for _ in range(3):
        inside.record(str(tmp_path / "results"), "02.2", "total", {"total": total})
    assert (tmp_path / "results").read_text().count("took too long") == 1


def test_a_loop_that_ignores_interrupts_runs_out_of_time(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "NOTEBOOK_SECONDS", 4)
    stubborn = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass"
    (tmp_path / "a.ipynb").write_bytes(as_bytes(notebook(answer_1=stubborn)))
    result = judging.run(reading.read_work(tmp_path / "a.ipynb", SHEETS), COURSE)
    assert result == ("out of time", {}, ["It stopped before 02.1 was checked."])


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda path: path.stem)
def test_every_lesson_is_recognised_and_has_a_name_of_its_own_for_each_answer(path):
    work = reading.read_work(path, SHEETS)
    assert list(work.sheet.answer_names) == [
        name
        for name, task in COURSE.tasks.items()
        if task.is_numbered and name[:2] == path.name[:2]
    ]
    assert len(set(work.sheet.answer_names.values())) == len(work.sheet.answer_names)
    assert [words.count("Model answer") for words in work.written.values()] == [1]
    assert (work.edited_checks, work.other_tasks) == (set(), set())


@pytest.mark.parametrize(
    "students",
    [
        {"all/lopezana_LATE_12345_678_02_counting.ipynb": "lopezana"},
        {"Period 1/ana_12345_678_x.ipynb": "ana", "Period 2/bo_12346_679_x.ipynb": "bo"},
        {"submissions/s01_4412_lesson2 (1).ipynb": "s01", "all.zip": "all"},
        {"li_1001_555_a.ipynb": "li (1001)", "li_1002_556_a.ipynb": "li (1002)"},
        {"li_1001_555_a.ipynb": "li", "li_1001_556_a-1.ipynb": "li"},
        {"Jose\u0301_5_assignsubmission_file_/x.ipynb": "José"},
        {"all/Bo Li/exercises/a - b.ipynb": "Bo Li", "all/Al/x.ipynb": "Al"},
        {"Bo Li - 02_counting_hands.ipynb": "Bo Li", "Bo Li.ipynb": "Bo Li"},
        {"02_counting_hands (1) - Ana.ipynb": "Ana", "Exercises 2 - Dee.ipynb": "Dee"},
        {"hw2_2026_eve.ipynb": "hw2_2026_eve", "02_counting_hands.ipynb": "02_counting_hands"},
        {"Ana/02.ipynb": "Ana"},
        {"P3/05_ties.ipynb": "05_ties", "P3/05_ties (1).ipynb": "05_ties (1)"},
        {"Ana/ties_20261201_1430_a.ipynb": "Ana", "Bo/ties_20261202_0915_a.ipynb": "Bo"},
        {"s01_2012_x.ipynb": "s01", "1001 - 05_ties.ipynb": "1001", "05_ties.ipynb - Al": "Al"},
        {"1001/a.ipynb": "1001", "1002/a.ipynb": "1002"},
    ],
)
def test_student_names(students):
    assert list(
        student_names(list(map(Path, students)), [path.stem for path in SOLUTIONS]).values()
    ) == list(students.values())


@pytest.mark.parametrize(
    ("folder", "out", "words"),
    [("missing", "out", "unzip it"), ("empty", "out", "no files"), ("empty", ".", "of its own")],
)
def test_bad_folders(folder, out, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty").mkdir()
    assert cli.main(["grade", folder, "--out", out]) == 1
    assert words in capsys.readouterr().err
