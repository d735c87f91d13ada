"""What a learner does in a lesson. The same journeys run in JupyterLab, Notebook 7 and the site."""

import re

from playwright.sync_api import expect

from tests.browser.lab import let_the_kernel_finish

BROKEN = re.compile("model not found|Loading widget|Error displaying|Traceback")
STAND_UNTIL_THERE_IS_A_CODE = """table => table.textContent.includes("BJ1-") || void
    [...table.querySelectorAll("button:enabled")].find(b => /^(Deal|Stand)$/.test(b.textContent))
        ?.click()"""


def front(page):
    """The notebook that is in front."""
    return page.locator(".jp-NotebookPanel:has(.jp-Notebook:visible)")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def start(page):
    front(page).locator(".bj-lesson-bar").get_by_role("button", name=re.compile("^Start")).click()
    expect(front(page).locator(".bj-lesson-bar")).to_contain_text(re.compile("Part|The whole"))
    settle(page)


def settle(page):
    """Until every cell that is showing has run."""
    showing = ".jp-CodeCell:not(.bj-later)"
    expect(front(page).locator(f"{showing} .bj-screen-only, {showing} .bj-asleep")).to_have_count(0)
    expect(front(page).locator(f"{showing}.bj-unrun:not(:has(.bj-skipped))")).to_have_count(0)
    expect(front(page).locator(".jp-InputPrompt", has_text="*")).to_have_count(0)


def seen(page):
    return " ".join(front(page).locator(".jp-Cell:visible").all_text_contents())


def menu(page, title, item):
    page.get_by_role("menuitem", name=title, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def save(page):
    menu(page, "File", "Save Notebook")
    expect(page.locator(".jp-mod-dirty")).to_have_count(0)


def guess(page, number):
    box = front(page).get_by_label("Your guess").last
    box.press_sequentially(number)
    box.press("Enter")


def go_on(page):
    """One step further, by whatever the step asks for. False at the end of the lesson."""
    settle(page)
    gate, shown = front(page).locator(".bj-gate"), front(page).locator(".jp-Cell:not(.bj-later)")
    if not gate.count():
        return False
    before = shown.count()
    if (onward := gate.locator("button:not([hidden])")).count():
        onward.click()
    else:
        box = shown.locator(".bj:not(.bj-answered)").last
        commit = box.get_by_role("button", name=re.compile("Record my|Show the"))
        expect(commit).to_be_visible()
        if box.get_by_label("Your order").count():
            box.get_by_label("Your order").select_option(index=1)
        elif box.get_by_role("textbox").count():
            box.get_by_role("textbox").fill("5")
        commit.click()
    expect(shown).not_to_have_count(before)
    return True


def go_to(page, code):
    """Go on until the cell with this code is showing, and give its live widget."""
    cell = front(page).locator(".jp-CodeCell:not(.bj-later)", has_text=code)
    while not cell.count() and go_on(page):
        pass
    settle(page)
    expect(cell.locator(".bj")).to_be_attached()
    cell.scroll_into_view_if_needed()
    return cell.locator(".bj")


def rerun(page, widget):
    widget.evaluate("node => node.classList.add('old')")
    cell = widget.locator("xpath=ancestor::div[contains(@class, 'jp-CodeCell')]")
    cell.locator(".cm-content").click()
    page.keyboard.press("Shift+Enter")
    expect(front(page).locator(".bj.old")).to_have_count(0)


def opens_on_a_question(page):
    """In lesson 5, whose answer is 8.3."""
    expect(front(page).get_by_role("heading", name="5. Ties go to")).to_be_in_viewport()
    expect(button(page, "Start the lesson")).to_be_in_viewport()
    assert "8.3" not in seen(page)
    start(page)
    expect(front(page).get_by_role("heading", name="5. Ties go to")).to_be_in_viewport()
    expect(button(page, "Continue")).to_have_count(0)
    guess(page, "250")
    expect(front(page)).to_contain_text("250 is impossible")
    front(page).get_by_label("Your guess").fill("")
    guess(page, "2")
    expect(button(front(page), "Deal")).to_be_enabled()
    assert "8.3" not in seen(page)
    button(page, "Show everything").click()
    expect(front(page).get_by_text(re.compile(r"8\.3")).last).to_be_visible()
    button(page, "One step at a time").click()
    assert "8.3" not in seen(page)


def keeps_the_work_of_lesson_1(page, come_back):
    """`come_back` ends the kernel, and gives a new page on the same lesson."""
    start(page)
    table = go_to(page, "twenty rounds")
    page.wait_for_function(STAND_UNTIL_THERE_IS_A_CODE, arg=table.element_handle(), polling=200)
    code = re.search(r"BJ1(-\w{4}){4}", table.text_content())[0]
    pooling = go_to(page, "class_results(")
    pooling.get_by_role("textbox").fill(f"Ana: {code}")
    button(pooling, "Plot the class").click()
    expect(pooling).to_contain_text("1 game:")
    let_the_kernel_finish(page)  # A widget draws first, and saves afterwards.
    save(page)

    page = come_back()
    expect(button(page, "Start the lesson")).to_be_in_viewport()
    assert not BROKEN.search(front(page).text_content())
    start(page)
    pooling = go_to(page, "class_results(")
    expect(pooling).to_be_in_viewport()
    expect(pooling).to_contain_text("1 game:")
    expect(go_to(page, "twenty rounds")).to_contain_text(code)
    expect(front(page)).to_contain_text("Recorded: 5.")
    assert not BROKEN.search(front(page).text_content())
    return page


def keeps_the_chart(page):
    """In lesson 9."""
    start(page)
    editor = go_to(page, "chart_editor(")
    cell = editor.get_by_role("button", name=re.compile("hard 16 against 6", re.I))
    cell.click()
    expect(cell).to_contain_text(re.compile("^s", re.I))
    rerun(page, editor)
    expect(cell).to_contain_text(re.compile("^s", re.I))


def keeps_the_evidence_and_the_keys(page):
    """In lesson 12."""
    start(page)
    mystery = go_to(page, "mystery_table(")
    mystery.get_by_label("Rounds", exact=True).select_option(label="1,000")
    button(mystery, "Send the robot").click()
    expect(mystery).to_contain_text("1,000 rounds")
    button(mystery, "Accuse").click()
    expect(mystery).to_contain_text(verdict := re.compile("That rule does not fit|Not proven"))
    cells = front(page).locator(".jp-CodeCell").count()
    suspects = mystery.get_by_label("Suspect").first
    suspects.focus()
    for key in ("m", "ArrowDown"):
        page.keyboard.press(key)
    expect(suspects).to_be_focused()
    assert suspects.evaluate("list => list.selectedIndex") == 1
    expect(mystery).not_to_contain_text(verdict)
    assert front(page).locator(".jp-CodeCell").count() == cells
    rerun(page, mystery)
    expect(mystery).to_contain_text("1,000 rounds")


SHOW_A_HISTORY = (
    "from blackjack_kit import play; table = play(players=['=Zoë'], stack='K♠ 10♥ Q♦ J♣'); "
    "table.table.deal().stand(); display(table.history, table)"
)


def downloads_the_history(output):
    """From the output of SHOW_A_HISTORY: once from the picture, and once from the widget."""
    button(output, "History").click()
    for place in (0, 1):
        with output.page.expect_download() as download:
            output.get_by_role("link", name="Download rounds.csv").nth(place).click()
        assert download.value.suggested_filename == "rounds.csv"
        lines = download.value.path().read_text(encoding="utf-8").splitlines()
        assert lines[0].startswith("\ufeffround,player,")
        assert lines[1:] == ["1,'=Zoë,K♠ Q♦,20,10,20,tie,-10,-10,0"]
