import re

import numpy as np
import pytest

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
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, decimal, points
from tests.content.pages import guide, lesson, prepared_deals, prose
from tests.widgets.driving import click, control, parts, words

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


def solution_figures():
    doubling = 2 * sum(hand_odds(HOUSE, f"6 5 {rank}", 10).stand for rank in RANKS) / 13
    assert doubling < min(0, hand_odds(HOUSE, "6 5", 10).hit)
    return ["It is negative, and worse than simply hitting"]


def guide_figures():
    sixteen, thirteen, seventeen, twenty, eighteen = (
        hand_odds(HOUSE, f"10 {card}", upcard)
        for card, upcard in [(6, 10), (3, 6), (7, "A"), (10, 6), (8, 10)]
    )
    one_deck, left = HOUSE.replace(decks=1), {"A": 4, "2": 4, "3": 4}  # Any other card busts 18.
    safe = sum(n * hand_odds(one_deck, f"10 8 {rank}", 10).stand for rank, n in left.items())
    return [
        f"gave away {eighteen.stand - eighteen.hit:.2f} antes",
        f"About {points(answer('sixteen'), 0)}",
        f"worth {decimal(sixteen.stand, 3)} antes, and hitting {decimal(sixteen.hit, 3)}",
        f"loses {points(review(HOUSE, mimic_dealer).cost)} chips per 100 fewer",
        f"It still loses {points(exact(HOUSE, best_strategy(HOUSE)).ev)}",
        f"averages {decimal(thirteen.stand, 3)} and hitting {decimal(thirteen.hit, 3)}",
        f"averages {decimal(seventeen.stand, 3)}, and hitting {decimal(seventeen.hit, 3)}",
        f"Hitting 20 gives away {-twenty.hit:.2f}",
        f"Add the {twenty.stand:.2f} that standing would have won",
        f"making {twenty.stand - twenty.hit:.2f}",
        f"standing averages about {decimal(hand_odds(one_deck, '10 8', 10).stand)}",
        f"hitting about {decimal((safe - (49 - sum(left.values()))) / 49)}",
    ]


def test_the_chart_editor_prices_a_cell():
    widget = explore.chart_editor()
    next(p for p in parts(widget) if getattr(p, "tooltip", "") == "hard 16 against 6").click()
    assert widget.chart.differences(mimic_dealer) == [(16, False, 6)]
    gain = exact(HOUSE, widget.chart).ev - exact(HOUSE, mimic_dealer).ev
    assert f"Standing on hard 16 against 6 gains {100 * gain:.3f} points" in words(widget)


def test_every_cell_in_which_the_editors_start_is_wrong_can_be_clicked():
    assert set(best_strategy().differences(mimic_dealer)) <= set(explore.chart_editor()._cells)


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("09"))
    assert "so stand." in words(click(deal.widget, "Deal"))
    assert deal.follow("played the first round perfectly and lost", ["Stand"]) == (20, 21, -10)
    assert "Bad luck, not a bad decision" in words(deal.widget)
    assert deal.follow("played the second terribly and won", ["Deal", "Hit"]) == (21, 20, 10)
    assert re.search("A bad decision. Hitting on hard 19 .* The win was luck", words(deal.widget))


def test_the_guides_deals():
    [deal] = prepared_deals(guide("09"))
    step = "**Deal**, **Stand** on 13 against a 6. The dealer draws a 5 for 21."
    assert deal.follow(step) == (13, 21, -10)
    assert "Bad luck, not a bad decision" in words(deal.widget)
    assert deal.follow("**Deal**, **Stand** on the same hand. The dealer busts.") == (13, 25, 10)
    step = "**Deal**, **Hit** on 18 against a 10, ignoring the coach. A 3 makes 21 and wins."
    assert deal.follow(step) == (21, 19, 10)
    chips = float(re.search(r"gives away (\S+) chips", words(deal.widget))[1])
    assert f"gave away {chips / 10:.2f} antes" in prose(guide("09"))


@pytest.mark.parametrize("ties", ["house", "push"])
def test_the_chart_editor_says_how_far_behind_the_best_chart_it_is(ties):
    widget, rules = explore.chart_editor(), HOUSE.replace(ties=ties)
    control(widget, "Ties go to the house").value = ties == "house"
    best, mine = (exact(rules, chart).ev for chart in (best_strategy(rules), mimic_dealer))
    assert f"returns {percent(mine, 2)}, {points(best - mine, 2)} points behind" in words(widget)


def test_the_chart_editor_marks_costly_cells_and_not_close_calls():
    widget = explore.chart_editor()
    control(widget, "Mark the costliest").value = True
    marked = {p.tooltip for p in parts(widget) if getattr(p, "description", "").endswith("!")}
    assert len(marked) == 8
    assert "hard 16 against 6" in marked
    assert "hard 12 against 4" not in marked
