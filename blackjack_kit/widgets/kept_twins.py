"""Two tables in the progress file: a seed, then each round by hand or run by the robot."""

from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack_kit.engine.inputs import true_or_false, whole_number
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.twins import Twins
from blackjack_kit.widgets.kept import Parts, replay
from blackjack_kit.widgets.kept_game import check_deal, deal_checksum, written_round
from blackjack_kit.widgets.playback import Cursor
from blackjack_kit.widgets.setup import fresh_id, fresh_seed, read_chips

LONGEST_RUN = 1000


class TwinGame:
    """One game at the two tables, how much of it has been shown, and its entries."""

    def __init__(self, make: Callable[[int], Twins], seed: int | None, name: str = "") -> None:
        self._seed, self._id = fresh_seed() if seed is None else seed, name or fresh_id()
        self.twins = make(self._seed)
        self.cursor: Cursor | None = None
        self._entries: list[dict[str, Any]] = []

    def deal(self) -> None:
        self.twins.deal()
        self._entries.append({})  # `follow` fills it in.

    def run(
        self, rounds: int, insure: bool, stop_at_difference: bool = False, note: str = ""
    ) -> None:
        chart = best_strategy(self.twins.tables[0].rules)
        played = 0 if stop_at_difference else rounds - 1
        note = self.twins.play_unseen(played, chart, insure, note)
        while played < rounds:
            self.twins.play_round(chart, insure)
            played += 1
            if self.twins.paid_differently:
                break
        check = deal_checksum(self.twins.lead, played)
        entry = {"robot": played, "insures": insure, "check": check}
        if note and played == LONGEST_RUN:  # A short run is dealt again in no time.
            entry["note"] = note
        self._entries.append(entry)
        self.follow(one_step=False)

    def follow(self, one_step: bool) -> None:
        cursor = self._latest()
        cursor.advance(one_step)
        cursor.hold_ending(*self.twins.tables)
        if cursor.finished:
            self.twins.record()
        if "robot" not in self._entries[-1]:
            self._entries[-1] = written_round(cursor)

    def _latest(self) -> Cursor:
        if self.cursor is None or self.cursor.game is not self.twins.lead:
            self.cursor = Cursor(self.twins.lead, self.twins.tables[0].rounds_dealt)
        return self.cursor

    def written(self) -> Parts:
        entries = {f"{self._id} {n}": entry for n, entry in enumerate(self._entries, 1)}
        return {"game": {"id": self._id, "seed": self._seed}} | entries

    @staticmethod
    def read(parts: Parts, make: Callable[[int], Twins]) -> tuple["TwinGame", bool]:
        """The game, and whether all of it could be read."""
        seed, name = int(parts["game"]["seed"]), str(parts["game"]["id"])
        return replay(parts, name, partial(TwinGame, make, seed, name), TwinGame._replay)

    def _replay(self, entry: Any) -> None:
        if self.cursor:
            self.follow(one_step=False)
        if "robot" in entry:
            rounds = whole_number("robot", entry["robot"], 1, LONGEST_RUN)
            self.run(
                rounds, true_or_false("insures", entry["insures"]), note=str(entry.get("note"))
            )
            self._entries[-1] = entry
            check_deal(self.twins.lead, rounds, entry)
            return
        self.deal()
        check_deal(self.twins.lead, entry["moves"], entry)
        for move in entry["moves"].split():
            if move in ("hit", "stand"):
                self.twins.move(move)
            else:
                self.twins.insure(bool(read_chips(move)))
        self._latest().resume(entry.get("shown"))
        self.follow(one_step=True)
