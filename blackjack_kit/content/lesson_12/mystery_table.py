"""Gather evidence about a table that breaks one rule."""

from typing import Any

from blackjack_kit.content.lesson_12.mystery import SUSPECTS, Evidence, Finding, Mystery
from blackjack_kit.content.lesson_12.plot import evidence_plot, visits_table
from blackjack_kit.content.lesson_12.team_verdicts import verdict_of
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.store import Memory
from blackjack_kit.views.result_codes import code_to_send
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel, row

_ROUNDS = (100, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000)
# No verdict names a rule, so a wrong accusation gives nothing away.
_VERDICTS = {
    Finding.NOTHING_FITS: "Not proven. No suspect fits, as happens up to 1 time in 20. Try again.",
    Finding.RULED_OUT: "That rule does not fit: its return is outside your interval.",
    Finding.NOT_ALONE: "Not proven. That rule fits, but it is not alone. Choose more rounds.",
    Finding.ALONE: "Only that rule fits. Now confirm it with fresh rounds.",
    Finding.CONFIRMED: "Confirmed, and true. Only that rule fits, in two visits running.",
    Finding.MISLED: (
        "Your reasoning was sound, but that is not the change. By rare bad luck, two intervals "
        "running have missed the truth. Try again."
    ),
}


def mystery_table(team: str = "", *, remember: str | None = None) -> Panel:
    """A table with one undisclosed change, chosen by the team's name.

    remember: a name to keep each team's evidence under, for when the cell runs again.
    """
    return MysteryTable(Mystery(team), Memory(remember, "mystery"))


class MysteryTable(Explorer):
    def __init__(self, mystery: Mystery, memory: Memory) -> None:
        super().__init__(memory)
        self._mystery, self._accused = mystery, ""
        self._rounds = self.menu("Rounds", {f"{rounds:,}": rounds for rounds in _ROUNDS})
        self._suspect = self.menu("Suspect", {n: n for n in SUSPECTS}, action=self._withdraw)
        go = self.usual_focus = self.button("Send the robot", self._visit, main=True)
        self._accuse = self.button("Accuse", self._make_accusation, needs_a_look=True)
        self._confirm = self.button(
            "Confirm with fresh rounds", lambda: mystery.visit(self._rounds.value)
        )
        menus = {"rounds": self._rounds, "suspect": self._suspect}
        kept = self.remember(self._written, self._restore, mystery.team.casefold(), **menus)
        kept.cell_changed = False  # Another team's evidence is no news.
        self.show(row(self._rounds, go), row(self._suspect, self._accuse, self._confirm))

    def _restore(self, parts: Parts) -> None:
        entry, self._mystery.visits, self._accused = parts["evidence"], [], ""
        if entry == {}:
            return
        visits = self._mystery.visits = [_read(entry["rounds"], *entry["totals"])]
        if visits[0].rounds in _ROUNDS:
            self._rounds.value = visits[0].rounds
        visits[:0] = [_read(*visit) for visit in entry.get("earlier", [])]
        if entry["accused"]:
            self._suspect.index = list(SUSPECTS).index(entry["accused"])
            self._make_accusation()

    def _written(self) -> Parts:
        if not self._mystery.visits:
            return {"evidence": {}}
        *earlier, (rounds, *totals) = map(list, self._mystery.visits)
        entry = {"rounds": rounds, "totals": totals, "accused": self._accused, "earlier": earlier}
        return {"evidence": entry}

    def _visit(self) -> None:
        self._mystery.visit(self._rounds.value)
        self._withdraw()

    def _make_accusation(self) -> None:
        self._accused = self._suspect.value

    def _withdraw(self, _: object = None) -> None:
        self._accused = ""

    def _finding(self) -> Finding | None:
        return self._mystery.accuse(self._accused) if self._accused else None

    def refresh(self) -> None:
        super().refresh()
        self._accuse.disabled = not self._mystery.visits
        self._confirm.disabled = self._finding() is not Finding.ALONE

    def say(self) -> str:
        team = f"“{self._mystery.team}”: " if self._mystery.team else ""
        visits, finding = self._mystery.visits, self._finding()
        if not visits:
            return f"{team}0 rounds so far. Choose how many to play, then send the robot."
        played = f"{team}{visits[-1].rounds:,} rounds at each table, in visit {len(visits)}."
        return f"{played} {_VERDICTS[finding]}" if finding else played

    def picture(self) -> str:
        visits = self._mystery.visits
        shown = evidence_plot(visits[-1].estimates() if visits else []) + visits_table(visits)
        if self._accused:
            return code_to_send(verdict_of(self._mystery, self._accused).code) + shown
        return shown


def _read(rounds: Any, mystery: Any, honest: Any) -> Evidence:
    visit = Evidence(whole_number("rounds", rounds, 1, 10**15), float(mystery), float(honest))
    if not all(abs(total) <= 2 * visit.rounds for total in (visit.mystery, visit.honest)):
        raise ValueError("No table pays that much.")
    return visit
