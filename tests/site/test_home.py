import pytest
from playwright.sync_api import expect

from tests.browser import journeys
from tests.browser.journeys import front, start
from tests.browser.lab import let_the_kernel_finish, wait_for_kernel

pytestmark = pytest.mark.sweep


def test_a_first_visit_opens_lesson_1_and_the_next_the_home_page(page, site):
    page.goto(site)
    start(wait_for_kernel(page, "lessons/01_take_a_seat.ipynb"))
    journeys.go_to(page, "twenty rounds")
    let_the_kernel_finish(page)
    journeys.save(page)
    page.goto(site)
    wait_for_kernel(page, "lessons/index.ipynb")
    expect(front(page)).to_contain_text("You have made a start.")
    front(page).get_by_role("link", name="Carry on with lesson 1").click()
    start(wait_for_kernel(page, "lessons/01_take_a_seat.ipynb"))
    expect(front(page)).to_contain_text("Recorded: 5.")
