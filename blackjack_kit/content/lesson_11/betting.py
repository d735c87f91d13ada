"""Betting systems, as a what-if on recorded results. The table itself keeps its fixed ante."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from blackjack_kit.odds.estimates import Estimate, Z, give_or_take
from blackjack_kit.odds.grid import Floats
from blackjack_kit.odds.results import Odds

ANTE, CHIPS = 10, 200


def _one_round(chips: Floats, wanted: Floats, net: Floats, doubling: bool) -> tuple[Floats, ...]:
    """(the bet, chips afterwards, the next bet wanted). A player short of the wanted bet puts in
    all that is left, and one short of the ante is out. A push leaves the bet as it was."""
    bet = np.where(chips >= ANTE, np.minimum(wanted, chips), 0)
    doubled = np.select([net < 0, net > 0], [2 * bet, ANTE], bet)
    return bet, chips + bet * net, doubled if doubling else wanted


@dataclass(frozen=True)
class Paths:
    chips: Floats  # [player, round], from round 0.
    wagered: Floats  # [player]

    def return_per_chip(self) -> Estimate:
        nets = self.chips[:, -1] - self.chips[:, 0]
        ratio = float(nets.sum() / self.wagered.sum())
        spread = float(np.linalg.norm(nets - ratio * self.wagered) / self.wagered.sum())
        return give_or_take(ratio, Z * spread)


def follow(nets: Floats, doubling: bool) -> Paths:
    chips, wanted = [np.full(len(nets), float(CHIPS))], np.full(len(nets), float(ANTE))
    wagered = np.zeros(len(nets))
    for net in nets.T:
        bet, after, wanted = _one_round(chips[-1], wanted, net, doubling)
        chips.append(after)
        wagered += bet
    return Paths(np.array(chips).T, wagered)


def exact_ending(odds: Odds, rounds: int, doubling: bool) -> dict[float, float]:
    """{chips at the end: chance}"""
    states = {(float(CHIPS), float(ANTE)): 1.0}
    for _ in range(rounds):
        chips, wanted = np.array(list(states)).T
        following: dict[tuple[float, float], float] = defaultdict(float)
        for net, chance in odds.payouts.items():
            _, *after = _one_round(chips, wanted, np.full(len(chips), float(net)), doubling)
            for state, before in zip(zip(*after, strict=True), states.values(), strict=True):
                following[state] += before * chance
        states = following
    ending: dict[float, float] = defaultdict(float)
    for (amount, _), chance in states.items():
        ending[float(amount)] += chance
    return ending
