import re
from math import ceil, floor, sqrt

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, best_strategy, exact, explore, mimic_dealer, never_bust
from blackjack_kit.authoring import outcome
from blackjack_kit.views.numbers import percent
from tests.content.figures import casino, change, points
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
        (9.78, "percentage"),
        (0.0794, "how often"),
        (0.087, "the lesson's figure, for a player with casino habits"),
        (8.7, "the lesson's figure, per 100"),
    ),
    "05.4": ("C.", ("a", "never_bust"), ("b", "mimic_dealer")),
    "05.5": (0.018, (-0.0794, "paid as a push"), (0.509, "Take off the losses"), (0.019, "Close")),
}


def diagonal_by_the_engine(n, _):
    cells = {(19, 19): n[4], (20, 20): n[6], (21, 21): n[8], ("bust", "bust"): n[9]}
    return sum(share for hands, share in cells.items() if outcome(*hands) == "tie")


SECOND_METHODS = {
    "05.diagonal": diagonal_by_the_engine,
    "05.price": lambda n, _: 100 * sum(n[2] for r in range(100) if r < n[1]) / (100 * n[0]),
    "05.record": lambda n, _: 100 * n[3] / (n[0] * n[1]) - 100 * n[2] / (n[0] * n[1]),
}


WRONG_TURNS = {
    "05.a": {"chart = plt.bar(totals, totals)": "should be a count"},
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
}


def play_along(names):
    if not names["tables"].history:
        tables = explore.two_tables(names["casino"], names["harsh"], seed=1)
        names["tables"] = click(tables, "Play 1,000 more")


def figures():
    harsh, chart = CASINO.replace(ties="house"), best_strategy(CASINO)
    habits = exact(CASINO, chart)
    often, base, cost = points(habits.tie), points(habits.ev), points(change("ties"))
    kept, adapted = (points(exact(harsh, way).ev) for way in (chart, best_strategy(harsh)))
    assert change("ties") / casino().ev > 3
    assert 200 * sqrt(habits.tie * (1 - habits.tie) / 1000) < 2
    assert 1 / habits.tie == approx(12, abs=1)
    return [
        f"add up to **{often} rounds in 100",
        f"expect {1000 * habits.tie:.0f} ties, which at 10 chips each is {1e4 * habits.tie:.0f}",
        f"applies in {often} rounds in 100",
        f"{often} × 1 = **{often} chips per 100 bet",
        f"The rule adds {kept} − {base} = {often}",
        f"Casino habits | {base} |",
        f"{kept} | {kept} − {base} = **{often}",
        f"{adapted} | {adapted} − {base} = **{cost}",
        f"{often} − {cost} = {points(habits.tie + change('ties'))} of a chip",
        f"It loses {points(exact(harsh, never_bust).ev)} chips per 100, against {adapted}",
        f"a perfect player loses {points(casino().ev)} chips per 100",
        f"The tie rule adds {cost}",
    ]


def guide_figures():
    habits, copying = exact(CASINO, best_strategy(CASINO)), exact(HOUSE, mimic_dealer)
    commonest = max(range(17, 22), key=lambda total: habits.finals[total, total])
    ties, half = points(change("ties")), 100 * habits.tie / 2
    real = exact(HOUSE.replace(decks=1), mimic_dealer).tie
    return [
        f"lose?** {ties}. The casino's whole edge is {points(casino().ev)}",
        f"{commonest} against {commonest}, in {percent(habits.finals[20, 20])} of rounds",
        f"both {points(habits.tie)} and {ties}?** With casino habits, {percent(habits.tie)}",
        f"About {half:.1f} chips per 100: {percent(habits.tie)} of rounds",
        f"Accept {floor(2 * half) / 2:g} to {ceil(2 * half) / 2:g}",
        f"The rule costs {-copying.ev:.3f}",
        f"The rule costs {habits.tie:.3f}",
        f"| {points(habits.tie)} | {points(habits.tie + habits.finals['bust', 'bust'])} has",
        f"× {habits.tie:.3f} × 10",
        f"within 2 of {points(habits.tie)}",
        f"{points(casino().ev + change('ties'))} − {points(casino().ev)} = {ties}",
        f"the chance of a tie, {copying.tie:.3f}",
        f"{percent(real)} of rounds tie, so expect about {300 * real:.0f} marks in 300",
        f"give or take {2 * sqrt(300 * real * (1 - real)):.0f}",
    ]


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
