"""What each widget wrote in an earlier release opens whole, and can be carried on."""

import json
import shutil

import pytest

from blackjack_kit import CASINO, explore, play, practice
from blackjack_kit.store import Memory
from tests.widgets.driving import click, control, enabled_buttons, words


@pytest.fixture(autouse=True)
def played(released, course):
    shutil.copy(released / "fa9aac9/course/progress.jsonl", course)
    return json.loads((released / "fa9aac9/course/what-was-played.json").read_text("utf-8"))


def whole(widget):
    assert widget.error_box.value == ""
    assert "Show the other version" not in enabled_buttons(widget)
    return widget


def twenty_rounds():
    return whole(play(chips=200, remember="twenty rounds"))


def ties():
    casino, stack = CASINO.replace(insurance=False), "K♠ 9♦ Q♥ 9♣   10♥ J♣ 9♠ 9♥"
    harsh = casino.replace(ties="house")
    return whole(explore.two_tables(casino, harsh, stack=stack, remember="ties"))


def test_a_game_and_its_code(played):
    widget = twenty_rounds()
    assert [list(row) for row in widget.history] == played["twenty rounds"]
    assert played["BJ1"] in words(widget)
    assert click(widget, "Deal").still() == twenty_rounds().still()


def test_two_tables(played):
    widget = ties()
    left, right = (sum(row.net for row in rows) for rows in (widget.left_history, widget.history))
    found = {"rounds": len(widget.history), "left": left, "right": right}
    assert found | {"last": list(widget.history[-1])} == played["ties"]
    assert click(widget, "Play 1,000 more").history == ties().history


def test_a_chart_and_its_switch(played):
    widget = whole(explore.chart_editor(remember="my chart"))
    assert sorted(map(list, widget.chart.hits)) == played["chart"]
    assert control(widget, "Mark the costliest").value


def test_the_other_codes(played):
    assert played["BJA1"] in words(whole(explore.my_interval(remember="my interval")))
    assert played["BJD1"] in words(whole(explore.same_deals("maple", remember="same deals")))
    evidence = whole(explore.mystery_table("Red", remember="our evidence"))
    assert played["BJV1"] in words(evidence)
    assert "3,000 rounds at each table, in visit 2" in words(evidence)


def test_a_robot(played):
    assert whole(explore.robot_trainer(remember="my robot")).tries == played["robot"]


def test_a_class_a_poll_a_guess_an_answer_practice_and_a_bookmark():
    assert len(whole(explore.class_results(remember="our class")).found) == 1
    assert len(explore.class_deals(beside="our class")._earlier) == 1
    assert whole(explore.poll("ahead")).votes == {"First vote": [20, 35]}
    assert "Recorded: 2.5" in words(explore.predict("ties"))
    assert "8.3" in words(explore.reveal("ties"))
    box = whole(explore.answer_box("5: before you go"))
    assert control(box, "Your answer").value == "About 4 chips: half of 8.7, Zoë says."
    assert "coming along" in words(practice("05"))
    assert Memory("05_ties.ipynb", "lesson").recall() == {"step": "cells"}


@pytest.mark.parametrize(
    ("pool", "code"),
    [
        ("class_results", "BJ1"),
        ("class_intervals", "BJA1"),
        ("class_deals", "BJD1"),
        ("class_verdicts", "BJV1"),
    ],
)
def test_its_codes_can_be_pooled(played, pool, code):
    assert len(getattr(explore, pool)(f"Ana: {played[code]}").found) == 1


def test_the_old_file_joined_to_what_it_has_become_loses_nothing(course):
    saved = course / "progress.jsonl"
    old = saved.read_text()
    widget = click(twenty_rounds(), "Deal")
    for joined in (old + saved.read_text(), saved.read_text() + old):
        saved.write_text(joined)
        assert twenty_rounds().still() == widget.still()
