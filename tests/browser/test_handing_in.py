"""The Hand in button, and marking the file that it really makes."""

import json
import re
from zipfile import ZipFile

import nbformat
import pytest
from playwright.sync_api import expect

from blackjack_kit.classroom.hand_in import as_stored, work_file
from tests.browser import slips
from tests.browser.handing_in import bring_back, hand_in
from tests.browser.journeys import button
from tests.browser.lab import command, running_lab, wait_for_kernel
from tests.classroom.handing_in import Handed, graded, write
from tests.classroom.test_saved_work import work

LESSON, WORKSHEET = "lessons/05_ties.ipynb", "exercises/05_ties.ipynb"
EDIT = """([id, source]) => jupyterapp.shell.currentWidget.content.widgets
    .find(cell => cell.model.id === id).model.sharedModel.setSource(source)"""


def answer_the_first_task(page):
    page.evaluate(EDIT, ["task-05-1-answer", Handed().cell("1-answer")["source"]])


def paths_in(file):
    return [part["path"] for part in json.loads(file.read_bytes())["files"]]


def test_the_file_has_what_was_just_typed_and_nothing_private_and_is_marked(lab, tmp_path):
    home = lab.folder / (course := lab.course())
    (home / "diary.txt").write_text("private")
    diary = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell("private")])
    nbformat.write(diary, home / "exercises/diary.ipynb")
    write(home, {"solutions/05_ties.ipynb": Handed(), "Bo/exercises/05_ties.ipynb": Handed()})
    (home / "exercises/06_blackjack_pays.ipynb").write_text("{")
    page = lab.visit(f"{course}/{WORKSHEET}")
    answer_the_first_task(page)
    classmates = hand_in(page, tmp_path, "/." + "李" * 78)
    expect(slips.dialog(page)).to_contain_text(re.compile("Left out.*06_blackjack_pays.*diary"))
    assert classmates.name.startswith("李" * 50 + " - ")
    assert WORKSHEET in paths_in(classmates)
    button(page, "Done").click()
    assert hand_in(page, tmp_path, " Ana  López ").name.startswith("Ana López - blackjack work ")
    button(page, "Done").click()

    box = 'from blackjack_kit.explore import answer_box\nanswer_box("5: before you go")'
    path = lab.write([nbformat.v4.new_code_cell(box)], f"{course}/lessons")
    command(page, "docmanager:open", {"path": path})
    command(wait_for_kernel(page, path), "notebook:run-all-cells")
    page.get_by_label("Your answer").fill("About 4 chips <b>per</b> 100")
    file = hand_in(page, tmp_path)
    button(page, "Done").click()
    assert paths_in(file) == [WORKSHEET, "progress.jsonl"]
    assert b"private" not in file.read_bytes()

    rows = graded(file, tmp_path / "marks").values()
    assert [(row["student"], row["lesson"], row["score"]) for row in rows] == [
        ("Ana López", "05", "1"),
        ("Ana López", "05-exit", ""),
    ]
    assert "4 chips &lt;b&gt;per" in (tmp_path / "marks/summary.html").read_text("utf-8")

    other = lab.folder / lab.course()
    page = lab.visit(f"{other.name}/{LESSON}")
    (other / "my-name.txt").write_text("Bo Chen")
    expect(bring_back(page, file)).to_contain_text("the work here is signed Bo Chen")
    button(page, "Cancel").click()
    expect(page.locator(".bj-site-bar")).to_have_attribute("aria-busy", "false")
    assert not (other / "progress.jsonl").exists()
    (other / "my-name.txt").unlink()
    expect(bring_back(page, file)).to_contain_text("Your work is back")
    back, sent = (nbformat.read(folder / WORKSHEET, 4).cells for folder in (other, home))
    assert [cell.source for cell in back] == [cell.source for cell in sent]
    assert "About 4 chips" in (other / "progress.jsonl").read_text()
    assert (other / "my-name.txt").read_text("utf-8") == "Ana López"
    assert not list(other.rglob("*.earlier-*"))


@pytest.mark.sweep
def test_a_file_cannot_vouch_for_its_own_scripts(lab, tmp_path):
    shown = nbformat.v4.new_output("display_data", {"text/html": "<script>1</script>"})
    cell = nbformat.v4.new_code_cell(str(tmp_path), outputs=[shown], metadata={"trusted": True})
    sent = as_stored("sent.ipynb", nbformat.v4.new_notebook(cells=[cell]))
    (file := tmp_path / "work.json").write_bytes(work_file([sent]))
    page = lab.visit(f"{(course := lab.course())}/{LESSON}")
    expect(bring_back(page, file)).to_contain_text("Your work is back")
    back = page.evaluate("p => jupyterapp.serviceManager.contents.get(p)", f"{course}/sent.ipynb")
    assert back["content"]["cells"][0]["metadata"]["trusted"] is False


@pytest.mark.sweep
def test_feedback_that_canvas_returns_opens_as_a_page(lab, tmp_path):
    graded(write(tmp_path / "in", {(name := "ana_123_45678_a.json"): work()}), tmp_path / "out")
    with ZipFile(tmp_path / "out/feedback-canvas.zip") as archive:
        file = archive.extract(name, tmp_path)
    page = lab.visit(f"{lab.course()}/{LESSON}")
    with page.expect_file_chooser() as chooser:
        button(page, "Bring back my work").click()
    chooser.value.set_files(file)
    expect(page.get_by_role("heading", name="Feedback for ana")).to_be_in_viewport()
    expect(page.get_by_text("Half of 8", exact=True)).to_be_in_viewport()


@pytest.mark.sweep
def test_notebook_7_hands_in_what_another_tab_has_just_typed(browser, tmp_path):
    with running_lab(tmp_path / "home", browser, app="notebook") as lab:
        page = lab.visit(LESSON)
        answer_the_first_task(lab.visit(WORKSHEET, beside=page))
        file = hand_in(page, tmp_path, "Bo Chen")
        page.context.close()
    (row,) = graded(file, tmp_path / "marks").values()
    assert (row["student"], row["score"]) == ("Bo Chen", "1")
