"""How each kind of object draws itself in a notebook."""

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

_RULE_TITLES = {
    "ties": "Ties",
    "blackjack_pays": "Blackjack",
    "insurance": "Insurance",
    "dealer_stands_on": "Dealer",
    "decks": "Cards",
    "hole_card": "Hole card",
    "shuffle": "Shuffle",
}


def picture(thing: object) -> str:
    match thing:
        case Card():
            return cards_image([thing])
        case Hand(cards=()):
            return paragraph("No cards")
        case Hand():
            return cards_image(thing.cards) + heading(hand_text(thing).capitalize())
        case Rules():
            rows = [(title, rules_text(thing)[rule]) for rule, title in _RULE_TITLES.items()]
            rows += [(rule.name, rule.words) for rule in thing.own_rules]
            return table(["Rule", "At this table"], [*rows, ("Moves", "Hit and stand only")])
        case Round():
            return felt_image(scene_at(thing, len(thing.events)))
        case History():
            return history_picture(thing)
        case Table():
            return picture(thing.round) if thing.round else felt_image(empty_scene(thing))
    # Anything else is a result, whose pictures need NumPy and matplotlib.
    from blackjack_kit.views.results import result_picture

    return result_picture(thing)
