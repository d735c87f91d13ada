"""`hand_odds` and `review` take the house's rules when they are given none."""

import pytest

from blackjack_kit import CASINO, HOUSE, hand_odds, never_bust, review


def test_hand_odds_with_the_rules_left_out():
    house, casino = (hand_odds(rules, "10 7", 10, seen="5") for rules in (HOUSE, CASINO))
    assert house != casino
    assert hand_odds(hand="10 7", upcard=10, seen="5") == house
    assert hand_odds("10 7", 10, seen="5") == house
    assert hand_odds([10, 7], upcard=10, seen="5") == house
    assert hand_odds("10 7", 10, rules=CASINO, seen="5") == casino
    assert hand_odds(rules=CASINO, hand="10 7", upcard=10, seen="5") == casino


def test_review_with_the_rules_left_out():
    house, casino = review(HOUSE, never_bust), review(CASINO, never_bust)
    assert house != casino
    assert review(never_bust) == review(strategy=never_bust) == house
    assert review(never_bust, rules=CASINO) == review(CASINO, strategy=never_bust) == casino


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: hand_odds(), "Give the hand and the upcard"),
        (lambda: hand_odds(CASINO, upcard=10), "Give the hand and the upcard"),
        (lambda: hand_odds("10 6"), "upcard must be"),
        (lambda: hand_odds(CASINO, "10 6"), "upcard must be"),
        (lambda: hand_odds("casino", "10 6", 10), "rules must be"),
        (lambda: hand_odds("casino", hand="10 6", upcard=10), "rules must be"),
        (lambda: hand_odds("10 6", 10, decks=1), "decks is a rule"),
        (lambda: review(), "A strategy must be"),
        (lambda: review(CASINO), "A strategy must be"),
        (lambda: review("casino", never_bust), "rules must be"),
        (lambda: review(never_bust, ties="push"), "ties is a rule"),
    ],
)
def test_a_wrong_call_names_the_argument_at_fault(call, words):
    with pytest.raises(TypeError, match=words):
        call()
