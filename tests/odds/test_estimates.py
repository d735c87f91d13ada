from pytest import approx

from blackjack_kit.odds.estimates import share


def test_wilsons_interval():
    assert share(0, 10) == approx((0, 0, 0.2775), abs=1e-4)
    assert share(50, 100) == approx((0.5, 0.4038, 0.5962), abs=1e-4)
