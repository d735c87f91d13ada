from fractions import Fraction
from itertools import permutations
from statistics import fmean

import pytest
from pytest import approx

from blackjack_kit import CASINO, Hand, exact, explore
from blackjack_kit.content.common import net_of
from blackjack_kit.content.lesson_06 import figures
from blackjack_kit.engine.cards import DECK
from tests.content.figures import casino, change, decimal, house
from tests.content.pages import lesson, prepared_deals, projector_deal
from tests.widgets.charts import charts, line, lit_cells
from tests.widgets.driving import click, control, words

ANSWERS = {
    "06.1": (30, (55, "counted as winnings"), (20.83, "upside down")),
    "06.2": (
        0.048,
        (4.8, "percentage"),
        (2 * 4 / 52 * 16 / 52, "with replacement"),
        (64 / 2652, "one order"),
    ),
    "06.3": (
        lambda decks: 32 * decks / (13 * (52 * decks - 1)),
        (lambda d: 16 * d / (13 * (52 * d - 1)), "one order"),
        (lambda d: 2 * (16 * d - 1) / (13 * (52 * d - 1)), "does not use up a ten"),
        (lambda d: 2 * Fraction(4, 52) * Fraction(16 * d, 51 * d), "not one from each deck"),
    ),
    "06.4": (
        2.02,
        (0.517, "the increase"),
        (1.993, "leave those out"),
        (1.5 + 2.344 / 0.04532, "The loss is per 100"),
        (1.5 + 0.02344 / 4.532, "The chance is out of 100"),
    ),
    "06.5": (564, (429, "with replacement"), (400, "the claim"), (0.00177, "That is the chance")),
}


def blackjacks_in_a_pile(n, _):
    cards, aces, tens = map(int, n)
    pile = ["A"] * aces + ["10"] * tens + ["5"] * (cards - aces - tens)
    return fmean(Hand(pair).is_blackjack for pair in permutations(pile, 2))


def cut_at_the_table(n, _):
    old, new = (
        net_of(CASINO.replace(blackjack_pays=f"{won}:{bet}"), "A 9 K 9", ante=1)
        for won, bet in (n[1:3], n[3:5])
    )
    return n[0] * old - n[0] * new


def fair_by_search(n, _):
    loss, _, often, pays = n
    the_other_rounds = -loss - often * pays
    return next(q / 4 for q in range(100) if the_other_rounds + often * q / 4 == 0)


def swap_by_listing(n, _):
    small, often, big, rare = [number for number in n if number != 1]
    tries = range(int(often * rare))
    old = sum(small for one in tries if one % int(often) == 0)
    new = sum(big for one in tries if one % int(rare) == 0)
    return "the same" if old == new else "new offer is better" if new > old else "old offer is"


SHARES = ["06.orders"]
SECOND_METHODS = {
    "06.meaning": swap_by_listing,
    "06.orders": blackjacks_in_a_pile,
    "06.cut": cut_at_the_table,
    "06.fair": fair_by_search,
}


WRONG_TURNS = {
    "06.b": {
        "ace_then_ten = Fraction(24, 312) * Fraction(96, 312)": "with replacement",
        "ace_then_ten = Fraction(24, 312) * Fraction(95, 311)": "does not use up a ten",
        "ace_then_ten = 0.0237": "rounded",
    },
    "06.c": {
        "blackjack = ten_then_ace": "one order",
        "blackjack = ace_then_ten * ten_then_ace": "add.",
    },
    "06.d": {"cost = 4.53 * 1.5": "You still win 1", "cost = 4.75 / 2": "blackjacks that tie"},
    "06.e": {"fair = lost / blackjacks": "the increase", "fair = 1.5 + 12.89 / 4.53": "not 1.5"},
    "06.a": {"once_in = len(paid) / 1000": "other way round", "once_in = len(paid)": "how many"},
}


def play_along(names):
    tables = explore.two_tables(names["casino"], names["stingy"], seed=1)
    names["tables"] = click(tables, "Play 1,000 more")


def test_the_claims_in_words():
    assert figures.one_deck == approx(
        fmean(Hand(two).is_blackjack for two in permutations(DECK, 2))
    )
    assert figures.one_deck > 2 * figures.one_order == approx(figures.dealt / 100)
    assert figures.cost == approx(-100 * change("blackjack_pays"))
    assert figures.cost == approx(figures.paid * figures.bonus)
    assert 1.9 < figures.stingy_edge / figures.casino_edge < 2  # "Almost doubled".
    assert 2 < figures.three_to_two + figures.casino_extra < 2.1  # "Just past 2 to 1".
    assert -0.001 < exact(CASINO.replace(blackjack_pays="2:1")).ev < 0  # "Falls just short".
    assert 3.5 < 1 + figures.house_extra < 4
    assert house().outcomes["blackjack"] == approx(figures.paid / 100)
    assert 100 / figures.paid == approx(20, abs=2.5)  # "About 20 rounds".
    assert min(figures.waits()) < 3
    assert max(figures.waits()) > 60


def test_the_deal_grid_and_the_slider():
    deals, slider = explore.deal_grid(), explore.payout_slider()
    control(deals, "Light the blackjacks").value = True
    assert "2,652 ways to deal two cards. The dark cells" in words(deals)
    assert "house has the edge" in words(click(slider, *["More"] * 10))
    assert "player has the edge" in words(click(slider, "More"))


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("06"))
    assert deal.follow("The first deal is prepared. Press **Deal**.") == (21, 19, 15, 10)


def test_the_guides_deals():
    deal = projector_deal("06")
    step = "**Deal**. Blackjack wins 15 on the left, and 10 on the right."
    assert deal.follow(step) == (21, 18, 15, 10)
    step = "**Deal**, **Hit**. Three cards make 21 and win 10 at both tables."
    assert deal.follow(step) == (21, 18, 10, 10)
    step = "**Deal**. You and the dealer both have blackjack, and both tables push."
    assert deal.follow(step) == (21, 21, 0, 0)
    assert "Blackjack pays 1:1 1 −5" in words(deal.widget)


def test_the_deal_grid_counts_six_decks():
    widget = explore.deal_grid()
    control(widget, "Decks").value = 6
    control(widget, "Light the blackjacks").value = True
    assert f"{312 * 311:,} ways to deal two cards" in words(widget)
    assert lit_cells(widget) == [str(24 * 24)] * 8
    assert words(widget).split().count(str(24 * 23)) == 13


@pytest.mark.parametrize("ties_lose", [False, True])
def test_the_slider_moves_along_a_line_as_steep_as_blackjacks_are_common(ties_lose):
    paid = casino().outcomes["blackjack"]
    at_evens = house().ev if ties_lose else casino().ev - paid / 2
    at = {pays: 100 * (at_evens + (pays - 1) * paid) for pays in (1, 1.2, 5)}
    with charts() as drawn:
        widget = click(explore.payout_slider(), "More", "More")
        control(widget, "Ties go to the house").value = ties_lose
    assert (
        f"wins 12 chips on an ante of 10. Perfect play returns {decimal(at[1.2])} chips"
        in words(widget)
    )
    assert line(drawn[-1], "Exact") == [[1, 5], approx([at[1], at[5]])]
    assert line(drawn[-1], "Now") == [[1.2], approx([at[1.2]])]
