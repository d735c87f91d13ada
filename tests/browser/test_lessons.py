import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import journeys
from tests.browser.journeys import go_on, start
from tests.browser.lab import close
from tests.helpers import NUMBERED

ALWAYS_WALKED = ("01", "08", "12")
WALKS = [
    pytest.param(path, marks=[] if path.name[:2] in ALWAYS_WALKED else pytest.mark.sweep)
    for path in NUMBERED
]


def widgets_in(path):
    cells = nbformat.read(path, 4).cells
    shown = [cell for cell in cells if "projector-only" not in cell.metadata.get("tags", [])]
    return sum(str(cell.get("outputs")).count("This is a picture") for cell in shown)


@pytest.mark.parametrize("path", WALKS, ids=lambda path: path.stem)
def test_a_lesson_unfolds_to_its_end(lab, path):
    """Some have a journey of their own on the way."""
    page = lab.open(place := f"{lab.course()}/lessons/{path.name}")
    match path.name[:2]:
        case "01":
            page = journeys.keeps_the_work_of_lesson_1(page, lambda: close(page) or lab.open(place))
        case "09":
            journeys.keeps_the_chart(page)
        case "12":
            journeys.keeps_the_evidence_and_the_keys(page)
        case _:
            start(page)
    while go_on(page):
        pass
    expect(page.locator(".bj")).to_have_count(widgets_in(path))
    expect(page.locator(".bj-error, [data-mime-type$='stderr']")).to_have_count(0)
    expect(page.locator(".noUi-handle:not([aria-label])")).to_have_count(0)
    images = page.locator(".jp-OutputArea img")
    images.evaluate_all("all => Promise.all(all.map(image => image.decode()))")  # None is broken.
