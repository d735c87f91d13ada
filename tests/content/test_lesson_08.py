from fractions import Fraction
from functools import cache

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, compare, exact, explore
from blackjack_kit.engine.cards import DECK
from blackjack_kit.views.numbers import percent
from blackjack_kit.views.waterfall import waterfall
from tests.content.figures import casino, change, decimal, house, points
from tests.content.pages import code, guide, lesson, projector_deal, prose
from tests.helpers import run_cell
from tests.widgets.charts import charts, lit_cells, whisker_ends
from tests.widgets.driving import click, control, words

STINGY = {"blackjack_pays": "1:1"}
ANSWERS = {
    "08.1": (0.0136, (0.0227, "cost of 1:1"), (0.037, "whole edge"), (0.3, "how often")),
    "08.2": (
        lambda before, after: np.mean(np.subtract(after, before)),
        (lambda before, after: np.mean(before) - np.mean(after), "wrong way round"),
        (lambda before, after: sum(after) - sum(before), "total gap"),
        (lambda before, after: -abs(np.mean(after) - np.mean(before)), "can help the player"),
    ),
    "08.3": ("A", ("b", "gap that steadies"), ("c", "same number")),
    "08.4": (
        CASINO.replace(blackjack_pays="1:1", dealer_hits_soft_17=True),
        (HOUSE, "too high"),
        (CASINO.replace(blackjack_pays="1:1"), "too low"),
    ),
}


BILL = "ties_cost, payout_cost, insurance_cost = "
GAPS = "chart = plt.hist([{}[n] - {}[n] for n in range(200)], bins=range(-15, 16))"
WRONG_TURNS = {
    "08.a": {
        BILL + "10.62, 4.61, 2.34": "Ties: That is the whole loss",
        BILL + "8.28, -2.27, 0": "The payout: The size is right",
        BILL + "8.28, 2.27, 10.54": "Insurance: That is all three",
        BILL + "8.28, ..., ...": "The payout: this one is still to do",
        BILL + "0.0828, 0.0227, 0": "out of 100",
    },
    "08.b": {
        "chart = plt.hist(casino)": "other numbers",
        "chart = unpaired": "plt.hist",
        "chart = plt.hist(unpaired)": "bins=range(-15, 16)",
    },
    "08.c": {
        GAPS.format("casino", "same_cards"): "wrong way round",
        GAPS.format("other_cards", "casino"): "different cards",
        "chart = plt.hist(paired)": "bins=range(-15, 16)",
        "chart = plt.hist(same_cards)": "own losses",
    },
}


def bill_round_by_round(numbers, _):
    loss, _, ante, first_takes, first, _, second_takes, second, _ = numbers
    taken = [first_takes] * int(first) + [second_takes] * int(second)
    return loss + 100 * sum(taken) / (100 * ante)


def paired_by_totals(numbers, _):
    ante, before, after = numbers[0], numbers[1:6], numbers[6:11]
    return 100 * (sum(after) - sum(before)) / (5 * ante)


def missing_by_search(numbers, _):
    start, _, cost, gain, end, _ = numbers
    tenths = (Fraction(n, 10) for n in range(200))
    return next(size for size in tenths if -start - cost + gain - size == -end)


SECOND_METHODS = {
    "08.bill": bill_round_by_round,
    "08.paired": paired_by_totals,
    "08.missing": missing_by_search,
}


@cache
def experiments():
    """The lesson's 200 gaps on different cards, and its 200 on the same cards."""
    names = {}
    for source in code(lesson("08")):
        if "evening(" in source or "import CASINO" in source:
            run_cell(source, names)
    return np.array(names["unpaired"]), np.subtract(names["same_cards"], names["casino"])


def figures():
    base, ties, payout = (
        points(part, 2) for part in (casino().ev, change("ties"), change("blackjack_pays"))
    )
    alone = [points(exact(CASINO.replace(**rule)).ev, 2) for rule in ({"ties": "house"}, STINGY)]
    unpaired, paired = experiments()
    assert abs(paired - float(payout)).max() < 1
    assert 0 < exact(CASINO.replace(decks=1)).ev - exact(CASINO.replace(decks=8)).ev < 0.005
    assert exact(CASINO.replace(blackjack_pays="3:1")).ev > 0
    return [
        f"the casino's {base}",
        f"{alone[0]} | {alone[0]} − {base} = **{ties}**",
        f"{alone[1]} | {alone[1]} − {base} = **{payout}**",
        f"{base} | {base} − {base} = **{points(change('insurance'), 0)}**",
        f"About {points(house().tie, 0)} of them are ties",
        f"In about {points(casino().outcomes['blackjack'])} of them you win with a blackjack",
        f"In about {points(4 / len(DECK), 0)} of them a casino would offer",
        f"{base} + {ties} + {payout} + 0 = {points(house().ev, 2)}",
        f"house's edge is {percent(-house().ev, 2)}",
        "bring its edge down to about 0.4%",
        f"The true cost is {payout}",
        f"In {(unpaired < 0).sum()} of the 200 experiments",
    ]


def guide_figures():
    ties, payout = points(change("ties")), points(change("blackjack_pays"))
    one, eight = (points(exact(CASINO.replace(decks=n)).ev) for n in (1, 8))
    six_to_five = exact(CASINO.replace(blackjack_pays="6:5")).ev
    unpaired, paired = experiments()
    return [
        f"{points(change('ties'), 2)}, {points(change('blackjack_pays'), 2)} and 0",
        f"{points(casino().ev + change('ties'), 2)} for ties",
        f"from {decimal(unpaired.min())} to {decimal(unpaired.max())}",
        f"{(unpaired < 0).sum()} of the 200 are below zero",
        f"from {decimal(paired.min())} to {decimal(paired.max())}",
        f"Ties ({ties} chips per 100), the payout ({payout})",
        f"With the casino's {points(casino().ev)}, they make {points(house().ev)}",
        f"takes {one} chips per 100 with one deck, and {eight} with eight",
        f"cost me {ties} chips in every 100",
        f"6:5 costs {-six_to_five:.3f}",
        f"which leaves {casino().ev - six_to_five:.4f}",
    ]


def solution_figures():
    cost = casino().ev - exact(CASINO.replace(blackjack_pays="6:5")).ev
    assert cost / -change("blackjack_pays") == approx(3 / 5)
    return [
        f"That is {points(cost, 2)} chips per 100 bet",
        f"pays {6 / 5} for each chip",
        f"1.5 − 1.2 = {cost / casino().outcomes['blackjack']:.1f}",
        "three fifths",
    ]


def test_the_rule_lab_follows_its_controls():
    widget = explore.rule_lab()
    assert "you lose 12.89 chips per 100 bet" in words(widget)
    control(widget, "Ties").value = "push"
    assert "you lose 4.61 chips" in words(widget)
    click(widget, "Casino rules")
    assert (widget.rules, control(widget, "Insurance").value) == (CASINO, True)
    control(widget, "Blackjack pays").value = "3:1"
    assert "you win 4.45 chips" in words(widget)


def tips(axes):
    """Where each shape of a waterfall ends. Its outline goes out along one side and back."""
    return [shape.get_xy()[len(shape.get_xy()) // 2 - 1, 0] for shape in axes.patches]


def test_a_gain_and_a_cost_differ_in_direction_and_in_words():
    with charts() as drawn:
        waterfall(compare(always_insure=True))
    _, ties, _, insurance, _ = (shape.get_xy() for shape in drawn[-1].patches)
    for outline, row, furthest in (ties, 1, np.argmin), (insurance, 3, np.argmax):
        assert outline[furthest(outline[:, 0]), 1] == row  # A point, on the row's middle line.
    labels = [text.get_text() for text in drawn[-1].texts]
    assert labels == ["−2.63", "costs 8.28", "costs 2.27", "gains 0.28", "−12.89"]


def test_the_guides_deals():
    deal = projector_deal("08")
    step = "**Deal**, **Decline**, **Stand**. Only the casino offers insurance. Your 19 wins 10"
    assert deal.follow(step) == (19, 18, 10, 10)
    step = "**Deal**. Blackjack wins 15 at the casino, and 10 at the house."
    assert deal.follow(step) == (21, 18, 15, 10)
    step = "**Deal**, **Stand**. 18 against 18 pushes at the casino, and loses 10 at the house."
    assert deal.follow(step) == (18, 18, 0, -10)
    left, right = deal.widget.twins.nets[-1]
    assert f"leaves you {left} ahead, and the house {right}." in prose(guide("08"))


def test_the_rule_labs_bill_steps_from_the_casino_to_this_table():
    with charts() as drawn:
        widget = explore.rule_lab()
    steps = [CASINO, CASINO.replace(ties="house"), HOUSE, HOUSE, HOUSE]
    assert tips(drawn[-1]) == approx([100 * exact(rules).ev for rules in steps])
    assert f"At the casino you lose {points(casino().ev, 2)}." in words(widget)
    assert lit_cells(widget)
    assert not lit_cells(click(widget, "Casino rules"))


def test_the_rule_lab_charges_a_player_who_always_insures():
    widget = explore.rule_lab(CASINO)
    control(widget, "Player always insures").value = True
    side_bet = 1 / 13 * 1 / 2 * (3 * 96 / 311 - 1)
    assert f"you lose {points(casino().ev + side_bet, 2)} chips" in words(widget)


def test_a_simulated_bill_has_a_whisker_for_each_margin():
    bill = compare({"push": HOUSE.replace(ties="push"), "house": HOUSE}, rounds=2000, seed=1)
    with charts() as drawn:
        waterfall(bill)
    low, high = whisker_ends(drawn[-1], "x").T
    margins = [part.margin for part in (bill["push"], bill.by_rule["ties"], bill["house"])]
    assert (high - low) / 200 == approx(margins)
    assert (high + low) / 200 == approx([bill[name].ev for name in ("push", "house", "house")])
