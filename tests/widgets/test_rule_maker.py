"""A rule from menus: its price, its Python, its fair payout and its seat."""

import json
import math
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from blackjack_kit import CASINO, HOUSE, exact
from blackjack_kit.content.lesson_16.conditions import CONDITIONS
from blackjack_kit.content.lesson_16.made_rule import MadeRule
from blackjack_kit.content.lesson_16.pricing import fair_payout, price_of
from blackjack_kit.content.lesson_16.table_codes import read_table
from blackjack_kit.explore import rule_maker
from blackjack_kit.widgets.table import TableWidget
from tests import own_rules
from tests.widgets.driving import click, control, enabled_buttons, live_widgets, parts, words

when = MadeRule.when
REFERENCE = {
    "low_ties_lose": when("you tie", "your total is at most 19", pays=-1),
    "half_ties": when("you tie", pays=Fraction(-1, 2)),
    "ties_win": when("you tie", pays=1),
    "five_cards_win": when("you hold at least 5 cards", "you do not bust", pays=1),
    "dealer_22_pushes": when("you win without a blackjack", "the dealer's total is 22", pays=0),
    "both_bust_pushes": when("you bust", "the dealer busts", pays=0),
    "three_sevens": when("your cards are 7, 7 and 7", pays=3),
    "ace_up_refund": when(
        "you lose without busting", "the dealer shows an ace", pays=Fraction(-1, 2)
    ),
}


def build(maker, rule):
    """Set the menus as a person would."""
    while control(maker, "and").value != "(nothing more)":
        control(maker, "and").value = "(nothing more)"
    for place, condition in enumerate(rule.conditions):
        starts = [p for p in parts(maker) if getattr(p, "description", "") in ("When", "and")]
        starts[place].value = condition.start
        control(maker, f"Condition {place + 1}").value = condition.end
    control(maker, "the hand pays").value = str(rule.pays)
    return maker


def pasted(rule):
    names = {}
    exec(rule.python, names)
    return names["mine"]


def seated_at(widget):
    return next(part for part in parts(widget) if isinstance(part, TableWidget))


def code_in(maker):
    return re.search(r"BJT1[-\w]+", words(maker))[0]


@pytest.mark.parametrize("name", REFERENCE)
def test_the_menus_make_each_reference_rule_and_its_figures_add_up(name):
    maker = build(rule_maker(CASINO), REFERENCE[name])
    written = CASINO.with_rule(getattr(own_rules, name))
    assert maker.rules.own_rules[0].digest == written.own_rules[0].digest
    shown = words(maker).replace("−", "-")
    number = r"([-+]?[\d.]+)"
    sums = f"{number} hands in 100 × {number} bets {number} Adapting your play adds {number}"
    found = re.search(f"{sums} The rule's price {number}", shown)
    often, much, direct, adapting, price = map(float, found.groups())
    assert price == round(100 * (exact(written).ev - exact(CASINO).ev), 2)
    assert round(often * much, 2) == direct
    assert round(direct + adapting, 2) == price
    assert adapting >= 0


def test_the_price_is_the_reference_one_to_nine_places():
    rows = json.loads((Path(__file__).parents[1] / "reference/own_rules.json").read_text())
    rows = [row for row in rows if row["own_rule"] and row["decks"] == 6]
    assert {row["own_rule"] for row in rows} == set(REFERENCE)
    for row in rows:
        base = {"CASINO": CASINO, "HOUSE": HOUSE}[row["base"]]
        base = base.replace(dealer_stands_on=row["dealer_stands_on"])
        rule = replace(REFERENCE[row["own_rule"]], base=base)
        assert price_of(rule).after / 100 == pytest.approx(row["best"], abs=1e-9)


def test_how_often_and_how_much_are_for_the_old_play():
    price = price_of(REFERENCE["ties_win"])
    assert price.how_often == pytest.approx(100 * exact(HOUSE).tie)
    assert price.how_much == pytest.approx(2)


@pytest.mark.parametrize(
    "rule",
    [
        when("your cards are a pair", "the dealer shows a 6", pays=Fraction(1, 3), at=CASINO),
        when("your cards include an ace", "your cards lack a ten", "you tie", pays=Fraction(-7, 8)),
        when("your total is 22", pays=-1000, at=HOUSE.replace(decks=math.inf, dealer_stands_on=16)),
        when(
            "your total is 1 below the dealer's",
            "the dealer's total is at most 21",
            "the dealer shows at least a 7",
            "your cards are all different",
            pays=Fraction(1234, 1000),
        ),
    ],
)
def test_its_python_makes_the_same_table(rule):
    assert pasted(rule) == rule.rules
    assert pasted(rule).replace(dealer_stands_on=18) == rule.rules.replace(dealer_stands_on=18)


@pytest.mark.sweep
@pytest.mark.slow
def test_every_conditions_python_says_the_same():
    for condition in CONDITIONS:
        rule = MadeRule(HOUSE.replace(dealer_stands_on=15), (condition,), 2)
        if not rule.can_happen:  # Only a dealer who draws to 18 can reach 28.
            rule = replace(rule, base=HOUSE.replace(dealer_stands_on=19))
        assert pasted(rule) == rule.rules, condition.words


def test_it_names_the_moves_that_change():
    ties = words(build(rule_maker(CASINO), when("you tie", pays=-1)))
    assert "The best chart changes in 8 cells" in ties
    sevens = words(build(rule_maker(), when("your cards are 7, 7 and 7", pays=20)))
    assert "hit 7-7 against 2 to 6 and 10" in sevens
    assert "A chart sees only your total" in words(build(rule_maker(), REFERENCE["five_cards_win"]))


def test_a_rule_that_cannot_apply_or_changes_nothing_gets_a_sentence():
    maker = build(rule_maker(), when("you bust", "your total is 20", pays=1))
    assert "No hand can end like that" in words(maker)
    assert enabled_buttons(maker) == set()
    with pytest.raises(ValueError, match="no rule yet"):
        _ = maker.rules
    assert "That changes nothing" in words(build(maker, when("you tie", pays=-1)))


@pytest.mark.parametrize("typed", ["3:2", "1,5", " 3 to 2", "1½", "+1.5"])
def test_a_payout_is_read_as_people_type_it(typed):
    maker = rule_maker()
    control(maker, "the hand pays").value = typed
    assert "You win 3:2 if" in words(maker)


@pytest.mark.parametrize(
    ("typed", "why"),
    [("", "empty"), ("<b>lots", "not a number"), ("1001", "at most 1,000"), ("0.1234", "three")],
)
def test_a_bad_payout_stays_in_its_box_and_shows_no_price(typed, why):
    maker = rule_maker(remember="m")
    control(maker, "the hand pays").value = typed
    for shown in (maker, rule_maker(remember="m")):
        assert why in words(shown)
        assert "Its price" not in words(shown)
        assert control(shown, "the hand pays").value == typed


@pytest.mark.parametrize("name", ["ties_win", "five_cards_win", "three_sevens"])
@pytest.mark.parametrize("start", [-1000, 0, 1000])
def test_the_fair_payout_is_fair_from_any_start(name, start):
    rule = replace(REFERENCE[name], pays=start)
    assert abs(exact(replace(rule, pays=fair_payout(rule)).rules).ev) < 0.00005


def test_make_it_fair_can_be_undone_and_says_when_nothing_will_do():
    maker = click(rule_maker(), "Make it fair")
    assert f"It leaves {100 * exact(maker.rules).ev:.4f}" in words(maker).replace("−", "-")
    assert "so it is fair" in words(maker)
    assert control(click(maker, "Undo"), "the hand pays").value == "2"
    build(maker, when("your cards are 7, 7 and 7", "the dealer shows a 7", pays=3))
    assert "Even with that hand winning 1,000:1" in words(click(maker, "Make it fair"))
    assert control(maker, "the hand pays").value == "3"
    generous = when("your total is 22", pays=-1, at=CASINO.replace(blackjack_pays="9:1"))
    assert fair_payout(generous) is None  # The best play just stops risking a 22.


def test_the_seat_follows_the_rule_and_each_rule_keeps_its_game():
    maker = click(rule_maker(seed=1, remember="m"), "Sit down at this table", "Deal")
    first = seated_at(maker)
    assert first.table.rules == maker.rules
    assert seated_at(rule_maker(seed=1, remember="m")).table.rounds_dealt == 1
    control(click(maker, "Back to the rule"), "the hand pays").value = "5"
    assert first.comm is None
    second = seated_at(click(maker, "Sit down at this table"))
    assert (second.table.rules, second.table.rounds_dealt) == (maker.rules, 0)
    assert "You win 5:1" in words(second)
    control(click(maker, "Back to the rule"), "the hand pays").value = "2"
    assert seated_at(click(maker, "Sit down at this table")).table.rounds_dealt == 1


def test_closing_it_closes_its_table():
    before = live_widgets()
    click(rule_maker(), "Sit down at this table", "Deal").close()
    assert live_widgets() == before


def test_the_code_is_for_the_rule_and_claim_on_screen_and_comes_back():
    maker = rule_maker(CASINO.replace(decks=1), remember="m")
    control(maker, "Claimed price").value = "−2,5"
    code = code_in(click(maker, "Get the code"))
    assert (read_table(code).rule.rules, read_table(code).claim) == (maker.rules, -2.5)
    assert code_in(rule_maker(CASINO.replace(decks=1), remember="m")) == code
    control(maker, "Condition 1").value = "20"
    assert "BJT1" not in words(maker)


def test_a_table_that_no_code_can_carry_is_still_priced_and_played():
    base = CASINO.with_rule(own_rules.half_ties)
    maker = build(rule_maker(base), when("you tie", "your total is 20", pays=0))
    price = 100 * (exact(maker.rules).ev - exact(base).ev)
    assert f"Its price is +{price:.2f}" in words(maker)
    assert "× +0.5 bets" in words(maker)
    assert "This table has no code" in words(maker)
    assert "Get the code" not in enabled_buttons(maker)
    assert len(seated_at(click(maker, "Sit down at this table")).table.rules.own_rules) == 2


@pytest.mark.sweep
@pytest.mark.slow
def test_any_rule_from_the_menus_is_shown_and_made_fair():
    dice, maker, fair = Random(16), rule_maker(), 0
    for _ in range(25):
        conditions = tuple(dice.sample(CONDITIONS, dice.randint(1, 3)))
        rule = MadeRule(HOUSE, conditions, dice.choice([-1000, -1, 0, Fraction(1, 3), 5]))
        build(maker, rule)
        if rule.can_happen:
            assert maker.rules == pasted(rule)
            if "No payout" in words(click(maker, "Make it fair")):
                assert exact(replace(rule, pays=1000).rules).ev < 0
            else:
                assert abs(exact(maker.rules).ev) <= 0.0005
                fair += 1
    assert fair > 8
