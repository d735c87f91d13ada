import pytest
from playwright.sync_api import expect

from tests.browser.lab import close, find_chromium, running_lab
from tests.helpers import need

expect.set_options(timeout=90_000)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    need(find_chromium(), "chromium or google-chrome on PATH")
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(server):
    yield server
    for context in server.browser.contexts:
        for page in context.pages:
            close(page)
