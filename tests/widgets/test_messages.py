"""What a click sends to the browser. Every message adds to the wait for its picture."""

import json
import re
from functools import partial
from html import unescape
from random import Random

import ipywidgets as w
import pytest

from blackjack_kit import CASINO, play
from blackjack_kit.explore import two_tables
from tests.widgets.driving import click, control, enabled_buttons, parts

pytestmark = pytest.mark.skipif(
    w.__version__.startswith("7."), reason="ipywidgets 7 sends nothing without a kernel"
)
MOVES = {"Deal", "Hit", "Stand", "Next", "Decline"}


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(
        w.Widget, "_send", lambda _, message, buffers=None: messages.append(message)
    )
    return messages


@pytest.mark.parametrize(
    ("make", "most"),
    [
        (partial(play, show="basics"), 3),  # The cards, the words and the cues.
        (partial(play, remember="g"), 4),  # And the ledger.
        (partial(play, players=7), 4),
        (partial(play, players=7, step=True), 4),
        (partial(two_tables, stack="K A 9 9"), 4),
    ],
)
def test_a_click_sends_few_messages_and_sends_them_at_once(make, most, sent):
    widget, choose = make(seed=1), Random(1).choice
    for _ in range(30):
        sent.clear()
        click(widget, choose(sorted(enabled_buttons(widget) & MOVES)))
        assert 1 <= len(sent) <= most


def test_the_cues_tell_the_browser_what_python_knows(sent):
    widget = click(play(CASINO, players=2, stack="K 9 A 9 9 7"), "Deal", "Decline")
    cues = json.loads(unescape(re.search('cues="(.*?)"', sent[-1]["state"]["value"])[1]))

    def cue(part):
        return cues["parts"][part._dom_classes[-1]]

    assert cue(control(widget, "Deal")) == {
        "disabled": True,
        "title": "Finish this round first.\nDeal a new round",
    }
    assert cue(control(widget, "Ties go to the house")) == {"disabled": True}
    seats = [part for part in parts(widget, hidden_too=True) if "bj-seat" in part._dom_classes]
    assert list(map(cue, seats)) == [{"visibility": "hidden"}, {}]
    assert cue(seats[1].children[0])["display"] == "none"
    assert cues["focus"][0] in control(widget, "Decline")._dom_classes
