import re
from fractions import Fraction

import numpy as np
from pytest import approx

from blackjack_kit import HOUSE, Hand, Table, dealer_odds, explore
from blackjack_kit.engine.cards import RANKS
from blackjack_kit.views.numbers import percent
from tests.content.figures import answer, points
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
}


def dealt_at_a_table(_, prompt):
    up, *rest = re.search(r"says to: (.*?)\.", prompt)[1].split(", ")
    game = Table(stack=["10", up, "9", *rest]).deal()
    game.stand()
    return game.dealer.total


def given(numbers, _):
    tally = [numbers[:3], numbers[3:6]]
    hands = [(up, n < bust) for up, count, bust in tally for n in range(int(count))]
    return np.mean([bust for up, bust in hands if up == numbers[6]])


SECOND_METHODS = {
    "03.dealer": dealt_at_a_table,
    "03.given": given,
    "03.survive": lambda numbers, _: numbers[2] - numbers[2] * numbers[1] / 100,
}


def busts(upcard):
    return dealer_odds(HOUSE, upcard)["bust"]


def figures():
    return [
        f"only {percent(answer('hole card'), 0)} of the time",
        f"the dealer busts {percent(busts(None), 0)} of the time",
        f"is {percent(busts(6), 0)}",
        f"it is {percent(busts('A'), 0)}",
        f"survives 100 − {points(busts(6), 0)} = {points(1 - busts(6), 0)} times in 100",
    ]


def guide_figures():
    six, seven, ace = (percent(busts(upcard), 0) for upcard in (6, 7, "A"))
    games = [Table(stack="10 6 9", seed=seed).deal() for seed in range(1000)]
    for game in games:
        game.stand()
    tally = [sum(game.dealer.final == end for game in games) for end in dealer_odds()]
    one_deck = [percent(dealer_odds(HOUSE.replace(decks=1), up)["bust"], 0) for up in (6, 10)]
    return [
        f"`{sum(game.dealer[1].value == 10 for game in games) / 1000}`",
        f"`{tally}`",
        f"About {points(answer('hole card'), 0)}: there are {311 * answer('hole card'):.0f} among",
        f"{percent(busts(None), 0)} overall; {six} from a 6",
        f"{seven} from a 7 and {ace} from an ace",
        f"The dealer busts {six} of the time",
        f"Together they make {percent(1 - busts(6), 0)}",
        f"The answer is {sum(Hand(f'10 6 {rank}').is_bust for rank in RANKS)}/13",
        f"busts {one_deck[0]} of the time from a 6, and {one_deck[1]} from a 10",
    ]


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
