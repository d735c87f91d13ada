import re
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.browser.journeys import button, go_to, start
from tests.browser.lab import close, let_the_kernel_finish, run_all

pytestmark = pytest.mark.sweep

IMPORTS = "from blackjack_kit import *\nfrom blackjack_kit.explore import *\n"
NOTEBOOK = """() => {
    const notebook = jupyterapp.shell.currentWidget.content;
    return [notebook.activeCellIndex, notebook.widgets.map(
        ({model}) => [model.type, model.sharedModel.getSource(), model.executionCount])];
}"""
IN_VIEW = """table => {
    const view = table.closest(".jp-WindowedPanel-outer");
    const top = view.getBoundingClientRect().top + view.clientTop;
    const parts = [...table.querySelectorAll(".bj-felt, .bj-say, .bj-coach, .bj-stage button")]
        .filter(part => part.offsetParent);
    return parts.length > 3 && parts.every(part => {
        const box = part.getBoundingClientRect();
        return box.top > top - 1 && box.bottom < top + view.clientHeight + 1
            && part.scrollHeight <= part.clientHeight + 1;
    });
}"""
# It is shown for only a few seconds.
NOTE_THE_REASON = """table => table.addEventListener("pointerdown", () => {
    window.reason = table.querySelector("[role=status]")?.innerText;
})"""


def panel(page, cell):
    page.evaluate("n => jupyterapp.shell.currentWidget.content.scrollToItem(n, 'start')", cell)
    found = page.locator(f'[data-windowed-list-index="{cell}"] .bj')
    expect(found.locator(".bj-say")).to_be_visible()
    return found


def press(scope, *labels):
    for label in labels:
        button(scope, label).click()


def seat_of(table, number):
    return table.locator(".bj-seat").nth(number - 1)


def expect_in_view(table, said):
    expect(table.locator(".bj-say")).to_contain_text(said)
    table.page.wait_for_function(IN_VIEW, arg=table.element_handle())


def test_the_command_opens_lesson_1_and_a_round_can_be_played(lab):
    page = lab.visit()
    expect(page.get_by_role("heading", name="1. Take a seat")).to_be_visible()
    assert "model not found" not in page.inner_text("body")
    start(page)
    table = go_to(page, "three rules")
    button(table, "Deal").click()
    button(table, "Stand").click()
    expect(table).to_contain_text("19 against 19: a tie, and the house takes ties")
    table.get_by_role("checkbox", name="Ties go to the house").click()
    button(table, "Deal").click()
    button(table, "Stand").click()
    expect(table).to_contain_text("ties push, so Player keeps the ante")


def test_the_server_wants_its_token(lab):
    with pytest.raises(HTTPError, match="403"):
        build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{lab.port}/api/contents")


def test_tab_enter_and_space_are_enough(lab):
    page = lab.run("from blackjack_kit import *\nplay(stack='7 A 4 6 9', step=True)")
    expect(button(page, "Hit")).to_be_disabled()  # The table is ready.
    page.get_by_role("checkbox", name="No insurance").focus()
    page.keyboard.press("Space")
    expect(page.locator(".bj")).to_contain_text("INSURANCE PAYS 2:1")
    for _ in ("Step by step", "Coach", "Deal"):
        page.keyboard.press("Tab")
    script = [
        ("Deal", "Enter", "Player gets the 7"),
        ("Next", "Space", "upcard is the ace"),
        ("Next", "Enter", "hard 11"),
        ("Next", "Enter", "face down"),
        ("Next", "Enter", "Insurance?"),
        ("Decline", "Space", "declines"),
        ("Next", "Enter", "Hit or stand?"),
        ("Hit", "Enter", "hard 20"),
        ("Hit", "Tab", "hard 20"),
        ("Stand", "Space", "stands on 20"),
        ("Next", "Enter", "soft 17 and must stand"),
        ("Next", "Enter", "wins 10"),
    ]
    for focused, key, then in script:
        expect(button(page.locator(".bj"), focused)).to_be_focused()
        page.keyboard.press(key)
        expect(page.locator(".bj-say")).to_contain_text(then)
    expect(button(page, "Deal")).to_be_focused()


def test_tab_does_not_stop_at_a_new_button_whose_cue_is_late(lab):
    page = lab.run(IMPORTS + "table = play()\ntable._cues.send = lambda: None\ntable")
    expect(button(page, "Hit")).to_be_disabled()
    page.get_by_role("checkbox", name="No insurance").press("Space")
    expect(page.locator(".bj button", has_text="Decline")).to_be_attached()
    for _ in ("Step by step", "Coach", "Deal"):
        page.keyboard.press("Tab")
    expect(button(page, "Deal")).to_be_focused()


def test_seven_seats_fit_and_a_late_click_plays_no_other_seat(lab):
    page = lab.run("from blackjack_kit import *\nplay(players=7, stack='9 8 ' * 8)")
    press(page, "Deal", "Round in words")
    expect(page.locator(".bj li").first).to_be_visible()  # The page grows no more before the click.
    for seat, is_late in [(1, False), (2, True)]:
        expect(stand := button(seat_of(page, seat), "Stand")).to_be_enabled()
        for fitted in (stand, page.locator(".jp-OutputArea-output")):
            assert fitted.evaluate("node => node.scrollWidth <= node.clientWidth")
        page.locator(".bj-stage").evaluate("stage => stage.scrollIntoView()")
        box = stand.bounding_box()
        for _ in range(2):
            page.mouse.click(box["x"] + 5, box["y"] + 5)
            if is_late:
                let_the_kernel_finish(page)
        expect(page.locator(".bj-say")).to_contain_text(f"Player {seat + 1} has")
        expect(page.locator(".bj li").last).to_contain_text(f"Player {seat} stands")


def test_the_controls_are_right_in_a_second_view_and_a_second_copy_catches_up(lab):
    make = "play(CASINO, players=2, stack='K 9 A 9 9 7', remember='copies')"
    page = lab.run(f"{IMPORTS}table = {make}\ntable", "table", make)
    press(panel(page, 0), "Deal")
    press(seat_of(panel(page, 0), 1), "Decline")
    expect(button(seat_of(panel(page, 0), 2), "Decline")).to_be_enabled()
    press(panel(page, 2), "Deal")
    expect(panel(page, 2)).to_contain_text("has caught up")
    for cell in (1, 2):
        table = panel(page, cell)
        expect(table.locator(".bj-seat button:visible")).to_have_text(["Insure 5", "Decline"])
        expect(button(seat_of(table, 2), "Insure 5")).to_be_enabled()
        expect(button(table, "Deal")).to_be_disabled()
        expect(button(table, "Deal")).to_have_attribute("title", re.compile("^Finish this round"))
        expect(table.get_by_role("checkbox", name="No insurance")).to_be_disabled()


def test_keys_stay_in_a_widget(lab):
    page = lab.run(IMPORTS + "play()", "chart_editor()", "payout_slider()", "'the end'")

    def type_at(control):
        control.focus()
        before = page.evaluate(NOTEBOOK)
        for key in ["m", "ArrowDown", "d", "d", "Shift+Enter", "Control+Enter", "a", "x"]:
            page.keyboard.press(key)
        expect(control).to_be_focused()
        assert page.evaluate(NOTEBOOK) == before

    table = panel(page, 0)
    press(table, "New game")
    type_at(table.get_by_label("Seats"))
    expect(table.get_by_label("Seats")).to_have_value("2")
    type_at(table.get_by_label("Ante"))
    expect(table.get_by_label("Ante")).to_have_value(re.compile("mddax"))
    type_at(table.get_by_role("checkbox", name="Coach"))
    type_at(button(table, "Deal"))
    press(table, "Round in words")
    expect(table).to_contain_text("No round has been dealt.")
    type_at(panel(page, 2).get_by_role("slider", name="Blackjack pays"))

    chart = panel(page, 1)
    type_at(button(chart, "soft 19 against 2: stand"))
    for key in ["ArrowLeft", "End", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(button(chart, "soft 17 against 10: hit")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(chart.get_by_role("checkbox", name="Mark the costliest")).to_be_focused()


def test_a_double_click_acts_once_and_a_rerun_frees_the_table(lab):
    count = "import ipywidgets; print(len(ipywidgets.widgets.widget._instances), 'widgets')"
    page = lab.run(IMPORTS + "play(stack='A 9 K 9  2 10 2 9 2 2 2 2 2', remember='twice')", count)
    counted = page.get_by_text(re.compile(r"^\d+ widgets"))
    at_first = counted.text_content()
    table = panel(page, 0)

    def double_click(label):
        """Slowly enough that the kernel answers between its halves."""
        expect(button(table, label)).to_be_enabled()
        button(table, label).hover()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            let_the_kernel_finish(page)

    expect(button(table, "Hit")).to_be_disabled()
    table.evaluate(NOTE_THE_REASON)
    button(table, "Hit").hover()
    button(table, "Hit").click(force=True)
    assert page.evaluate("window.reason") == "Press Deal first."
    double_click("Deal")  # A blackjack, so Deal is at once ready again.
    press(table, "Round in words")
    expect(table.locator("li").last).to_contain_text("Blackjack pays")
    press(table, "Deal")
    double_click("Hit")
    press(table, "Hit", "Hit", "Stand")
    expect(table).to_contain_text("Player stands on 10.")

    run_all(page)
    expect(page.locator(".jp-InputPrompt").last).to_have_text("[4]:")
    expect(counted).to_have_text(at_first)
    expect(panel(page, 0)).to_contain_text("After 2 rounds")


def test_the_felt_its_buttons_and_the_words_stay_in_view(lab):
    crowd = "play(CASINO, players=7, coach=True, stack='9 9 9 8 8 8 7 A 9 8 7 7 6 6 6 2 2 2')"
    long_story = "play(stack='K 2 6 2 2 2 3 A 5', coach=True, remember='{0}', large={0})"
    page = lab.run(IMPORTS + crowd, long_story.format(False), long_story.format(True))
    # As much as a lesson's bar takes.
    page.add_style_tag(
        content=".jp-WindowedPanel-outer {border-top: 40px solid; box-sizing: border-box}"
    )
    table = panel(page, 0)
    press(table, "Deal")
    for seat in range(1, 8):
        expect_in_view(table, re.compile(f"Player {seat} has .* Insurance"))
        press(seat_of(table, seat), "Insure 5")
    for seat in range(1, 8):
        expect(table).to_contain_text(re.compile(f"Player {seat} has [^.]*. Hit or stand"))
        press(seat_of(table, seat), "Stand")
    expect_in_view(table, "Press Deal for another round.")
    press(table, "Past rounds", "Replay")
    expect_in_view(table, "Replay of round 1")
    press(table, "Back to the game", "New game")
    table.get_by_label("Ante").fill("ten")
    press(table, "Start new game")
    for part in (table.locator(".bj-error"), table.get_by_label("Ante")):
        expect(part).to_be_in_viewport(ratio=0.99)
    table.get_by_label("Ante").fill("5")
    press(table, "Start new game")
    expect_in_view(table, "Press Deal to begin.")

    for cell, motion, animation in [(1, "no-preference", "bj-slide"), (2, "reduce", "none")]:
        page.emulate_media(reduced_motion=motion)
        table = panel(page, cell)
        press(table, "Deal")
        expect(table.locator(".bj-dealt").first).to_have_css("animation-name", animation)
        press(table, "Stand")
        expect_in_view(table, "Press Deal for another round.")
    page.set_viewport_size({"width": 1920, "height": 1080})
    table.get_by_role("checkbox", name="Coach").click()
    press(table, "Start again")
    expect_in_view(table, "Press Deal to begin.")
    page.wait_for_function(
        "felt => felt.clientWidth > 1300", arg=table.locator(".bj-felt").element_handle()
    )
    close(page)  # Its size and style are no longer the default.
