"""How practice is going, for each kind of question."""

from datetime import date
from enum import Enum

from blackjack_kit.store import Memory

IN_A_ROW = 3


class Standing(Enum):
    """In the order that practice asks them."""

    REVISIT = "to revisit"
    NEW = "not tried"
    LEARNING = "coming along"
    MASTERED = "mastered"


class Mastery:
    """Each kind keeps its run of right answers. A wrong one takes that back to 0."""

    def __init__(self) -> None:
        self.memory = Memory("runs", "practice")
        self.catch_up()

    def catch_up(self) -> None:
        """Practice may be open in another cell too."""
        self._runs = {kind: run for kind, run in self.memory.recall().items() if type(run) is int}

    def record(self, kind: str, right: bool) -> None:
        self.catch_up()
        self._runs[kind] = self._runs.get(kind, 0) + 1 if right else 0
        self.memory.keep(kind, self._runs[kind])

    def standing(self, kind: str) -> Standing:
        run = self._runs.get(kind)
        if run is None or run <= 0:
            return Standing.NEW if run is None else Standing.REVISIT
        return Standing.MASTERED if run >= IN_A_ROW else Standing.LEARNING


class Shown:
    """The questions whose answers were shown today. Getting one of them right proves nothing."""

    def __init__(self) -> None:
        self._memory = Memory("shown", "practice")

    def add(self, *fingerprints: int) -> None:
        self._memory.add(*({"part": _today(), "value": one} for one in fingerprints))

    def today(self) -> set[int]:
        entries, today = self._memory.entries(), _today()
        return {e["value"] for e in entries if e["part"] == today and type(e["value"]) is int}


def _today() -> str:
    return date.today().isoformat()
