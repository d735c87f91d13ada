import json

import pytest
from playwright.sync_api import expect

from tests.browser import slips
from tests.browser.journeys import BROKEN, button, front, go_to, guess, seen, start
from tests.browser.lab import close, command, wait_for_kernel
from tests.browser.slips import bar, cell_with, dialog, notice, press, type_over
from tests.home.learners import bookmark, kept, lessons, record

pytestmark = pytest.mark.sweep


def test_lesson_5_is_worked_with_slips_then_wrecked_and_restored(lab):
    page = lab.open(f"{lab.course()}/lessons/05_ties.ipynb")
    slips.a_guess_is_recorded_whole(page)
    slips.keys_lose_neither_place_nor_cells(page)
    slips.a_wrecked_lesson_is_restored_with_its_answers(page)

    cell_with(page, "05.b").locator(".cm-content").click()
    button(bar(page), "Restore").click()
    dialog(page).get_by_text("Also clear my answer").click()
    button(dialog(page), "Restore").click()
    expect(front(page).get_by_text("05.b not attempted.")).to_be_in_viewport()


def test_a_second_tab_takes_over_and_hands_back(lab):
    path = f"{lab.course()}/lessons/01_take_a_seat.ipynb"
    first = lab.visit(path)
    slips.a_second_tab_takes_over(first, lambda: lab.visit(path, beside=first))


def test_another_browser_takes_over_and_edits_that_come_too_late_are_kept(lab):
    path = f"{(folder := lab.course())}/lessons/01_take_a_seat.ipynb"
    start(first := lab.open(path))
    first.wait_for_function(slips.IS_SAVED)
    start(second := lab.visit(path))
    expect(notice(first)).to_contain_text("stopped saving")

    second.wait_for_function(slips.IS_SAVED)
    file = lab.folder / path
    file.write_bytes(changed := file.read_bytes().replace(b"Take a seat", b"Sit down"))
    type_over(cell_with(second, "first round"), "late = 1")
    expect(notice(second)).to_contain_text("Your last edits here are kept")
    assert (file.read_bytes(), dialog(second).count()) == (changed, 0)
    (copy,) = (lab.folder / folder / "earlier").glob("*.ipynb")
    assert "late = 1" in copy.read_text(encoding="utf-8")


def test_continue_uses_an_edit_that_was_not_run(lab):
    slips.an_edit_is_used_by_continue(lab.open(f"{lab.course()}/lessons/12_mystery_table.ipynb"))


def test_a_cell_that_was_interrupted_is_skipped_on_the_next_day(lab):
    page = lab.open(path := f"{lab.course()}/lessons/primer.ipynb")

    def stop():
        command(page, "notebook:interrupt-kernel")
        expect(front(page)).to_contain_text("KeyboardInterrupt")
        lab.open(path)

    slips.an_endless_cell_is_skipped(page, stop)


def test_the_primer_and_a_worksheet_start(lab):
    folder = lab.course()
    slips.a_first_answer_needs_no_start(lab.open(f"{folder}/lessons/primer.ipynb"))
    page = lab.open(f"{folder}/exercises/05_ties.ipynb")
    expect(button(page, "Start the worksheet")).to_be_in_viewport()
    start(page)
    type_over(cell_with(page, "gap = "), "gap = 7 * 10")
    press(page, "Shift+Enter x Shift+Enter")
    expect(front(page).get_by_text("05.1 right.")).to_be_in_viewport()
    front(page).locator("em", has_text="Double-click here").dblclick()
    expect(front(page).locator(".jp-MarkdownCell .cm-content:visible")).to_be_focused()


def test_reverting_to_a_checkpoint_leaves_pictures_and_a_start_button(lab):
    page = lab.open(f"{lab.course()}/lessons/05_ties.ipynb")
    start(page)
    guess(page, "2")
    expect(button(page, "Deal")).to_be_enabled()
    command(page, "docmanager:save")
    page.evaluate("void jupyterapp.commands.execute('docmanager:restore-checkpoint')")
    dialog(page).get_by_role("button", name="Revert").click()
    expect(button(page, "Start where you stopped")).to_be_visible()
    assert not BROKEN.search(seen(page))
    start(page)
    expect(button(page, "Deal")).to_be_enabled()


def test_a_computer_that_is_never_idle_still_finds_the_place(lab):
    place = {"name": "lesson: 14_the_exact_answer.ipynb", "part": "step", "value": "exit"}
    folder = lab.folder / lab.course()
    (folder / "progress.jsonl").write_text(json.dumps({"version": 2} | place))
    page = lab.open(f"{folder.name}/lessons/index.ipynb")
    page.evaluate("window.whenIdle = requestIdleCallback; void (requestIdleCallback = () => 0)")
    start(lab.open(f"{folder.name}/lessons/14_the_exact_answer.ipynb"))
    expect(page.get_by_role("heading", name="Before you go")).to_be_in_viewport()
    page.evaluate("void (requestIdleCallback = whenIdle)")


def test_a_step_that_a_new_edition_moved_past_the_exit_question_does_not_end_the_lesson(lab):
    (lesson,), folder = lessons(5), lab.folder / lab.course()
    cells = json.loads((folder / lesson.notebook.path).read_bytes())["cells"]
    extra = next(cell["id"] for cell in cells if "## If you have time" in "".join(cell["source"]))
    later = (kept("lesson: 05_ties.ipynb", "step", step) for step in (extra, "a step that is gone"))
    record(folder, bookmark(lesson, 2), *later)
    start(page := lab.open(f"{folder.name}/{lesson.notebook.path}"))
    expect(front(page).locator(".bj-lesson-bar")).to_contain_text("Part 3 of")


def test_nothing_covers_or_overflows_a_small_window(lab):
    page = lab.visit(path := f"{lab.course()}/lessons/01_take_a_seat.ipynb")
    page.set_viewport_size({"width": 1024, "height": 600})
    start(wait_for_kernel(page, path))
    box = go_to(page, "1: before you go")
    inner, outer = box.get_by_role("textbox").bounding_box(), box.bounding_box()
    assert inner["x"] + inner["width"] <= outer["x"] + outer["width"]
    assert page.locator(".Toastify__toast").count() == 0
    close(page)
