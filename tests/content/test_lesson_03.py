from fractions import Fraction

import numpy as np

from blackjack_kit import (
    HOUSE,
    Hand,
    dealer_odds,
    explore,
)
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer
from tests.widgets.driving import click, words


def dealer(stands_on):
    return lambda cards: next(t for n in range(2, 16) if (t := Hand(cards[:n]).total) >= stands_on)


ANSWERS = {
    "03.1": (
        lambda t: np.int64(t) <= 16,
        (lambda t: t < 18, "stands on 17"),
        (lambda t: t > 16, "mean hit"),
    ),
    "03.2": (
        1 - 5 / 13,
        (5 / 13, "does not happen"),
        (0.5, "not equally likely"),
        (61.5, "percentage"),
    ),
    "03.3": (dealer(17), (dealer(16), "standing on 16"), (lambda c: Hand(c).total, "every card")),
    "03.4": ("(b)", ("a", "commonest"), ("c", "does matter")),
    "03.5": (Fraction(99, 169), (7 / 13, "only the first card"), (8 / 13, "need not")),
}


def busts(upcard):
    return dealer_odds(HOUSE, upcard)["bust"]


def figures():
    return [
        f"only {percent(answer('hole card'), 0)} of the time",
        f"the dealer busts {percent(busts(None), 0)} of the time",
        f"is {percent(busts(6), 0)}",
        f"it is {percent(busts('A'), 0)}",
        f"survives {percent(1 - busts(6), 0)} of the time",
    ]


def test_the_dealer_lab_counts_a_hand_when_it_ends():
    widget = click(explore.dealer_lab(seed=1), "100 for every upcard")
    while "must hit" in words(click(widget, "Next card")):
        assert widget.finals["6"].total() == 100
    assert (widget.finals["6"].total(), widget.finals["A"].total()) == (101, 100)
    assert widget.finals["6"]["bust"] > widget.finals["A"]["bust"]
