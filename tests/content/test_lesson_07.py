from fractions import Fraction

from blackjack_kit import (
    CASINO,
    dealer_odds,
    exact,
    explore,
)
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, casino, points
from tests.widgets.driving import click, words

ANSWERS = {
    "07.1": (0.0, (5, "stake is being counted"), (-10, "hand alone")),
    "07.2": (
        lambda tens, unseen: Fraction(3 * tens, unseen) - 1,
        (lambda t, n: 3 * t / n - (n - t) / n, "stake is being counted"),
        (lambda t, n: t / n * 2, "is missing"),
    ),
    "07.3": (
        lambda pays: 1 - pays / (pays + 1),
        (lambda pays: pays / (1 + pays), "afford to lose"),
        (lambda pays: 1 / (pays + 2), "stake is being counted"),
    ),
    "07.4": (0.08 * 510 - 0.92 * 90, (48, "Take off"), (-34.8, "when it breaks"), (42, "sign")),
    "07.5": (Fraction(10), (15, "win alone"), (10.39, "without insurance")),
}


def figures():
    insuring = exact(CASINO, always_insure=True).ev - casino().ev
    return [
        f"or {percent(1 / 3)}",
        f"It gets {percent(dealer_odds(CASINO, 'A')['blackjack'])}",
        f"of 100 chips staked, {points(answer('insurance'))} come back",
        f"insurance loses {percent(-insurance_value(96 / 311))} of every chip",
        f"the {percent(-casino().ev)} you lose on your main bet",
        f"by {points(insuring, 2)} chips per 100",
    ]


def test_insurance_breaks_even_at_one_ten_in_three():
    widget = click(explore.unseen_tens(), *["See a non-ten"] * 3)
    assert "16 of the 48 unseen cards are tens: 33.3%. Insurance returns 0.0%" in words(widget)
