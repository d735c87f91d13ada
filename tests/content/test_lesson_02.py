from functools import reduce

import numpy as np

from blackjack_kit import Hand, explore
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, points
from tests.content.pages import guide, lesson, prepared_deals, prose
from tests.widgets.driving import click, control, words


def hand(values):
    return Hand(["A" if value == 11 else value for value in values])


ANSWERS = {
    "02.1": (17.0, (27, "Only one ace"), (37, "No ace")),
    "02.2": (
        lambda values: np.int64(hand(values).total),
        (lambda v: sum(v) - 10 if sum(v) > 21 and 11 in v else sum(v), "Only one ace"),
        (lambda values: sum(values), "always counting 11"),
        (lambda v: sum(v) - 10 * v.count(11) * (sum(v) > 21), "drop at once"),
        (lambda v: sum(v) if 11 not in v or sum(v) < 22 else 12 + (sum(v) - 12) % 10, "again and"),
        (lambda v: sum(v) - 10 * min(v.count(11), max(0, (sum(v) - 11) // 10)), "21 is not a bust"),
        (lambda v: reduce(lambda t, c: t + (1 if c == 11 and t > 10 else c), v), "as it arrives"),
        (hand, "should give a number"),
    ),
    "02.3": (
        (11, 9, 11, 2),
        ([10, 10, 5], "no ace"),
        ([11, 11], "Lowering one"),
        (["A", "A"], "values"),
    ),
    "02.4": (
        lambda values: np.bool_(sorted(values) == [10, 11]),
        (lambda values: hand(values).total == 21, "drawn 21 is being called blackjack"),
        (lambda values: 11 in values and 10 in values, "drawn 21 is being called blackjack"),
        (lambda values: values == [11, 10], "first or second"),
        (lambda values: values[0] + values[1] == 21, "first two cards"),
    ),
    "02.5": (
        lambda values: hand(values).is_soft,
        (lambda values: 11 in values, "not enough"),
        (lambda values: 11 in values and sum(values) < 22, "several aces"),
    ),
}


def figures():
    return [
        f"A-A-9 is soft {Hand('A A 9').total}",
        f"A-A-9-5 is hard {Hand('A A 9 5').total}",
        f"9/13 is {percent(9 / 13)}",
        f"The exact answer, {percent(answer('ace'))}",
    ]


def guide_figures():
    def busting(cards):
        return sum(Hand(f"{cards} {rank}").is_bust for rank in RANKS)

    return [
        f"Soft {Hand('A A 9').total}, then hard {Hand('A A 9 5').total}",
        f"About {points(answer('ace'), 0)}",
        f"10-8, which {busting('10 8')} of the 13 ranks bust",
        f"count the busts: {busting('10 7')} of 13",
        f"`[11, 11, 10]`, which is {Hand('A A 10').total}",
        f"`[11, 11, 9]`, which is {Hand('A A 9').total}",
    ]


def solution_figures():
    return [f"when it is really {Hand('A A 10').total}"]


def test_the_hand_builder():
    widget = click(explore.hand_builder(), "9")
    assert "11 + 1 + 9 21 ◀" in words(widget)
    assert "1 + 1 + 9 + 5 16 ◀" in words(click(widget, "5"))
    assert control(click(widget, "K"), "2").disabled
    assert click(widget, "Undo").hand.total == 16


def counted(deal):
    return [f"{'soft' if hand.is_soft else 'hard'} {hand.total}" for hand in deal.hands]


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("02"))
    assert deal.follow("Press **Deal**, then **Hit** twice", ["Deal", "Hit", "Hit", "Stand"]) == (
        20,
        18,
        10,
    )
    assert counted(deal)[:3] == ["soft 17", "hard 15", "hard 20"]


def test_the_guides_deals():
    [deal] = prepared_deals(guide("02"))
    assert deal.follow("**Deal**, **Hit** three times, **Stand**.") == (20, 19, 10)
    assert f"It goes {', '.join(counted(deal)[:4])}, and beats 19" in prose(guide("02"))
    step = "**Deal**, **Hit**. 7-7-7 makes 21, which ends your turn. It loses"
    assert deal.follow(step) == (21, 21, -10)
    assert deal.games[0].dealer.is_blackjack


def test_the_hand_builder_lists_every_way_to_count_the_aces():
    assert (
        "0 aces 1 + 1 + 5 7 too low 1 ace 11 + 1 + 5 17 ◀ this one counts "
        "2 aces 11 + 11 + 5 27 over 21"
    ) in words(explore.hand_builder("A A 5"))
