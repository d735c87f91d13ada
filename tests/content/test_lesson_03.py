import re
from fractions import Fraction

import numpy as np
from pytest import approx

from blackjack_kit import HOUSE, Hand, Table, dealer_odds, explore
from blackjack_kit.content.lesson_03 import figures
from tests.content.pages import projector_deal
from tests.widgets.charts import charts, line, lit_cells, whisker_ends, wilson
from tests.widgets.driving import click, control, words


def dealer(stands_on):
    return lambda cards: next(t for n in range(2, 16) if (t := Hand(cards[:n]).total) >= stands_on)


def without_court_cards(cards):
    return dealer(17)(["A" if card == "A" else int(card) for card in cards])


def court_cards_count(value):
    return lambda cards: dealer(17)([value if card in "JQK" else card for card in cards])


ANSWERS = {
    "03.1": (
        lambda t: np.int64(t) <= 16,
        (lambda t: t < 18, "stands on 17"),
        (lambda t: t > 16, "mean hit"),
    ),
    "03.2": (
        1 - 5 / 13,
        (5 / 13, "does not happen"),
        (0.5, "not equally likely"),
        (61.5, "percentage"),
    ),
    "03.3": (
        dealer(17),
        (dealer(16), "standing on 16"),
        (lambda c: Hand(c).total, "every card"),
        (without_court_cards, "ValueError"),
        (court_cards_count("A"), "by hand"),
    ),
    "03.4": ("(b)", ("a", "commonest"), ("c", "does matter")),
    "03.5": (Fraction(99, 169), (7 / 13, "only the first card"), (8 / 13, "need not")),
}

WRONG_TURNS = {
    "03.a": {
        "tens = holes.count(10)": "Divide by",
        'tens = holes.count("10") / 1000': "no quotes",
        "tens = holes.count(11) / 1000": "the aces",
    },
    "03.b": {
        "counts = [finals.count(final) for final in finals]": "1,000 items",
        "counts = [holes.count(ending) for ending in endings]": "Nothing was found",
        "counts = [finals.count(ending) / 1000 for ending in endings]": "shares",
        "counts = [finals.count(ending) for ending in endings[::-1]]": "in the order",
        'counts = finals.count("bust")': "list of seven",
    },
    "03.c": {
        "chart = plt.bar(endings, [finals.count(e) / 1000 for e in endings])": "shares",
        "chart = plt.bar(values, hole_counts)": "other numbers",
    },
    "03.d": {
        "ten_given_bust = len(both) / len(with_ten)": "again",
        "ten_given_bust = len(both) / len(hands)": "out of all the hands",
        'ten_given_bust = len(with_ten) / finals.count("bust")': "every ten on top",
    },
}


def dealt_at_a_table(_, prompt):
    totals = []
    for cards in re.findall(r"cards come (.*?)\.", prompt):
        up, *rest = cards.split(", ")
        game = Table(stack=["10", up, "9", *rest]).deal()
        game.stand()
        totals.append(game.dealer.total)
    return sum(totals)


GIVEN = {
    "bust": "ended in a bust",
    "upcard 6": "began with a 6",
    "late": "arrived late",
    "abroad": "went abroad",
    "choir": "sang in the choir",
    "piano": "played the piano",
    "junk": "were junk",
    "prize": "mentioned a prize",
}


def after_the_bar(numbers, prompt):
    event, known = re.search(r"P\((.*) \| (.*)\)", prompt).groups()
    return f"that {GIVEN[known]}, {100 * numbers[-1]}% {GIVEN[event]}"


def given(numbers, _):
    tally = [numbers[:3], numbers[3:6]]
    hands = [(up, n < bust) for up, count, bust in tally for n in range(int(count))]
    return np.mean([bust for up, bust in hands if up == numbers[6]])


SHARES = ["03.given"]
SECOND_METHODS = {
    "03.dealer": dealt_at_a_table,
    "03.given": given,
    "03.survive": lambda numbers, _: numbers[2] - numbers[2] * numbers[1] / 100,
    "03.meaning": after_the_bar,
}


def test_the_claims_in_words():
    ten, bust = figures.ten_in_the_hole, [figures.busts(up) for up in figures.UPCARDS]
    assert ten == approx(figures.unseen_tens / figures.unseen_cards)
    assert 1 - ten > 2 * ten
    assert max(bust) == figures.busts("6") == max(figures.from_a_six.values()) < 1 / 2
    assert figures.UPCARDS[np.argmin(np.diff(bust))] == "6"
    assert max(bust[5:]) == approx(1 / 4, abs=0.02)
    *others, blackjacks, busts = figures.ending_counts(1000)
    assert blackjacks == 0 < min(others)
    assert 2 * max(others) < busts < 500
    assert figures.tens(1000) / 2 < figures.tens_that_bust() < busts / 2


def test_the_dealer_lab_counts_a_hand_when_it_ends():
    widget = click(explore.dealer_lab(seed=1), "100 for every upcard")
    while "must hit" in words(click(widget, "Next card")):
        assert widget.finals["6"].total() == 100
    assert (widget.finals["6"].total(), widget.finals["A"].total()) == (101, 100)
    assert widget.finals["6"]["bust"] > widget.finals["A"]["bust"]


def test_the_guides_deals():
    deal = projector_deal("03")
    for step, dealt, ending in [
        (
            "You have 15. The dealer's 16 is already higher, but must draw, and makes 20.",
            [10, 6],
            (15, 20, -10),
        ),
        (
            "13 against a 6. The hole card is a ten, the dealer busts with 25, and you win.",
            [6, 10],
            (13, 25, 10),
        ),
        ("13 against a 6. The hole card is a 5, and the dealer makes 20.", [6, 5], (13, 20, -10)),
    ]:
        assert deal.follow(step, ["Deal", "Stand"]) == ending
        assert [card.value for card in deal.games[0].dealer][:2] == dealt


def test_the_dealer_lab_shows_its_counts_as_shares_with_intervals():
    with charts() as drawn:
        widget = click(explore.dealer_lab(seed=1), "100 more hands", "100 more hands")
        control(widget, "Exact").value = True
    truth = {end: chance for end, chance in dealer_odds(HOUSE, 6).items() if end != "blackjack"}
    axes = drawn[-1]
    assert [(text.get_text(), text.get_position()[0]) for text in axes.texts] == [("impossible", 5)]
    counts = [widget.finals["6"][end] for end in truth]
    assert [bar.get_height() for bar in axes.patches] == approx([count / 2 for count in counts])
    assert whisker_ends(axes, "y") == approx(np.array([wilson(n, 200) for n in counts]), abs=1e-4)
    assert line(axes, "Exact")[1] == approx([100 * chance for chance in truth.values()])
    assert f"200 hands, {counts[-1]} busts" in words(widget)
    assert lit_cells(widget) == [f"{max(counts) / 200:.0%}"]


def test_the_dealer_lab_shows_a_handful_of_hands_as_counts():
    with charts() as drawn:
        widget = explore.dealer_lab(seed=1)
        while widget.finals["6"].total() < 3:
            click(widget, "Next card")
    axes = drawn[-1]
    assert sum(bar.get_height() for bar in axes.patches) == approx(3)
    assert (axes.get_ylabel(), list(axes.collections)) == ("Number of hands", [])
    assert "%" not in words(widget)
