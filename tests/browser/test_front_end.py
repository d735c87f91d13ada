import re

import pytest
from nbformat.v4 import new_code_cell, new_output
from playwright.sync_api import expect

from tests.browser import journeys, presenting, slips
from tests.browser.journeys import button, front, seen, start
from tests.browser.lab import (
    close,
    command,
    let_the_focus_move_on,
    let_the_kernel_finish,
    run_all,
    running_lab,
    wait_for_kernel,
)

pytestmark = pytest.mark.sweep


def test_a_lesson_opens_on_a_question(lab):
    journeys.opens_on_a_question(lab.open(f"{lab.course()}/lessons/05_ties.ipynb"))


def test_saves_that_overlap_ask_no_question(lab):
    page = lab.open(f"{lab.course()}/lessons/05_ties.ipynb")
    page.evaluate(
        """() => {
            const { context } = jupyterapp.shell.currentWidget;
            const save = n => new Promise(go => setTimeout(go, 25 * n)).then(() => {
                context.model.setMetadata("count", n);
                return context.save();
            });
            Promise.all([0, 1, 2, 3, 4, 5, 6, 7].map(save)).then(() => window.allSaved = true);
        }"""
    )
    page.wait_for_function("window.allSaved || document.querySelector('.jp-Dialog')")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_run_all_gives_nothing_away(lab):
    page = run_all(lab.open(f"{lab.course()}/lessons/05_ties.ipynb"))
    expect(page.get_by_label("Your guess")).to_be_in_viewport()
    assert "8.3" not in seen(page)
    journeys.guess(page, "2")
    expect(button(page, "Deal")).to_be_visible()


def test_after_a_killed_kernel_the_buttons_say_how_to_wake_them(lab):
    folder = lab.course()
    page = lab.open(f"{folder}/lessons/02_counting_hands.ipynb")
    start(page)
    box = journeys.go_to(page, "2: before you go")
    box.get_by_role("textbox").press_sequentially("A-7, and 10-8")
    expect(box).to_contain_text("Saved.")
    for _ in range(600):  # On a busy computer, that may be said of the first letter alone.
        if "A-7, and 10-8" in (lab.folder / folder / "progress.jsonl").read_text(encoding="utf-8"):
            break
        page.wait_for_timeout(200)
    page.evaluate(
        "void jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        ".requestExecute({code: 'import os; os._exit(1)'})"
    )
    page.locator(".jp-Dialog").get_by_role("button").last.click()
    expect(page.locator(".bj-asleep").last).to_contain_text("Press the green Start button")
    start(page)
    expect(box.get_by_role("textbox")).to_have_value("A-7, and 10-8")
    expect(box).to_be_in_viewport()

    page = lab.run("from blackjack_kit import play\nplay()")
    expect(button(page, "Deal")).to_be_enabled()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".bj-asleep")).to_contain_text("Run this cell again")
    button(run_all(page), "Deal").click()
    expect(page.locator(".bj-asleep")).to_have_count(0)


def test_opening_a_students_notebook_runs_nothing(lab):
    answered = new_output("display_data", {"text/html": '<p class="bj bj-answered">Done</p>'})
    cells = [
        new_code_cell("open('ran', 'w')", metadata={"tags": ["waits"]}, outputs=[answered]),
        new_code_cell("open('ran', 'w')", metadata={"tags": ["lesson-step"]}),
    ]
    folder = lab.folder / lab.course()
    page = lab.open(lab.write(cells, folder.name))
    button(page, "Show everything").click()
    let_the_kernel_finish(page)
    assert not (folder / "ran").exists()
    button(page, "Start the lesson").click()
    expect(page.locator(".jp-OutputArea", has_text="TextIOWrapper")).to_have_count(2)
    assert (folder / "ran").exists()


def test_without_the_front_end_a_lesson_is_folded_and_runs_cell_by_cell(lab):
    page = lab.open(path := f"{lab.course()}/lessons/05_ties.ipynb")
    page.route(re.compile("extensions/blackjack-kit/"), lambda route: route.abort())
    page.reload()
    wait_for_kernel(page, path)
    expect(page.get_by_text("Done the part above?").first).to_be_attached()
    page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")
    assert not re.search(r"8\.3|8\.7", front(page).inner_text())
    # The reload can bring back a tab that the test before had closed.
    front(page).locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    let_the_focus_move_on(page)
    journeys.guess(page, "2")
    expect(page.get_by_text("Recorded: 2.")).to_be_visible()
    for _ in range(3):
        command(page, "notebook:run-cell-and-select-next")
    expect(button(page, "Deal")).to_be_visible()
    close(page)


def test_notebook_7(browser, tmp_path):
    with running_lab(tmp_path, browser, app="notebook") as notebook:
        page = notebook.visit("lessons/05_ties.ipynb")
        slips.a_guess_is_recorded_whole(page)
        presenting.plays_the_prepared_deal(page)
        command(page, "docmanager:save")
        close(page)
        page = notebook.visit("lessons/05_ties.ipynb")
        start(page)
        expect(page.get_by_role("heading", name="Two tables, the same")).to_be_in_viewport()
        slips.keys_lose_neither_place_nor_cells(page)
        slips.a_wrecked_lesson_is_restored_with_its_answers(page)
        close(page)
        first = notebook.visit(path := "lessons/01_take_a_seat.ipynb")
        slips.a_second_tab_takes_over(first, lambda: notebook.visit(path, beside=first))
        first.context.close()
