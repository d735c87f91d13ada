"""Every way to count a hand's aces."""

from blackjack_kit.engine.cards import ACE
from blackjack_kit.engine.hands import Hand


def countings(hand: Hand) -> list[list[int]]:
    """The cards' values with no ace counting 11, then with the first, the first two, and so on."""
    ways = [[1 if card.value == ACE else card.value for card in hand]]
    for place, card in enumerate(hand):
        if card.value == ACE:
            ways.append([*ways[-1][:place], ACE, *ways[-1][place + 1 :]])
    return ways
