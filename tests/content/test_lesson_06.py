from fractions import Fraction

from blackjack_kit import (
    explore,
)
from blackjack_kit.views.numbers import percent
from tests.content.figures import casino, change, points
from tests.widgets.driving import click, control, words

ANSWERS = {
    "06.1": (30, (55, "stake is being counted"), (20.83, "upside down")),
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
    "06.4": (2.02, (0.517, "the increase"), (1.993, "leave those out")),
    "06.5": (564, (429, "with replacement"), (400, "the claim"), (0.00177, "That is the chance")),
}


def figures():
    paid, payout = casino().outcomes["blackjack"], change("blackjack_pays")
    dealt = paid + casino().finals["blackjack", "blackjack"]
    return [
        f"about once in {1 / dealt:.0f} rounds",
        f"takes {percent(dealt, 2)} down to {percent(paid, 2)}",
        f"So the rule costs {points(payout)} chips per 100",
        f"was {percent(-casino().ev)}",
        f"Now it is {percent(-casino().ev - payout)}",
        f"you lose {percent(casino().loss)} of rounds and win {percent(casino().win)}",
        f"which is {6 / 5:g} to 1",
        f"which is {3 / 2:g} to 1",
        f"adds the same {points(paid)} chips per 100",
    ]


def test_the_deal_grid_and_the_slider():
    deals, slider = explore.deal_grid(), explore.payout_slider()
    control(deals, "Light the blackjacks").value = True
    assert "2,652 ways to deal two cards. 128 are blackjacks" in words(deals)
    assert "house has the edge" in words(click(slider, *["More"] * 10))
    assert "player has the edge" in words(click(slider, "More"))
