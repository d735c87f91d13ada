"""Everyday slips, made with real keys. They run in JupyterLab, Notebook 7 and the site."""

import re

from playwright.sync_api import expect

from tests.browser.journeys import BROKEN, button, front, go_on, seen, settle, start
from tests.browser.lab import let_the_kernel_finish

CELLS = """() => jupyterapp.shell.currentWidget.content.widgets.map(
    ({ model }) => [model.type, model.sharedModel.getSource()])"""
IS_SAVED = "() => !jupyterapp.shell.currentWidget.context.model.dirty"
TIES = 'ties_in_100 = 100 * sum([finals[h, h] for h in [17, 18, 19, 20, 21, "blackjack"]])'


def cell_with(page, code):
    """Go on until a cell with this code is showing. The locator holds when the code changes."""
    cell = front(page).locator(".jp-CodeCell:not(.bj-later)", has_text=code)
    while not cell.count() and go_on(page):
        pass
    settle(page)
    place = cell.first.evaluate("cell => [...cell.parentNode.children].indexOf(cell)")
    return front(page).locator(".jp-Cell").nth(place)


def type_over(cell, code):
    cell.locator(".cm-content").click()
    cell.page.keyboard.press("Control+a")
    cell.page.keyboard.insert_text(code)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def bar(page):
    return front(page).locator(".bj-lesson-bar")


def notice(page):
    return front(page).locator(".bj-lesson-notice")


def dialog(page):
    return page.locator(".jp-Dialog")


def a_guess_is_recorded_whole(page):
    """In lesson 5, with a kernel that is too busy to hear each key."""
    start(page)
    box = front(page).get_by_label("Your guess")
    box.click()
    page.evaluate(
        "void jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        ".requestExecute({code: 'import time; time.sleep(1.5)', silent: true})"
    )
    press(page, "1 0 0 Enter")
    expect(front(page)).to_contain_text("Recorded: 100.")


def keys_lose_neither_place_nor_cells(page):
    """In lesson 5, whose turn 05.b ends its part."""
    turn = cell_with(page, "05.b")
    type_over(turn, f'{TIES}\ncheck("05.b", ties_in_100)')
    before, part = page.evaluate(CELLS), bar(page).inner_text()
    press(page, "Shift+Enter")
    verdict = turn.get_by_text("05.b right.")
    expect(verdict).to_be_in_viewport()
    stray = "x d d m 1 z Shift+M Control+Backspace ArrowLeft Control+Shift+ArrowUp"
    press(page, stray)
    page.wait_for_timeout(700)  # Time for the page to jump, if it is going to.
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(button(page, "Continue")).to_be_in_viewport(ratio=1)
    assert (page.evaluate(CELLS), bar(page).inner_text()) == (before, part)

    button(page, "Continue").focus()
    press(page, f"Enter Enter {stray}")
    settle(page)
    words = front(page).locator("p", has_text="The corner where you both bust")
    expect(words).to_be_in_viewport()
    words.dblclick()
    assert page.evaluate(CELLS) == before
    expect(front(page).locator(".jp-MarkdownCell:not(.jp-mod-rendered)")).to_have_count(0)
    assert "Check it against the record" not in seen(page)


def a_wrecked_lesson_is_restored_with_its_answers(page):
    """In lesson 5, after keys_lose_neither_place_nor_cells."""
    before = page.evaluate(CELLS)
    type_over(cell_with(page, "habits = best"), "oops(")
    type_over(cell_with(page, "05.c"), "wrecked")
    cell_with(page, "beaten = ").locator(".cm-content").click()
    page.evaluate("jupyterapp.commands.execute('notebook:cut-cell')")
    button(bar(page), "Restore").click()
    button(dialog(page), "Restore").click()
    expect(notice(page)).to_contain_text("kept as")
    expect(bar(page)).to_contain_text("Part")
    settle(page)
    assert page.evaluate(CELLS) == before
    expect(front(page)).to_contain_text("05.b right.")
    expect(front(page)).to_contain_text("Recorded: 100.")
    assert not BROKEN.search(seen(page).replace("Traceback", ""))
    copy = re.search(r"kept as (\S+)\.", notice(page).inner_text())[1]
    assert copy.endswith("earlier/05_ties.earlier-1.ipynb")
    read = "path => jupyterapp.serviceManager.contents.get(path, {content: true})"
    assert "oops(" in str(page.evaluate(read, copy))


def a_second_tab_takes_over(first, open_another):
    """In lesson 1. `open_another` gives a second page on it."""
    start(first)
    type_over(cell_with(first, "first round"), "print('from the first')")
    second = open_another()
    button(second, "Start the lesson").click()
    expect(front(second).locator(".jp-OutputArea").first).to_have_text("from the first")
    expect(notice(first)).to_contain_text("in another tab, so this tab has stopped saving")
    type_over(cell_with(second, "from the first"), "print('from the second')")
    second.wait_for_function(IS_SAVED)
    first.bring_to_front()
    press(first, "Control+s Enter")
    button(first, "Start where you stopped").click()
    expect(front(first).locator(".jp-OutputArea").first).to_have_text("from the second")
    expect(notice(second)).to_contain_text("stopped saving")
    expect(notice(first)).to_be_hidden()
    assert dialog(first).count() == dialog(second).count() == 0
    return second


def an_edit_is_used_by_continue(page):
    """In lesson 12."""
    start(page)
    plan = cell_with(page, "Your team")
    type_over(plan, 'team = "Owls"\nrounds = 400')
    go_on(page)
    expect(front(page)).to_contain_text("Owls: 400 rounds")
    type_over(plan, 'team = "Larks"\nrounds = 400')
    go_on(page)
    expect(front(page)).to_contain_text("Larks: 400 rounds")


def an_endless_cell_is_skipped(page, stop):
    """In the primer. `stop` ends the cell, and leaves a Start button."""
    start(page)
    type_over(cell := cell_with(page, "5**2"), "while True: pass")
    press(page, "Shift+Enter")
    expect(bar(page)).to_contain_text("If it is stuck, press ■")
    page.wait_for_function(IS_SAVED)
    stop()
    start(page)
    expect(cell.get_by_text("did not finish last time")).to_be_in_viewport()
    type_over(cell, "print(sum(nets) - 1)")
    press(page, "Shift+Enter")
    expect(cell.locator(".jp-OutputArea")).to_have_text("-6")
    expect(cell).not_to_contain_text("did not finish")


def a_first_answer_needs_no_start(page):
    """In the primer."""
    expect(button(page, "Start the lesson")).to_be_in_viewport()
    gap = front(page).locator(".jp-CodeCell", has_text="average_net")
    type_over(gap, "average_net = sum(nets) / len(nets)\naverage_net")
    press(page, "Shift+Enter")
    expect(gap.get_by_text("-1.0")).to_be_in_viewport()
    expect(bar(page)).to_contain_text("The whole lesson")
    let_the_kernel_finish(page)
