import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_kit import check, progress, store

VERSION_1 = (
    '\n{"version": 1, "task": "01.1", "state": "right"}'
    '\n{"version": 1, "task": "05.1", "state": "right"}'
    '\n{"version": 1, "task": "05.2", "state": "not yet"}'
)
RECORDED = {"01.1": "right", "05.1": "right", "05.2": "not yet"}


def on_disk(course):
    store._unsaved.clear()
    return store.load(course / "progress.jsonl")


def test_the_format_and_that_right_stays_right(course):
    for task, answer in [
        ("01.1", -10),
        ("01.1", 0),
        ("01.1", -10),
        ("01.2", ...),
        ("05.1", 70),
        ("05.2", 1),
    ]:
        check(task, answer)
    assert (course / "progress.jsonl").read_text() == VERSION_1


def test_progress_says_what_to_do_next(course, capsys):
    progress()
    assert "Start lesson 1, in lessons/01_take_a_seat.ipynb" in capsys.readouterr().out
    (course / "progress.jsonl").write_text(VERSION_1)
    progress()
    said = capsys.readouterr().out
    assert "5. Ties go to the house: started. Turns ○○○○, Exercises ●✗○○○" in said
    assert "in exercises/05_ties.ipynb. Next: 05.2, “Write settle”" in said


@pytest.mark.parametrize(
    "content",
    [
        VERSION_1.replace("\n", "\r\n").encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
        VERSION_1.encode() + b'\n{"version": 1, "task": "06',
        b"\xff\x00{junk} [1]" + VERSION_1.encode() + b"\x00" * 99,
        b'{"version": 2, "task": "09.9", "stars": 3}' + VERSION_1.encode(),
    ],
    ids=["windows", "utf-16", "killed mid-write", "damaged", "a later version"],
)
def test_an_odd_file_loses_nothing_and_takes_more(course, content):
    (course / "progress.jsonl").write_bytes(content)
    assert check("02.1", 17)
    assert on_disk(course) == RECORDED | {"02.1": "right"}
    assert (course / "progress.jsonl").read_bytes().startswith(content)


def test_a_read_only_folder_stops_no_check_and_saving_catches_up(course, monkeypatch):
    real_open = Path.open

    def read_only(path, mode="r", *args, **kwargs):  # Root would ignore the permission bits.
        if "a" in mode:
            raise PermissionError(13, "Permission denied")
        return real_open(path, mode, *args, **kwargs)

    (course / "progress.jsonl").write_text(VERSION_1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", read_only)
        feedback = check("02.1", 17)
    assert feedback
    assert "could not be saved" in feedback.details[0]
    check("01.2", 30)
    assert on_disk(course) == RECORDED | {"02.1": "right", "01.2": "right"}


def test_notebooks_writing_at_once_lose_nothing(course):
    code = (
        "import sys; from blackjack_kit import store\n"
        "for n in range(100): store.save(store.progress_file(), f'{sys.argv[1]}.{n}', 'right')"
    )
    writers = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(on_disk(course)) == 300


def test_running_a_solution_earns_nothing(course, monkeypatch):
    (course / "solutions").mkdir()
    monkeypatch.chdir(course / "solutions")
    assert check("02.1", 17)
    assert list(course.rglob("*.jsonl")) == []
