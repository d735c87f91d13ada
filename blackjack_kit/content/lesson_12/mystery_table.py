"""Gather evidence about a table that breaks one rule."""

from functools import partial
from typing import Any

from blackjack_kit.content.lesson_12.mystery import HONEST, SUSPECTS, Finding, Mystery, true_returns
from blackjack_kit.content.lesson_12.plot import evidence_plot
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import table
from blackjack_kit.views.numbers import signed_percent
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Kept
from blackjack_kit.widgets.panel import Panel, row


def mystery_table(team: str = "", *, remember: str | None = None) -> Panel:
    """A table with one undisclosed change, chosen by the team's name.

    remember: a name to keep each team's evidence under, for when the cell runs again.
    """
    return MysteryTable(Mystery(team), Memory(remember, "mystery"))


class MysteryTable(Explorer):
    def __init__(self, mystery: Mystery, memory: Memory) -> None:
        super().__init__(memory)
        self._mystery, self._verdict, self._accused = mystery, "", ""
        self._suspect = self.menu("Suspect", {name: name for name in SUSPECTS})
        self._kept = Kept(memory, mystery.team.casefold())
        self._kept.note = ""  # Another team's evidence is no news.
        self._kept.restore("evidence", self._restore)
        sizes = (100, 1000, 10_000, 100_000, 1_000_000)
        more = [self.button(f"{n:,} more", partial(self._play, n), main=True) for n in sizes]
        self.show(row(*more), row(self._suspect, self.button("Accuse", self._accuse)))
        self.tell(self._kept.note)

    def _restore(self, entry: Any) -> None:
        rounds = whole_number("rounds", entry["rounds"], 1, 10**15)
        totals = dict(zip(self._mystery.totals, map(float, entry["totals"]), strict=True))
        if not all(abs(total) <= 2 * rounds for total in totals.values()):
            raise ValueError("No table pays that much.")
        self._mystery.rounds, self._mystery.totals = rounds, totals
        if entry["accused"]:
            self._suspect.index = list(SUSPECTS).index(entry["accused"])
            self._accuse()

    def keep(self) -> None:
        if self._mystery.rounds:
            evidence = {"rounds": self._mystery.rounds, "totals": [*self._mystery.totals.values()]}
            self._kept.keep("evidence", evidence | {"accused": self._verdict and self._accused})

    def _play(self, rounds: int) -> None:
        self._mystery.play(rounds)
        self._verdict = ""

    def _accuse(self) -> None:
        """The secret is told only once the evidence could have told it."""
        suspect, secret = self._suspect.value, self._mystery.secret.lower()
        self._accused = suspect
        others = "; ".join(name for name in self._mystery.fits() if name != suspect).lower()
        self._verdict = {
            Finding.NOTHING_FITS: (
                "Not proven. No suspect fits your interval, as happens 1 time in 20. Play more."
            ),
            Finding.RULED_OUT: f"Your data do not fit that rule. They do fit: {others}.",
            Finding.NOT_ALONE: f"Not proven. Your data also fit: {others}.",
            Finding.PROVEN: f"Proven, and true: {secret}.",
            Finding.MISLED: (
                "Your reasoning was sound, but this interval was one of the 1 in 20 that miss. "
                f"The change was: {secret}."
            ),
        }[self._mystery.accuse(suspect)]

    def say(self) -> str:
        team = f"“{self._mystery.team}”: " if self._mystery.team else ""
        return self._verdict or f"{team}{self._mystery.rounds:,} rounds played at each table."

    def picture(self) -> str:
        returns = true_returns()
        rows = [[name, signed_percent(returns[name])] for name in SUSPECTS]
        return evidence_plot(self._mystery.estimates(), returns[HONEST]) + table(
            ["If the change is", "the true return is"], rows, "lr"
        )
