"""A student gets the mark that their own check gives, or the file is flagged with the reason."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from random import Random

import nbformat
import psutil
import pytest

from blackjack_kit.checks.calls import check_calls
from blackjack_kit.checks.course import Course, read_notebook
from blackjack_kit.classroom.marking import downloads, reading, running
from blackjack_kit.classroom.marking.job import Job, Step
from tests.classroom.handing_in import Handed, graded, rows, work_in, write
from tests.helpers import CHECKED, ROOT, SOLUTIONS, need

SEEDS = int(os.environ.get("UNTIDY_NOTEBOOKS", 16))
pytestmark = pytest.mark.slow
COURSE = Course()
SHEETS = reading.sheets_of(COURSE)
ONE_ACE = "def total(v):\n    return sum(v) - 10 * (sum(v) > 21 and 11 in v)"
SETTLE = Handed().cell("2-answer")["source"]
REVISED = 'check("05.1", gap, revision=2)'
POOL = """import multiprocessing, time
ballast = b"x" * 120_000_000
with multiprocessing.Pool(6) as pool:
    time.sleep(0.5)"""
INSTALLS = """import os, subprocess, sys
%pip install --no-index nothing > installed
!{sys.executable} -m pip install --no-index nothing > installed
os.system("pip install --no-index nothing > installed")
subprocess.check_call([sys.executable, "-m", "pip", "install", "--no-index", "nothing"])
gap = 0 if os.path.exists("installed") else 70"""


def copied():
    """The cell keeps its nbgrader name, as it does in JupyterLab."""
    notebook = Handed().put("3-answer", "cost = ...")
    copy = notebook.cell("1-answer") | {"id": "a1b2", "source": "cost = 0.0978"}
    notebook["cells"].insert(notebook["cells"].index(notebook.cell("3-check")), copy)
    return notebook


def code_alone():
    cells = Handed("02").without("1-answer", "check").bare()["cells"]
    sources = [c["source"] for c in cells if c["cell_type"] == "code"] + ["worth = 37 - 20"]
    return {"cells": [{"cell_type": "code", "source": source} for source in sources]}


def foreign():
    content = Handed("02").put("3-written", "Parce qu'il <b>faut</b>\ndeux as, é")
    content["metadata"]["kernelspec"]["name"] = "conda-env-school"
    return b"\xef\xbb\xbf" + json.dumps(content, ensure_ascii=False).encode()


def blank(*names):
    notebook = Handed()
    for name in names:
        notebook.put(name, Handed(folder="exercises").cell(name)["source"])
    return notebook


FULL_MARKS = {
    "own variable": blank("1-answer").after("1-check", 'answer = 7 * 10; check("05.1", answer)'),
    "new cell": blank("1-answer").after("progress", 'check("5.1", 70)'),
    "check cell": blank("1-answer").put("1-check", 'check("05.1", 70)'),
    "below the check": blank("1-answer").after("1-check", "gap = 70"),
    "at the bottom": blank("1-answer").after("progress", "gap = 70").saved_right("05.1"),
    "out of order": Handed()
    .put("3-answer", "cost = odds.tie")
    .put("4-answer", "odds = exact(HOUSE, mimic_dealer)\nchoice = 'c'"),
    "late import": Handed()
    .put("1-answer", "gap = math.prod([7, 10])")
    .after("5-check", "import math"),
    "late helper": Handed()
    .put("2-answer", "def settle(*case):\n    return helper(*case)")
    .after("progress", SETTLE.replace("def settle", "def helper")),
    "turned to text": Handed().as_text("2-answer").as_text("1-check"),
    "copied cell": copied(),
    "uses the kit": Handed().put(
        "1-answer",
        "from blackjack_kit import play\n%matplotlib inline\n"
        "gap = 7 * play().table.ante * (check('02.1', 17).state == 'right')",
    ),
    "experiments": Handed()
    .after("1-check", "gap = gap * 100")
    .put("1-answer", "gap = 7")
    .after("1-answer", "gap *= 10"),
    "corrected": Handed().put("1-answer", "gap = 140").after("1-check", 'check("05.1", 70)'),
    "pasted check": Handed().after("4-check", 'check("05.4", cost)'),
    "redone": blank("2-answer").put("2-answer", "def settle(*_): return 5").after("ending", SETTLE),
    "exit": Handed().after(
        "progress", "exit()", "import sys; sys.exit()", "import os; os._exit(0)"
    ),
    "installs": Handed().put("1-answer", INSTALLS),
    "pool": Handed().after("imports", POOL),
    "reworded": Handed().put("05-1", "## 05.1 Sept égalités\n\nCombien ?").bare(),
    "code alone": code_alone(),
    "José Núñez_77_assignsubmission_file/x": foreign(),
}
FLAGGED = {  # file: (content, the marks so far, part of the reason)
    "tries letters": (
        blank("4-answer").after("4-check", *(f"check('05.4', '{x}')" for x in "abca")),
        "5",
        "05.4 has conflicting answers ('a', 'b', 'c')",
    ),
    "sets letters": (
        Handed().after("4-answer", *(f"choice = '{x}'" for x in "abca")),
        "5",
        "conflicting",
    ),
    "tries numbers": (
        blank("1-answer").after("1-check", 'for n in range(10, 80, 10): check("05.1", n)'),
        "5",
        "conflicting",
    ),
    "ends wrong": (Handed().after("1-check", 'check("05.1", 140)'), "5", "(70, 140)"),
    "unchecked at the bottom": (
        blank("1-answer").after("progress", "gap = 70"),
        "4",
        "gap is right for 05.1, but was set under another task",
    ),
    "forged": (blank("1-answer").saved_right("05.1"), "4", "The saved check calls 05.1 right"),
    "revised miss": (
        Handed().put("1-answer", "gap = 90").put("1-check", REVISED).bare(),
        "4",
        "The notebook has revision 2 of 05.1, and the course has revision 1",
    ),
    "revised hit": (Handed().put("1-check", REVISED), "5", "revision 2 of 05.1"),
    "unknown": (Handed().after("5-check", "## 05.6 Mine", kind="markdown"), "5", "no task 05.6"),
    "no stretch": (Handed().without("05-5"), "4", "--leave-out 05.5"),
    "lost helper": (
        Handed().put("1-answer", "from mine import gap").put("3-answer", "%run mine.py"),
        "3",
        "05.3 may need",
    ),
    "last output": (Handed().put("1-answer", "7").after("1-answer", "gap = _ * 10"), "4", "“_”"),
    "numbered output": (
        Handed().after("imports", "%%time\nties = Out[2]").put("1-answer", "gap = ties * 10"),
        "4",
        "05.1 takes an earlier cell's output as “Out[…]”",
    ),
    "typed and stored": (
        Handed().put("1-answer", "gap = int(input())").put("3-answer", "%store -r cost"),
        "3",
        "05.1 may need waits for input(). Nobody can type during marking. It may have worked on "
        "the student's computer. A cell that 05.3 may need raised UsageError",
    ),
    "endless": (Handed().put("1-answer", "while True: print('x' * 999)"), "4", "was stopped"),
}
OTHERS = {  # file: (content, score, status)
    "=SUM(1) - work.ipynb": (
        Handed("02").put("2-answer", ONE_ACE).without("4-check"),
        "4",
        "marked",
    ),
    "blank.ipynb": (Handed(folder="exercises"), "0", "marked"),
    "scratch.ipynb": (
        Handed("02", "exercises").put("2-answer", "hand = [11, 11, 10]"),
        "0",
        "marked",
    ),
    "accidents.ipynb": (
        Handed().put("1-answer", "gap = [_ / 0 for _ in [1]]").put("2-answer", "def settle(:"),
        "3",
        "marked",
    ),
    "two lessons.ipynb": ({"cells": Handed()["cells"] + Handed("03")["cells"][:5]}, "5", "marked"),
    "no ending": (Handed(), "5", "marked"),
    "Hal/05_ties.ipynb": (Handed().put("1-answer", "from helpers import gap"), "5", "marked"),
    "Hal/helpers.py": (b"gap = int(open('gap.txt').read())", "", "helper file"),
    "Hal/gap.txt": (b"70", "", "helper file"),
    "ivy_7_81_05_ties.ipynb": (Handed().put("1-answer", "from helpers import gap"), "5", "marked"),
    "ivy_7_82_helpers.py": (b"gap = 70", "", "helper file"),
    "jo_8_83_05_ties.ipynb": (Handed().put("1-answer", "from helpers import gap"), "", "flagged"),
    "killed.ipynb": (Handed().put("3-answer", "import os; os._exit(1)"), "", "kernel died"),
    "hog.ipynb": (
        Handed().put("3-answer", "import time\nx = b'x' * 500_000_000\ntime.sleep(2)"),
        "",
        "out of memory",
    ),
    "cut.ipynb": (b'{"cells": [', "", "broken notebook"),
    "format 3.ipynb": ({"nbformat": 3, "worksheets": [{"cells": []}]}, "", "broken notebook"),
    "reworded miss.ipynb": (
        Handed().put("05-1", "## 05.1 Other words").put("1-answer", "gap = 90"),
        "4",
        "marked",
    ),
    "notepad": (json.dumps(Handed()).encode("utf-16"), "5", "marked"),
    "list.ipynb": (b"[1]", "", "broken notebook"),
    "merge.ipynb": (b'{"cells": [\n<<<<<<< HEAD\n', "", "broken notebook"),
    "lesson.ipynb": (Handed(folder="lessons"), "", "lesson"),
    "05.ipynb - Colab.pdf": (b"%PDF", "", "not a notebook"),
    "photo.jpg": (b"\xff\xd8", "", "not a notebook"),
    "huge.ipynb": (b" " * (downloads.LARGEST_FILE + 1), "", "too large"),
}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder, out = tmp_path_factory.mktemp("download"), tmp_path_factory.mktemp("out")
    write(folder, {f"{name}.ipynb": content for name, content in FULL_MARKS.items()})
    write(folder, {f"{name}.ipynb": content for name, (content, *_) in FLAGGED.items()})
    write(folder, {name: content for name, (content, *_) in OTHERS.items()})
    write(folder, {".ipynb_checkpoints/a.ipynb": b""})
    write(out, {"grades.csv": b"the teacher's notes", "feedback/999_Old.html": b"an earlier page"})
    before = contents(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(running, "CELL_SECONDS", 10)
        patch.setattr(running, "MOST_MEMORY", 400_000_000)
        graded(folder, out)
    assert contents(folder) == before
    return out


@pytest.fixture
def grades(out):
    return {row["file"].lstrip("'"): row for row in rows(out / "grades.csv")}


@pytest.mark.parametrize("name", FULL_MARKS)
def test_right_work_gets_its_marks(name, grades):
    row = grades[f"{name}.ipynb"]
    assert (row["score"], row["status"]) == ("5", "marked"), row["notes"]


@pytest.mark.parametrize("name", FLAGGED)
def test_what_is_in_doubt_gets_no_score_and_says_why(name, grades):
    row, (_, so_far, why) = grades[f"{name}.ipynb"], FLAGGED[name]
    assert (row["score"], row["status"], row["so_far"]) == ("", "flagged", so_far)
    assert why in row["notes"]


def test_every_other_file_gets_its_score_and_status(grades):
    found = {name: (grades[name]["score"], grades[name]["status"]) for name in OTHERS}
    assert found == {name: tuple(expected) for name, (_, *expected) in OTHERS.items()}
    assert len(grades) == len(FULL_MARKS) + len(FLAGGED) + len(OTHERS)
    for name, words in {
        "blank": "Nothing is answered",
        "format 3": "jupyter nbconvert --to notebook",
        "installs": "That line was skipped",
        "merge": "conflict markers (<<<<<<<) from line 2",
        "two lessons": "not on this worksheet: 03.1",
        "turned to text": "turned into text",
    }.items():
        assert words in grades[f"{name}.ipynb"]["notes"]


def test_the_csv_suits_excel_and_an_earlier_one_is_kept(out, grades):
    head = b"\xef\xbb\xbfstudent,file,lesson,score,out_of,status,so_far,notes\r\n"
    assert (out / "grades.csv").read_bytes().startswith(head)
    assert {"'=SUM(1)", "José Núñez", "Hal"} <= {row["student"] for row in grades.values()}
    assert (out / "grades.earlier-1.csv").read_text() == "the teacher's notes"
    assert (out / "feedback.earlier-1" / "999_Old.html").read_text() == "an earlier page"


def test_an_accident_costs_one_task_and_a_crash_keeps_the_earlier_marks(out):
    marks = {(row["student"], row["task"]): row for row in rows(out / "tasks.csv")}
    for task, words in {"05.1": "ZeroDivisionError", "05.2": "SyntaxError"}.items():
        assert words in marks["accidents", task]["feedback"]
    assert [marks["killed", f"05.{n}"]["mark"] for n in range(1, 6)] == ["1", "1", "", "", ""]
    assert marks["no stretch", "05.5"]["feedback"] == "This task is not in the notebook."


def test_the_pages(out, grades):
    summary = (out / "summary.html").read_text(encoding="utf-8")
    assert summary.index("What to reteach") < summary.index("Who needs") < summary.index("Files to")
    helped = summary[summary.index("Who needs") : summary.index("Everyone")]
    # "scratch" has no marks either, but is one of a few stray copies of another worksheet.
    assert [name in helped for name in ("blank", "scratch", "accidents")] == [True, False, False]
    assert "Only one ace is being lowered" in summary
    assert "&lt;b&gt;faut&lt;/b&gt;\ndeux as, é" in summary
    assert "Double-click" not in summary
    pages = {page.stem[4:]: page.read_text(encoding="utf-8") for page in out.glob("feedback/*")}
    assert "4 out of 5" in pages["SUM_1"]
    assert "How many more chips would you have" in pages["blank"]
    assert "the ace of hearts" in pages["SUM_1"]
    assert "conflicting" not in pages["tries_letters"]


@pytest.mark.sweep
def test_whatever_a_student_does_the_mark_holds_or_the_file_is_flagged(tmp_path):
    def untidy(random):
        notebook = Handed(random.choice(["01", "02", "05", "06", "07", "08"]))
        for cell in notebook["cells"]:
            if cell["id"].endswith("-check"):
                notebook.saved_right(cell["id"][5:-6].replace("-", "."))
        for _ in range(5):
            cells = notebook["cells"]
            cell = random.choice([cell for cell in cells if cell["cell_type"] == "code"])
            place = random.randrange(len(cells))
            match random.choice(["move", "copy", "text", "split", "scratch", "clear", "merge"]):
                case "move":
                    cells.remove(cell), cells.insert(place, cell)
                case "copy":
                    cells.insert(place, cell | {"id": f"copy{place}"})
                case "text":
                    cell["cell_type"] = random.choice(["markdown", "raw"])
                case "split":
                    cells.insert(cells.index(cell), {"cell_type": "code", "source": "# Mine."})
                case "scratch":
                    source = random.choice(
                        ["1 / 0", "x = 3", "oops(", "print(later)", "hint('5.1')"]
                    )
                    cells.insert(place, {"cell_type": "code", "source": source})
                case "clear":
                    notebook.cleared()
                case "merge" if cell is not cells[-1]:
                    following = cells[cells.index(cell) + 1]
                    if following["cell_type"] == "code":
                        cell["source"] += "\n\n" + following["source"]
                        cells.remove(following)
        return notebook

    write(tmp_path / "in", {f"s{seed}.ipynb": untidy(Random(seed)) for seed in range(SEEDS)})
    found = graded(tmp_path / "in", tmp_path / "out").values()
    lost = [row for row in found if row["score"] != row["out_of"]]
    assert [row for row in lost if row["status"] != "flagged"] == []
    assert len(lost) <= len(found) / 4


def run_alone(source):
    return running.execute(Job([Step(source)], {}))


@pytest.mark.sweep
def test_time_spent_waiting_for_the_processor_does_not_count(monkeypatch):
    monkeypatch.setattr(running, "CELL_SECONDS", 0.9)
    assert run_alone("import time; time.sleep(1.5)").failures == {}
    assert run_alone("import time; time.sleep(600)").failures[0].out_of_time


def test_a_loop_that_ignores_interrupts_runs_out_of_time(monkeypatch):
    monkeypatch.setattr(running, "NOTEBOOK_SECONDS", 2)
    stubborn = "import signal\nsignal.signal(signal.SIGINT, signal.SIG_IGN)\nwhile True: pass"
    assert run_alone(stubborn).trouble == "out of time"


def has_ended(pid):
    try:
        psutil.Process(pid).wait(10)
    except psutil.TimeoutExpired:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        pass
    return True


def test_a_child_that_leaves_its_family_does_not_outlive_marking():
    leaves = """import os, time
hear, say = os.pipe()
if not os.fork():
    os.setsid()
    if stray := os.fork():
        os.write(say, str(stray).encode())
        os._exit(0)
    time.sleep(600)
os.wait()
raise ValueError(int(os.read(hear, 20)))"""
    assert has_ended(int(run_alone(leaves).failures[0].detail))


@pytest.mark.sweep
def test_ctrl_c_stops_at_once_and_keeps_what_is_marked(tmp_path):
    waits = "import os, time; open('pid', 'w').write(str(os.getpid())); time.sleep(99)"
    names = [f"b{n}.ipynb" for n in range(running.AT_ONCE + 1)]
    # The last to start waits for a free place, so Ana's file has been marked by then.
    slow = {name: Handed().put("1-answer", "import time; time.sleep(99)") for name in names}
    slow[names[running.AT_ONCE - 1]] = Handed().put("1-answer", waits)
    write(tmp_path / "in", {"Ana.ipynb": Handed(), **slow})
    start = "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler); "
    start += "from blackjack_kit.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", start, "grade", "in", "--out", "out"]
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path)}, "text": True}
    with subprocess.Popen(command, stderr=subprocess.PIPE, **options) as marking:
        while marking.poll() is None and not (found := list(tmp_path.glob("*/home/work/pid"))):
            time.sleep(0.1)
        time.sleep(0.2)
        waiting = int(found[0].read_text())
        marking.send_signal(signal.SIGINT)
        assert "Traceback" not in marking.communicate(timeout=60)[1]
    statuses = [(row["score"], row["status"]) for row in rows(tmp_path / "out/grades.csv")]
    assert (marking.returncode, statuses) == (
        130,
        [("5", "marked")] + [("", "stopped")] * len(names),
    )
    assert has_ended(waiting)


def blank_with(*sources, kind="markdown"):
    return Handed(folder="exercises").after("4-written", *sources, kind=kind)


ANSWER = "It stands early.\nSo it is rare."
QUESTION = Handed().cell("4-question")["source"]


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize(
    "notebook",
    [
        blank_with(ANSWER),
        blank_with().put("4-question", f"{QUESTION}\n\n{ANSWER}"),
        blank_with().put("4-written", ANSWER).after("4-question", 'solution("05.4")'),
        blank_with("# It stands early.\nx = 1  # So it is rare.", kind="code"),
        blank_with(ANSWER, kind="code"),
        blank_with(f'print("""{ANSWER}""")', kind="code"),
    ],
)
def test_a_written_answer_is_found_wherever_it_was_typed(notebook, ids):
    assert work_in(notebook if ids else notebook.bare(), SHEETS).written == {"05.4": ANSWER}


@pytest.mark.parametrize("ids", [True, False])
def test_words_above_the_question_are_shown_if_there_are_none_below(ids):
    notebook = blank_with().put("4-answer", "choice = 'c'  # It stands early.")
    notebook.after("4-check", "So it is rare.", kind="markdown")
    found = work_in(notebook if ids else notebook.bare(), SHEETS).written
    assert found == {"05.4": f"[Above the question:]\n{ANSWER}"}


@pytest.mark.parametrize("path", CHECKED, ids=lambda path: path.stem)
def test_every_lesson_is_recognised_and_has_a_name_of_its_own_for_each_answer(path):
    work = work_in(read_notebook(ROOT / "exercises" / path.name), SHEETS)
    tasks = [n for n, task in COURSE.tasks.items() if task.is_numbered and n[:2] == path.name[:2]]
    assert list(work.sheet.answer_names) == tasks
    assert len(set(work.sheet.answer_names.values())) == len(tasks)
    assert list(work.written.values()) == [""]
    assert work.absent | work.other_tasks == set()
    assert not any(step.was_text for step in work.job.steps)


@pytest.mark.sweep
def test_real_nbgrader_releases_no_answer_and_marks_rightly(tmp_path):
    """It is installed apart, since it turns on extensions of its own."""
    need(shutil.which("uv"), "uv on PATH")
    python = tmp_path / "env/bin/python"
    subprocess.run(["uv", "venv", "-q", "--python", sys.executable, tmp_path / "env"], check=True)
    subprocess.run(["uv", "pip", "install", "-q", "-p", python, "-e", ROOT, "nbgrader"], check=True)
    (tmp_path / "nbgrader_config.py").write_text("c.CourseDirectory.course_id = 'cards'")
    write(tmp_path, {f"source/hw/{path.name}": path.read_bytes() for path in SOLUTIONS})
    home = {"HOME": str(tmp_path), "PATH": f"{python.parent}:{os.environ['PATH']}"}

    def nbgrader(*words):
        subprocess.run([python, "-m", "nbgrader", *words], cwd=tmp_path, env=home, check=True)

    nbgrader("generate_assignment", "hw")
    for path in SOLUTIONS:
        released = nbformat.read(tmp_path / "release/hw" / path.name, 4)
        shown = "\n".join(cell.source for cell in released.cells)
        hidden = [c.source for c in nbformat.read(path, 4).cells if "solves" in c.metadata]
        words = [text.replace("<!-- BEGIN MARK SCHEME -->", "").strip()[:-30] for text in hidden]
        assert [text for text in words if text and text in shown and "###" not in text] == []
        assert "Model answer" not in shown
        answers = {cell.id: cell.source for cell in released.cells}
        for task, _, _, name, *_ in (call for call in check_calls(shown) if call.starts_line):
            assert reading.sets(name, answers[f"task-{task.replace('.', '-')}-answer"]), task
    untouched = (tmp_path / "release/hw/05_ties.ipynb").read_bytes()
    some_wrong = json.loads(untouched)
    for cell in some_wrong["cells"]:
        if cell["id"].endswith("-answer"):
            typed = {"1": "7", "3": "exact(HOUSE, mimic_dealer).tie", "4": "'c'"}
            cell["source"] = "".join(cell["source"]).replace("...", typed.get(cell["id"][8], "0"))
    handed_in = {"ana": some_wrong, "bo": untouched}
    write(tmp_path, {f"submitted/{who}/hw/05_ties.ipynb": one for who, one in handed_in.items()})
    nbgrader("autograde", "hw")
    nbgrader("export")
    scores = {row["student_id"]: float(row["score"]) for row in rows(tmp_path / "grades.csv")}
    assert scores == {"ana": 2, "bo": 0}
