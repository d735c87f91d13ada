"""The rule maker, worked by keyboard in a laptop's window."""

import pytest
from playwright.sync_api import expect

from tests.browser.journeys import button

pytestmark = pytest.mark.sweep


def test_a_typed_payout_counts_once_its_box_is_left_and_its_table_fits_the_window(lab):
    page = lab.run("from blackjack_kit.explore import rule_maker\nrule_maker(seed=1)")
    maker = page.locator(".jp-OutputArea .bj").first
    maker.get_by_label("the hand pays").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("7:2")
    page.keyboard.press("Tab")
    expect(maker.locator(".bj-say")).to_contain_text("You win 7:2 if")
    expect(button(maker, "Sit down at this table")).to_be_focused()
    page.keyboard.press("Enter")
    expect(maker.locator(".bj-felt")).to_contain_text("You win 7:2 if")
    maker.get_by_label("Coach").click()
    button(maker, "Deal").click()
    expect(button(maker, "Hit")).to_be_focused()
    for part in (".bj-felt", ".bj-bar", ".bj-coach"):
        expect(maker.locator(part)).to_be_in_viewport(ratio=0.95)
