import pytest

from tests.browser.lab import close, running_lab


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab"), browser) as lab:
        yield lab


@pytest.fixture
def lab(server):
    yield server
    for context in server.browser.contexts:
        for page in context.pages:
            close(page)
