from fractions import Fraction
from statistics import mean

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, dealer_odds, explore
from blackjack_kit.content.lesson_07 import figures
from blackjack_kit.odds.coach import insurance_value
from tests.content.figures import answer, decimal
from tests.content.pages import lesson, prepared_deals, projector_deal
from tests.widgets.charts import charts, line
from tests.widgets.driving import click, words

ANSWERS = {
    "07.1": (0.0, (5, "counted as winnings"), (-10, "hand alone")),
    "07.2": (
        lambda tens, unseen: Fraction(3 * tens, unseen) - 1,
        (lambda t, n: 3 * t / n - (n - t) / n, "counted as winnings"),
        (lambda t, n: t / n * 2, "is missing"),
        (lambda t, n: 100 * (3 * t / n - 1), "a figure per 100"),
    ),
    "07.3": (
        lambda pays: 1 - pays / (pays + 1),
        (lambda pays: pays / (1 + pays), "afford to lose"),
        (lambda pays: 100 / (1 + pays), "a figure per 100"),
        (lambda pays: 1 / (pays + 2), "counted as winnings"),
    ),
    "07.4": (0.08 * 510 - 0.92 * 90, (48, "Take off"), (-34.8, "when it breaks"), (42, "sign")),
    "07.5": (Fraction(10), (15, "win alone"), (10.39, "without insurance")),
}


WRONG_TURNS = {
    "07.a": {
        "chance = 96 / 312": "ace is showing",
        "chance = 96 / 309": "your own two cards",
        "chance = 95 / 311": "ace is not worth 10",
        "chance = 24 / 311": "Jacks, queens and kings",
        "chance = 16 / 51": "one deck",
        "chance = 215 / 311": "does not happen",
    },
    "07.b": {
        "value = 100 * 2 * 96 / 311": "Take off",
        "value = 100 * (3 * 96 - 215) / 311": "counted as winnings",
        "value = 100 * (96 - 215) / 311": "Each win brings 2",
        "value = 100 * (96 / 311 * 2 - 1)": "only when the bet loses",
        "value = 100 * 96 / 311 * 2 + 215 / 311 * -1": "brackets",
        "value = 300 * 96 / 311": "come back",
        "value = (2 * 96 - 215) / 311": "out of 100",
    },
    "07.c": {
        "break_even = 1 / 2": "how many bets",
        "break_even = 2 / 3": "afford to lose",
        "break_even = 96 / 311": "really has",
        "break_even = 33 / 100": "still lose a chip",
        "break_even = 34 / 100": "2 chips ahead",
    },
}


def average_net(pays, wins, losses):
    return 100 * mean([pays] * int(wins) + [-1] * int(losses))


def value_by_listing(numbers, _):
    pays, _, wins, tickets, _ = numbers
    return average_net(pays, wins, tickets - wins)


def even_by_interpolating(numbers, _):
    win, stake, _ = numbers
    return np.interp(0, [-float(stake), float(win)], [0, 100])


def unseen_by_the_engine(numbers, _):
    tens, _, others, *_ = numbers
    seen = ["K", "Q", "J", "10"] * 4, ["2", "3", "4", "5", "6", "7", "8", "9"] * 4
    cards = seen[0][: int(tens)] + seen[1][: int(others)]
    blackjack = dealer_odds(CASINO.replace(decks=1), "A", seen=cards)["blackjack"]
    return 100 * insurance_value(blackjack)


def policy_by_listing(numbers, _):
    worth, stolen, owners, price = numbers
    return mean([worth - price] * int(stolen) + [-price] * int(owners - stolen))


SECOND_METHODS = {
    "07.meaning": lambda n, _: "would gain" if n[1] > n[0] else "would lose",
    "07.value": value_by_listing,
    "07.even": even_by_interpolating,
    "07.unseen": unseen_by_the_engine,
    "07.policy": policy_by_listing,
}


def test_the_claims_in_words():
    assert figures.ten == approx(96 / 311)
    assert figures.value == approx(100 * insurance_value(figures.ten))
    assert 100 + figures.value == approx(100 * answer("insurance"))
    assert figures.ben_loses == figures.loss_without  # "Nothing at all".
    assert 0.25 < figures.ana_gains < 0.3  # "A little under".
    assert figures.ana_gains == approx(figures.ana_stakes * -figures.value / 100)
    assert figures.ben_loses + sum(figures.costs.values()) == approx(figures.house_edge)
    at_first, _, _, after_three, holding_tens = figures.unseen_values
    assert holding_tens < at_first < after_three == approx(0)
    assert 15 * figures.blackjacks_unmatched / 100 > 10


def test_insurance_breaks_even_at_one_ten_in_three():
    widget = click(explore.unseen_tens(), *["See a non-ten"] * 3)
    assert "16 of the 48 unseen cards are tens: 33.3%. On average, insurance nets 0.0 " in words(
        widget
    )


INSURING = ["Deal", "Insure 5", "Stand"]


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("07"))
    assert deal.follow("Press **Deal**, **Insure 5**, then **Stand**.") == (20, 21, 0, -10)
    step = "In the next two it quietly took 5 each time, and the tables ended level."
    assert [deal.follow(step, INSURING) for _ in range(2)] == [(20, 18, 5, 10), (20, 19, 5, 10)]
    assert deal.widget.twins.nets[-1] == (10, 10)


def test_the_guides_deals():
    deal = projector_deal("07")
    for step, ending in {
        "The dealer has blackjack. The insured table nets 0, and the other loses 10.": (21, 0, -10),
        "The dealer has 19. The insured table loses 15, and the other 10.": (19, -15, -10),
        "The dealer has 20, with the same result. Both tables are 30 down.": (20, -15, -10),
    }.items():
        assert deal.follow(step, INSURING) == (16, *ending)
    assert deal.widget.twins.nets[-1] == (-30, -30)


def test_seeing_two_tens_makes_insurance_worse():
    with charts() as drawn:
        widget = click(explore.unseen_tens(), "See a ten", "See a ten")
    returns = 100 * (2 * 14 - 35) / 49
    assert f"14 of the 49 unseen cards are tens: {14 / 49:.1%}." in words(widget)
    assert f"insurance nets {decimal(returns, 1)} chips per 100 staked" in words(widget)
    assert line(drawn[-1], "Now") == [approx([100 * 14 / 49]), approx([returns])]
    assert line(drawn[-1], "Exact") == [[0, 50], [-100, 50]]
