import logging
import subprocess
import sys
import tarfile
from importlib.util import find_spec

import pytest
from hatchling.builders.wheel import WheelBuilder
from hypothesis import settings
from ipywidgets import Widget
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
def no_update_sends_none(monkeypatch):
    """On the site, None reaches the page as undefined, and the old value stays on show."""
    send, found = Widget._send, set()

    def watched(widget, message, buffers=None):
        if message["method"] == "update":
            names = (name for name, value in message["state"].items() if value is None)
            found.update(f"{type(widget).__name__}.{name}" for name in names)
        send(widget, message, buffers)

    monkeypatch.setattr(Widget, "_send", watched)
    yield
    assert not found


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
def released(tmp_path_factory):
    """A folder for each release, named after its commit. Copy from it, and never write to it."""
    folder = tmp_path_factory.mktemp("released")
    for path in ROOT.glob("tests/released/*.tar.xz"):
        with tarfile.open(path) as archive:
            archive.extractall(folder / path.name.partition(".")[0], filter="data")
    return folder


@pytest.fixture(scope="session")
def browser():
    need(find_chromium(), "chromium-headless-shell, chromium or google-chrome on PATH")
    expect.set_options(timeout=150_000)
    with chromium() as launched:
        yield launched
