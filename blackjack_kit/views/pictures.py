"""How each kind of object draws itself in a notebook."""

from functools import singledispatch

from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.history import History
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.table import Table
from blackjack_kit.views.cards import cards_image
from blackjack_kit.views.felt import felt_image
from blackjack_kit.views.history import history_picture
from blackjack_kit.views.markup import heading, paragraph, table
from blackjack_kit.views.scene import empty_scene, scene_at
from blackjack_kit.views.words import hand_text, rules_text

_RULE_TITLES = ("Ties", "Blackjack", "Insurance", "Dealer", "Cards", "Hole card", "Shuffle")


@singledispatch
def picture(thing: object) -> str:
    """Anything not registered here is a result, whose pictures need NumPy and matplotlib."""
    from blackjack_kit.views.results import result_picture

    return result_picture(thing)


@picture.register
def _card(card: Card) -> str:
    return cards_image([card])


@picture.register
def _hand(hand: Hand) -> str:
    if not hand.cards:
        return paragraph("No cards")
    return cards_image(hand.cards) + heading(hand_text(hand).capitalize())


@picture.register
def _rules(rules: Rules) -> str:
    rows = zip(_RULE_TITLES, rules_text(rules).values(), strict=True)
    return table(["Rule", "At this table"], [*rows, ("Moves", "Hit and stand only")])


@picture.register
def _round(game: Round) -> str:
    return felt_image(scene_at(game, len(game.events)))


@picture.register
def _history(history: History) -> str:
    return history_picture(history)


@picture.register
def _table(table: Table) -> str:
    return picture(table.round) if table.round else felt_image(empty_scene(table))
