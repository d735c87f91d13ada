import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.browser import journeys, presenting
from tests.browser.journeys import button, front
from tests.browser.lab import command, let_the_kernel_finish, wait_for_kernel
from tests.browser.presenting import FAULT, leave, place, present, press, press_until, settle, slide

WATCH_FOR_TRACEBACKS = """() => {
    const seen = new Set();
    new MutationObserver(() => {
        for (const node of document.querySelectorAll(".bj-slide [data-mime-type$='stderr']"))
            window.tracebacks = [...seen.add(node.offsetParent ? "shown" : "hidden")];
    }).observe(document.querySelector(".bj-screen"), { subtree: true, childList: true });
}"""


def test_a_clicker_gets_through_a_lesson_whose_slides_fit_and_keep_their_answers(lab):
    page = lab.open(f"{lab.course()}/lessons/07_insurance.ipynb")
    present(page)
    shown, warnings = [], []
    while place(page)[0] < place(page)[1]:
        assert slide(page).evaluate(FAULT) == "", place(page)
        shown.append(slide(page).inner_text())
        press(page)
        if page.locator(".bj-warned").count():
            assert slide(page).inner_text() == shown[-1]
            warnings.append(len(shown))
            if button(slide(page), "Show the answer").count():
                press(page)
                expect(slide(page)).to_contain_text("The exact answer is 92.6")
                settle(page)
    for answer in ("insurance saved you", "07.a right", "92.6", "costs him nothing", "2.63"):
        first = next(n for n, text in enumerate(shown) if answer in text)
        assert {first - 1, first} & {*warnings}, answer
    assert not re.search(r"two_tables\(|Your answer|All lessons", " ".join(shown))
    leave(page)


@pytest.mark.sweep
def test_a_solution_that_cannot_run_yet_says_why_and_shows_no_traceback(lab):
    page = lab.open(f"{lab.course()}/lessons/04_how_many_rounds.ipynb")
    present(page)
    assert "50 minutes" in slide(page).inner_text()
    press_until(page, "Show a solution")
    page.evaluate(WATCH_FOR_TRACEBACKS)
    press(page)
    press(page)
    assert "first play the rounds" in slide(page).inner_text()
    assert page.evaluate("window.tracebacks") == ["hidden"]
    leave(page)


@pytest.mark.sweep
def test_each_class_starts_fresh_and_the_teachers_own_work_is_untouched(lab):
    folder = lab.course()
    page = lab.open(f"{folder}/lessons/05_ties.ipynb")
    journeys.start(page)
    journeys.guess(page, "2")
    button(front(page), "Deal").click()
    button(front(page), "Stand").click()
    expect(button(front(page), "Deal")).to_be_enabled()
    assert "One rule apart" not in journeys.seen(page)
    let_the_kernel_finish(page)  # A widget draws first, and saves afterwards.
    progress = (lab.folder / folder / "progress.jsonl").read_text()

    present(page)
    press_until(page, "Record my guess")
    asked_at, box = place(page), slide(page).get_by_label("Your guess")
    box.press_sequentially("7")
    for key in ("ArrowLeft", "PageDown", "1", "Enter"):
        box.press(key)
    expect(slide(page)).to_contain_text("Recorded: 17.")
    assert place(page) == asked_at
    leave(page)
    button(front(page), "Present").click()
    button(page, f"Carry on from slide {asked_at[0]}").click()
    expect(slide(page)).to_contain_text("Recorded: 17.")
    press_until(page, "Two tables, the same")
    press_until(page, "Play 1,000 more")
    leave(page)

    button(front(page), "Present").click()
    button(page, "Start afresh, for a new class").click()
    settle(page)
    press_until(page, "Record my guess")
    leave(page)
    expect(front(page).locator(".bj-lesson-bar")).to_contain_text("Part 2 of")
    assert (lab.folder / folder / "progress.jsonl").read_text() == progress
    cell = front(page).locator(".jp-CodeCell").first
    cell.locator(".cm-content").fill("print('rounds:', len(tables.history))")
    command(page, "notebook:run-cell")
    expect(cell).to_contain_text("rounds: 1")


@pytest.mark.sweep
def test_a_class_carries_on_after_a_reload_and_the_next_starts_clean(lab):
    page = lab.visit(path := f"{lab.course()}/lessons/05_ties.ipynb")
    presenting.carries_on_after_a_reload(
        page, lambda: page.reload() and wait_for_kernel(page, path)
    )


def test_a_teachers_lesson_that_has_never_run_has_no_blank_or_overfull_slide(lab):
    cells = [
        new_markdown_cell("# Mine\n\n" + "\n".join(f"1. Point {n}" for n in range(30))),
        new_code_cell(f"long_line = '{'x' * 80}'", metadata={"tags": ["lesson-step", "show-code"]}),
        new_code_cell("total = 6 * 7", metadata={"tags": ["lesson-step"]}),
        new_code_cell("print('It is', total)"),
        new_code_cell("del total"),
    ]
    page = lab.open(lab.write(cells, lab.course()))
    present(page)
    shown = {}
    for _ in range(place(page)[1]):
        assert slide(page).evaluate(FAULT) == ""
        shown[place(page)[0]] = slide(page).inner_text().strip()
        press(page)
    assert re.findall(r"Point (\d+)", " ".join(shown.values())) == list(map(str, range(30)))
    assert (place(page), shown[len(shown)]) == ((len(shown), len(shown)), "It is 42")
    leave(page)
