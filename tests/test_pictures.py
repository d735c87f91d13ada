import math
import re
import sys
from base64 import b64decode
from xml.etree import ElementTree

import pytest

from blackjack_kit import (
    CASINO,
    HOUSE,
    Card,
    Hand,
    Table,
    best_strategy,
    compare,
    exact,
    hand_odds,
    mimic_dealer,
    review,
    simulate,
)
from blackjack_kit.engine.cards import DECK
from blackjack_kit.views.narration import narrate
from blackjack_kit.views.scene import scene_at
from tests.helpers import finish


def drawing(thing):
    encoded = re.search('base64,([^"]+)', thing._repr_html_())[1]
    return ElementTree.fromstring(b64decode(encoded))


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (Card("QD"), "the queen of diamonds"),
        (Hand("A 6"), "the ace and the 6"),
        (Hand(DECK), "the king of clubs"),
        (Table(players=["<&>"]), "waiting for the deal"),
        (Table(stack="5♠ 9♠ 4♠").deal(), "Dealer has the 9 of spades and a face-down card."),
    ],
    ids=lambda value: type(value).__name__,
)
def test_things_draw_themselves_as_valid_svg_with_words(thing, words):
    assert words in drawing(thing).get("aria-label")


@pytest.mark.parametrize("number", range(2, 11))
def test_a_number_card_has_that_many_pips(number):
    corners = 2
    assert len(drawing(Card(f"{number}H")).findall(".//{*}path")) == number + corners


def test_rules_draw_themselves():
    assert "Ties go to the house" in HOUSE._repr_html_()
    assert "Endless decks" in CASINO.replace(decks=math.inf)._repr_html_()


@pytest.mark.parametrize("hole_card", ["hidden", "peek", "european"])
@pytest.mark.parametrize("decks", [1, 6])
def test_the_events_retell_the_whole_round(decks, hole_card):
    table = Table(CASINO.replace(decks=decks, hole_card=hole_card), players=7, chips=30, seed=4)
    while not table.is_over and table.rounds_dealt < 40:
        game = table.deal()
        if "hit" in game.moves:
            game.hit()
        end = len(finish(game).events)
        scene = scene_at(game, end)
        assert [(seat.hand, seat.chips) for seat in scene.seats] == list(
            zip(game.hands, table.chips, strict=True)
        )
        assert scene.dealer.hand == game.dealer
        assert all(sentence.endswith(".") for sentence in narrate(game, end))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (exact, "−12.89%"),
        (lambda: exact().finals, "16 or less"),
        (lambda: exact().bankroll(20), "20.9% of players are ahead"),
        (lambda: exact().bankroll(5, chips=3), "100.0%"),
        (best_strategy, "H is hit"),
        (lambda: hand_odds(HOUSE, "10 6", 10), "Hard 16 against the 10: stand"),
        (lambda: review(HOUSE, mimic_dealer), "loses 4.83 chips per 100 bet"),
        (lambda: simulate(rounds=1000), "95% interval"),
        (compare, "Ties go to the house: costs 8.28"),
        (lambda: compare(rounds=1), "95% interval"),
        (lambda: compare({"<b>$^$": HOUSE, "same": HOUSE}), "&lt;b&gt;$^$"),
    ],
)
def test_results_draw_themselves(make, words):
    assert words in make()._repr_html_()
    assert "0x" not in repr(make())


def test_without_matplotlib_a_chart_is_given_in_words(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    shown = compare()._repr_html_()
    assert "<img" not in shown
    assert "In words: Chips per 100 bet, rule by rule" in shown
