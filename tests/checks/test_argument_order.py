"""A strategy whose parameters are named in another order is refused, not silently mispriced."""

from functools import cache, partial, wraps

import pytest

from blackjack_kit import (
    HOUSE,
    Chart,
    StrategyError,
    Table,
    check,
    compare,
    exact,
    mimic_dealer,
    play,
    review,
    simulate,
)

ADVICE = r"given \(total, soft, upcard\), in that order"


def should_hit(player_total, dealer_card_val, player_aces):
    return player_total < (17 if dealer_card_val > 6 else 12)


@pytest.mark.parametrize(
    "use",
    [
        lambda strategy: Table(HOUSE, strategies={0: strategy}),
        lambda strategy: play(HOUSE, strategies={0: strategy}),
        lambda strategy: exact(HOUSE, strategy),
        lambda strategy: simulate(HOUSE, strategy, rounds=10),
        lambda strategy: compare(strategy=strategy),
        lambda strategy: review(HOUSE, strategy),
        Chart,
        Chart(mimic_dealer).differences,
    ],
)
@pytest.mark.parametrize("strategy", [should_hit, cache(should_hit), partial(should_hit)])
def test_it_is_refused_wherever_a_strategy_is_taken(use, strategy):
    with pytest.raises(StrategyError, match=f"{ADVICE}. So dealer_card_val would hold .* soft"):
        use(strategy)


@pytest.mark.parametrize("task", ["09.3", "09.4"])
def test_a_check_says_the_same(task):
    feedback = check(task, should_hit)
    assert feedback.state == "not yet"
    assert "So dealer_card_val would hold the value of soft" in feedback.message


@pytest.mark.parametrize(
    "parameters",
    [
        "player_total, dealer_total, player_aces",
        "player_sum, dealer_showing, usable_ace",
        "dealer_total, player_total, low_aces, high_aces=0",
        "total, upcard, soft=False",
        "playerScore, dealerCard, hasAce",
        "hand_value, up_card, is_soft",
        "score, card, soft",
        "soft, total, upcard",
        "me, dealer, x",
        "x, total, y",
    ],
)
def test_other_orders_are_noticed(parameters):
    with pytest.raises(StrategyError, match=ADVICE):
        Chart(eval(f"lambda {parameters}: True"))


@pytest.mark.parametrize(
    "parameters",
    [
        "t, s, u",
        "a, b, c",
        "total, is_soft, dealer",
        "player_total, usable_ace, dealer_card",
        "player_total, player_aces, dealer_total",
        "playerScore, hasAce, dealerScore",
        "my_total, soft_hand, their_total",
        "hand, ace, value",
        "total, player_flag, card_value",
        "soft_total, soft, dealer_ace",
        "total, _upcard, _soft",
        "total, soft, upcard, dealer_hits_soft_17=False",
        "total, *rest",
        "*args",
    ],
)
def test_ordinary_names_are_never_refused(parameters):
    assert Chart(eval(f"lambda {parameters}: True"))(12, False, 2)


def test_nor_are_partials_charts_methods_or_adapters():
    @wraps(should_hit)
    def adapted(total, soft, upcard):
        return should_hit(total, upcard, soft)

    class Player:
        def move(self, total, soft, upcard):
            return adapted(total, soft, upcard)

    def with_limit(dealer_limit, total, soft, upcard):
        return total < (17 if upcard > dealer_limit else 12)

    for strategy in (
        adapted,
        cache(adapted),
        Player().move,
        partial(with_limit, 6),
        Chart(adapted),
    ):
        assert Chart(strategy) == Chart(lambda t, s, u: should_hit(t, u, s))
        assert "chips per 100 bet" in check("09.4", strategy).message
