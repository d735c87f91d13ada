"""Two tables in the progress file: a seed, then each round by hand or run by the robot."""

from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack_kit.engine.inputs import true_or_false, whole_number
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.twins import Twins
from blackjack_kit.widgets.kept import Kept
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
        self._entries = 0
        self._run: dict[str, Any] | None = None  # The latest entry, if it is the robot's.

    def deal(self) -> None:
        self.twins.deal()
        self._entries, self._run = self._entries + 1, None

    def run(self, rounds: int, insure: bool, stop_at_difference: bool = False) -> None:
        chart, played = best_strategy(self.twins.tables[0].rules), 0
        while played < rounds:
            self.twins.play_round(chart, insure)
            played += 1
            if stop_at_difference and self.twins.paid_differently:
                break
        check = deal_checksum(self.twins.lead, played)
        self._entries += 1
        self._run = {"robot": played, "insures": insure, "check": check}
        self.follow(one_step=False)

    def follow(self, one_step: bool) -> None:
        cursor = self._latest()
        cursor.advance(one_step)
        cursor.hold_ending(*self.twins.tables)
        if cursor.finished:
            self.twins.record()

    def _latest(self) -> Cursor:
        if self.cursor is None or self.cursor.game is not self.twins.lead:
            self.cursor = Cursor(self.twins.lead, self.twins.tables[0].rounds_dealt)
        return self.cursor

    def keep(self, kept: Kept) -> None:
        if self.cursor or "game" in kept:
            kept.keep("game", {"id": self._id, "seed": self._seed})
        if self.cursor:
            kept.keep(f"{self._id} {self._entries}", self._run or written_round(self.cursor))

    @staticmethod
    def restore(kept: Kept, make: Callable[[int], Twins], seed: int | None) -> "TwinGame":
        def read(entry: Any) -> TwinGame:
            start = partial(TwinGame, make, int(entry["seed"]), str(entry["id"]))
            return kept.replay(entry["id"], start, TwinGame._replay)

        return kept.restore("game", read) or TwinGame(make, seed)

    def _replay(self, entry: Any) -> None:
        if self.cursor:
            self.follow(one_step=False)
        if "robot" in entry:
            rounds = whole_number("robot", entry["robot"], 1, LONGEST_RUN)
            self.run(rounds, true_or_false("insures", entry["insures"]))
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
