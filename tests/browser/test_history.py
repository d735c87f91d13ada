from tests.browser import journeys


def test_a_history_downloads_from_its_picture_and_from_the_table(lab):
    page = lab.run(journeys.SHOW_A_HISTORY)
    journeys.downloads_the_history(page.locator(".jp-OutputArea"))
