"""The experiments behind the predictions, where several lessons share them."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import Any

from blackjack_kit.authoring import (
    CASINO,
    DECK,
    HOUSE,
    Card,
    Estimate,
    Experiment,
    Hand,
    Question,
    Rules,
    compare,
    give_or_take,
    how_often,
    share,
    simulate,
)

COST = "Chips lost per 100 chips bet"
ROUNDS = 200_000
_PLAYERS = 2000
_ENOUGH_FOR_THE_DEALER = 12


@cache
def unseen(seen: str) -> list[Card]:
    """The house's shoe, less these cards."""
    cards = list(DECK * int(HOUSE.decks))
    for gone in Hand(seen):
        cards.remove(next(card for card in cards if card.rank == gone.rank))
    return cards


def top_cards(seen: str, random: Random) -> list[Card]:
    return random.sample(unseen(seen), _ENOUGH_FOR_THE_DEALER)


def dealer_plays(upcard: Card | str, cards: Iterable[Card]) -> Hand:
    hand, draws = Hand(upcard), iter(cards)
    while HOUSE.dealer_hits(hand.total, hand.is_soft):
        hand = hand.plus(next(draws))
    return hand


def next_card(topic: str, text: str, event: Callable[[Card], bool], seen: str) -> Question:
    """How many times in 100 something is true of the next card."""
    return Question(
        topic,
        text,
        lambda: 100 * sum(map(event, unseen(seen))) / len(unseen(seen)),
        experiment=how_often(lambda random: event(random.choice(unseen(seen))), of="shuffles"),
    )


def played_rounds(rules: Rules, players: int, rounds: int, seed: int | None) -> Any:
    """[player, round]: nets in antes, for players at separate tables on the best chart."""
    fresh = rules.replace(shuffle="machine")  # So that the rounds are independent.
    nets = simulate(fresh, rounds=players * rounds, seed=seed, keep_rounds=True).nets
    assert nets is not None
    return nets.reshape(players, rounds)


def crowd(rules: Rules, rounds: int, which: Callable[[Any], Any]) -> Experiment:
    """How many players in 100 are picked by `which`, given everybody's nets."""

    def run(seed: int | None) -> Estimate:
        picked = which(played_rounds(rules, _PLAYERS, rounds, seed))
        return share(int(picked.sum()), _PLAYERS).times(100)

    return Experiment(f"{_PLAYERS:,} players", run)


def rule_cost(topic: str, text: str, rule: str) -> Question:
    """What one of the house's rules adds to a perfect player's loss at a casino."""
    tables = {"casino": CASINO, "changed": CASINO.replace(**{rule: getattr(HOUSE, rule)})}

    def cost(seed: int | None, rounds: int | None = ROUNDS) -> Estimate:
        gap = compare(tables, rounds=rounds, seed=seed).by_rule[rule]
        return give_or_take(-gap.change, gap.margin).times(100)

    return Question(
        topic,
        text,
        lambda: cost(None, rounds=None).value,
        experiment=Experiment(f"{ROUNDS:,} rounds", cost),
        unit=COST,
    )
