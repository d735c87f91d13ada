from collections import Counter
from fractions import Fraction

import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, exact


def test_the_share_of_players_ahead():
    ahead = [exact().bankroll(rounds).ahead for rounds in (20, 100, 1000)]
    assert ahead == approx([0.21, 0.08, 0.00002], rel=0.1)


@pytest.mark.parametrize("rules", [HOUSE, CASINO, CASINO.replace(blackjack_pays="6:5")])
def test_unlimited_chips_have_the_mean_and_variance_of_a_sum(rules):
    odds = exact(rules, always_insure=True)
    end = odds.bankroll(3000, ante=5)
    assert (end.chances.sum(), end.ruin) == (approx(1), 0)
    assert end.mean == approx(3000 * 5 * odds.ev)
    assert (end.amounts - end.mean) ** 2 @ end.chances == approx(3000 * 25 * odds.variance)


@pytest.mark.parametrize("insure", [False, True])
@pytest.mark.parametrize("chips", [5, 10, 12, 27, 60, 500])
def test_ruin_matches_following_every_path(chips, insure):
    odds, holding = exact(CASINO, always_insure=insure), {chips: 1}
    for _ in range(6):
        after = Counter()
        for amount, chance in holding.items():
            stake = min(Fraction(1, 2), Fraction(amount - 10, 10))
            for net, p in odds._payouts(stake).items() if amount >= 10 else [(0, 1)]:
                after[amount + 10 * net] += chance * p
        holding = after
    end = odds.bankroll(6, chips=chips)
    assert dict(zip(end.amounts, end.chances, strict=True)) == approx(dict(holding))
    assert end.ruin == approx(sum(p for amount, p in holding.items() if amount < 10))


@pytest.mark.parametrize(
    ("pays", "rounds", "words"),
    [
        ("1:1", 0, "1 to 10,000"),
        ("1:1", 10_001, "1 to 10,000"),
        ("1001:1000", 5000, "simpler ratio"),
    ],
)
def test_limits(pays, rounds, words):
    with pytest.raises(ValueError, match=words):
        exact(HOUSE.replace(blackjack_pays=pays)).bankroll(rounds)
