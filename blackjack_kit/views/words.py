"""Cards, hands and rules in words."""

import math
from collections.abc import Sequence

from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.hands import Hand, total_text
from blackjack_kit.engine.inputs import either
from blackjack_kit.engine.rules import Rules
from blackjack_kit.views.markup import counted

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"♠": " of spades", "♥": " of hearts", "♦": " of diamonds", "♣": " of clubs", "": ""}
_HOLE_CARDS = {
    "hidden": "Hidden until the players finish",
    "peek": "Dealer peeks for blackjack",
    "european": "None: second card drawn last",
}


def card_text(card: Card | None) -> str:
    if card is None:
        return "a face-down card"
    return f"the {_RANKS.get(card.rank, card.rank)}{_SUITS[card.suit]}"


def cards_text(cards: Sequence[Card | None]) -> str:
    return either([card_text(card) for card in cards], "and") or "no cards"


def hand_text(hand: Hand) -> str:
    if hand.is_blackjack:
        return "blackjack"
    return f"bust {hand.total}" if hand.is_bust else total_text(hand.total, hand.is_soft)


def decks_text(decks: float) -> str:
    return "endless decks" if decks == math.inf else counted(int(decks), "deck")


def rules_text(rules: Rules) -> dict[str, str]:
    """Each rule as it would be printed on the felt. Those of one's own go by their names."""
    stands = f"Dealer stands on all {rules.dealer_stands_on}s"
    dealer = "Dealer hits soft 17" if rules.dealer_hits_soft_17 else stands
    return {
        "ties": "Ties go to the house" if rules.ties == "house" else "Ties push",
        "blackjack_pays": f"Blackjack pays {rules.blackjack_pays}",
        "insurance": "Insurance pays 2:1" if rules.insurance else "No insurance",
        "dealer_hits_soft_17": dealer,
        "dealer_stands_on": dealer,
        "decks": decks_text(rules.decks).capitalize(),
        "hole_card": _HOLE_CARDS[rules.hole_card],
        "shuffle": "At the cut card" if rules.shuffle == "cut" else "Every round, by machine",
    } | {rule.name: rule.words for rule in rules.own_rules}


def change_text(rule: str, before: Rules, after: Rules) -> str:
    """A short label for one change."""
    labels = {"hole_card": f"Hole card: {after.hole_card}", "shuffle": f"Shuffle: {after.shuffle}"}
    gone = {own.name: f"No longer: {own.words}" for own in before.own_rules}
    return (gone | rules_text(after) | labels).get(rule, "Own rules in another order")


# Headings for the five outcomes, so that nobody takes a plain "win" for all wins.
OUTCOME_HEADINGS = ("Blackjack win", "Other win", "Tie", "Beaten", "Bust")
