import math
from dataclasses import FrozenInstanceError
from fractions import Fraction

import pytest

import blackjack_kit
from blackjack_kit import CASINO, HOUSE, Rules
from blackjack_kit.engine.chips import chips_text


def test_rules_are_frozen_values():
    assert Rules() == HOUSE
    assert HOUSE.replace(ties=" Push", blackjack_pays="6 : 4", insurance=True) == CASINO
    with pytest.raises(FrozenInstanceError):
        HOUSE.ties = "push"


@pytest.mark.parametrize("rules", [HOUSE, CASINO, Rules(decks=math.inf, hole_card="peek")])
def test_a_repr_rebuilds_the_rules(rules):
    assert eval(repr(rules)) == rules


@pytest.mark.parametrize("ratio", ["6:5", "6/5", "6 TO 5", "1.2:1", 1.2, Fraction(6, 5)])
def test_payout_spellings(ratio):
    assert Rules(blackjack_pays=ratio).blackjack_pays == "6:5"


@pytest.mark.parametrize(
    ("change", "error", "allowed"),
    [
        ({"decks": 9}, ValueError, "1 to 8, or math.inf, not 9"),
        ({"decks": 0}, ValueError, "1 to 8"),
        ({"decks": 1.5}, ValueError, "1 to 8"),
        ({"decks": math.nan}, ValueError, "1 to 8"),
        ({"decks": 10**5000}, ValueError, "1 to 8"),
        ({"decks": True}, TypeError, "1 to 8"),
        ({"ties": "dealer"}, ValueError, '"house" or "push", not \'dealer\''),
        ({"insurance": "no"}, TypeError, "True or False, not 'no'"),
        ({"dealer_hits_soft_17": 1}, TypeError, "True or False"),
        ({"blackjack_pays": "0:1"}, ValueError, "positive ratio"),
        ({"blackjack_pays": "3:0"}, ValueError, "positive ratio"),
        ({"blackjack_pays": "-3:2"}, ValueError, "positive ratio"),
        ({"blackjack_pays": "1e99999999:1"}, ValueError, "positive ratio"),
        ({"blackjack_pays": None}, TypeError, "positive ratio"),
        ({"hole_card": "open"}, ValueError, '"hidden", "peek" or "european"'),
        ({"shuffle": "never"}, ValueError, '"cut" or "machine"'),
        ({"tie": "push"}, TypeError, "no rule called 'tie'. Choose from ties"),
        ({"double_down": True}, TypeError, "only hit and stand"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_rule_says_what_is_allowed(change, error, allowed):
    with pytest.raises(error, match=allowed):
        HOUSE.replace(**change)


@pytest.mark.parametrize(
    ("amount", "words"),
    [
        (1000, "+1,000"),
        (0, "0"),
        ("15/2", "+7½"),
        ("-1/2", "−½"),
        ("6/5", "+1.2"),
        ("10/3", "+3 1/3"),
    ],
)
def test_chips_are_written_exactly(amount, words):
    assert chips_text(Fraction(amount), signed=True) == words


def test_a_float_payout_is_read_as_the_ratio_it_came_from():
    pays = [Rules(blackjack_pays=ratio).blackjack_pays for ratio in (4 / 3, 1.333, 1.00001)]
    assert pays == ["4:3", "1333:1000", "100001:100000"]


@pytest.mark.parametrize("name", ["Table", "play", "exact", "simulate", "compare"])
def test_a_rule_given_as_an_option_is_pointed_to_replace(name):
    with pytest.raises(TypeError, match=r"HOUSE\.replace\(decks=1\)"):
        getattr(blackjack_kit, name)(decks=1)


def test_assigning_to_a_rule_is_pointed_to_replace():
    with pytest.raises(AttributeError, match=r"\.replace\(ties='push'\)"):
        HOUSE.ties = "push"
