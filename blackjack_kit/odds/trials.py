"""Small experiments with the top few cards of the house's shoe."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from random import Random

from blackjack_kit.engine.cards import DECK, Card, read_cards
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.odds.estimates import Estimate, share

TRIALS = 10_000
_ENOUGH_FOR_THE_DEALER = 12


@cache
def unseen(seen: str) -> list[Card]:
    cards = list(DECK * int(HOUSE.decks))
    for gone in read_cards(seen):
        cards.remove(next(card for card in cards if card.rank == gone.rank))
    return cards


def top_cards(seen: str, random: Random) -> list[Card]:
    return random.sample(unseen(seen), _ENOUGH_FOR_THE_DEALER)


def dealer_plays(upcard: Card | str, cards: Iterable[Card]) -> Hand:
    hand, draws = Hand(upcard), iter(cards)
    while HOUSE.dealer_hits(hand.total, hand.is_soft):
        hand = hand.plus(next(draws))
    return hand


def how_often(event: Callable[[Sequence[Card]], bool], seen: str, seed: int | None) -> Estimate:
    random = Random(seed)
    return share(sum(event(top_cards(seen, random)) for _ in range(TRIALS)), TRIALS)
