from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.browser.lab import run_all


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def test_the_command_opens_lesson_1_and_a_round_can_be_played(lab):
    page = lab.open()
    expect(page.get_by_role("heading", name="1. Take a seat")).to_be_visible()
    assert page.get_by_alt_text("A blackjack table").first.evaluate("img => img.naturalWidth") > 0
    assert "model not found" not in page.inner_text("body")
    table = run_all(page).locator(".bj", has_text="Step by step").nth(1)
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


@pytest.mark.parametrize("gap", [0, 300])
def test_seven_seats_fit_and_a_double_click_plays_one_of_them(lab, gap):
    page = lab.run("from blackjack_kit import *\nplay(players=7, stack='9 8 ' * 8)")
    button(page, "Deal").click()
    stand = button(page, "Stand")
    expect(stand).to_be_enabled()
    for fitted in (stand, page.locator(".jp-OutputArea-output")):
        assert fitted.evaluate("node => node.scrollWidth <= node.clientWidth")
    box = stand.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 5, box["y"] + 5)
        page.wait_for_timeout(gap)
    button(page, "Round in words").click()
    expect(page.locator(".bj li").last).to_have_text("Player 1 stands on 18.")


def test_a_large_table_fills_a_projector_with_its_buttons_in_view(lab):
    page = lab.run("from blackjack_kit import *\nplay(large=True)")
    page.set_viewport_size({"width": 1920, "height": 1080})
    expect(button(page, "Deal")).to_be_in_viewport(ratio=1)
    page.wait_for_function("document.querySelector('.bj-felt').clientWidth > 1300")
