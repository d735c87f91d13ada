import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from threading import Thread
from urllib.parse import urlsplit

import nbformat
import pytest

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.site import build_site
from blackjack_kit.classroom.starting import new_course
from blackjack_kit.classroom.worksheets import blank
from tests.browser.lab import new_context
from tests.helpers import need
from tests.site.pyodide import assemble_pyodide, pip_command
from tests.site.visiting import expose_the_app


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def extra():
    need(find_spec("jupyterlite_pyodide_kernel"), "the site extra: uv run --all-extras pytest")


@pytest.fixture(scope="session")
def pyodide(extra, browser, tmp_path_factory):
    need(shutil.which("npm"), "npm on PATH")
    need(pip_command(), "pip or uv")
    return assemble_pyodide(tmp_path_factory.mktemp("pyodide"))


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    return tmp_path_factory.mktemp("www")


@pytest.fixture(scope="session")
def address(www):
    """Serves `www`. Each site is in a subfolder, as on most static hosts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=www)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def page(browser):
    """A first visit, with empty storage. Asking for anything beyond loopback fails the test."""
    failed = []
    with new_context(browser) as context:
        context.on("requestfailed", lambda request: failed.append(request.url))
        yield context.new_page()
    assert [url for url in failed if urlsplit(url).hostname not in ("127.0.0.1", None)] == []


@pytest.fixture(scope="session")
def site(pyodide, www, address, tmp_path_factory):
    """The kit's course, with a teacher's example added to it."""
    new_course(own := tmp_path_factory.mktemp("own"))
    shutil.rmtree(own / "content")  # The example's lesson would have to be built first.
    (own / "exercises").mkdir()
    nbformat.write(
        blank(nbformat.read(own / "solutions/quiz.ipynb", 4)), own / "exercises/quiz.ipynb"
    )
    build_site(www / "local", pyodide, Course(own))
    expose_the_app(www / "local")
    return f"{address}/local/"
