import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_kit import cli
from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.copies import Copied, copy_course, first_lesson
from blackjack_kit.classroom.lab import lab_arguments, widgets_warning
from tests.helpers import ROOT


def test_copy_keeps_a_learners_work_and_restores_what_is_missing(tmp_path, capsys):
    folder = tmp_path / "my cours é"
    lesson = folder / first_lesson()
    assert cli.main(["copy", str(folder)]) == 0
    lesson.write_text("mine")
    assert cli.main(["copy", str(folder)]) == 0
    assert lesson.read_text() == "mine"
    assert f"Kept your {lesson}" in capsys.readouterr().out
    assert sorted(path.name for path in folder.iterdir()) == ["exercises", "lessons"]
    lesson.unlink()
    cli.main(["copy", str(folder)])
    assert lesson.read_bytes() == (ROOT / first_lesson()).read_bytes()


def test_work_in_the_current_edition_is_offered_nothing_new(tmp_path):
    copy_course(tmp_path)
    lesson = tmp_path / first_lesson()
    lesson.write_bytes(lesson.read_bytes().replace(b"Take a seat", b"My notes"))
    assert copy_course(tmp_path) == Copied(kept=[lesson])


def test_a_teachers_lesson_is_updated_and_their_worksheet_keeps_its_place(tmp_path, released):
    own = shutil.copytree(released / "fa9aac9/own", tmp_path / "own")
    for kind in ("solutions", "exercises"):
        (own / kind).mkdir(exist_ok=True)
        shutil.copy(ROOT / kind / "06_blackjack_pays.ipynb", own / kind / "05_ties.ipynb")
    copy_course(tmp_path / "out", course=Course(own))
    lesson = own / "lessons/pairs.ipynb"
    lesson.write_bytes(lesson.read_bytes().replace(b"A short lesson", b"A long lesson"))
    changed = copy_course(tmp_path / "out", course=Course(own))
    assert changed == Copied(updated=[tmp_path / "out/lessons/pairs.ipynb"])
    assert copy_course(tmp_path / "out") == Copied()


def test_a_folder_that_cannot_be_written_is_named(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert cli.main(["copy", str(tmp_path / "file")]) == 1
    assert f"Cannot write the course to {tmp_path / 'file'}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "folder", "options"),
    [
        ([], "blackjack-course", []),
        (["--no-browser"], "blackjack-course", ["--no-browser"]),
        (["start", "--port", "9999"], "blackjack-course", ["--port", "9999"]),
        (["Start", "here", "--port", "9999"], "here", ["--port", "9999"]),
    ],
)
def test_start_copies_then_hands_options_to_jupyterlab(
    words, folder, options, tmp_path, monkeypatch
):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "start_lab", lambda *arguments: started.append(arguments))
    cli.main(words)
    assert started == [(Path(folder), options)]
    assert (tmp_path / folder / first_lesson()).exists()


def test_jupyterlab_gets_loopback_unless_told_otherwise():
    assert "--ServerApp.ip=127.0.0.1" in lab_arguments(Path(), [])
    assert "127.0.0.1" not in " ".join(lab_arguments(Path(), ["--ip=::1"]))


@pytest.mark.parametrize(
    ("library", "extension", "warned"),
    [("7.7.1", "3.0.17", True), ("7.7.1", "1.1.11", False), ("8.1.9", "3.0.17", False)],
)
def test_widgets_that_jupyterlab_cannot_draw_get_a_remedy(library, extension, warned, monkeypatch):
    versions = {"ipywidgets": library, "jupyterlab_widgets": extension}
    monkeypatch.setattr("blackjack_kit.classroom.lab.version", versions.get)
    assert ("jupyterlab_widgets<3" in widgets_warning()) == warned


@pytest.mark.sweep
def test_the_wheel_carries_the_course(installed, tmp_path):
    code = "import blackjack_kit as k, blackjack_kit.cli as c; k.play(); print(k.__file__)\n"
    code += "c.main(['copy', 'out', '--solutions']); k.solution('01.1')"
    environment = os.environ | {"PYTHONPATH": str(installed)}
    output = subprocess.check_output(
        [sys.executable, "-c", code], cwd=tmp_path, env=environment, text=True
    )
    assert str(installed) in output
    for folder in ("lessons", "exercises", "solutions"):
        copied = {path.name for path in (tmp_path / "out" / folder).iterdir()}
        assert copied == {path.name for path in (ROOT / folder).glob("*.ipynb")}
