from pytest import approx

from blackjack_kit.odds.estimates import Estimate, average, mean_of, share


def test_wilsons_interval():
    assert share(0, 10) == approx((0, 0, 0.2775), abs=1e-4)
    assert share(50, 100) == approx((0.5, 0.4038, 0.5962), abs=1e-4)


def test_an_average_is_good_to_about_two_standard_errors():
    assert average(-40, 400, variance=4) == approx((-0.1, -0.296, 0.096), abs=1e-4)
    # These have a sample variance of 32/7, so a standard error of 0.7559.
    mean = mean_of([2, 4, 4, 4, 5, 5, 7, 9])
    assert (mean.value, mean.margin) == approx((5, 1.96 * 0.7559), abs=1e-3)


def test_an_interval_covers_what_lies_between_its_ends():
    assert [n for n in range(6) if Estimate(2, 1, 4).covers(n)] == [1, 2, 3, 4]
