"""What every panel shares: errors by their control, reasons for grey buttons, and tidying up."""

from functools import partial
from inspect import signature
from itertools import count
from types import SimpleNamespace

import ipywidgets as w
import pytest
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from blackjack_kit import CASINO, explore, play
from blackjack_kit.widgets import lifetime
from tests.widgets.driving import click, control, live_widgets, parts, words
from tests.widgets.test_every_interactive import INTERACTIVES as EVERY_INTERACTIVE

INTERACTIVES = [
    name
    for name in explore.__all__
    if all(p.default is not p.empty for p in signature(getattr(explore, name)).parameters.values())
    and name in EVERY_INTERACTIVE
]


def test_an_error_shows_in_its_controls_row_until_the_next_action(callback_errors):
    widget = click(play(), "New game")
    ante, before = control(widget, "Ante"), live_widgets()
    ante.value = "ten"
    click(widget, "Start new game", "Start new game")
    (row,) = (part for part in parts(widget) if ante in getattr(part, "children", ()))
    assert words(row).count("must be a number") == words(widget).count("must be a number") == 1
    assert "must be a number" not in words(click(widget, "New game", "New game"))
    assert live_widgets() == before
    callback_errors.clear()


@pytest.mark.parametrize(
    ("make", "clicks", "label", "why"),
    [
        (play, [], "Hit", "Press Deal first"),
        (play, ["Past rounds"], "Replay", "No round has finished"),
        (partial(play, stack="K 9 9 9"), ["Deal"], "Deal", "Finish this round"),
        (partial(play, stack="K 9 9 9"), ["Deal", "New game"], "Start new game", "Finish this"),
        (partial(play, step=True), ["Deal"], "Stand", "Press Next first"),
        (partial(play, chips=10, stack="K 10 8 9"), ["Deal", "Stand"], "Deal", "game is over"),
        (partial(play, CASINO, chips=10, stack="K A 9 9"), ["Deal"], "Insure 0", "No chips"),
        (partial(play, stack="A 9 K 9"), ["Deal", "Past rounds", "Replay"], "Deal", "a replay"),
        (partial(explore.two_tables, stack="K A 9 9"), ["Deal"], "Hit", "insurance offer"),
        (explore.hand_builder, ["K", "K"], "5", "bust"),
        (explore.shoe_memory, ["Deal an ace"] * 4, "Deal an ace", "none of those left"),
        (explore.unseen_tens, ["See a ten"] * 16, "See a ten", "Every ten"),
    ],
)
def test_a_greyed_out_button_says_why(make, clicks, label, why):
    button = control(click(make(), *clicks), label)
    assert button.disabled
    assert why in button.tooltip.splitlines()[0]


@pytest.mark.parametrize("name", INTERACTIVES)
def test_closing_an_interactive_frees_all_of_it(name):
    before = live_widgets()
    getattr(explore, name)().close()
    assert live_widgets() == before


@pytest.mark.parametrize("show", ["basics", "rules", "all"])
def test_closing_a_table_frees_all_of_it(show):
    before, widget = live_widgets(), play(CASINO, players=7, show=show, remember="g")
    if show == "all":
        click(widget, "Round in words", "Past rounds", "New game")
        control(widget, "Seats").value = 2
        click(widget, "Start new game", "Deal")
    widget.close(), widget.close()
    assert live_widgets() == before


def test_a_table_builds_only_what_it_shows():
    before = live_widgets()
    play()
    assert live_widgets() - before < 100


def test_a_notebook_gets_both_the_live_widget_and_its_picture():
    widget = play()
    outputs, _ = DisplayFormatter().format(widget)
    assert outputs["application/vnd.jupyter.widget-view+json"]["model_id"] == widget.model_id
    assert "<img" in outputs["text/html"]


@pytest.fixture
def run(monkeypatch):
    """Runs code in IPython as the cell with the given id."""
    shell = InteractiveShell(config=Config(HistoryManager={"enabled": False}))
    monkeypatch.setattr(lifetime, "get_ipython", lambda: shell)
    runs = count()

    def run_cell(cell, code):
        request = {"metadata": {"cellId": cell}, "header": {"msg_id": next(runs)}}
        shell.kernel = SimpleNamespace(get_parent=lambda: request)
        result = shell.run_cell(code, store_history=True)
        result.raise_error()
        return result.result

    shell.push({"play": play, "VBox": w.VBox})
    yield run_cell
    shell.restore_sys_module_state()


@pytest.mark.parametrize("code", ["play()", "table = play()\ntable", "table = play()"])
def test_running_a_cell_again_frees_what_it_made_before(run, code):
    run("a", code)
    before = live_widgets()
    run("a", code), run("a", code)
    assert live_widgets() == before


@pytest.mark.parametrize(
    "cells",
    [
        [("b", "1"), ("b", "play()")],
        [("a", "table")],
        [("b", "table"), ("a", "table = play()")],
        [("b", "VBox([table])"), ("a", "table = play()")],
        [("b", "kept = {'old': [table]}"), ("a", "table = play()")],
    ],
)
def test_a_table_that_is_still_shown_or_held_stays_open(run, cells):
    table = run("a", "table = play()\ntable")
    for cell, code in cells:
        run(cell, code)
    assert table.comm is not None


def test_a_table_goes_with_the_last_cell_that_showed_it(run):
    table = run("a", "table = play()\ntable")
    run("b", "table"), run("a", "table = play()"), run("b", "table")
    assert table.comm is None
