"""A table that claims casino rules and breaks one, beside an honest one."""

from enum import Enum, auto
from hashlib import sha256

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.rules import CASINO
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


def true_returns() -> dict[str, float]:
    tables = {HONEST: CLAIMED, **SUSPECTS}
    return {name: exact(rules, mimic_dealer).ev for name, rules in tables.items()}


class Finding(Enum):
    """What the evidence makes of an accusation."""

    NOTHING_FITS = auto()
    RULED_OUT = auto()
    NOT_ALONE = auto()  # It fits, and so does something else.
    PROVEN = auto()
    MISLED = auto()  # It alone fits, but the interval has missed the truth.


class Mystery:
    """The same team name always gets the same change, and the same results for the same clicks."""

    def __init__(self, team: str) -> None:
        if not isinstance(team, str):
            raise TypeError(refusal("team", 'a name in quotes, such as "Red"', team))
        self.team = " ".join(team.split())
        digest = sha256(self.team.casefold().encode(errors="replace")).digest()
        self._seed = int.from_bytes(digest[:8])
        self.secret = list(SUSPECTS)[digest[8] % len(SUSPECTS)]
        self.rounds = 0
        self.totals = {"Mystery table": 0.0, "Honest table": 0.0}  # In antes.

    def play(self, rounds: int) -> None:
        tables = zip(self.totals, (SUSPECTS[self.secret], CLAIMED), strict=True)
        for side, (name, rules) in enumerate(tables):
            seed = self._seed + 2 * self.rounds + side
            self.totals[name] += rounds * simulate(rules, mimic_dealer, rounds=rounds, seed=seed).ev
        self.rounds += rounds

    def estimates(self) -> dict[str, Estimate]:
        """The margins use the claimed variance, so that their width gives nothing away."""
        variance = exact(CLAIMED, mimic_dealer).variance
        played = self.totals if self.rounds else {}
        return {name: average(total, self.rounds, variance) for name, total in played.items()}

    def fits(self) -> list[str]:
        """The explanations whose true return lies in the mystery table's interval."""
        found = self.estimates().get("Mystery table")
        return [name for name, ev in true_returns().items() if not found or found.covers(ev)]

    def accuse(self, suspect: str) -> Finding:
        fits = self.fits()
        if not fits:
            return Finding.NOTHING_FITS
        if suspect not in fits:
            return Finding.RULED_OUT
        if len(fits) > 1:
            return Finding.NOT_ALONE
        return Finding.PROVEN if suspect == self.secret else Finding.MISLED
