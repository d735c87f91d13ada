"""Lesson 12: gather evidence about a table that breaks one rule."""

from functools import partial

from blackjack_kit.odds.exact import exact
from blackjack_kit.odds.mystery import CLAIMED, SUSPECTS, Mystery
from blackjack_kit.odds.strategies import mimic_dealer
from blackjack_kit.views.interval_plots import evidence_plot
from blackjack_kit.views.markup import table
from blackjack_kit.views.numbers import signed_percent
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import Panel, row


def mystery_table(team: str = "") -> Panel:
    """A table with one undisclosed change, chosen by the team's name."""
    return MysteryTable(Mystery(team))


class MysteryTable(Explorer):
    def __init__(self, mystery: Mystery) -> None:
        super().__init__()
        self._mystery, self._verdict = mystery, ""
        self._returns = {name: exact(rules, mimic_dealer).ev for name, rules in SUSPECTS.items()}
        self._suspect = self.menu("Suspect", {name: name for name in SUSPECTS})
        sizes = (100, 1000, 10_000, 100_000, 1_000_000)
        more = [self.button(f"{n:,} more", partial(self._play, n), main=True) for n in sizes]
        self.show(row(*more), row(self._suspect, self.button("Accuse", self._accuse)))

    def _play(self, rounds: int) -> None:
        self._mystery.play(rounds)
        self._verdict = ""

    def _accuse(self) -> None:
        """The secret is told only once the evidence could have told it."""
        found = self._mystery.estimates().get("Mystery table")
        returns = {"An honest table": exact(CLAIMED, mimic_dealer).ev, **self._returns}
        fits = [name for name, ev in returns.items() if not found or found.low <= ev <= found.high]
        if fits and self._suspect.value not in fits:
            self._verdict = (
                f"Your data do not fit that rule. They do fit: {'; '.join(fits).lower()}."
            )
        elif others := [name for name in fits if name != self._suspect.value]:
            self._verdict = f"Not proven. Your data also fit: {'; '.join(others).lower()}."
        elif not fits:
            self._verdict = (
                "Not proven. No suspect fits your interval, as happens 1 time in 20. Play more."
            )
        elif self._suspect.value == self._mystery.secret:
            self._verdict = f"Proven, and true: {self._mystery.secret.lower()}."
        else:
            self._verdict = (
                "Your reasoning was sound, but this interval was one of the 1 in 20 that miss. "
                f"The change was: {self._mystery.secret.lower()}."
            )

    def say(self) -> str:
        team = f"“{self._mystery.team}”: " if self._mystery.team else ""
        return self._verdict or f"{team}{self._mystery.rounds:,} rounds played at each table."

    def picture(self) -> str:
        rows = [[name, signed_percent(ev)] for name, ev in self._returns.items()]
        return evidence_plot(self._mystery.estimates(), exact(CLAIMED, mimic_dealer).ev) + table(
            ["If the change is", "the true return is"], rows, "lr"
        )
