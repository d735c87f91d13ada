"""A built site, driven in headless Chromium."""

import json

from tests.browser.journeys import front
from tests.browser.lab import wait_for_kernel


def expose_the_app(folder):
    """As JupyterLab's --expose-app-in-browser, so that a test can ask how a kernel is doing."""
    path = folder / "jupyter-lite.json"
    settings = json.loads(path.read_bytes())
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    path.write_text(json.dumps(settings), encoding="utf-8")


def visit(page, site, path):
    page.goto(f"{site}lab/index.html?path={path}")
    # The last visit's notebooks open too, and one of them may end up in front.
    wait_for_kernel(page)
    page.get_by_role("tab", name=path.rpartition("/")[2]).last.click()
    return wait_for_kernel(page, path)


def run(page, code):
    """Type over the first code cell and run it."""
    cell = front(page).locator(".jp-CodeCell").first
    cell.locator(".cm-content").fill(code)
    page.keyboard.press("Control+Enter")
    return cell.locator(".jp-OutputArea")
