import logging

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


class Collector(logging.Handler):
    def __init__(self):
        super().__init__()
        self.errors = []

    def emit(self, record):
        self.errors.append(record.exc_info[1])


@pytest.fixture(autouse=True)
def callback_errors():
    """Fails a test on any error in a widget's callback. A test that expects one pops it."""
    collector = Collector()
    logging.getLogger("blackjack_kit").addHandler(collector)
    yield collector.errors
    logging.getLogger("blackjack_kit").removeHandler(collector)
    if collector.errors:
        raise collector.errors[0]


@pytest.fixture(autouse=True)
def course(tmp_path_factory, monkeypatch):
    """An empty course folder, with the working folder where a notebook's would be."""
    folder = tmp_path_factory.mktemp("course")
    (folder / "exercises").mkdir()
    monkeypatch.chdir(folder / "exercises")
    return folder
