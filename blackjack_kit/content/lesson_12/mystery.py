"""A table that claims casino rules and breaks one, beside an honest one."""

from enum import Enum, auto
from hashlib import sha256
from typing import NamedTuple

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.rules import CASINO, Rules
from blackjack_kit.odds.estimates import Estimate, average
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simple_play import mimic_dealer
from blackjack_kit.odds.simulate import simulate

CLAIMED = CASINO.replace(shuffle="machine")  # With a machine, the exact odds are the whole truth.
SUSPECTS = {
    "Ties go to the house": CLAIMED.replace(ties="house"),
    "Blackjack pays 1:1": CLAIMED.replace(blackjack_pays="1:1"),
    "Blackjack pays 6:5": CLAIMED.replace(blackjack_pays="6:5"),
    "Dealer hits soft 17": CLAIMED.replace(dealer_hits_soft_17=True),
}
HONEST = "An honest table"
ANTE, MOST_ROUNDS = 10, 5_000_000


def true_returns() -> dict[str, float]:
    """In chips per 100 bet."""
    tables = {HONEST: CLAIMED, **SUSPECTS}
    return {name: 100 * exact(rules, mimic_dealer).ev for name, rules in tables.items()}


def robots_total(rules: Rules, rounds: int, seed: int) -> float:
    """In antes."""
    return rounds * simulate(rules, mimic_dealer, rounds=rounds, seed=seed).ev


class Evidence(NamedTuple):
    """One visit to both tables. The totals are in antes."""

    rounds: int
    mystery: float
    honest: float

    def estimates(self) -> list[Estimate]:
        """The mystery table's, then the honest one's, in chips per 100 bet. The margins use the
        claimed variance, so that their width gives nothing away."""
        variance = exact(CLAIMED, mimic_dealer).variance
        totals = (self.mystery, self.honest)
        return [average(total, self.rounds, variance).times(100) for total in totals]

    def fits(self) -> list[str]:
        """The explanations whose true return lies in the mystery table's interval."""
        found, _ = self.estimates()
        return [name for name, true in true_returns().items() if found.covers(true)]


class Finding(Enum):
    """What the latest visit makes of an accusation."""

    NOTHING_FITS = auto()
    RULED_OUT = auto()
    NOT_ALONE = auto()  # It fits, and so does something else.
    ALONE = auto()  # It alone fits, in one visit.
    CONFIRMED = auto()  # It alone fits, in two visits running.
    MISLED = auto()  # The same, but both intervals have missed the truth.


class Mystery:
    """The same team name always gets the same change, and the same results for the same visits."""

    def __init__(self, team: str) -> None:
        if not isinstance(team, str):
            raise TypeError(refusal("team", 'a name in quotes, such as "Red"', team))
        self.team = " ".join(team.split())
        digest = sha256(self.team.casefold().encode(errors="replace")).digest()
        self.seed = int.from_bytes(digest[:8])
        self.secret = list(SUSPECTS)[digest[8] % len(SUSPECTS)]
        self.visits: list[Evidence] = []

    def visit(self, rounds: int) -> None:
        """Visits are never pooled, or a team could stop at the first total that looked guilty."""
        seed = self.seed + 2 * sum(visit.rounds for visit in self.visits)
        mystery = robots_total(SUSPECTS[self.secret], rounds, seed)
        self.visits.append(Evidence(rounds, mystery, robots_total(CLAIMED, rounds, seed + 1)))

    def accuse(self, suspect: str) -> Finding:
        *before, fits = (visit.fits() for visit in self.visits[-2:])
        if not fits:
            return Finding.NOTHING_FITS
        if suspect not in fits:
            return Finding.RULED_OUT
        if len(fits) > 1:
            return Finding.NOT_ALONE
        if before != [fits]:
            return Finding.ALONE
        return Finding.CONFIRMED if suspect == self.secret else Finding.MISLED
