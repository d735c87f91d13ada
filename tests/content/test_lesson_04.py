from decimal import Decimal
from math import sqrt

import numpy as np
from pytest import approx

from blackjack_kit import (
    exact,
    explore,
    mimic_dealer,
)
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.views.numbers import percent
from tests.widgets.driving import click


def interval(errors, power):
    return lambda mean, n: [mean - errors / n**power, mean + errors / n**power]


ANSWERS = {
    "04.1": (Decimal("-0.1"), (0, "equally likely"), (0.9, "stake is being counted")),
    "04.2": (
        lambda payouts: np.dot(list(payouts), list(payouts.values())),
        (lambda payouts: sum(payouts) / len(payouts), "equally likely"),
        (lambda p: sum(n * p[n] for n in p) / len(p), "no need to divide"),
    ),
    "04.3": (
        -0.29,
        (-2702, "the total"),
        (-2.61, "ante of 10"),
        (0.37, "share of wins"),
        (-0.177, "bold in the seat"),
        (-0.129, "bold in the seat"),
    ),
    "04.4": (
        interval(1.96, 0.5),
        (interval(1, 0.5), "one standard error"),
        (interval(1, 1), "root is missing"),
    ),
    "04.5": ((1.96 / 0.005) ** 2, (400, "square root"), (40_000, "not two")),
}


def figures():
    copying = exact(EVEN, mimic_dealer)
    return [
        "your return is −5%",
        f"20 | ± {percent(2 / sqrt(20), 0)}",
        f"100 | ± {percent(2 / sqrt(100), 0)}",
        f"10,000 | ± {percent(2 / sqrt(10_000), 0)}",
        f"1,000,000 | ± {percent(2 / sqrt(1_000_000))}",
        f"returns {percent(copying.ev)}",
        f"happens in {percent(copying.finals['bust', 'bust'])} of rounds",
    ]


def test_the_long_run_closes_in():
    widget = click(explore.long_run(seed=1), "1 more", "100 more", "10,000 more")
    assert len(widget.nets) == 10_101
    assert widget.nets.mean() == approx(exact().ev, abs=0.035)
