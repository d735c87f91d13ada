import json
import re

import pytest
from playwright.sync_api import expect

from blackjack_kit.classroom.editions import stamp
from tests.browser import journeys, presenting, slips
from tests.browser.handing_in import bring_back, hand_in
from tests.browser.journeys import button, front, start
from tests.browser.lab import let_the_kernel_finish, new_context, wait_for_kernel
from tests.classroom.handing_in import graded
from tests.site.visiting import run, visit

pytestmark = pytest.mark.sweep


def test_a_lesson_opens_on_a_question_and_its_exercises_get_their_own_kernel(page, site):
    journeys.opens_on_a_question(visit(page, site, "lessons/05_ties.ipynb"))
    presenting.plays_the_prepared_deal(page)
    button(page, "Show everything").click()
    journeys.settle(page)
    page.get_by_role("link", name="Exercises for this lesson").click()
    expect(front(page)).to_contain_text("Exercises 5.")
    wait_for_kernel(page, "exercises/05_ties.ipynb")
    output = run(page, "from blackjack_kit import *; check('05.1', 70); solution('quiz.3')")
    expect(output).to_contain_text(re.compile("05.1 right.*return total > 21", re.S))
    page.get_by_role("tab", name="05_ties.ipynb").first.click()
    button(front(page), "Deal").first.click()
    expect(button(front(page), "Stand").first).to_be_enabled()


def test_a_rerun_keeps_the_chart(page, site):
    journeys.keeps_the_chart(visit(page, site, "lessons/09_strategy.ipynb"))


def test_a_rerun_keeps_the_evidence_and_keys_stay_in_their_widget(page, site):
    journeys.keeps_the_evidence_and_the_keys(visit(page, site, "lessons/12_mystery_table.ipynb"))


def test_a_rule_is_made_priced_and_refused_in_webassembly(page, site):
    visit(page, site, "exercises/02_counting_hands.ipynb")
    output = run(page, "from blackjack_kit.explore import rule_maker; rule_maker()")
    expect(output).to_contain_text("Its price is +5.41")
    button(output, "Make it fair").click()
    expect(output).to_contain_text(re.compile("A payout of .* is fair"))
    button(output, "Sit down at this table").click()
    expect(button(output, "Deal")).to_be_enabled()
    endless = "def rule(hand):\n    while hand.total == 19: pass\nHOUSE.with_rule(rule)"
    expect(run(page, f"from blackjack_kit import HOUSE\n{endless}")).to_contain_text("never ends")


def test_work_survives_a_reload_and_moves_to_another_browser(page, site, browser, tmp_path):
    page.goto(site)
    expect(page.get_by_text("Your work lives only in this browser.")).to_be_in_viewport()
    journeys.keeps_the_work_of_lesson_1(page, lambda: page.reload() and page)
    code = re.search(r"BJ1(-\w{4}){4}", front(page).text_content())[0]
    answer = "from blackjack_kit import check; check('quiz.2', 'b')"
    expect(run(visit(page, site, "exercises/quiz.ipynb"), answer)).to_contain_text("quiz.2 right")
    let_the_kernel_finish(page)
    with page.expect_download() as download:
        button(page, "Save all my work").click()
    download.value.save_as(work := tmp_path / "work.json")
    saved = {file["path"] for file in json.loads(work.read_bytes())["files"]}
    assert saved == {"exercises/quiz.ipynb", "progress.jsonl"}
    page.close()

    with new_context(browser) as elsewhere:
        page = visit(elsewhere.new_page(), site, "exercises/quiz.ipynb")
        other = "from blackjack_kit import check; check('02.1', 17)"
        expect(run(page, other)).to_contain_text("02.1 right")
        let_the_kernel_finish(page)
        (cut := tmp_path / "cut.json").write_bytes(work.read_bytes()[:-9])
        expect(dialog := bring_back(page, cut)).to_contain_text("Nothing has changed")
        dialog.get_by_role("button").last.click()
        expect(dialog := bring_back(page, work)).to_contain_text("exercises/quiz.earlier-1.ipynb")
        with page.expect_event("load"):
            dialog.get_by_role("button").last.click()
        expect(front(visit(page, site, "exercises/quiz.ipynb"))).to_contain_text(answer)
        expect(run(page, "import blackjack_kit as k; k.progress()")).to_contain_text("Carry on")
        start(visit(page, site, "lessons/01_take_a_seat.ipynb"))
        expect(front(page)).to_contain_text(code)


def test_the_stop_button_ends_an_endless_loop_and_a_history_downloads(page, site):
    def stop():
        front(page).get_by_title("Interrupt the kernel").first.click()
        button(slips.dialog(page), "Restart Python").click()

    slips.an_endless_cell_is_skipped(visit(page, site, "lessons/primer.ipynb"), stop)
    journeys.downloads_the_history(run(page, journeys.SHOW_A_HISTORY))
    twice = "table.history.to_csv('r.csv'); table.history.to_csv('r.csv'); open('r.csv').read()"
    expect(run(page, twice)).to_contain_text("tie,-10,-10,0")


def test_lesson_5_is_worked_with_slips_and_a_reload_ends_an_endless_loop(page, site):
    slips.a_guess_is_recorded_whole(visit(page, site, "lessons/05_ties.ipynb"))
    slips.keys_lose_neither_place_nor_cells(page)
    slips.a_wrecked_lesson_is_restored_with_its_answers(page)
    slips.type_over(slips.cell_with(page, "05.c"), "while True: pass")
    slips.press(page, "Shift+Enter")
    expect(slips.bar(page)).to_contain_text("If it is stuck")
    page.wait_for_function(slips.IS_SAVED)
    page.reload()
    start(page)
    expect(page.get_by_text("did not finish last time")).to_be_in_viewport()


def test_a_class_carries_on_after_a_reload(page, site):
    path = "lessons/05_ties.ipynb"
    presenting.carries_on_after_a_reload(visit(page, site, path), lambda: visit(page, site, path))


def test_a_second_tab_takes_over(page, site):
    path = "lessons/01_take_a_seat.ipynb"
    slips.a_second_tab_takes_over(
        visit(page, site, path), lambda: visit(page.context.new_page(), site, path)
    )


def test_a_corrected_lesson_arrives_with_the_work_that_a_released_site_saved(
    page, site, www, released, tmp_path
):
    """That work is in an older edition of lesson 14, so bringing it back is a return visit too."""
    original = www / "local/files" / (path := "lessons/14_the_exact_answer.ipynb")
    lesson = json.loads(original.read_bytes())
    lesson["cells"][0]["source"] = "# 14. Corrected"
    stamp(lesson)
    page.context.route(f"{site}files/{path}", lambda route: route.fulfill(json=lesson))
    page.add_init_script("navigator.storage.persist = () => (window.askedToKeep = true)")
    dialog = bring_back(visit(page, site, path), released / "fa9aac9/blackjack-work.json")
    page.wait_for_function("window.askedToKeep")
    with page.expect_event("load"):
        dialog.get_by_role("button").last.click()
    expect(slips.notice(page)).to_contain_text("the new edition, with your answers")
    expect(page.get_by_role("heading", name="14. Corrected")).to_be_in_viewport()
    start(page)
    expect(front(page).get_by_text("14.a right.")).to_be_visible()
    expect(page.locator(".bj-not-downloaded")).to_be_in_viewport()
    page.wait_for_function(slips.IS_SAVED)
    with page.expect_download():
        button(page, "Save all my work").click()
    expect(page.locator(".bj-not-downloaded")).to_have_count(0)
    start(visit(page, site, "exercises/05_ties.ipynb"))
    expect(front(page).get_by_text("05.1 right.")).to_be_visible()
    (row,) = graded(hand_in(page, tmp_path, "Ana López"), tmp_path / "marks").values()
    assert (row["student"], row["lesson"], row["score"]) == ("Ana López", "05", "1")
