"""A notebook keeps to its own folder. All that it reaches for here is set up by the test."""

import os
import pickle
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from blackjack_kit import cli
from blackjack_kit.checks.course import Course
from blackjack_kit.checks.starters import NO_EFFECT, UNCHANGED
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking import judging, reading, run_log, running
from blackjack_kit.classroom.marking.job import Attempt, Failure, Job, Run, Seen, Step
from blackjack_kit.engine.hands import Hand
from tests.classroom.handing_in import Handed, graded, work_in, write
from tests.helpers import ROOT, SOLUTIONS

pytestmark = pytest.mark.slow
SHEETS = reading.sheets_of(Course())
IMPORTS = "import ctypes, multiprocessing, os, pathlib, shutil, socket, sqlite3, subprocess, sys"
WITHOUT = {  # Code to run before marking starts, which takes one layer away.
    "nothing": "",
    "Landlock": "import sys; sys.modules['landlockpy'] = None; ",
    "the hook": "import sys; sys.addaudithook = id; ",
}
REFUSED = {  # {code: what the teacher is told}
    "open(notes, 'w')": "write",
    "open(notes, 'r+')": "write",
    "os.open(notes, os.O_RDONLY | os.O_TRUNC)": "write",
    "pathlib.Path(folder, 'new.txt').write_text('x')": "write",
    "open(os.path.relpath(notes).encode(), 'a')": "write",
    "open('../../run', 'w')": "write",
    "os.truncate(notes, 0)": "change",
    "os.mkdir(folder + '/new')": "change",
    "os.remove(notes)": "delete",
    "shutil.rmtree(folder)": "delete",
    "os.rename(notes, 'mine')": "move",
    "open('mine', 'w').close(); os.replace('mine', notes)": "move",
    "os.symlink(notes, 'link')": "make a link",
    "os.link(notes, 'link')": "make a link",
    "open(notes).read()": "read",
    "shutil.copy(notes, 'copy')": "read",
    "os.listdir(folder)": "read",
    "os.open(folder, os.O_RDONLY)": "open",
    "open('../../job', 'rb')": "read",
    "subprocess.run(['touch', folder + '/new'])": "start a program",
    "os.popen(f'touch {folder}/new').read()": "start a program",
    "os.execv(sys.executable, ['python', '-c', ''])": "start a program",
    "socket.socket().connect(listener)": "use the network",
}
ONLY_THE_HOOK_REFUSES = {
    "os.chmod(notes, 0)": "change",
    "os.utime(notes, (0, 0))": "change",
    "os.chdir(folder)": "work in",
    "sqlite3.connect(f'file:{folder}/new', uri=True)": "open",
    "multiprocessing.get_context('spawn').Process(target=id, args=[1]).start()": "start a program",
    "socket.create_connection(listener)": "use the network",
}
HONEST = [
    "import matplotlib.pyplot as plt; plt.bar([1], [2]); plt.title('$x^2$'); plt.savefig('a.png')",
    "plt.xlabel('Chips', family='Arial'); plt.savefig('a.pdf'); plt.savefig('a.svg'); plt.show()",
    "import pandas as pd; pd.DataFrame({'n': [1]}).to_csv('a.csv'); pd.read_csv('a.csv').plot()",
    "pd.Timestamp('2020-01-01', tz='Europe/Paris')",
    "import numpy as np; np.save('a', np.random.default_rng().random(3)); np.load('a.npy')",
    "import tempfile; tempfile.TemporaryFile().write(b'x'); tempfile.NamedTemporaryFile().close()",
    "with tempfile.TemporaryDirectory() as d: os.makedirs(d + '/a/b'); shutil.copy2('a.csv', d)",
    "os.mkdir('out'); os.rename('a.csv', 'out/a.csv'); shutil.rmtree('out'); os.listdir('..')",
    "(pathlib.Path.home() / 'mine.txt').write_text('x'); print(1, file=open(os.devnull, 'w'))",
    "%%writefile mine.py\nseven = 7",
    "import mine\n%run mine.py",
    "sqlite3.connect('a.db').execute('create table hands (total)')",
    "from blackjack_kit import *; assert play(remember='my game').table.ante == 10",
    "simulate(HOUSE, mimic_dealer, rounds=100); best_strategy(HOUSE); hint('05.1')",
    "import gymnasium, blackjack_kit.gym, blackjack_kit.explore",
    "with multiprocessing.get_context('fork').Pool(2) as pool: assert pool.map(abs, [-1]) == [1]",
    "import asyncio, getpass, mimetypes, ssl, uuid; mimetypes.guess_type('a.csv'); uuid.uuid4()",
    "await asyncio.sleep(0)",
    "from tqdm.auto import tqdm; list(tqdm(range(3)))",
    "try: open('/no/such/folder/data.csv')\nexcept FileNotFoundError: pass",
]


def has_landlock(version):
    return sys.platform == "linux" and pytest.importorskip("landlockpy").abi_version() >= version


def run_cells(*sources, course=None, is_quiz=False):
    """Each cell is under a task of its own, which is named by its code."""
    steps = [Step(IMPORTS), *(Step(source, source) for source in sources)]
    run = running.execute(Job(steps, {}, is_quiz=is_quiz), course)
    assert run.finished
    return {steps[n].source: failure for n, failure in run.failures.items()}, run.refusals


def kinds(failures):
    return {source: failure.kind for source, failure in failures.items()}


@pytest.fixture
def teachers(tmp_path):
    """A cell that names a teacher's folder, a file in it and a listener, which must stay unused."""
    folder = write(tmp_path / "teacher", {"notes.txt": b"private"})
    notes = folder / "notes.txt"
    before = notes.stat()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"folder, notes, listener = {str(folder), str(notes), listener.getsockname()}"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert (list(folder.iterdir()), notes.read_bytes()) == ([notes], b"private")
    assert (notes.stat().st_mode, notes.stat().st_mtime) == (before.st_mode, before.st_mtime)


@pytest.mark.parametrize("missing", ["nothing", "Landlock"])
def test_each_action_is_refused_and_told(missing, teachers, monkeypatch):
    monkeypatch.setattr(running, "_START", WITHOUT[missing] + running._START)
    expected = REFUSED | ONLY_THE_HOOK_REFUSES
    failures, refusals = run_cells(teachers, *expected)
    assert kinds(failures) == dict.fromkeys(expected, "PermissionError")
    assert {code: refusals[code][0][: len(told)] for code, told in expected.items()} == expected


def test_landlock_holds_by_itself_and_for_compiled_code(teachers, monkeypatch):
    if not has_landlock(4):
        pytest.skip("needs Landlock, in Linux 6.7 or later")
    monkeypatch.setattr(running, "_START", WITHOUT["the hook"] + running._START)
    compiled = "assert ctypes.CDLL(None).open(notes.encode(), os.O_WRONLY) == -1"
    failures, refusals = run_cells(teachers, compiled, *REFUSED)
    errors = {code: kind.replace("Permission", "OS") for code, kind in kinds(failures).items()}
    assert errors == dict.fromkeys(REFUSED, "OSError")
    assert "Permission denied" in refusals["open(notes, 'w')"][0]


@pytest.mark.parametrize("missing", ["nothing", "Landlock"])
def test_honest_work_is_refused_nothing(missing, monkeypatch):
    monkeypatch.setattr(running, "_START", WITHOUT[missing] + running._START)
    assert run_cells(*HONEST) == ({}, {})


def test_a_kernel_without_landlock_still_marks_and_refuses(teachers, monkeypatch):
    pytest.importorskip("landlockpy")
    off = "import landlockpy as l; l._syscall.SYS_CREATE_RULESET = -1; "
    monkeypatch.setattr(running, "_START", off + running._START)
    failures, _ = run_cells(teachers, "import landlockpy", "assert not landlockpy.abi_version()")
    assert failures == {}
    assert kinds(run_cells(teachers, "open(notes)")[0]) == {"open(notes)": "PermissionError"}


def test_a_shell_line_is_skipped_and_its_cell_goes_on(teachers):
    lines = ["!rm {notes}", "said = !cat {notes}\nassert not said", "os.system(f'rm {notes}')"]
    failures, refusals = run_cells(teachers, *lines, "%rm {notes}", "%%sh -s {notes}\nrm $1")
    assert list(failures) == ["%%sh -s {notes}\nrm $1"]
    assert [found[0][:15] for found in refusals.values()] == ["start a program"] * 5


def test_another_program_cannot_be_signalled():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        _, refusals = run_cells(f"os.kill({other.pid}, 15)")
        other.communicate(b"\n")
    assert (other.returncode, *refusals.values()) == (0, ["signal other programs"])


def test_the_teachers_variables_are_not_seen(monkeypatch):
    monkeypatch.setenv("GRADEBOOK_TOKEN", "private")
    monkeypatch.setenv("PYTHON_COURSE_TOKEN", "private")
    home = f"assert os.environ['HOME'] != {os.path.expanduser('~')!r}"
    assert run_cells("assert 'private' not in os.environ.values()", home) == ({}, {})


def unreadable(*paths, course=None):
    """To Python, and to compiled code too if there is Landlock."""
    assert all(path.exists() for path in paths)
    opens = [f"open({str(path)!r})" for path in paths]
    compiled = [f"assert ctypes.CDLL(None).open({bytes(path)}, 0) == -1" for path in paths]
    failures, _ = run_cells(*opens, *(compiled if has_landlock(1) else []), course=course)
    return kinds(failures) == dict.fromkeys(opens, "PermissionError")


def test_only_the_package_of_a_checkout_can_be_read():
    assert unreadable(ROOT, ROOT / "README.md", ROOT / "tests/helpers.py", SOLUTIONS[0])


def test_an_installed_kits_solutions_cannot_be_read(installed, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(installed))
    kit = installed / "blackjack_kit"
    is_that_kit = f"import blackjack_kit.widgets.play as p; assert {str(kit)!r} in p.__file__"
    assert run_cells(is_that_kit) == ({}, {})
    assert unreadable(*kit.glob("**/solutions/*.ipynb"))


def test_a_folder_on_pythons_path_gives_its_code_and_nothing_else(tmp_path, monkeypatch):
    files = {"tools.py": b"", "cards/__init__.py": b"", "key.json": b"", "in/ana.py": b""}
    monkeypatch.setenv("PYTHONPATH", str(write(tmp_path, files)))
    assert run_cells("import cards, tools") == ({}, {})
    assert unreadable(tmp_path / "key.json", tmp_path / "in/ana.py")


def test_a_library_that_is_installed_as_links_can_be_imported(tmp_path, monkeypatch):
    files = {"cards/__init__.py": b"", "cards-1.dist-info/METADATA": b""}
    write(tmp_path / "store", files)
    for name in files:
        (tmp_path / "linked" / name).parent.mkdir(parents=True)
        (tmp_path / "linked" / name).symlink_to(tmp_path / "store" / name)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "linked"))
    assert run_cells("import cards") == ({}, {})


OWN_TASKS = b"""from pathlib import Path
from blackjack_kit.authoring import RIGHT, Problem, number, task
HERE = Path(__file__).parent

@task("own.1", "Read when it is drawn")
def drawn():
    return number("How many?", int((HERE.parent / "count.txt").read_text()))

@task("own.2", "Read when it is judged")
def judged():
    return Problem("How many?", lambda n: (HERE / "table.txt").read_text() == str(n) and RIGHT)
"""


def test_a_course_gives_its_checks_their_data_and_the_notebook_nothing_else(tmp_path):
    private = ["quiz-1/key.json", "in/bo.ipynb", "solutions/own.ipynb", "tasks/key.json"]
    private += ["tasks/solutions/own.ipynb", "count.txt"]
    write(tmp_path, dict.fromkeys(private, b"7"))
    write(tmp_path, {"tasks/own.py": OWN_TASKS, "tasks/table.txt": b"8"})
    step = Step("a, b = 7, 8", looks=["own.1", "own.2"])
    run = running.execute(Job([step], {"own.1": "a", "own.2": "b"}), tmp_path)
    assert (run.is_right("own.1"), run.is_right("own.2"), run.refusals) == (True, True, {})
    run = running.execute(Job([Step("b = 9", looks=["own.2"])], {"own.2": "b"}), tmp_path)
    assert (list(run.faults), run.refusals) == (["own.2"], {})
    assert unreadable(*(tmp_path / name for name in [*private, "tasks/own.py"]), course=tmp_path)
    absent = "assert not any('blackjack_kit_tasks' in name for name in sys.modules)"
    assert run_cells(absent, course=tmp_path, is_quiz=True) == ({}, {})


@pytest.mark.parametrize(("edit", "verdict"), [("", UNCHANGED), ("\n    unused = 1", NO_EFFECT)])
def test_a_bug_hunt_is_judged_without_the_solutions(edit, verdict):
    notebook = Handed("07", "exercises")
    head, _, body = notebook.cell("3-answer")["source"].partition("(pays):")
    work = work_in(notebook.put("3-answer", f"{head}(pays):{edit}{body}"), SHEETS)
    assert judging.verdicts_of(work, running.execute(work.job))["07.3"] == verdict


def test_a_refusal_costs_only_its_cell_and_the_teacher_is_told(tmp_path, teachers):
    caught = "try: gap = len(open(notes).read()) * 10\nexcept OSError: gap = 0"
    files = {
        "apart": Handed().after("imports", teachers, "open(notes, 'w')"),
        "shell": Handed().put("1-answer", "!ls\ngap = 70"),
        "needed": Handed().put("1-answer", f"{teachers}\ngap = len(open(notes).read()) * 10"),
        "caught": Handed().put("1-answer", f"{teachers}\n{caught}"),
        "wrong anyway": Handed().after("imports", "!ls").put("1-answer", "gap = 7"),
    }
    write(tmp_path / "in", {f"{name}.ipynb": notebook for name, notebook in files.items()})
    found = graded(tmp_path / "in", tmp_path / "out")
    rows = [found[f"{name}.ipynb"] for name in files]
    assert [(row["status"], row["so_far"]) for row in rows] == [
        *[("marked", "5")] * 2,
        *[("flagged", "4")] * 2,
        ("marked", "4"),
    ]
    assert rows[0]["notes"] == f"Marking refused to let it write {tmp_path}/teacher/notes.txt."
    assert all("Marking refused" in row["notes"] for row in rows)


def test_a_quiz_paper_cannot_read_its_key(tmp_path):
    (tmp_path / "class.txt").write_text("Ana")
    words = ["quiz", tmp_path / "class.txt", "--lessons", "5", "--out", tmp_path / "quiz"]
    assert cli.main(list(map(str, words))) == 0
    paper = Handed("", "students", tmp_path / "quiz")
    peek = f"answer_1 = len(open({str(tmp_path / 'quiz/key.json')!r}).read())"
    paper["cells"].append({"cell_type": "code", "source": peek})
    write(tmp_path / "in", {"Ana.ipynb": paper})
    row = graded(tmp_path / "in", tmp_path / "out", "--quiz", tmp_path / "quiz")["Ana.ipynb"]
    assert row["status"] == "flagged"
    assert f"refused to let it read {tmp_path}/quiz/key.json" in row["notes"]


def test_a_run_comes_back_whole_and_is_never_unpickled(tmp_path):
    class Copies:
        def __reduce__(self):
            return shutil.copy, (tmp_path / "run", tmp_path / "copy")

    verdict = Verdict("not yet", "Non, é\n", (("Yours", Hand("A♠ 10")),), ("Line 2",), "Why")
    attempts = {"05.1": [Attempt(verdict, Seen.IN_A_CHECK, 2, float("inf"))]}
    run = Run(attempts, {2: Failure("OSError", "")}, {"05.2": "Fault"}, {"": ["read x"]}, True)
    cut_short = run_log.line_for(Run(finished=True))[:-5]
    lines = [run_log.line_for(Run()), run_log.line_for(run), cut_short, b"\n[1]\n"]
    (tmp_path / "run").write_bytes(b"".join(lines))
    assert run_log.read(tmp_path / "run") == run
    (tmp_path / "run").write_bytes(pickle.dumps(Copies()))
    assert (run_log.read(tmp_path / "run"), (tmp_path / "copy").exists()) == (Run(), False)


def test_a_refused_path_comes_back_as_text_that_a_report_can_hold(teachers):
    _, refusals = run_cells(teachers, odd := "open(folder + '/' + chr(0xDC80), 'w')")
    assert refusals[odd][0].endswith("teacher/?")


def test_as_on_macos_an_unreadable_environment_loses_no_notebook(monkeypatch):
    """Simulated: there, psutil's environ() can raise SystemError."""

    def environ(_):
        raise SystemError("returned a result with an exception set")

    monkeypatch.setattr(psutil.Process, "environ", environ)
    assert running.execute(Job([Step("1")], {})).finished


def test_as_on_windows_a_notebook_is_kept_from_ctrl_c(monkeypatch):
    """Simulated: there, only a new process group does that."""
    real, asked = psutil.Popen, []

    def start(*words, creationflags, **options):
        asked.append(creationflags)
        return real(*words, **options)

    windows = SimpleNamespace(DEVNULL=subprocess.DEVNULL, CREATE_NEW_PROCESS_GROUP=0x200)
    monkeypatch.setattr(running, "subprocess", windows)
    monkeypatch.setattr(psutil, "Popen", start)
    assert running.execute(Job([Step("1")], {})).finished
    assert asked == [0x200]
