import re

import pytest

from blackjack_kit import cli
from tests.helpers import LESSONS, SOLUTIONS


def test_handouts_link_up_and_only_the_keys_hold_answers(tmp_path):
    assert cli.main(["handouts", str(tmp_path), "--solutions"]) == 0
    pages = {path: path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.html")}
    assert len(pages) == len(LESSONS) + 2 * len(SOLUTIONS)
    for path, html in pages.items():
        assert all(
            (path.parent / link).exists() for link in re.findall(r'<a href="([^"#:]+)"', html)
        )
        assert ("Model answer" in html) == (path.parent.name == "solutions")
        assert ('class="bj-space"' in html) == (path.parent.name == "exercises")
        assert not re.search(r"This is a picture|<script|\$\$|come back to the top", html)
    assert "data:image/svg+xml" in pages[tmp_path / "lessons" / "05_ties.html"]


def test_a_file_in_the_folders_place_is_named(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert cli.main(["handouts", str(tmp_path / "notes")]) == 1
    assert capsys.readouterr().err.startswith(f"Cannot use {tmp_path / 'notes'}")


def test_someone_elses_page_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "index.html").write_text("mine")
    assert cli.main(["handouts", str(tmp_path)]) == 1
    assert "Choose another folder" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*.html")] == ["mine"]


@pytest.mark.parametrize(
    ("words", "extra"),
    [
        (["handouts", "x"], "teach"),
        (["grade", "x", "--out", "y"], "teach"),
        (["site", "x"], "site"),
    ],
)
def test_a_missing_extra_names_the_command_that_installs_it(words, extra, monkeypatch, capsys):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    assert cli.main(words) == 1
    assert f'pip install ".[{extra}]"' in capsys.readouterr().err
