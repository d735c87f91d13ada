import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, compare, exact, explore
from blackjack_kit.engine.cards import DECK
from blackjack_kit.views.numbers import percent
from blackjack_kit.views.waterfall import waterfall
from tests.content.figures import casino, change, house, points
from tests.content.pages import guide, prepared_deals, prose
from tests.widgets.charts import charts, lit_cells, whisker_ends
from tests.widgets.driving import click, control, words

ANSWERS = {
    "08.1": (0.0136, (0.0227, "cost of 1:1"), (0.037, "whole edge"), (0.3, "how often")),
    "08.2": (
        lambda before, after: np.mean(np.subtract(after, before)),
        (lambda before, after: np.mean(before) - np.mean(after), "wrong way round"),
        (lambda before, after: sum(after) - sum(before), "total gap"),
    ),
    "08.3": ("A", ("b", "gap that steadies"), ("c", "same number")),
    "08.4": (
        CASINO.replace(blackjack_pays="1:1", dealer_hits_soft_17=True),
        (HOUSE, "too high"),
        (CASINO.replace(blackjack_pays="1:1"), "too low"),
    ),
}


def figures():
    ties, payout = change("ties"), change("blackjack_pays")
    paid = casino().outcomes["blackjack"]
    return [
        f"about 1 round in {1 / casino().tie:.0f}",
        f"bet | {points(ties)}",
        f"about 1 round in {1 / paid:.0f}",
        f"bet | {points(payout)}",
        f"about 1 round in {len(DECK) // 4}",
        f"The casino's edge is {percent(-casino().ev, 2)}",
        f"Add {points(ties, 2)} for ties and {points(payout, 2)} for the payout",
        f"the house's edge is {percent(-house().ev, 2)}",
        "bring its edge down to about 0.4%",
        f"The true change is {percent(payout)}",
        f"the exact {percent(payout)}",
    ]


def guide_figures():
    ties, payout = points(change("ties")), points(change("blackjack_pays"))
    one, eight = (percent(-exact(CASINO.replace(decks=n)).ev) for n in (1, 8))
    six_to_five = exact(CASINO.replace(blackjack_pays="6:5")).ev
    return [
        f"Ties ({ties} chips per 100), the payout ({payout})",
        f"With the casino's {points(casino().ev)}, they make {points(house().ev)}",
        f"is {one} with one deck, and {eight} with eight",
        f"cost me {ties} chips in every 100",
        f"6:5 costs {-six_to_five:.3f}",
        f"which leaves {casino().ev - six_to_five:.4f}",
    ]


def solution_figures():
    cost = casino().ev - exact(CASINO.replace(blackjack_pays="6:5")).ev
    assert cost / -change("blackjack_pays") == approx(3 / 5)
    return [f"It takes {cost / casino().outcomes['blackjack']:.1f} of an ante", "three fifths"]


def test_the_rule_lab_follows_its_controls():
    widget = explore.rule_lab()
    assert "house's edge is 12.89%" in words(widget)
    control(widget, "Ties").value = "push"
    assert "house's edge is 4.61%" in words(widget)
    click(widget, "Casino rules")
    assert (widget.rules, control(widget, "Insurance").value) == (CASINO, True)


def test_the_guides_deals():
    [deal] = prepared_deals(guide("08"))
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
    ends = [bar.get_x() + bar.get_width() for bar in drawn[-1].patches]
    assert ends == approx([100 * exact(rules).ev for rules in steps])
    assert f"is {percent(house().ev, 2)}, against {percent(casino().ev, 2)} at" in words(widget)
    assert lit_cells(widget)
    assert not lit_cells(click(widget, "Casino rules"))


def test_the_rule_lab_charges_a_player_who_always_insures():
    widget = explore.rule_lab(CASINO)
    control(widget, "Player always insures").value = True
    side_bet = 1 / 13 * 1 / 2 * (3 * 96 / 311 - 1)
    assert f"The return is {percent(casino().ev + side_bet, 2)}" in words(widget)


def test_a_simulated_bill_has_a_whisker_for_each_margin():
    bill = compare({"push": HOUSE.replace(ties="push"), "house": HOUSE}, rounds=2000, seed=1)
    with charts() as drawn:
        waterfall(bill)
    low, high = whisker_ends(drawn[-1], "x").T
    margins = [part.margin for part in (bill["push"], bill.by_rule["ties"], bill["house"])]
    assert (high - low) / 200 == approx(margins)
    assert (high + low) / 200 == approx([bill[name].ev for name in ("push", "house", "house")])
