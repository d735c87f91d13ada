"""The kernel's half of presenting. The slides are tested in a browser."""

import pytest

from blackjack_kit import check, explore, store
from blackjack_kit.classroom import presenting
from blackjack_kit.store import Memory
from blackjack_kit.widgets.panel import Panel
from tests.helpers import run_cell
from tests.widgets.driving import click, html, words


def on_a_slide(make, *arguments):
    presenting.off_the_record("05_ties.ipynb")
    try:
        return make(*arguments)
    finally:
        presenting.off_the_record()


@pytest.mark.parametrize(("topic", "answer"), [("ties", "is 8.3"), ("ranking", "true order is")])
def test_an_answer_needs_no_guess_on_a_slide_and_ignores_the_teachers(topic, answer):
    Memory(topic, "prediction").keep("guess", 2.0)
    presenting.new_class("05_ties.ipynb")
    shown = words(click(on_a_slide(explore.reveal, topic), "Show the answer"))
    assert answer in shown
    assert "You said" not in shown


def test_what_a_slides_widget_makes_later_is_off_the_record_until_a_new_class():
    panel = on_a_slide(Panel)
    panel.refresh = lambda: None
    panel.lay_out()
    panel.act(lambda: Memory("votes").keep("first", "3 4 5"))
    assert not store.progress_file().exists()
    assert on_a_slide(Memory, "votes").recall() == {"first": "3 4 5"}
    presenting.new_class("05_ties.ipynb")
    assert on_a_slide(Memory, "votes").recall() == {}


def test_a_slides_widget_keeps_its_shape_and_the_teachers_keep_theirs():
    on_the_slide, teachers = on_a_slide(explore.unseen_tens), explore.unseen_tens()
    assert 'width="610"' in html(click(on_the_slide, "See a ten"))
    assert 'width="760"' in html(click(teachers, "See a ten"))
    assert "Record your guess" in words(click(explore.reveal("ties"), "Show the answer"))


def test_a_turn_is_solved_in_place():
    cell = presenting.solved('standing = ...\n\ncheck("09.a", standing)')
    assert run_cell(cell, {"check": check}).state == "right"


def test_a_worksheets_task_shows_its_worked_solution(capsys):
    run_cell(presenting.solved('check("02.2", total)'), {})
    assert "def total" in capsys.readouterr().out
