"""A table that claims casino rules and breaks one, beside an honest one."""

from hashlib import sha256

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.rules import CASINO
from blackjack_kit.odds.estimates import Estimate, average
from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.simulate import simulate
from blackjack_kit.odds.strategies import mimic_dealer

CLAIMED = CASINO.replace(shuffle="machine")  # With a machine, the exact odds are the whole truth.
SUSPECTS = {
    "Ties go to the house": CLAIMED.replace(ties="house"),
    "Blackjack pays 1:1": CLAIMED.replace(blackjack_pays="1:1"),
    "Blackjack pays 6:5": CLAIMED.replace(blackjack_pays="6:5"),
    "Dealer hits soft 17": CLAIMED.replace(dealer_hits_soft_17=True),
}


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
