import shutil

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import command, run_all
from tests.classroom.handing_in import graded


def test_run_all_on_untouched_exercises_is_calm(lab):
    page = run_all(lab.open("exercises/02_counting_hands.ipynb"))
    expect(page.get_by_text("Your seat is waiting.")).to_be_visible()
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


@pytest.mark.sweep
def test_a_worksheet_worked_in_jupyterlab_gets_the_marks_that_its_checks_showed(lab, tmp_path):
    folder = lab.course()
    page = lab.open(f"{folder}/exercises/05_ties.ipynb")

    def select(name):
        page.evaluate(
            """name => {
                const book = jupyterapp.shell.currentWidget.content;
                book.activeCellIndex = book.widgets.findIndex(c => c.model.id.endsWith(name));
            }""",
            name,
        )

    def answer(code):
        command(page, "notebook:enter-edit-mode")
        expect(page.locator(".jp-Cell.jp-mod-active .cm-content")).to_be_focused()
        page.keyboard.press("Control+a")
        page.keyboard.insert_text(code)
        command(page, "notebook:run-cell")

    select("imports"), command(page, "notebook:run-cell")
    select("4-answer"), answer("odds = exact(HOUSE, mimic_dealer); choice = 'c'")
    select("4-check"), command(page, "notebook:run-cell")
    select("3-answer"), answer("cost = odds.tie")
    select("3-check"), command(page, "notebook:run-cell")
    select("3-answer"), command(page, "notebook:change-cell-to-markdown")
    select("1-check"), answer("check('05.1', 7 * 10)")
    select("4-answer"), command(page, "notebook:copy-cell")
    select("5-answer"), command(page, "notebook:paste-cell-below"), answer("value = 0.5")
    select("5-check"), command(page, "notebook:run-cell")
    select("4-written"), answer("It stands early.")
    shown = page.locator(".jp-OutputArea strong")
    expect(shown).to_have_text(
        ["✓ 05.1 right.", "✓ 05.3 right.", "✓ 05.4 right.", "✗ 05.5 not yet."]
    )
    command(page, "docmanager:save")
    (tmp_path / "in").mkdir()
    shutil.copy(lab.folder / folder / "exercises/05_ties.ipynb", tmp_path / "in/Ana.ipynb")
    (row,) = graded(tmp_path / "in", tmp_path / "out").values()
    assert (row["score"], row["status"]) == ("3", "marked")
    assert "It stands early." in (tmp_path / "out/summary.html").read_text(encoding="utf-8")
