"""A robot's rounds at one of the suspects, and the likelihoods for three ways of watching them."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from blackjack_kit.content.lesson_13.suspects import SUSPECTS, Chances, chance_lost, update
from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.engine.settlement import payout
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.simple_play import mimic_dealer

ANTE = 10
MOST_ROUNDS = 30_000  # Much later, a tiny likelihood would round to 0, which means impossible.
# An exact total would give the game away: one that ends in 5 holds a blackjack paid at 3:2.
NEAREST = 100


class Seen(NamedTuple):
    """One round, for somebody who can see the table."""

    outcome: str
    net: int
    ace_up: bool
    insurance_offered: bool

    def fits(self, suspect: str) -> bool:
        rules = SUSPECTS[suspect]
        is_paid_so = self.net == ANTE * payout(rules, self.outcome)
        return is_paid_so and self.insurance_offered == (self.ace_up and rules.insurance)


class _Table(Table):
    def pass_over(self, rounds: int) -> None:
        """A machine shuffles for every round, so those to come depend on nothing else."""
        if rounds and not self.round:
            self._shoe.draw()  # A shoe is not shuffled again until it has been used.
            swaps = len(DECK) * int(self.rules.decks) - 1
            for _ in range(rounds - 1):
                self._random.getrandbits(64 * swaps)  # Each swap of a shuffle takes 64 bits.


class Visit:
    """The robot copies the dealer, and never insures."""

    def __init__(self, secret: str, seed: int) -> None:
        self.secret, self._seed = secret, seed
        self._table = _Table(SUSPECTS[secret], ante=ANTE, seed=seed)
        self.seen = Counter[Seen]()
        self.latest: Seen | None = None
        self.first_blackjack: int | None = None

    def written(self) -> list[Any]:
        """What was seen is kept, since playing thousands of rounds again would take seconds."""
        seen = [[*kind, times] for kind, times in self.seen.items()]
        latest = list(self.seen).index(self.latest) if self.latest else None
        return [self.secret, self._seed, seen, latest, self.first_blackjack]

    @staticmethod
    def read(written: Any) -> "Visit":
        secret, seed, seen, latest, first_blackjack = written
        visit = Visit(secret, seed)
        for *kind, times in seen:
            visit.seen[Seen(*kind)] = whole_number("times", times, 1, MOST_ROUNDS - visit.rounds)
        if not all(kind.fits(secret) for kind in visit.seen):
            raise ValueError("This table has no such round.")
        visit.latest = list(visit.seen)[latest] if seen else None
        visit.first_blackjack = int(first_blackjack) if first_blackjack else None
        return visit

    def play(self, rounds: int) -> None:
        self._table.pass_over(self.rounds)
        for number in range(self.rounds + 1, min(self.rounds + rounds, MOST_ROUNDS) + 1):
            game = self._table.deal()
            if offered := "insure" in game.moves:
                game.insure(0)
            while not game.is_over:
                game.hit() if game.hands[0].total < 17 else game.stand()
            result = game.results[0]
            self.latest = Seen(result.outcome, int(result.net), game.dealer[0].value == 11, offered)
            self.seen[self.latest] += 1
            if result.outcome == "blackjack":
                self.first_blackjack = self.first_blackjack or number

    @property
    def rounds(self) -> int:
        return self.seen.total()

    @property
    def lost(self) -> int:
        return sum(times for seen, times in self.seen.items() if seen.net < 0)

    @property
    def rough_total(self) -> int:
        return round(sum(seen.net * times for seen, times in self.seen.items()) / NEAREST) * NEAREST


def from_losses(visit: Visit) -> Chances:
    """Only the likelihoods' ratios matter, so logarithms keep a long visit from rounding to 0."""
    safe = visit.rounds - visit.lost
    logs = {
        name: visit.lost * math.log(chance_lost(name)) + safe * math.log(1 - chance_lost(name))
        for name in SUSPECTS
    }
    return {name: math.exp(log - max(logs.values())) for name, log in logs.items()}


@cache
def _odds(suspect: str) -> Odds:
    return exact(SUSPECTS[suspect], mimic_dealer)


def chance_of_total(suspect: str, rounds: int, rough_total: float) -> float:
    """By the bell curve with that table's exact mean and variance."""
    odds = _odds(suspect)
    miss = abs(rough_total - ANTE * rounds * odds.ev)
    scale = ANTE * math.sqrt(2 * rounds * odds.variance)
    return (math.erfc((miss - NEAREST / 2) / scale) - math.erfc((miss + NEAREST / 2) / scale)) / 2


def from_total(visit: Visit) -> Chances:
    return {name: chance_of_total(name, visit.rounds, visit.rough_total) for name in SUSPECTS}


def from_cards(visit: Visit) -> Chances:
    """The cards themselves are equally likely at every table, so only what was paid counts."""
    return {name: all(seen.fits(name) for seen in visit.seen) for name in SUSPECTS}


class Inspector(NamedTuple):
    name: str
    prior: Chances
    likelihood: Callable[[Visit], Chances] = from_losses

    def belief(self, visit: Visit) -> Chances:
        return update(self.prior, self.likelihood(visit)) if visit.rounds else self.prior
