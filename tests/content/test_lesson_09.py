import re
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from blackjack_kit import (
    CASINO,
    HOUSE,
    Chart,
    best_strategy,
    dealer_odds,
    exact,
    explore,
    hand_odds,
    mimic_dealer,
    review,
)
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.settlement import payout
from blackjack_kit.engine.strategy import situation
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, decimal, points
from tests.content.pages import code, guide, lesson, prepared_deals, projector_deal, prose
from tests.helpers import run_cell
from tests.widgets.driving import click, control, enabled_buttons, parts, words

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
        (mimic_dealer, "loses 4.829 chips per 100 bet"),
        (best_strategy(CASINO), "hits on hard 16 against 10"),
        (lambda *cell: print("hit"), "Use return"),
    ),
    "09.5": (-0.118, (-0.118 / 2, "has been doubled"), (-0.095, "must stand")),
}


WRONG_TURNS = {
    "09.a": {
        "standing = 21.2": "Take off the losses",
        "standing = -78.8": "Add the wins",
        "standing = 78.8 - 21.2": "sign",
        "standing = 0.212 - 0.788": "out of 100",
    },
    "09.b": {
        "luck = 10 * sum(nets) / len(nets)": "whole result",
        "luck = sum(nets) / len(nets) - expected": "per round",
        "luck = sum(nets) - expected": "total",
        "luck = 10 * sum(nets) / len(nets) + expected": "two minus signs",
    },
}


def play_along(names):
    """Until the chart is neither level nor at just ten rounds, when some slips would be right."""
    game = names["game"]

    def nets():
        return [row.net for row in game.history if row.player == "My chart"]

    while len(nets()) < 12 or abs(sum(nets())) < 40:
        click(game, "Deal")
        while "Stand" in enabled_buttons(game):
            click(game, "Stand")


def move_by_settling(numbers, _):
    _, wins, ties, *_ = numbers
    endings = ["win"] * int(wins) + ["tie"] * int(ties) + ["loss"] * int(100 - wins - ties)
    return sum(payout(HOUSE, ending) for ending in endings)


def mistake_by_two_players(numbers, _):
    often, rounds, better, _, worse, _ = numbers
    good, bad = (often * Fraction(-loss, 100) for loss in (better, worse))
    return 100 * (good - bad) / rounds


def luck_in_chips(numbers, text):
    loses, _, rounds, ante, chips, _ = numbers
    ended, due = chips if "ahead" in text else -chips, -loses / 100 * rounds * ante
    return 100 * (ended - due) / (rounds * ante)


SECOND_METHODS = {
    "09.move": move_by_settling,
    "09.mistake": mistake_by_two_players,
    "09.luck": luck_in_chips,
}


def limits(soft=17, weak=17, strong=17, ace=None):
    return lambda total, is_soft, up: (
        total < (soft if is_soft else weak if up <= 6 else ace if ace and up == 11 else strong)
    )


def figures():
    sixteen, pushed = hand_odds(HOUSE, "10 6", 9), hand_odds(EVEN, "10 6", 9)
    six, ten = (dealer_odds(HOUSE, up, seen="10 6")["bust"] for up in (6, 10))
    copying, best = (exact(HOUSE, chart) for chart in (mimic_dealer, best_strategy(HOUSE)))
    by_soft_limit = sorted(range(12, 23), key=lambda n: review(HOUSE, limits(n, 13)).cost)
    assert best_strategy(EVEN) == best_strategy(CASINO)
    return [
        f"about {points(six, 0)} times in 100",
        f"busts {points(ten)} times in 100",
        f"Standing loses {percent(answer('sixteen'), 0)} of the time",
        f"typically about {round(100 * (best.variance / 10) ** 0.5, -1):.0f} chips",
        f"all {len(best_strategy(HOUSE).differences(best_strategy(CASINO)))} differences",
        f"**−{points(pushed.hit)}** | −{points(pushed.stand)}",
        f"−{points(sixteen.hit)} | **−{points(sixteen.stand)}**",
        f"from −{points(pushed.hit)} to −{points(sixteen.hit)}",
        "A limit of {} or {} works best".format(*sorted(by_soft_limit[:2])),
        f"loses {points(copying.ev)} chips per 100 bet, and the best chart loses {points(best.ev)}",
        f"{points(copying.ev)} − {points(best.ev)} = {points(review(HOUSE, mimic_dealer).cost)}",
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
    busts = dealer_odds(HOUSE, 10, seen="10 6")["bust"]
    one_deck, left = HOUSE.replace(decks=1), {"A": 4, "2": 4, "3": 4}  # Any other card busts 18.
    safe = sum(n * hand_odds(one_deck, f"10 8 {rank}", 10).stand for rank, n in left.items())
    return [
        f"gave away {points(eighteen.stand - eighteen.hit, 0)} chips per 100 bet",
        f"{points(busts)} − {points(1 - busts)} = −{100 - 2 * float(points(busts)):.1f}",
        f"−{points(1 - busts)}, which forgets the wins",
        f"About {points(answer('sixteen'), 0)}",
        f"worth −{points(sixteen.stand)} chips per 100 bet, and hitting −{points(sixteen.hit)}",
        "milestones at 1.5, 0.7, 0.3 and 0.17 on the way to 0.1",
        f"loses {points(review(HOUSE, mimic_dealer).cost)} chips per 100 fewer",
        f"It still loses {points(exact(HOUSE, best_strategy(HOUSE)).ev)}",
        f"averages −{points(thirteen.stand)} per 100 and hitting −{points(thirteen.hit)}",
        f"averages −{points(seventeen.stand)} per 100, and hitting −{points(seventeen.hit)}",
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
    assert f"Standing on hard 16 against 6 gains {100 * gain:.3f} chips per 100" in words(widget)


@pytest.mark.parametrize(
    "start",
    [mimic_dealer, limits(13, 13), limits(0, 0, 0), limits(22, 22, 22)],
    ids=["copies the dealer", "timid when soft", "always stands", "always hits"],
)
def test_every_mistake_that_the_editor_can_list_has_a_cell_to_click(start):
    widget = explore.chart_editor(start)
    shown = {getattr(part, "tooltip", "") for part in parts(widget)}
    for rules, chart in product((HOUSE, EVEN), (start, best_strategy(CASINO))):
        assert {situation(*slip.cell) for slip in review(rules, chart).mistakes} <= shown


@pytest.mark.parametrize(
    ("milestone", "before", "after"),
    [
        (1.5, limits(), limits(17, 13)),
        (0.7, limits(17, 13), limits(18, 13)),
        (0.3, limits(18, 13), limits(18, 12, 16)),
        (0.17, limits(18, 12, 16), limits(18, 12, 16, 18)),
    ],
)
def test_following_a_milestones_advice_passes_it(milestone, before, after):
    judge = Course().tasks["09.4"].judge
    assert f"next milestone is {milestone}:" in judge(before).message
    assert f"passed the milestone at {milestone}:" in judge(after).message


def test_the_edited_chart_is_the_one_reviewed_and_seated():
    names, shown = {}, {}
    for source in code(lesson("09")):
        shown[source] = run_cell(source, names)
        if "chart_editor(" in source:
            click(names["editor"], "Borrow the casino's chart")
    [marked] = [value for source, value in shown.items() if "my_chart = " in source]
    assert marked == review(HOUSE, best_strategy(CASINO))
    assert Chart(names["game"].table.strategies[1]) == best_strategy(CASINO)


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("09"))
    assert "so stand." in words(click(deal.widget, "Deal"))
    assert deal.follow("played the first round perfectly and lost", ["Stand"]) == (20, 21, -10)
    assert "Bad luck, not a bad decision" in words(deal.widget)
    assert deal.follow("played the second terribly and won", ["Deal", "Hit"]) == (21, 20, 10)
    assert re.search("A bad decision. Hitting on hard 19 .* The win was luck", words(deal.widget))


def test_the_guides_deals():
    deal = projector_deal("09")
    step = "**Deal**, **Stand** on 13 against a 6. The dealer draws a 5 for 21."
    assert deal.follow(step) == (13, 21, -10)
    assert "Bad luck, not a bad decision" in words(deal.widget)
    assert deal.follow("**Deal**, **Stand** on the same hand. The dealer busts.") == (13, 25, 10)
    step = "**Deal**, **Hit** on 18 against a 10, ignoring the coach. A 3 makes 21 and wins."
    assert deal.follow(step) == (21, 19, 10)
    chips = float(re.search(r"gives away (\S+) chips", words(deal.widget))[1])
    assert f"gave away {10 * chips:.0f} chips per 100 bet" in prose(guide("09"))


@pytest.mark.parametrize("ties", ["house", "push"])
def test_the_chart_editor_says_how_far_behind_the_best_chart_it_is(ties):
    widget, rules = explore.chart_editor(), HOUSE.replace(ties=ties)
    control(widget, "Ties go to the house").value = ties == "house"
    best, mine = (exact(rules, chart).ev for chart in (best_strategy(rules), mimic_dealer))
    said = f"loses {points(mine, 2)} chips per 100 bet, which is {points(best - mine, 2)} behind"
    assert said in words(widget)


def test_the_chart_editor_marks_costly_cells_and_not_close_calls():
    widget = explore.chart_editor()
    control(widget, "Mark the costliest").value = True
    marked = {p.tooltip for p in parts(widget) if getattr(p, "description", "").endswith("!")}
    assert len(marked) == 8
    assert "hard 16 against 6" in marked
    assert "hard 12 against 4" not in marked
