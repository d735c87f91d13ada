"""Work that is done in two places, or whose file is deleted, joined to another or very long."""

import shutil
from functools import partial

import pytest

from blackjack_kit import check, play, store
from blackjack_kit.explore import (
    answer_box,
    chart_editor,
    class_results,
    my_interval,
    mystery_table,
    robot_trainer,
    two_tables,
)
from blackjack_kit.store import Memory
from tests.widgets.driving import click, control, enabled_buttons, words
from tests.widgets.test_pooling import VERSION_1

OTHER = "Show the other version"
games = pytest.mark.parametrize(
    "make", [partial(play, remember="g"), partial(two_tables, remember="g")], ids=["one", "two"]
)


@pytest.fixture
def saved(course):
    return course / "progress.jsonl"


@pytest.fixture(autouse=True)
def _no_charts(monkeypatch):
    monkeypatch.setattr("blackjack_kit.widgets.two_tables.twins_plot", lambda *_: "")


def rounds(widget, count, move="Stand"):
    for _ in range(count):
        click(widget, "Deal")
        while moves := enabled_buttons(widget) & {move, "Decline"}:
            click(widget, min(moves))
    return widget


@games
@pytest.mark.parametrize("shared", [0, 5])
def test_two_live_copies_play_one_game(make, shared):
    first = rounds(make(), shared)
    second = make()
    played = list(rounds(first, 35).history)
    assert "has caught up" in words(click(second, "History"))
    rounds(second, 1, "Hit"), rounds(first, 1)
    again = make()
    assert again.history == first.history
    assert (len(again.history), again.history[:-2]) == (shared + 37, played)
    assert OTHER not in enabled_buttons(again)


@games
def test_a_move_is_never_made_on_cards_that_were_not_on_screen(make):
    make = partial(make, stack="K 10 9 9  2 10 3 9")
    first = click(make(), "Deal")
    second = make()
    click(first, "Stand", "Deal")
    assert click(second, "Hit").still() == first.still()
    assert click(second, "Hit").still() != first.still()


def test_the_switch_that_was_flipped_stays_flipped_after_catching_up():
    first, second = chart_editor(remember="g"), chart_editor(remember="g")
    click(first, "hit", "hit")
    control(second, "Mark the costliest").value = True
    again = chart_editor(remember="g")
    assert (again.chart, control(again, "Mark the costliest").value) == (first.chart, True)


def test_a_second_copy_gives_no_second_try():
    first, second = my_interval(remember="g"), my_interval(remember="g")
    assert click(first, "Play 1,000 rounds").say() == click(second, "Play 1,000 rounds").say()


@pytest.mark.parametrize(
    ("make", "label", "count", "each"),
    [
        (robot_trainer, "Train to {:,} rounds", lambda robot: robot.rounds, [100, 1000]),
        (mystery_table, "Send the robot", lambda table: len(table._mystery.visits), [1, 2]),
    ],
)
def test_notes_and_evidence_add_up(make, label, count, each):
    first, second = make(remember="g"), make(remember="g")
    click(first, label.format(100)), click(second, label.format(100))
    assert [count(first), count(make(remember="g"))] == each


def test_codes_pasted_into_two_copies_are_all_kept():
    copies = class_results(remember="g"), class_results(remember="g")
    for widget, code in zip(copies, (VERSION_1, "BJ1-HWP5-N316-0J2P-VDP3"), strict=True):
        control(widget, "Codes").value = code
        click(widget, "Plot the class")
    again = class_results(remember="g")
    assert [again.found, click(again, OTHER).found] == [copies[1].found, copies[0].found]


def test_two_answers_in_one_box_are_both_kept():
    first, second = answer_box("why"), answer_box("why")
    control(first, "Your answer").value = "Ties."
    control(second, "Your answer").value = "Luck."
    again = answer_box("why")
    assert control(again, "Your answer").value == "Luck."
    assert control(click(again, OTHER), "Your answer").value == "Ties."
    assert control(answer_box("why"), "Your answer").value == "Ties."


def test_rounds_played_in_code_are_not_lost_by_catching_up():
    make = partial(play, stack="A 9 K 9 " * 3, remember="g")
    first, second = make(), make()
    click(first, "Deal")
    second.table.deal(), second.table.deal()
    click(second, "Deal")
    assert [len(make().history), len(click(make(), OTHER).history)] == [3, 1]


@games
@pytest.mark.parametrize("shared", [0, 5])
@pytest.mark.parametrize("order", [1, -1])
def test_joined_files_open_the_longer_game_and_offer_the_other(make, saved, shared, order):
    saved.touch()
    rounds(make(), shared)
    start, files, histories = saved.read_text(), [], []
    for count, move in [(12, "Stand"), (1, "Hit")]:
        saved.write_text(start)
        histories.append(rounds(make(), count, move).history)
        files.append(saved.read_text())
    saved.write_text("\n".join(files[::order]))
    widget = make()
    assert widget.history == histories[0]
    assert click(widget, OTHER).history == histories[1] == make().history
    assert click(rounds(widget, 1), OTHER).history == histories[0]


@games
def test_an_older_copy_of_the_file_adds_nothing_and_takes_nothing(make, saved):
    widget = click(rounds(make(), 2), "Deal")
    older = saved.read_text()
    while moves := enabled_buttons(widget) & {"Stand", "Decline"}:
        click(widget, min(moves))
    rounds(widget, 3)
    saved.write_text(saved.read_text() + older)
    assert make().history == widget.history
    assert OTHER not in enabled_buttons(make())


@games
@pytest.mark.parametrize("then", ["nothing", "another notebook writes", "an old copy is put back"])
def test_a_live_game_outlasts_its_file(make, saved, then):
    widget = rounds(make(), 2)
    shutil.copy(saved, "old")
    rounds(widget, 3)
    saved.unlink()
    if then == "another notebook writes":
        Memory("other").keep("text", "long " * 5000)
    elif then == "an old copy is put back":
        shutil.copy("old", saved)
    assert len(rounds(widget, 20).history) == 25
    assert make().history == widget.history


def test_a_damaged_line_does_not_cut_off_those_before_it(saved):
    widget = rounds(play(stack="K 10 9 9 " * 3, remember="g"), 3)
    saved.write_text(saved.read_text().replace('"moves": ""', '"moves": ', 2))
    assert play(stack="K 10 9 9 " * 3, remember="g").history == widget.history


def test_the_start_of_a_very_long_file_still_counts(saved):
    check("02.1", 17)
    played = rounds(play(remember="g"), 2).history
    with saved.open("a") as file:
        file.writelines(f"\n{'x' * 999_999}" for _ in range(51))
    assert (store.load(saved), play(remember="g").history) == ({"02.1": "right"}, played)
    saved.unlink()


def test_a_click_does_not_read_a_file_that_nobody_else_has_changed(monkeypatch):
    widget = play(remember="g")
    monkeypatch.setattr(Memory, "entries", None)
    rounds(widget, 2)
