"""Bets that are either won or lost, and the exact chances of their totals."""

from dataclasses import dataclass
from functools import cache
from math import exp, lgamma, log, sqrt
from statistics import NormalDist

from blackjack_kit.authoring import HOUSE, exact

BET = 10
# One round at the table, rounded as the lesson has it, so that a calculator gets the same answers.
MU, SIGMA = -1.29, 9.92
STANDARD = NormalDist()


@dataclass(frozen=True)
class Game:
    chance: float  # Of winning a round.
    pays: int  # To 1.

    @property
    def step(self) -> int:
        """How far apart the possible totals are: what turning a loss into a win adds."""
        return BET * (self.pays + 1)

    def bell(self, rounds: int) -> NormalDist:
        mean = self.step * self.chance - BET
        deviation = self.step * sqrt(self.chance * (1 - self.chance))
        return bell_of(rounds, mean, deviation)

    def totals(self, rounds: int) -> dict[int, float]:
        """{total in chips: chance}, lowest first."""
        return {
            wins * self.step - rounds * BET: self._chance_of(wins, rounds)
            for wins in range(rounds + 1)
        }

    def below_the_mean(self, rounds: int) -> float:
        mean = self.bell(rounds).mean
        return sum(chance for total, chance in self.totals(rounds).items() if total < mean)

    def _chance_of(self, wins: int, rounds: int) -> float:
        """The binomial formula in logarithms, since its parts are too big for a float."""
        losses = rounds - wins
        ways = lgamma(rounds + 1) - lgamma(wins + 1) - lgamma(losses + 1)
        return exp(ways + wins * log(self.chance) + losses * log(1 - self.chance))


LONG_SHOT = Game(1 / 52, 44)  # That the first card from the shoe is the ace of spades.
INSURANCE = Game(96 / 311, 2)  # That a ten lies under the dealer's ace, in six decks.


@cache
def blackjack() -> Game:
    """At the house's table a tie loses and a blackjack pays 1:1, so there are only two nets."""
    return Game(exact(HOUSE).win, 1)


def bell_of(rounds: int, mu: float = MU, sigma: float = SIGMA) -> NormalDist:
    """The normal model of a total."""
    return NormalDist(rounds * mu, sigma * sqrt(rounds))


def above(bell: NormalDist, cut: float) -> float:
    return 1 - bell.cdf(cut)
