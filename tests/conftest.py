import logging
import subprocess
import sys
import tarfile
from importlib.util import find_spec

import pytest
from hatchling.builders.wheel import WheelBuilder
from hypothesis import settings
from playwright.sync_api import expect

from tests.browser.lab import chromium, find_chromium
from tests.helpers import ROOT, need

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


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A folder into which the kit's wheel has been installed, with no checkout beside it."""
    home = tmp_path_factory.mktemp("wheel")
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(home), versions=["standard"]))
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else ["uv", "pip"]
    python = [] if find_spec("pip") else ["--python", sys.executable]
    options = ["--quiet", "--no-deps", "--no-index", "--target", home / "installed", *python]
    subprocess.run([*pip, "install", *options, wheel], check=True)
    return home / "installed"


@pytest.fixture(scope="session")
def released_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(ROOT / "tests/released/8132935.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="session")
def browser():
    need(find_chromium(), "chromium or google-chrome on PATH")
    expect.set_options(timeout=150_000)
    with chromium() as launched:
        yield launched
