"""The judge for a rule of one's own."""

import random

import pytest

from blackjack_kit import CASINO, HOUSE
from blackjack_kit.authoring import rule
from tests.own_rules import five_cards_win, half_ties, three_sevens

BUSTS = "Busts are paid."
FIVE = rule("", five_cards_win, {BUSTS: lambda hand: 1 if hand.card_count >= 5 else None})


def only_the_losers(hand):
    return 1 if len(hand.values) > 4 and hand.outcome in ("loss", "tie") else None


def test_what_counts_is_what_a_hand_is_paid_at_that_table():
    def all_but_ties(hand):
        return five_cards_win(hand) or (-1 if hand.outcome == "tie" else None)

    assert FIVE.judge(only_the_losers).state == FIVE.judge(all_but_ties).state == "right"
    verdict = rule("", five_cards_win, rules=CASINO).judge(all_but_ties)
    assert '"tie". With your rule, a bet of 1 nets −1. It should net 0.' in verdict.message


def test_one_hand_in_a_million_is_enough_and_is_shown():
    def nearly(hand):
        is_odd = hand.values == (2, 2, 3, 4, 9) and (hand.upcard, hand.dealer_total) == (8, 21)
        return 1 if hand.card_count >= 5 and hand.total <= 21 and not is_odd else None

    verdict = FIVE.judge(nearly)
    assert (verdict.state, verdict.diagnosis) == ("not yet", "")
    assert "You have 20 with 5 cards. The dealer shows an 8 and ends on 21" in verdict.message
    assert [card.value for card in verdict.hands[0][1]] == [2, 2, 3, 4, 9]


def test_a_mistake_is_named_only_if_it_explains_every_hand():
    assert FIVE.judge(lambda hand: 1 if hand.card_count >= 4 else None).diagnosis == ""
    verdict = FIVE.judge(lambda hand: 1 if hand.card_count > 4 else None)
    assert verdict.diagnosis == BUSTS
    assert verdict.hands[0][1].is_bust
    assert FIVE.mistakes_that_pass() == []


def test_the_tables_own_rules_still_pay():
    def both(hand):
        return three_sevens(hand) or half_ties(hand)

    assert rule("", three_sevens, rules=HOUSE.with_rule(half_ties)).judge(both).state == "right"
    assert rule("", three_sevens).judge(both).state == "not yet"


def test_a_hand_that_a_peek_rules_out_does_not_count():
    def unless_beaten_on_21(hand):
        return None if (hand.total, hand.outcome) == (21, "loss") else five_cards_win(hand)

    peek = rule("", five_cards_win, rules=HOUSE.replace(hole_card="peek"))
    assert peek.judge(unless_beaten_on_21).state == "right"
    assert FIVE.judge(unless_beaten_on_21).state == "not yet"


def half_done(hand):
    if hand.card_count >= 5 and ...:
        return 1


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (HOUSE, "is not a function"),
        (lambda: 1, "cannot be given a hand"),
        (lambda hand: hand.card_count >= 5, "does not say how much"),
        (lambda hand: print(1), "use return"),
        (lambda hand: random.choice([0, 1]), "cannot be random"),
        (lambda hand: 1 if hand.outcome == tie else None, 'in quotes: "tie"'),  # noqa: F821
        (lambda hand: 1 if total > 20 else None, "Write hand.total."),  # noqa: F821
        (lambda hand: None, "never applies"),
        (half_done, "still has a ..."),
    ],
)
def test_a_function_that_is_no_rule_gets_feedback(answer, words):
    verdict = FIVE.judge(answer)
    assert verdict.state == "not yet"
    assert words in verdict.message


def test_an_untouched_outline_is_not_attempted():
    def outline(hand):
        if ... and ...:
            return ...

    def stub(hand):
        raise NotImplementedError

    assert {FIVE.judge(blank).state for blank in (outline, stub)} == {"not attempted"}
