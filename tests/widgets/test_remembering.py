"""Making a widget again stands for a rerun, a new kernel and a new day: only the file is shared."""

import json
from functools import partial
from random import Random

import pytest

from blackjack_kit import CASINO, explore, mimic_dealer, never_bust, play
from blackjack_kit.content.lesson_13.watching import Visit
from blackjack_kit.explore import (
    chart_editor,
    class_results,
    long_run,
    mystery_table,
    two_tables,
    unseen_tens,
)
from tests.widgets.driving import click, control, enabled_buttons, words
from tests.widgets.test_pooling import VERSION_1, codes_in

pytestmark = pytest.mark.slow
MOVES = {"Deal", "Hit", "Stand", "Next", "Decline", "Insure 5"}


@pytest.fixture
def saved(course):
    return course / "progress.jsonl"


def wander(widget, clicks, moves=MOVES):
    choose = Random(clicks).choice
    for _ in range(clicks):
        click(widget, choose(sorted(enabled_buttons(widget) & moves)))
    return widget


def state(widget):
    table = widget.table
    return table.rules, table.chips, table.rounds_dealt, table.round.events, enabled_buttons(widget)


@pytest.mark.parametrize("step", [False, True])
def test_a_game_comes_back_after_every_click(step):
    make = partial(
        play,
        CASINO,
        players=3,
        strategies={1: never_bust},
        stack="9 9 9 A",
        step=step,
        remember="g",
    )
    widget = make()
    for clicks in range(40):
        click(widget, Random(clicks).choice(sorted(enabled_buttons(widget) & MOVES)))
        before, widget = widget, make()
        assert (state(widget), widget.still()) == (state(before), before.still())


def test_the_code_is_the_very_same_and_another_name_gets_another():
    make = partial(play, seed=1, strategies={0: mimic_dealer})
    codes = codes_in(click(make(remember="a"), *["Deal"] * 21))
    assert len(codes) == 1
    assert codes_in(make(remember="a")) == codes
    assert codes_in(click(make(remember="b"), *["Deal"] * 21)) != codes


def test_switches_and_a_new_games_set_up_come_back():
    widget = click(play(remember="g"), "New game")
    for label, value in {"Seats": 2, "Ante": "7½", "Chips each": "90", "Seat 2": "Bo"}.items():
        control(widget, label).value = value
    control(widget, "Decks").label = "endless"
    control(widget, "played by").label = "never_bust"
    click(widget, "Start new game")
    control(widget, "Ties go to the house").value = False
    control(widget, "Coach").value = True
    again = play(remember="g")
    for name in ("rules", "names", "ante", "chips", "strategies"):
        assert getattr(again.table, name) == getattr(widget.table, name)
    assert control(again, "Coach").value
    assert state(click(again, "Deal")) == state(click(widget, "Deal"))


def test_an_edited_strategy_does_not_rewrite_the_past():
    before = click(play(strategies={0: mimic_dealer}, remember="g"), *["Deal"] * 15)
    after = play(strategies={0: never_bust}, remember="g")
    assert state(after) == state(before)
    assert after.table.strategies == {0: never_bust}


def test_other_arguments_start_afresh_and_lose_nothing():
    first = click(play(stack="K 10 9 9", remember="g"), "Deal", "Stand")
    other = play(stack="5 10 9 9", remember="g")
    assert other.table.rounds_dealt == 0
    assert "This cell has changed" in words(other)
    click(other, "Deal")
    assert state(play(stack="K 10 9 9", remember="g")) == state(first)


def test_nothing_is_written_without_a_name_or_a_move(saved):
    click(play(), "Deal"), click(two_tables(), "Deal"), click(chart_editor(), "hit")
    click(play(remember="g"), "Past rounds"), two_tables(remember="g"), chart_editor(remember="g")
    assert not saved.exists()
    assert "Start again" not in enabled_buttons(play(stack="K"))


def test_starting_again_and_undoing_it_are_remembered():
    make = partial(play, stack="K 10 9 9", remember="g")
    widget = click(make(), "Deal", "Stand", "Start again")
    assert make().table.rounds_dealt == 0
    assert state(click(widget, "Undo")) == state(make())
    assert click(widget, "Start again", "Deal", "Stand").table.chips == (-10,)


@pytest.mark.parametrize(
    ("make", "work", "loss"),
    [
        (partial(play, stack="K 10 9 9"), ["Deal", "Stand"], ["New game", "Start new game"]),
        (partial(two_tables, remember="g"), ["Next round that differs"], ["Start again"]),
        (chart_editor, ["hit"], ["Start again"]),
        (chart_editor, ["hit"], ["Borrow the casino's chart"]),
        (long_run, ["100 more"] * 2, ["Start again"]),
        (unseen_tens, ["See a ten"], ["Start again"]),
        (explore.shoe_memory, ["Deal a ten"], ["Shuffle"]),
        (explore.two_watchers, ["Play 10"] * 2, ["Start again"]),
        (explore.robot_trainer, ["Train to 100 rounds"], ["Start again"]),
    ],
)
def test_whatever_loses_work_can_be_undone_even_after_new_work(make, work, loss):
    def picture():
        widget._change = ""  # The chart editor's remark on the last click does not come back.
        return widget.still()

    widget = click(make(), *work)
    before = picture()
    assert "Undo" not in enabled_buttons(widget)
    click(widget, *loss)
    assert picture() != before
    click(widget, work[0])
    after = picture()
    click(widget, "Undo")
    assert picture() == before
    click(widget, "Redo")
    assert picture() == after


def test_a_cleared_hand_chosen_rules_and_the_last_players_can_be_brought_back():
    lab = explore.rule_lab()
    control(lab, "Decks").label = "2"
    for widget, loss in [
        (click(explore.hand_builder(), "5"), "Clear"),
        (lab, "Casino rules"),
        (explore.bankrolls(seed=1), "New players"),
    ]:
        before = words(widget)
        assert words(click(widget, loss)) != before
        assert words(click(widget, "Undo")) == before


def test_two_tables_come_back():
    make = partial(two_tables, stack="K A Q 7", step=True, remember="g")
    widget = wander(make(), 60, MOVES | {"Next round that differs"})
    again = make()
    assert len(widget.twins.nets) > 3
    assert (again.twins.nets, again.still()) == (widget.twins.nets, widget.still())
    assert wander(again, 20).twins.nets == make().twins.nets


def test_the_edited_chart_comes_back():
    widget = click(chart_editor(remember="g"), "hit", "stand")
    control(widget, "Mark the costliest").value = True
    again = chart_editor(remember="g")
    assert again.chart == widget.chart
    assert control(again, "Mark the costliest").value
    assert "This cell has changed" in words(chart_editor(never_bust, remember="g"))


def test_each_team_has_its_own_evidence():
    red = click(mystery_table("Red", remember="g"), "Send the robot", "Accuse")
    assert " 0 rounds" in words(mystery_table("Blue", remember="g"))
    again = mystery_table("Red", remember="g")
    assert words(again) == words(red)
    steady = click(mystery_table("Red"), "Send the robot", "Send the robot")
    assert words(click(again, "Send the robot")) == words(steady)


def test_the_classes_codes_come_back_without_its_names(saved):
    widget = class_results(remember="g")
    chat = f"Zoe: {VERSION_1}\nYusuf: {VERSION_1} BJ1-K0M1-QX17 - Xavier\nBJ1-AB12-\nWendy"
    control(widget, "Codes").value = chat
    found, again = click(widget, "Plot the class").found, class_results(remember="g")
    assert (again.found, len(found)) == (found, 1)
    listed = f"{VERSION_1} duplicate BJ1-K0M1-QX17 damaged BJ1-AB12 damaged"
    assert listed in words(click(again, "Show them"))
    for name in ("zoe", "yusuf", "xavier", "wendy"):
        assert name not in saved.read_text().lower()


def test_a_damaged_round_keeps_the_rounds_before_it(saved):
    make = partial(play, stack="K 10 9 9 " * 3, remember="g")
    click(make(), *["Deal", "Stand"] * 3)
    start, _, end = saved.read_text().rpartition("stand")
    saved.write_text(f"{start}hit{end}")
    widget = make()
    assert widget.table.chips == (-20,)
    assert "could not be read" in words(widget)
    assert click(widget, "Deal", "Stand").table.chips == make().table.chips == (-30,)


def test_a_file_that_cannot_be_written_is_reported(saved):
    saved.mkdir()
    assert "could not be saved" in words(click(play(remember="g"), "Deal"))
    assert play(remember="g").table.rounds_dealt == 1


@pytest.mark.parametrize("secret", ["honest", "pays 1:1"])
def test_a_visit_carries_on_with_the_same_cards_without_playing_its_rounds_again(secret):
    steady, visit = Visit(secret, 4), Visit(secret, 4)
    for rounds in (1, 1, 10, 100, 5):
        steady.play(rounds), visit.play(rounds)
        assert visit._table.round.events == steady._table.round.events
        visit = Visit.read(json.loads(json.dumps(visit.written())))
        assert (visit.written(), visit._table.rounds_dealt) == (steady.written(), 0)
