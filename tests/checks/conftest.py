import pytest


@pytest.fixture(autouse=True)
def course(tmp_path, monkeypatch):
    """An empty course folder, with the working folder where a notebook's would be."""
    (tmp_path / "exercises").mkdir()
    monkeypatch.chdir(tmp_path / "exercises")
    return tmp_path
