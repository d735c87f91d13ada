import pytest

from tests.browser.lab import close, running_lab


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab"), browser) as lab:
        yield lab


@pytest.fixture
def lab(server, request):
    """Only the shared page outlives a test, and only if the test passed."""
    failures = request.session.testsfailed
    yield server
    for context in server.browser.contexts:
        for page in context.pages:
            if page is not server.tab or request.session.testsfailed > failures:
                close(page)
