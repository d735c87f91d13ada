"""The capstone's words against its figures. Its marking is in classroom/test_rubrics.py."""

import re

import nbformat
import pytest

from blackjack_kit import CASINO, check, exact, progress
from blackjack_kit.classroom.renewing import renewed
from blackjack_kit.classroom.worksheets import blank
from blackjack_kit.content.capstone.tasks import RUBRIC
from blackjack_kit.content.lesson_16.made_rule import MadeRule
from blackjack_kit.explore import open_table
from tests.content.pages import GUIDES
from tests.helpers import ROOT, run_cell, sources

pytestmark = pytest.mark.slow
BLANK, WORKED = (ROOT / folder / "capstone.ipynb" for folder in ("exercises", "solutions"))


def price_at(code):
    return 100 * (exact(open_table(code).rules).ev - exact(CASINO).ev)


def test_students_get_the_rubric_once_and_none_of_the_model_answers():
    assert nbformat.read(BLANK, 4) == blank(nbformat.read(WORKED, 4))
    words = "\n".join(sources(BLANK, "markdown"))
    assert [words.count(level) for row in RUBRIC for level in row.levels] == [1] * 18
    assert "**Our warning:** ..." in words
    assert "dealer shows a 6" not in words


def test_the_guide_gives_the_true_price_of_each_code_in_the_notebook():
    guide = (GUIDES / "capstone.md").read_text(encoding="utf-8").replace("−", "-")
    listed = re.findall(r"`(BJT1\S+)` \|.*\| (\S+) \| (\S+) \| (True|False)", guide)
    offered = re.findall(r"`(BJT1\S+)`", "\n".join(sources(BLANK, "markdown")))
    assert [code for code, *_ in listed] == offered
    assert {verdict for *_, verdict in listed} == {"True", "False"}
    for code, claim, price, verdict in listed:
        assert price_at(code) == pytest.approx(float(price), abs=0.005)
        assert (claim == price) == (verdict == "True")


def test_the_worked_example_says_what_its_figures_show():
    from blackjack_kit.content.capstone import figures as shown

    assert price_at(shown.passed_on.code) == pytest.approx(shown.price)
    assert shown.casino > 100 * shown.high > shown.after > 100 * shown.low
    assert shown.found.covers(price_at(shown.audited.code))
    assert shown.audited.claim > shown.found.high + shown.found.margin
    assert 1.7 < shown.after / shown.casino < 2  # "Nearly doubles".
    (warning,) = (text for text in sources(WORKED, "markdown") if text.startswith("**Our warn"))
    assert len(warning.split()) <= 80


def test_the_makers_python_pasted_over_the_example_is_what_gets_priced():
    made = MadeRule.when("you tie", pays=1, at=CASINO)
    imports, example, _, pricing, *_ = sources(BLANK, "code")
    names = {}
    for cell in (imports, example, made.python, pricing):
        run_cell(cell, names)
    assert names["after"] == pytest.approx(100 * exact(made.rules).ev)


def test_restoring_keeps_a_pairs_code_and_words():
    course, mine = (nbformat.read(BLANK, 4) for _ in range(2))
    own = [c for c in mine.cells if {"yours", "written"} & set(c.metadata.get("tags", ()))]
    for cell in own:
        cell.source = f"ours = {cell.id!r}"
    kept = {cell["source"] for cell in renewed(mine, course, restore=True)["cells"]}
    assert len(own) == 13
    assert kept >= {cell.source for cell in own}


def test_it_counts_for_nothing_in_progress(capsys):
    progress()
    before = capsys.readouterr().out
    check("capstone.1", "Our plan")
    assert "No check can judge this" in capsys.readouterr().out
    progress()
    assert capsys.readouterr().out == before
