import csv
import importlib.util
import shutil
import subprocess

import nbformat
import pytest

from blackjack_kit import cli
from blackjack_kit.checks.course import stamp_of
from blackjack_kit.classroom.copies import Copied, copy_course, first_lesson
from blackjack_kit.classroom.editions import is_untouched
from blackjack_kit.classroom.install_cell import install_code
from tests.helpers import ROOT

WHEEL = "https://example.org/blackjack_kit-0.1.0-py3-none-any.whl"


def pip_commands(source, monkeypatch, present=False, exit_code=0):
    commands = []

    def run(command, **_):
        commands.append(command)
        return subprocess.CompletedProcess(command, exit_code, stderr="404 Not Found")

    code = install_code(source)
    with monkeypatch.context() as patch:
        patch.setattr(importlib.util, "find_spec", lambda _: present)
        patch.setattr(subprocess, "run", run)
        exec(code, {})
    return commands


def test_each_notebook_gains_one_cell_and_still_counts_as_unedited(tmp_path):
    assert cli.main(["copy", str(tmp_path), "--install-from", WHEEL]) == 0
    for path in tmp_path.glob("*/*.ipynb"):
        copy, plain = (nbformat.read(p, 4) for p in (path, ROOT / path.relative_to(tmp_path)))
        nbformat.validate(copy)
        has_code = any(cell.cell_type == "code" for cell in plain.cells)
        assert copy.cells[has_code:] == plain.cells
        assert (WHEEL in copy.cells[0].source) == has_code
        assert is_untouched(copy)
        assert stamp_of(copy).get("tasks") == stamp_of(plain).get("tasks")
    assert copy_course(tmp_path, install_from=WHEEL) == Copied()
    lesson = tmp_path / first_lesson()
    assert lesson in copy_course(tmp_path, install_from="git+https://example.org/a/b").updated
    assert WHEEL not in lesson.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("typed", "given"),
    [
        (f" {WHEEL}?a=1&b=2 ", f"{WHEEL}?a=1&b=2"),
        ("https://example.org/you/kit.git@v1", "git+https://example.org/you/kit.git@v1"),
        ("git+ssh://git@example.org/you/kit", "git+ssh://git@example.org/you/kit"),
        *(2 * [path] for path in (r"C:\new\Zoë's kit.whl", '/a "b"; $(c) {d}/kit.whl')),
    ],
)
def test_pip_gets_the_address_as_one_word_and_is_not_asked_for_jupyterlab(
    typed, given, monkeypatch
):
    libraries, kit = pip_commands(typed, monkeypatch)
    assert kit[-2:] == ["--no-deps", given]
    wanted = ["ipywidgets", "lazy-loader", "matplotlib", "numpy", "packaging", "tqdm"]
    assert libraries[3:] == ["install", "--quiet", *wanted]


def test_the_cell_leaves_an_installed_kit_alone_and_reports_a_failure(monkeypatch):
    assert pip_commands(WHEEL, monkeypatch, present=True) == []
    with pytest.raises(RuntimeError, match="404 Not Found"):
        pip_commands(WHEEL, monkeypatch, exit_code=1)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((typed, "a wheel or a git") for typed in ("", "blackjack-kit", "-e a.whl", "a\nb.whl")),
        ("https://example.org/you/kit", "a wheel or a git"),
        ("https://[example.org/kit.whl", "a wheel or a git"),
        ("git+https://token@example.org/you/kit", "a login"),
    ],
)
def test_a_source_that_is_no_use_writes_nothing(typed, why, tmp_path, capsys):
    assert cli.main(["copy", str(tmp_path / "out"), f"--install-from={typed}"]) == 1
    assert why in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_such_a_notebook_is_marked(tmp_path):
    copy_course(tmp_path / "out", solutions=True, install_from="missing.whl")
    (tmp_path / "in").mkdir()
    shutil.copy(tmp_path / "out/solutions/05_ties.ipynb", tmp_path / "in/Ana.ipynb")
    assert cli.main(["grade", str(tmp_path / "in"), "--out", str(tmp_path / "marks")]) == 0
    with (tmp_path / "marks/grades.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.reader(list(file)[1:])
    assert row[3] == row[4] != "0"
    assert row[5] == "marked"
