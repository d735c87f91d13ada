import pytest


@pytest.fixture(autouse=True)
def in_the_class_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
