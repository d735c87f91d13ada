"""Every widget in one notebook. A new interactive is found by itself."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from tests.browser.journeys import button, go_on, settle, start
from tests.browser.lab import command, let_the_kernel_finish, run_all
from tests.widgets.test_every_interactive import INTERACTIVES, NEEDS, PASTED, TABLE_CODE

pytestmark = pytest.mark.every_lesson
IMPORTS = "from blackjack_kit import *\nfrom blackjack_kit.explore import *"
CALLS = [f"{name}(*{NEEDS.get(name, [])}, remember='gallery')" for name in INTERACTIVES]
# The widgets that are not interactives, and the other looks that a table can have.
OTHERS = [
    "predict('ties')",
    "predict('ranking')",
    "predict('ace')",
    "reveal('ties')",
    "reveal('ranking')",
    "reveal('ace')",
    r"poll('ace', '3\n4\n8')",
    "answer_box('gallery')",
    "practice('05')",
    "play(stack='7 10 4 6', step=True, show='basics', remember='basics')",
    f"open_table({TABLE_CODE!r})",
    f"open_table({TABLE_CODE!r}, sealed=True)",
    "play(CASINO, players=2, coach=True, large=True)",
]
# JupyterLab skips cells that are off the screen.
DRAW_EVERY_CELL = ".jp-Cell { content-visibility: visible !important }"


def serious_findings(page):
    options = {"resultTypes": ["violations"]}
    found = Axe().run(page, context=".bj, .bj-lesson-bar", options=options).response["violations"]
    return [
        (finding["id"], finding["nodes"][0]["html"][:200])
        for finding in found
        if finding["impact"] in ("serious", "critical")
    ]


def test_every_widget_and_a_lessons_bar_are_accessible_in_both_themes(lab):
    step = new_code_cell(IMPORTS, metadata={"tags": ["lesson-step"]})
    cells = [new_code_cell("pass"), step, *map(new_code_cell, OTHERS + CALLS)]
    page = lab.open(lab.write(cells, lab.course()))
    style = page.add_style_tag(content=DRAW_EVERY_CELL)
    start(page)
    go_on(page)
    settle(page)
    widgets = page.locator(".bj")
    expect(widgets).to_have_count(len(OTHERS + CALLS))
    widgets.nth(0).get_by_label("Your guess").fill("5")
    widgets.nth(1).get_by_label("Your order").select_option(index=1)
    for asking in (0, 1):
        button(widgets.nth(asking), "Record my guess").click()
        button(widgets.nth(asking + 3), "Show the answer").click()
    expect(page.locator(".bj-answered")).to_have_count(4)
    expect(page.locator(".bj-error, [data-mime-type$='stderr']")).to_have_count(0)
    expect(page.locator(".noUi-handle:not([aria-label]), .bj-cells:not([role])")).to_have_count(0)

    for theme, light in (("Dark", "false"), ("Light", "true")):
        command(page, "apputils:change-theme", {"theme": f"JupyterLab {theme}"})
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", light)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        assert serious_findings(page) == []
    style.evaluate("node => node.remove()")


@pytest.mark.sweep
@pytest.mark.parametrize("half", [0, 1])
def test_every_interactive_is_as_it_was_left_in_a_new_kernel(lab, half):
    """Clicks are sent straight to the buttons. Other tests cover the pointer and the keys."""
    names, calls = INTERACTIVES[half::2], CALLS[half::2]
    page = lab.run(IMPORTS, *calls)
    style = page.add_style_tag(content=DRAW_EVERY_CELL)
    widgets = page.locator(".jp-OutputArea .bj:not([inert])")
    expect(widgets).to_have_count(len(calls))

    def said(widget):
        return widget.locator(".bj-say").first

    left = []
    for name, widget in zip(names, widgets.all(), strict=True):
        let_the_kernel_finish(page)
        before = said(widget).text_content()
        if name in PASTED:
            widget.get_by_label("Codes").fill(PASTED[name])
        if name == "open_table":
            widget.get_by_label("Code").fill(TABLE_CODE)
        if name in ("bankrolls", "deal_grid", "rule_lab", "rule_maker", "tie_grid"):
            widget.get_by_role("combobox").first.select_option(index=1)
        elif name in ("binomial_bars", "payout_slider"):
            button(widget, "More").dispatch_event("click")
        else:
            main = widget.locator("button.bj-main:enabled:visible, .bj-cells button")
            main.first.dispatch_event("click")
        expect(said(widget)).not_to_have_text(before)
        expect(said(widget)).not_to_contain_text("Training.")
        left.append(said(widget).text_content())
    let_the_kernel_finish(page)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(widgets).to_have_count(0)
    run_all(page)
    expect(widgets).to_have_count(len(calls))
    for name, widget, words in zip(names, widgets.all(), left, strict=True):
        # What the last click did is not told again, so only the end of the sentence is the same.
        ending = 20 if name in ("play", "same_deals", "two_tables") else 60
        expect(said(widget), name).to_contain_text(words[-ending:])
    style.evaluate("node => node.remove()")
