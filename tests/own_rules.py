"""The rules of tests/reference/own_rules.json, and some that are harder to price."""

from fractions import Fraction


def low_ties_lose(hand):
    if hand.outcome == "tie" and hand.total <= 19:
        return -1


def half_ties(hand):
    if hand.outcome == "tie":
        return -0.5


def ties_win(hand):
    if hand.outcome == "tie":
        return 1


def five_cards_win(hand):
    """Five cards without busting win."""
    if hand.card_count >= 5 and hand.outcome != "bust":
        return 1


def dealer_22_pushes(hand):
    if hand.outcome == "win" and hand.dealer_total == 22:
        return 0


def both_bust_pushes(hand):
    if hand.total > 21 and hand.dealer_total > 21:
        return 0


def three_sevens(hand):
    if hand.values == (7, 7, 7):
        return 3


def ace_up_refund(hand):
    if hand.outcome == "loss" and hand.upcard == 11:
        return -0.5


def smaller_bust_wins(hand):
    if 21 < hand.total < hand.dealer_total:
        return Fraction(4, 3)


def match_the_upcard(hand):
    """It reads the cards of a bust hand, and can beat a dealer's blackjack."""
    if hand.values.count(hand.upcard) == 2 and hand.outcome in ("bust", "loss"):
        return len(hand.values) / 4
