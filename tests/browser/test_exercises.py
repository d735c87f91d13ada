import nbformat
from playwright.sync_api import expect

from tests.browser.lab import run_all


def test_run_all_on_untouched_exercises_is_calm(lab):
    page = run_all(lab.open("exercises/02_counting_hands.ipynb"))
    expect(page.get_by_text("tasks right. Next:")).to_be_visible()
    expect(page.locator(".jp-OutputArea strong", has_text="not attempted")).to_have_count(5)
    expect(page.locator("[data-mime-type$='stderr']")).to_have_count(0)


def test_a_task_that_raises_does_not_stop_the_later_ones(lab):
    notebook = nbformat.read(lab.folder / "exercises" / "01_take_a_seat.ipynb", as_version=4)
    next(cell for cell in notebook.cells if cell.id == "task-01-1-answer").source = "net = 1 / 0"
    nbformat.write(notebook, lab.folder / "exercises" / "mine.ipynb")
    page = run_all(lab.open("exercises/mine.ipynb"))
    expect(page.locator(".jp-OutputArea strong", has_text="not attempted")).to_have_count(4)


def test_an_error_in_a_cell_is_shown_once_at_the_learners_own_line(lab):
    page = lab.run(
        "from blackjack_kit import check\ndef total(values):\n    return valuse[0]",
        "check('02.2', total)",
    )
    expect(page.locator(".jp-OutputArea-output")).to_have_count(1)
    expect(page.locator(".jp-OutputArea-output")).to_contain_text("line 3:  return valuse[0]")
