import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import FLAGS, find_chromium
from tests.helpers import need
from tests.site.pyodide import assemble_pyodide, pip_command


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="package")
def extra():
    need(find_spec("jupyterlite_pyodide_kernel"), "the site extra: uv run --extra site pytest")


@pytest.fixture(scope="package")
def pyodide(extra, browser, tmp_path_factory):
    need(shutil.which("npm"), "npm on PATH")
    need(pip_command(), "pip or uv")
    return assemble_pyodide(tmp_path_factory.mktemp("pyodide"))


@pytest.fixture(scope="package")
def www(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="package")
def address(www):
    """Serves `www`. Each site is in a subfolder, as on most static hosts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=www)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="package")
def browser():
    need(find_chromium(), "chromium or google-chrome on PATH")
    # This also stops any request from a worker that Playwright's routes might miss.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, offline])


@pytest.fixture
def page(browser):
    """A first visit, with empty storage. Asking for anything beyond loopback fails the test."""
    outside = []

    def abort(route):
        outside.append(route.request.url)
        route.abort()

    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.set_default_timeout(150_000)
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", abort)
        yield context.new_page()
    assert outside == []
