import numpy as np

from blackjack_kit import (
    CASINO,
    HOUSE,
    best_strategy,
    exact,
    explore,
    hand_odds,
    mimic_dealer,
    review,
)
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, points
from tests.widgets.driving import parts, words

ANSWERS = {
    "09.1": (1.461, (0.86, "also give up"), (0.601, "worse than nothing")),
    "09.2": ("B", ("a", "nobody could have known"), ("c", "different averages")),
    "09.3": (
        lambda total, soft, upcard: "Hit" if total <= 11 + 6 * soft else np.False_,
        (lambda total, soft, upcard: soft or total < 12, "never stands"),
        (lambda total, soft, upcard: total <= (17 if soft else 12), "Hard 12 can bust"),
    ),
    "09.4": (
        lambda *cell: "Hit" if best_strategy(HOUSE)(*cell) else "stand",
        (mimic_dealer, "loses 4.829 antes per 100 rounds"),
        (best_strategy(CASINO), "hits on hard 16 against 10"),
        (lambda *cell: print("hit"), "Use return"),
    ),
    "09.5": (-0.118, (-0.118 / 2, "has been doubled"), (-0.095, "must stand")),
}


def figures():
    sixteen, pushed_sixteen = hand_odds(HOUSE, "10 6", 9), hand_odds(EVEN, "10 6", 9)
    return [
        f"It loses {percent(answer('sixteen'), 0)} of the time",
        f"There are {len(best_strategy(HOUSE).differences(best_strategy(CASINO)))}",
        f"**−{-pushed_sixteen.hit:.3f}** | −{-pushed_sixteen.stand:.3f}",
        f"−{-sixteen.hit:.3f} | **−{-sixteen.stand:.3f}**",
        f"saves {points(review(HOUSE, mimic_dealer).cost)} chips per 100",
        f"The best chart still loses {points(exact(HOUSE, best_strategy(HOUSE)).ev)}",
    ]


def test_the_chart_editor_prices_a_cell():
    widget = explore.chart_editor()
    next(p for p in parts(widget) if getattr(p, "tooltip", "") == "hard 16 against 6").click()
    assert widget.chart.differences(mimic_dealer) == [(16, False, 6)]
    gain = exact(HOUSE, widget.chart).ev - exact(HOUSE, mimic_dealer).ev
    assert f"Standing on hard 16 against 6 gains {100 * gain:.3f} points" in words(widget)


def test_every_cell_in_which_the_editors_start_is_wrong_can_be_clicked():
    assert set(best_strategy().differences(mimic_dealer)) <= set(explore.chart_editor()._cells)
