import json
import re

from playwright.sync_api import expect

from tests.browser import journeys, presenting
from tests.browser.journeys import button, front, menu, start
from tests.browser.lab import wait_for_kernel
from tests.site.visiting import run, visit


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


def bring_back(page, file):
    with page.expect_file_chooser() as chooser:
        button(page, "Bring back my work").click()
    chooser.value.set_files(file)
    dialog = page.locator(".jp-Dialog")
    dialog.wait_for()
    return dialog


def test_work_survives_a_reload_and_moves_to_another_browser(page, site, browser, tmp_path):
    page.goto(site)
    expect(page.get_by_text("Your work lives only in this browser.")).to_be_in_viewport()
    journeys.keeps_the_work_of_lesson_1(page, lambda: page.reload() and page)
    code = re.search(r"BJ1(-\w{4}){4}", front(page).text_content())[0]
    answer = "from blackjack_kit import check; check('quiz.2', 'b')"
    expect(run(visit(page, site, "exercises/quiz.ipynb"), answer)).to_contain_text("quiz.2 right")
    with page.expect_download() as download:
        button(page, "Save all my work").click()
    download.value.save_as(work := tmp_path / "work.json")
    saved = {file["path"] for file in json.loads(work.read_bytes())["files"]}
    assert saved == {"exercises/quiz.ipynb", "progress.jsonl"}
    page.close()

    with browser.new_context(viewport={"width": 1280, "height": 720}) as elsewhere:
        elsewhere.set_default_timeout(400_000)
        page = visit(elsewhere.new_page(), site, "exercises/quiz.ipynb")
        other = "from blackjack_kit import check; check('02.1', 17)"
        expect(run(page, other)).to_contain_text("02.1 right")
        (cut := tmp_path / "cut.json").write_bytes(work.read_bytes()[:-9])
        expect(dialog := bring_back(page, cut)).to_contain_text("Nothing has changed")
        dialog.get_by_role("button").last.click()
        expect(dialog := bring_back(page, work)).to_contain_text("exercises/quiz.earlier-1.ipynb")
        with page.expect_event("load"):
            dialog.get_by_role("button").last.click()
        expect(front(visit(page, site, "exercises/quiz.ipynb"))).to_contain_text(answer)
        expect(run(page, "import blackjack_kit as k; k.progress()")).to_contain_text("2 of ")
        start(visit(page, site, "lessons/01_take_a_seat.ipynb"))
        expect(front(page)).to_contain_text(code)


def test_a_restart_stops_an_endless_loop_and_a_history_downloads(page, site):
    visit(page, site, "lessons/primer.ipynb")
    expect(front(page)).to_contain_text("Kernel ▸ Restart Kernel")
    expect(run(page, "print('off', flush=True)\nwhile True: pass")).to_contain_text("off")
    menu(page, "Kernel", "Restart Kernel…")
    page.locator(".jp-Dialog").get_by_role("button").last.click()
    wait_for_kernel(page)
    expect(run(page, "6 * 7")).to_contain_text("42")
    journeys.downloads_the_history(run(page, journeys.SHOW_A_HISTORY))
