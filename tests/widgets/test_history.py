import copy

import pytest

from blackjack_kit import play
from blackjack_kit.explore import two_tables
from tests.engine.test_history import linked_file
from tests.widgets.driving import click, control, enabled_buttons, html, words

TIE = "K♠ 10♥ Q♦ J♣"
both = pytest.mark.parametrize("make", [play, two_tables])


def show_the_rest(widget):
    while "Next" in enabled_buttons(widget):
        click(widget, "Next")
    return widget


@both
def test_a_row_waits_for_its_ending_to_be_shown_even_after_a_rerun(make):
    widget = show_the_rest(click(make(stack=TIE, step=True, remember="game"), "Deal"))
    history = click(widget, "Stand", "History").history
    assert history == []
    assert "No hands yet" in words(widget)
    assert make(stack=TIE, step=True, remember="game").history == []
    show_the_rest(widget)
    assert history == [(1, "Player", "K♠ Q♦", 20, 10, 20, "tie", -10, -10, 0)]
    assert make(stack=TIE, step=True, remember="game").history == history


@both
def test_leaving_step_mode_shows_the_row(make):
    widget = click(make(stack="A 9 K 9", step=True), "Deal")
    control(widget, "Step by step").value = False
    assert [row.outcome for row in widget.history] == ["blackjack"]


def test_a_copy_of_the_table_waits_for_no_screen():
    widget = click(play(stack="A 9 K 9", step=True), "Deal")
    assert (len(copy.deepcopy(widget.table).history), len(widget.history)) == (1, 0)


def test_rounds_played_in_code_count_at_once_and_a_replay_adds_none():
    widget = click(play(stack=f"{TIE} A 9 K 9"), "Deal")
    widget.table.round.stand()
    assert len(widget.history) == 1
    widget.table.deal()
    assert len(widget.history) == 2
    assert len(click(widget, "Past rounds", "Replay", "Next").history) == 2


@both
def test_a_new_game_has_a_new_history_and_undo_brings_back_the_old(make):
    widget = click(make(stack=TIE, remember="game"), "Deal", "Stand")
    old = widget.history
    assert (len(click(widget, "Start again").history), len(old)) == (0, 1)
    assert click(widget, "Undo").history == old


def test_each_of_the_two_tables_has_its_own_nets():
    widget = click(two_tables(seed=1, remember="game"), "Play 1,000 more")
    sums = [sum(row.net for row in rows) for rows in (widget.left_history, widget.history)]
    assert tuple(sums) == widget.twins.nets[-1]
    assert [row.net for row in widget.left_history] == [row.casino_net for row in widget.history]
    assert two_tables(seed=1, remember="game").history == widget.history


@both
def test_the_widget_shows_and_links_the_rows_as_they_come(make, tmp_path):
    widget = click(make(stack=TIE), "History", "Deal", "Stand")
    widget.history.to_csv(tmp_path / "rounds.csv")
    assert "1 Player K♠ Q♦ 20 10 20 tie -10 -10 0" in words(widget)
    assert linked_file(html(widget)) == (tmp_path / "rounds.csv").read_bytes()
    assert "dealer_total" not in words(click(widget, "History"))


def test_a_long_history_is_linked_on_request_and_never_out_of_date():
    widget = click(two_tables(seed=1), "History", "Play 1,000 more", "Next round that differs")
    assert "download=" not in html(widget)
    lines = linked_file(html(click(widget, "Prepare a download"))).splitlines()
    assert len(lines) == 1 + len(widget.history) > 1001
    assert "download=" not in html(click(widget, "Next round that differs"))
