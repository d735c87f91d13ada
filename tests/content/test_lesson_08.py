from fractions import Fraction

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, Hand, compare, exact, explore
from blackjack_kit.content import printed
from blackjack_kit.content.lesson_08 import figures
from blackjack_kit.views.waterfall import waterfall
from tests.content.figures import casino, change, points
from tests.content.pages import guide, projector_deal, prose
from tests.widgets.charts import charts, lit_cells, whisker_ends
from tests.widgets.driving import click, control, words

ANSWERS = {
    "08.1": (
        0.0136,
        (0.0227, "cost of 1:1"),
        (0.037, "whole edge"),
        (0.3, "how often"),
        (1.36, "per 100 chips bet"),
        (1.4, "per 100 chips bet"),
        (-1.36, "positive number"),
        (3.7, "whole edge at 6:5, in chips per 100 bet"),
    ),
    "08.2": (
        lambda before, after: np.mean(np.subtract(after, before)),
        (lambda before, after: np.mean(before) - np.mean(after), "wrong way round"),
        (lambda before, after: sum(after) - sum(before), "total gap"),
        (lambda before, after: 100 * np.mean(np.subtract(after, before)), "figure per 100"),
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
        BILL + "10.62, 4.61, 2.34": "That is the whole loss",
        BILL + "8.28, -2.27, 0": "The size is right",
        BILL + "8.28, 2.27, 10.54": "That is all three",
        BILL + "8.28, 2.27, 5": "Insurance: 5 is not it",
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
    ante, rounds, *nets, _ = numbers
    before, after = nets[: int(rounds)], nets[int(rounds) :]
    return 100 * (sum(after) - sum(before)) / (rounds * ante)


def missing_by_search(numbers, _):
    start, _, cost, gain, end, _ = numbers
    tenths = (Fraction(n, 10) for n in range(200))
    return next(size for size in tenths if -start - cost + gain - size == -end)


def meaning_by_counting_the_gaps(numbers, _):
    """After the spread comes a lone gap, or else the number of pairs and their gaps' range."""
    return "settles nothing" if len(numbers) == 3 else f"by roughly {sum(numbers[-2:]) / 2} "


SECOND_METHODS = {
    "08.meaning": meaning_by_counting_the_gaps,
    "08.bill": bill_round_by_round,
    "08.paired": paired_by_totals,
    "08.missing": missing_by_search,
}


def test_the_claims_in_words():
    costs = {
        "ties": figures.ties_cost,
        "blackjack_pays": figures.payout_cost,
        "insurance": figures.insurance_cost,
    }
    assert costs == approx({rule: -100 * change(rule) for rule in costs}, abs=0.005)
    assert figures.casino_edge + sum(costs.values()) == approx(figures.house_edge, abs=0.005)
    assert figures.six_to_five_cost / figures.payout_cost == approx(3 / 5, abs=0.002)
    assert 0 < figures.loss(decks=8) - figures.loss(decks=1) < 0.5
    assert figures.loss(blackjack_pays="3:1") < 0
    assert all(abs(gap - figures.payout_cost) < 1 for gap in figures.evenings().same_gaps)


def test_papers_ten_rounds_show_the_cards_that_explain_each_net():
    table = printed.differences(figures.run(), 10)
    rows = list(zip(*table.values(), strict=True))
    assert len(rows) == 10
    for number, yours, dealers, *nets in rows:
        row = figures.run().tables[0].history[number - 1]
        hand, dealer = (Hand(shown.partition(" (")[0]) for shown in (yours, dealers))
        assert (str(hand), dealer.total) == (row.cards, row.dealer_total)
        assert ("blackjack" in yours, "blackjack" in dealers) == (
            hand.is_blackjack,
            dealer.is_blackjack,
        )
        wins = hand.is_blackjack and not dealer.is_blackjack
        assert nets == (["+15", "+10"] if wins else ["0", "−10"])
    assert any("blackjack" in yours and "21)" in dealers for _, yours, dealers, *_ in rows)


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
