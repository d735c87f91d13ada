from math import comb

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, Table, best_strategy, exact, explore, mimic_dealer
from blackjack_kit.views.result_codes import result_codes
from tests.widgets.charts import charts, line
from tests.widgets.driving import html, words


def test_a_class_is_plotted_where_its_games_ended_against_what_luck_would_give():
    codes, nets = [], {HOUSE: [], CASINO: []}
    for seed in range(40):
        table = Table(strategies={0: mimic_dealer}, seed=seed)
        games = [table.deal() for _ in range(20)]
        codes += result_codes(games, f"game {seed}").values()
        for rules, totals in nets.items():
            totals.append(float(sum(game.results_under(rules)[0].net for game in games)))
    with charts() as drawn:
        widget = explore.class_results(" ".join(codes))
    house, casino = (sum(net > 0 for net in totals) for totals in nets.values())
    assert 0 in nets[HOUSE]  # Level is not ahead.
    assert f"40 games: {house} ahead under house rules, and {casino} if" in words(widget)
    assert f"House rules: {house} of 40 games ended ahead" in html(widget)

    for axes, (rules, totals) in zip(drawn[-2:], nets.items(), strict=True):
        assert sorted(line(axes, "One game")[0]) == sorted(totals)
        centres, heights = np.array([(b.get_center()[0], b.get_height()) for b in axes.patches]).T
        mean = 200 * exact(rules, best_strategy(HOUSE)).ev
        assert (heights.sum(), centres @ heights / 40) == (approx(40), approx(mean))
    win = exact(HOUSE, best_strategy(HOUSE)).win
    binomial = [40 * comb(20, n) * win**n * (1 - win) ** (20 - n) for n in range(21)]
    assert [bar.get_height() for bar in drawn[-2].patches[:21]] == approx(binomial)


def test_a_game_between_two_of_the_houses_amounts_is_drawn_where_it_is():
    with charts() as drawn:
        explore.class_results("BJ1-67F7-3908-1J2P-EF5T")
    assert line(drawn[-1], "One game") == [[-30], [1]]
