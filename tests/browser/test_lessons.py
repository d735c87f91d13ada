import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.journeys import go_on, start
from tests.browser.lab import command
from tests.helpers import NUMBERED


def serious_findings(page):
    found = Axe().run(page, context=".bj, .bj-lesson-bar").response["violations"]
    return [
        (finding["id"], finding["nodes"][0]["html"][:200])
        for finding in found
        if finding["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("path", NUMBERED, ids=lambda path: path.stem)
def test_a_lesson_unfolds_to_its_end_and_is_accessible_in_both_themes(lab, path):
    page = lab.open(f"{lab.course()}/lessons/{path.name}")
    start(page)
    while go_on(page):
        pass
    widgets = path.read_text(encoding="utf-8").count("This is a picture")
    expect(page.locator(".bj")).to_have_count(widgets - 1)  # One is the projector's.
    expect(page.locator(".bj-error, [data-mime-type$='stderr']")).to_have_count(0)
    expect(page.locator(".noUi-handle:not([aria-label])")).to_have_count(0)
    assert page.locator(".jp-OutputArea img").evaluate_all("all => all.every(i => i.naturalWidth)")
    # JupyterLab skips cells that are off the screen, and so would the audit.
    style = page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")
    for theme, light in (("Dark", "false"), ("Light", "true")):
        command(page, "apputils:change-theme", {"theme": f"JupyterLab {theme}"})
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", light)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        assert serious_findings(page) == []
    style.evaluate("node => node.remove()")
