import re
from math import sqrt

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import CASINO, best_strategy, exact, explore
from blackjack_kit.authoring import outcome
from blackjack_kit.content.lesson_05 import figures
from tests.content.figures import casino, change
from tests.content.pages import lesson, prepared_deals, projector_deal
from tests.widgets.driving import click, control, html, words


def settle(player, dealer, ties):
    player, dealer = (-1 if player > 21 else player), (0 if dealer > 21 else dealer)
    return np.sign(player - dealer) or -int(ties == "house")


ANSWERS = {
    "05.1": (70.0, (140, "as a win"), (0, "paid as a push")),
    "05.2": (
        settle,
        (lambda p, d, ties: settle(p, d, "push"), "tie is being paid as a push"),
        (
            lambda p, d, t: settle(20, 20, t) if p == d else settle(p, d, t),
            "double bust is being called a tie",
        ),
        (lambda p, d, t: 1 if d > 21 else settle(p, d, t), "already lost"),
    ),
    "05.3": (
        0.098,
        (0.1955, "not two"),
        (0.0828, "perfect player"),
        (9.78, "in chips per 100 bet. This task asks about a bet of 1 chip"),
        (9.8, "in chips per 100 bet. This task asks about a bet of 1 chip"),
        (0.0794, "how often"),
        (0.087, "the lesson's figure, for a player with casino habits"),
        (8.7, "the lesson's figure, per 100"),
    ),
    "05.4": ("C.", ("a", "never_bust"), ("b", "mimic_dealer")),
    "05.5": (
        0.018,
        (-0.0794, "paid as a push"),
        (0.509, "Take off the losses"),
        (0.019, "Close"),
        (1.8, "in chips per 100 bet"),
    ),
}


def diagonal_by_the_engine(n, _):
    cells = {(19, 19): n[4], (20, 20): n[6], (21, 21): n[8], ("bust", "bust"): n[9]}
    return sum(share for hands, share in cells.items() if outcome(*hands) == "tie")


def small_print_by_listing(n, text):
    before, one_in = n[0], int(n[-2])
    each = 1 if "whole bet" in text else n[2]
    added = sum(each for thing in range(100) if thing % one_in == 0)
    return "more than double" if before + added > 2 * before else "less than double"


SECOND_METHODS = {
    "05.meaning": small_print_by_listing,
    "05.diagonal": diagonal_by_the_engine,
    "05.price": lambda n, _: 100 * sum(n[2] for r in range(100) if r < n[1]) / (100 * n[0]),
    "05.record": lambda n, _: 100 * n[3] / (n[0] * n[1]) - 100 * n[2] / (n[0] * n[1]),
}


WRONG_TURNS = {
    "05.b": {
        "ties_in_100 = 100 * sum(finals[h, h] for h in [*hands, 'bust'])": "You bust first",
        "ties_in_100 = 100 * sum(finals[h, h] for h in range(17, 22))": "Two blackjacks",
        "ties_in_100 = 0.087": "out of 100",
    },
    "05.c": {"should_cost = how_often": "how often", "should_cost = how_often * 20": "not 20"},
    "05.d": {
        "per_100 = gap": "gap in chips",
        "per_100 = 100 * gap / 1000": "per 100 rounds",
        "per_100 = -100 * right / chips_bet": "all you lost",
    },
    "05.e": {
        "cost = loss(harsh, adapted)": "whole loss",
        "cost = loss(harsh, habits) - loss(harsh, adapted)": "wins back",
        "cost = loss(harsh, adapted) - loss(casino, adapted)": "baseline has moved",
    },
    "05.a": {"chart = plt.bar(totals, totals)": "should be a count"},
}


def play_along(names):
    if not names["tables"].history:
        tables = explore.two_tables(names["casino"], names["harsh"], seed=1)
        names["tables"] = click(tables, "Play 1,000 more")


def test_the_claims_in_words():
    habits = exact(CASINO, best_strategy(CASINO))
    assert figures.cost == approx(-100 * change("ties"), abs=0.01)
    assert figures.cost > 3 * figures.baseline
    assert 200 * sqrt(habits.tie * (1 - habits.tie) / 1000) < 2
    assert 1 / habits.tie == approx(12, abs=1)
    assert max(range(17, 22), key=lambda total: habits.finals[total, total]) == 20
    assert min(figures.ties_by_way) == figures.ties_by_way[-1]


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("05"))
    step = "Press **Deal** and **Stand**, twice."
    assert [deal.follow(step), deal.follow(step)] == [(20, 18, 10, 10), (19, 19, 0, -10)]


def test_the_guides_deals():
    deal = projector_deal("05")
    step = "**Deal**, **Stand**. 20 against 20 costs nothing on the left, and 10 on the right."
    assert deal.follow(step) == (20, 20, 0, -10)
    step = "**Deal**, **Hit**. You make 21, and so does the dealer. The gap grows to 20."
    assert deal.follow(step) == (21, 21, 0, -10)
    assert deal.follow("**Deal**, **Hit**. You both bust with 24.") == (24, 24, -10, -10)
    assert "Ties go to the house 2 −20" in words(deal.widget)


@pytest.mark.parametrize("way", range(4))
def test_the_tie_grids_cells_add_up_to_its_sentence_and_the_switch_moves_none(way):
    widget = explore.tie_grid()
    control(widget, "How you play").index = way
    cells = re.findall(r">([▲=]?) ?(\d+\.\d\d)</td>", html(widget))
    won, lost, tied = (sum(float(n) for mark, n in cells if mark == m) for m in ("▲", "", "="))
    ties, loss = map(float, re.search(r"(\S+) rounds.* lose (\S+) chips", words(widget)).groups())
    bonus = 100 * casino().outcomes["blackjack"] / 2
    assert (ties, loss) == approx((tied, lost - won - bonus), abs=0.1)
    control(widget, "Ties go to the house").value = True
    assert f"You lose {loss} + {ties} = {loss + ties:.1f} chips per 100 bet" in words(widget)
    assert re.findall(r">([▲=]?) ?(\d+\.\d\d)</td>", html(widget)) == cells
