"""Real JupyterLab, started by the kit's own command and driven in headless Chromium."""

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

import nbformat
from playwright.sync_api import Browser, Page, sync_playwright

from blackjack_kit.classroom.copies import copy_course

# With no GPU, Chromium would emulate one, which is slower than drawing without.
# The other flags keep every request on loopback. Playwright's routes would turn the cache off.
FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
LAPTOP = {"width": 1280, "height": 720}
# JupyterLab's spinners would redraw the page for as long as a kernel is starting or busy.
STILL_SPINNERS = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { animation-iteration-count: 1 !important }");
    document.adoptedStyleSheets.push(sheet);
}"""
IDLE = """path => {
    const { context, sessionContext } = window.jupyterapp?.shell.currentWidget ?? {};
    return sessionContext?.kernelDisplayStatus === "idle"
        && (!path || context.path === path)
        && !document.querySelector("#jupyterlab-splash");
}"""
# A notebook that had the focus would take it again some time later, from whatever has it by then.
RUN_ALL = """async () => {
    document.activeElement.blur();
    await jupyterapp.commands.execute("notebook:run-all-cells");
}"""
CLOSE_NOTEBOOKS = """async () => {
    for (const tab of [...jupyterapp.shell.widgets("main")].filter(tab => tab.context)) {
        // A lesson saves itself, and closing it in the middle of that would open a dialog.
        const { context } = tab;
        if (tab.hasClass("bj-lesson")) await context.save();
        tab.dispose();
        context.dispose();
    }
    await jupyterapp.serviceManager.sessions.shutdownAll();
}"""


def find_chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


def new_context(browser):
    """A laptop's browser, with empty storage."""
    context = browser.new_context(viewport=LAPTOP)
    context.set_default_timeout(300_000)  # Patience costs nothing unless a test is failing.
    context.add_init_script(STILL_SPINNERS)
    return context


@dataclass
class Lab:
    browser: Browser
    folder: Path
    port: int
    token: str
    app: str = "lab"
    tab: Page | None = None

    def course(self):
        """A fresh copy of the course, as a folder's name. Nothing has been done in it."""
        name = secrets.token_hex(4)
        copy_course(self.folder / name)
        return name

    def visit(self, path="", beside=None):
        """A new page on a notebook, or on whatever the command opens by itself. It is in a browser
        of its own, or is another tab `beside` a page."""
        page = (beside.context if beside else new_context(self.browser)).new_page()
        place = f"lab/workspaces/{secrets.token_hex(4)}/tree/{path}" if path else ""
        place = place if self.app == "lab" else f"notebooks/{path}"
        page.goto(f"http://127.0.0.1:{self.port}/{place}?token={self.token}")
        return wait_for_kernel(page, path)

    def open(self, path):
        """A notebook in the page that the tests share, since loading JupyterLab is slow."""
        if self.tab is None or self.tab.is_closed():
            self.tab = self.visit(path)
            return self.tab
        self.tab.evaluate(CLOSE_NOTEBOOKS)
        command(self.tab, "docmanager:open", {"path": path})
        return wait_for_kernel(self.tab, path)

    def write(self, cells, folder=""):
        """A new notebook, as its path."""
        path = Path(folder, f"{secrets.token_hex(4)}.ipynb")
        notebook = nbformat.v4.new_notebook(cells=cells)
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / path)
        return path.as_posix()

    def run(self, *sources):
        """A page on a new notebook whose cells have been run."""
        return run_all(self.open(self.write(list(map(nbformat.v4.new_code_cell, sources)))))


def command(page, name, arguments=None):
    page.evaluate(
        "async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments or {}]
    )


def wait_for_kernel(page, path=""):
    """Until the notebook is in front, with an idle kernel. What the page shows is no guide: a new
    tab says "Idle" for a moment before it has a kernel, and drops any cell that is run then."""
    page.wait_for_function(IDLE, arg=path, polling=50)
    return page


def let_the_kernel_finish(page):
    """It takes requests in order, so it has done all the earlier ones when it answers this."""
    page.evaluate(
        "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        ".requestExecute({code: '', silent: true}).done.then(() => 0)"
    )


def run_all(page):
    wait_for_kernel(page)
    page.evaluate(RUN_ALL)
    return wait_for_kernel(page)


def let_the_focus_move_on(page):
    """JupyterLab focuses the next cell some time after a run, whatever has the focus by then."""
    page.wait_for_function(
        "jupyterapp.shell.currentWidget.content.activeCell.node.contains(document.activeElement)"
    )


def close(page):
    try:
        page.evaluate(CLOSE_NOTEBOOKS)
    finally:
        page.close()


@contextmanager
def running_lab(home, browser=None, app="lab"):
    """JupyterLab on a new course folder; or with app="notebook", Notebook 7."""
    home.mkdir(parents=True, exist_ok=True)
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
    deadline = time.monotonic() + 240
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")
