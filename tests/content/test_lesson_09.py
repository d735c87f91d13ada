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
    exact,
    explore,
    hand_odds,
    mimic_dealer,
    review,
)
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_04.question import EVEN
from blackjack_kit.content.lesson_09 import figures
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.engine.settlement import payout
from blackjack_kit.engine.strategy import situation
from tests.content.figures import points
from tests.content.pages import code, guide, lesson, prepared_deals, projector_deal, prose
from tests.helpers import run_cell
from tests.widgets.driving import click, control, enabled_buttons, parts, words

ANSWERS = {
    "09.1": (
        1.461,
        (0.86, "also give up"),
        (0.601, "worse than nothing"),
        (146, "Give it for 1 chip"),
    ),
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
    "09.5": (
        -0.118,
        (-0.118 / 2, "has been doubled"),
        (-0.095, "must stand"),
        (-11.8, "Give it for 1 chip"),
    ),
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


def meaning_by_100_tries(_, text):
    moves = re.findall(r"\. ([^.]+) works (\d+) times in 100, for (\d+)", text)
    best = max(moves, key=lambda move: sum([int(move[2])] * int(move[1])))[0].lower()
    return "value is higher" if f"choice was {best}," in text else "value is lower"


SECOND_METHODS = {
    "09.meaning": meaning_by_100_tries,
    "09.move": move_by_settling,
    "09.mistake": mistake_by_two_players,
    "09.luck": luck_in_chips,
}


def limits(soft=17, weak=17, strong=17, ace=None):
    return lambda total, is_soft, up: (
        total < (soft if is_soft else weak if up <= 6 else ace if ace and up == 11 else strong)
    )


def test_the_claims_in_words():
    assert best_strategy(EVEN) == best_strategy(CASINO)  # The tie rule causes every difference.
    assert {(16, False, 9), (17, False, 11)} <= set(figures.differences)
    assert figures.sixteen_v_9.hit < figures.sixteen_v_9.stand < figures.pushed_16_v_9.hit
    assert figures.sixteen_v_9.stand == pytest.approx(figures.pushed_16_v_9.stand)
    assert 4.5 < figures.skill < 5
    by_soft_limit = sorted(range(12, 23), key=lambda n: review(HOUSE, limits(n, 13)).cost)
    assert figures.best_soft_limits() == sorted(by_soft_limit[:2])
    doubling = 2 * sum(hand_odds(HOUSE, f"6 5 {rank}", 10).stand for rank in RANKS) / 13
    assert doubling < min(0, hand_odds(HOUSE, "6 5", 10).hit)
    block = set(product(range(12, 17), [False], range(2, 7)))
    assert not any(figures.best_chart(*cell) for cell in block)
    assert len(block & set(figures.ringed().changes)) > len(figures.ringed().changes) / 2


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
