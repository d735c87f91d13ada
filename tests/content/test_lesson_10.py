from fractions import Fraction
from math import comb

from pytest import approx

from blackjack_kit import CASINO, HOUSE, exact, explore
from blackjack_kit.engine.cards import DECK
from blackjack_kit.views.numbers import percent, signed_percent
from tests.content.figures import answer, house, points
from tests.content.pages import guide, prepared_deals
from tests.widgets.charts import charts, line
from tests.widgets.driving import click, control, words

ANSWERS = {
    "10.1": (
        0.306,
        (Fraction(4, 13), "with replacement"),
        (15 / 52, "off the total"),
        (16 / 49, "top of"),
    ),
    "10.2": (
        lambda decks, gone: Fraction(
            4 * decks - sum(c == "A" for c in gone), 52 * decks - len(gone)
        ),
        (lambda decks, gone: 4 * decks / (52 * decks - len(gone)), "top of the fraction"),
        (lambda decks, gone: (4 - gone.count("A")) / (52 - len(gone)), "decks is being ignored"),
    ),
    "10.3": ("c ", ("a", "gambler's fallacy"), ("b", "no memory")),
    "10.4": (0.14, (0.192, "only breaks even"), (0.22, "with replacement")),
}


def figures():
    tens = sum(card.value == 10 for card in DECK)
    low_cards = "2 3 4 5 6 " * 12
    return [
        f"The chance has crept from {percent(tens / 52)} to {percent(answer('due'))}",
        f"the player has an edge of {percent(exact(CASINO, seen=low_cards).ev)}",
        f"loses {percent(-exact(HOUSE, seen=low_cards).ev)}",
        f"which lifts the chance of a tie from {percent(house().tie)} to "
        f"{percent(exact(HOUSE, seen=low_cards).tie)}",
    ]


def rich_halves():
    """The share of half shoes in which more than a third of the cards are tens."""
    return sum(comb(96, tens) * comb(216, 156 - tens) for tens in range(53, 97)) / comb(312, 156)


def solution_figures():
    assert round(1 / rich_halves()) == 7
    return ["about one shoe in seven"]


def guide_figures():
    rich = [exact(rules, seen="2 3 4 5 6 " * 12).ev for rules in (CASINO, HOUSE)]
    return [
        f"answer is about {rich_halves():.3f}",
        f"16/{52 - 9}, or {percent(16 / 43)}",
        f"96/{312 - 9}, or {percent(96 / 303)}",
        f"starts again at {percent(16 / 52)}",
        f"{points(answer('due'))}, up from {points(16 / 52)}",
        f"becomes +{percent(rich[0])}. The house's is still {percent(rich[1])}",
    ]


def test_only_the_machine_forgets():
    said = words(click(explore.shoe_memory(), *["Deal a ten"] * 4))
    for row in ("One deck 25.0%", "Six-deck shoe 29.9%", "Shuffling machine 30.8%"):
        assert row in said


def test_the_guides_deals():
    [deal] = prepared_deals(guide("10"))
    assert deal.follow("**Deal**, **Hit** twice, **Stand**. Your 19 beats 17") == (19, 17, 10)
    showing = [card.value for card in (*deal.hands[-1], *deal.games[0].dealer)]
    assert (len(showing), showing.count(10), deal.games[0].rules.decks) == (9, 0, 1)


def test_low_cards_leave_the_deck_and_the_shoe_but_not_the_machine():
    with charts() as drawn:
        widget = click(explore.shoe_memory(seed=1), *["Deal a low card"] * 3)
    assert line(drawn[-1], "One deck")[1] == approx([1600 / left for left in (52, 51, 50, 49)])
    for name, decks, seen in [
        ("One deck", 1, widget.dealt),
        ("Six-deck shoe", 6, widget.dealt),
        ("Shuffling machine", 6, []),
    ]:
        ten = 16 * decks / (52 * decks - len(seen))
        returns = [exact(rules.replace(decks=decks), seen=seen).ev for rules in (CASINO, HOUSE)]
        assert f"{name} {ten:.1%} {' '.join(map(signed_percent, returns))}" in words(widget)


def test_a_deck_has_twenty_low_cards_to_deal(monkeypatch):
    widget = explore.shoe_memory(seed=1)
    monkeypatch.setattr(widget, "picture", str)  # Six exact returns a card would be slow.
    click(widget, *["Deal a low card"] * 20)
    assert set(widget.dealt) == {card for card in DECK if card.value <= 6}
    assert control(widget, "Deal a low card").disabled
