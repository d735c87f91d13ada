"""The intervals on the predictions' simulations, against the textbook's formulas."""

from math import sqrt

import pytest
from pytest import approx

from blackjack_kit import HOUSE, exact, mimic_dealer
from blackjack_kit.checks.course import Course
from tests.content.figures import answer, casino
from tests.widgets.charts import Z, wilson


def experiment(topic):
    return Course().questions[topic].experiment


@pytest.mark.parametrize(("topic", "trials"), [("ahead", 2000), ("hole card", 10_000)])
def test_a_share_has_the_interval_of_as_many_trials_as_it_claims(topic, trials):
    played = experiment(topic).run(1)
    assert experiment(topic).size.startswith(f"{trials:,} ")
    assert [played.low, played.high] == approx(wilson(played.value / 100 * trials, trials))
    assert experiment(topic).run(1) == played != experiment(topic).run(2)


def test_a_cost_has_the_interval_of_as_many_rounds_as_it_claims():
    paid, tie = casino().outcomes["blackjack"], exact(HOUSE, mimic_dealer).tie
    variances = {"payout": paid * (1 - paid) / 4, "copying": 1 - tie - answer("copying") ** 2}
    for topic, variance in variances.items():
        assert experiment(topic).size == "200,000 rounds"
        margin = 100 * Z * sqrt(variance / 200_000)
        assert experiment(topic).run(1).margin == approx(margin, rel=0.1)


def test_the_cards_showing_are_out_of_the_shoe():
    assert (answer("hole card"), answer("due")) == approx((96 / 311, 96 / 302))
