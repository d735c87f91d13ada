from fractions import Fraction

from pytest import approx

from blackjack_kit import CASINO, dealer_odds, exact, explore
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, casino, change, decimal, house, points
from tests.content.pages import guide, lesson, prepared_deals
from tests.widgets.charts import charts, line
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


def guide_figures():
    ten = dealer_odds(CASINO, "A")["blackjack"]
    insuring = exact(CASINO, always_insure=True).ev - casino().ev
    return [
        f"{points(casino().ev)} for the casino, {points(change('ties'))} for ties",
        f"{points(change('blackjack_pays'))} for the payout",
        f"{points(change('insurance'), 0)} for insurance make {points(house().ev)}",
        f"come back?** {points(answer('insurance'))}",
        f"needs a ten {percent(1 / 3)} of the time, and gets one {percent(ten)}",
        f"gains {points(insuring, 2)} chips per 100",
        f"would gain {percent(3 * ten - (1 - ten), 0)} of its stake",
        f"which leaves {decimal(0.08 * 600 - 90, 0)}",
    ]


def solution_figures():
    no_ten = 1 - dealer_odds(CASINO, "A", seen="A K")["blackjack"]
    return [
        f"you get back {0.08 * 600:.0f} of your 90",
        f"wins 15 about {points(no_ten, 0)} times in 100",
    ]


def test_insurance_breaks_even_at_one_ten_in_three():
    widget = click(explore.unseen_tens(), *["See a non-ten"] * 3)
    assert "16 of the 48 unseen cards are tens: 33.3%. Insurance returns 0.0%" in words(widget)


INSURING = ["Deal", "Insure 5", "Stand"]


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("07"))
    assert deal.follow("Press **Deal**, **Insure 5**, then **Stand**.") == (20, 21, 0, -10)
    step = "In the next two it quietly took 5 each time, and the tables ended level."
    assert [deal.follow(step, INSURING) for _ in range(2)] == [(20, 18, 5, 10), (20, 19, 5, 10)]
    assert deal.widget.twins.nets[-1] == (10, 10)


def test_the_guides_deals():
    [deal] = prepared_deals(guide("07"))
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
    assert f"Insurance returns {decimal(returns, 1)}%" in words(widget)
    assert line(drawn[-1], "Now") == [approx([100 * 14 / 49]), approx([returns])]
    assert line(drawn[-1], "Exact") == [[0, 50], [-100, 50]]
