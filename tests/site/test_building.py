import json
import subprocess
import sys
from pathlib import Path

import pytest
from wheel.wheelfile import WheelFile

from blackjack_kit.classroom.site import build_site
from blackjack_kit.classroom.site_folder import MANIFEST, publish


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


@pytest.fixture
def earlier(tmp_path):
    publish(write(tmp_path / "old", {"index.html": "old", "a/gone.js": "old"}), tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def built(tmp_path):
    return write(tmp_path / "new", {"index.html": "new", "a/added.js": "new"})


@pytest.mark.parametrize("files", [{"index.html": "mine"}, {MANIFEST: "[]", "notes": "mine"}])
def test_a_folder_of_other_files_is_refused(tmp_path, files):
    before = read(write(tmp_path, files))
    with pytest.raises(ValueError, match="not an earlier build"):
        build_site(tmp_path)
    assert read(tmp_path) == before


def test_a_file_is_refused(tmp_path):
    with pytest.raises(ValueError, match="not a folder"):
        build_site(write(tmp_path, {"notes": "mine"}) / "notes")


def test_a_rebuild_replaces_its_own_files_and_keeps_the_rest(earlier, built):
    publish(built, write(earlier, {"a/notes": "mine"}))
    assert read(earlier) == {"index.html": "new", "a/added.js": "new", "a/notes": "mine"}


@pytest.mark.parametrize("name", ["index.html", "a/gone.js", "a/added.js"])
def test_a_rebuild_that_would_lose_work_changes_nothing(earlier, built, name):
    before = read(write(earlier, {name: "mine"}))
    with pytest.raises(ValueError, match=Path(name).name):
        publish(built, earlier)
    assert read(earlier) == before


def test_an_incomplete_pyodide_is_refused_before_anything_is_written(tmp_path):
    folder = tmp_path / "pyodide"
    with pytest.raises(ValueError, match="not an unpacked Pyodide"):
        build_site(tmp_path / "site", folder)
    needs = {"micropip": [], "ipython": ["pure_eval"], "jedi": [], "pure-eval": []}
    packages = {name: {"file_name": f"{name}.whl", "depends": on} for name, on in needs.items()}
    names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
    write(folder, dict.fromkeys([*names, "micropip.whl", "ipython.whl", "jedi.whl"], ""))
    write(folder, {"pyodide-lock.json": json.dumps({"packages": packages})})
    with pytest.raises(ValueError, match=r"lacks pure-eval\.whl"):
        build_site(tmp_path / "site", folder)
    assert not (tmp_path / "site").exists()


def test_an_installed_kit_builds_a_site_that_carries_all_of_it(extra, installed, tmp_path):
    files = (path for path in installed.glob("blackjack_kit/**/*.*") if path.suffix != ".pyc")
    kit = {path.relative_to(installed).as_posix() for path in files}
    code = (
        "import pathlib, blackjack_kit.classroom.site as site; print(site.__file__); "
        f"site.build_site(pathlib.Path({str(tmp_path / 'site')!r}))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=installed, text=True, timeout=300
    )
    assert str(installed) in printed
    with WheelFile(next((tmp_path / "site/wheels").glob("blackjack_kit-*"))) as wheel:
        assert kit <= set(wheel.namelist())
        assert wheel.testzip() is None  # It reads each file, and holds it against the record.
    assert {path.name for path in (tmp_path / "site/files").iterdir()} == {"lessons", "exercises"}
