import os
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_kit import cli
from blackjack_kit.classroom.copies import first_lesson
from blackjack_kit.classroom.lab import lab_arguments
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
