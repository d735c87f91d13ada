"""Real JupyterLab, started by the kit's own command and driven in headless Chromium."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from playwright.sync_api import Browser, sync_playwright

from blackjack_kit.classroom.copies import copy_course

# Everything else is as a learner finds it.
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
# With no GPU, Chromium would emulate one, which is slower than drawing without.
# The second flag stops any request that Playwright's routes might miss, as from a worker.
FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
IDLE = """() => {
    const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
    return context?.session?.kernel?.status === "idle"
        && !document.querySelector("#jupyterlab-splash");
}"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


@dataclass
class Lab:
    browser: Browser
    folder: Path
    port: int
    token: str
    app: str = "lab"

    def course(self):
        """A fresh copy of the course, as a folder's name. Nothing has been done in it."""
        name = secrets.token_hex(4)
        copy_course(self.folder / name)
        return name

    def open(self, path="", height=720):
        """A page on a notebook, or on whatever the command opens by itself."""
        page = self.browser.new_page(viewport={"width": 1280, "height": height})
        page.set_default_timeout(120_000)  # Patience costs nothing unless a test is failing.
        page.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda route: route.abort())
        place = f"lab/workspaces/{secrets.token_hex(4)}/tree/{path}" if path else ""
        place = place if self.app == "lab" else f"notebooks/{path}"
        page.goto(f"http://127.0.0.1:{self.port}/{place}?token={self.token}")
        page.wait_for_function(IDLE)
        return page

    def run(self, *cells, height=720):
        """A page on a new notebook whose cells have been run."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return run_all(self.open(name, height))


def command(page, name, arguments=None):
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments or {}]
    )


def run_all(page):
    command(page, "notebook:run-all-cells")
    page.wait_for_function(IDLE)
    return page


def close(page):
    page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
    page.close()


@contextmanager
def running_lab(home, browser=None, app="lab"):
    """JupyterLab on a new course folder; or with app="notebook", Notebook 7."""
    for plugin, values in SETTINGS.items():
        path = home / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    environment = os.environ | {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "IPYTHONDIR": str(home / "ipython"),
    }
    options = ["--no-browser", "--port", str(port), "--expose-app-in-browser"]
    options += ["--LabApp.extension_manager=readonly"]
    if app == "lab":
        start = ["blackjack_kit", *options]
    else:
        copy_course(home / "blackjack-course")
        start = ["notebook", *options[:-1], "--allow-root", "--ip=127.0.0.1", "blackjack-course"]
    with (home / "lab.log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", *start],
            cwd=home,
            env=environment,
            stdout=log,
            stderr=log,
        )
    try:
        _wait_for(server, port, home / "lab.log")
        with nullcontext(browser) if browser else chromium() as ready:
            yield Lab(ready, home / "blackjack-course", port, token, app)
    finally:
        server.terminate()
        server.wait(30)


def _wait_for(server, port, log):
    deadline = time.monotonic() + 90
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
