"""A full disk leaves what was there, and the same command then works."""

import errno
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from blackjack_kit import Table, cli
from blackjack_kit.classroom.site_folder import MANIFEST, publish
from tests.classroom.handing_in import write


@contextmanager
def disk_fills_after(writes):
    room, real = iter(range(writes)), Path.write_bytes

    def write_bytes(path, content):
        if next(room, None) is None:
            real(path, content[:5])
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, content)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_bytes)
        patch.setattr(shutil, "copyfile", lambda old, new: write_bytes(new, old.read_bytes()))
        yield


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_a_history_replaces_its_file_whole_and_keeps_links_and_permissions(tmp_path):
    history, path = Table(seed=1).history, write(tmp_path, {"a.csv": b"old"}) / "a.csv"
    with disk_fills_after(0), pytest.raises(OSError, match=r"No space.*[/\\]a\.csv'"):
        history.to_csv(path)
    assert files(tmp_path) == {"a.csv": b"old"}
    path.chmod(0o600)
    mode = path.stat().st_mode
    (tmp_path / "link.csv").symlink_to(path)
    history.to_csv(tmp_path / "link.csv")
    assert (path.read_text("utf-8-sig")[:6], path.stat().st_mode) == ("round,", mode)
    with pytest.raises(FileNotFoundError):
        history.to_csv(tmp_path / "no such folder/a.csv")


@pytest.mark.parametrize(
    "command", ["new", "new --from 5", "quiz class.txt --lessons 5 --out", "handouts --lessons 2"]
)
def test_a_command_writes_all_of_its_files_or_none(command, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"class.txt": b"Ana\nBo"}))
    with disk_fills_after(1):
        assert cli.main([*command.split(), "out"]) == 1
    assert files(tmp_path / "out") == {}
    assert cli.main([*command.split(), "out"]) == 0


def test_a_site_survives_a_failed_rebuild(tmp_path, monkeypatch):
    old, new = {"a": b"1", "b": b"1", "gone": b"1"}, {"a": b"2", "b": b"2"}
    publish(write(tmp_path / "old", old), site := tmp_path / "site")
    built, real = write(tmp_path / "new", new), Path.replace
    with disk_fills_after(2), pytest.raises(OSError, match="No space"):
        publish(built, site)
    assert files(site) == old
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda a, b: real(a, b / "x/y" if b.name == "b" else b))
        with pytest.raises(NotADirectoryError):
            publish(built, site)
    assert files(site) == {"a": b"2", "b": b"1"}
    publish(built, site)
    assert files(site) == new
