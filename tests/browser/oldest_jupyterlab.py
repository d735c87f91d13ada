"""Only .ci/oldest runs this. In the newest JupyterLab, test_lessons.py goes further."""

from playwright.sync_api import expect

from tests.browser.journeys import front, go_on, start


def test_a_lesson_unfolds_to_its_end(lab):
    page = lab.open(f"{lab.course()}/lessons/05_ties.ipynb")
    start(page)
    while go_on(page):
        pass
    expect(front(page).locator("p", has_text="is no escape")).to_be_in_viewport()
