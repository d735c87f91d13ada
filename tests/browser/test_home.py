"""The home page and the ending, with several tabs open as a learner has them."""

import pytest
from playwright.sync_api import expect

from blackjack_kit.classroom.copies import copy_course
from tests.browser.journeys import button, front, go_on, start
from tests.browser.lab import running_lab, wait_for_kernel
from tests.home.learners import bookmark, kept, lessons, read_through, record


def follow(page, words, path):
    front(page).get_by_role("link", name=words, exact=True).click()
    return wait_for_kernel(page, path)


@pytest.mark.sweep
def test_from_coming_back_to_the_end_of_the_course(browser, tmp_path):
    copy_course(course := tmp_path / "blackjack-course")
    record(course, kept("prediction: ties", "guess", 2.0))
    record(course, *read_through(1, 2, 3, 4), bookmark(*lessons(5), 2))
    with running_lab(tmp_path, browser) as lab:
        page = lab.visit()
        expect(front(page)).to_contain_text("You have finished 4 of the")
        start(follow(page, "Carry on with lesson 5", "lessons/05_ties.ipynb"))
        expect(front(page).locator(".bj-lesson-bar")).to_contain_text("Part 3 of")

        # No notebook is saved for this, so only coming back to the tab can show it.
        expect(page.locator(".jp-mod-dirty")).to_have_count(0)
        record(course, *read_through(*range(5, 13)))
        page.locator(".lm-TabBar-tab[data-blackjack=home]").click()
        start(follow(page, "Take the final check", "lessons/final_check.ipynb"))
        button(front(page), "Start").click()
        box = front(page).get_by_label("Your answer")
        expect(box).to_be_focused()
        button(front(page), "See all my answers").click()
        button(front(page), "Mark my answers").click()
        expect(front(page)).to_contain_text("To revisit:")
        go_on(page)
        expect(front(page)).to_contain_text("You have finished the course.")
        expect(front(page).get_by_role("row").last).to_contain_text("8.3")

        page.locator(".lm-TabBar-tab[data-blackjack=home]").click()
        follow(page, "Open the capstone", "exercises/capstone.ipynb")
        expect(page.locator(".lm-TabBar-tab[data-blackjack=exercises]")).to_have_count(1)
        page.context.close()
