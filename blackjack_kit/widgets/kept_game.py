"""A game in the progress file: its set-up, then the moves of each round.

The seed deals the same cards again. A checksum in each round shows that it did.
"""

from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any

from blackjack_kit.engine import events
from blackjack_kit.engine.errors import StrategyError
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.store import Memory
from blackjack_kit.widgets.kept import Kept, checksum
from blackjack_kit.widgets.playback import Cursor, Playback
from blackjack_kit.widgets.setup import Setup, read_chips, read_rules, written_rules


def written_round(cursor: Cursor) -> dict[str, Any]:
    moves = []
    for event in cursor.game.events:
        match event:
            case events.Hit():
                moves.append("hit")
            case events.Stood():
                moves.append("stand")
            case events.Insured(seat, stake) if cursor.game.seats[seat].strategy is None:
                moves.append(str(stake))
    entry = {"moves": " ".join(moves), "check": deal_checksum(cursor.game, " ".join(moves))}
    return entry | ({"shown": cursor.shown} if cursor.behind else {})


def deal_checksum(game: Round, moves: object) -> str:
    dealt = [str(card) for hand in game.hands for card in hand.cards[:2]]
    return checksum(dealt, str(game.dealer[0]), moves)


def check_deal(game: Round | None, moves: object, entry: Any) -> None:
    if game is None or entry["check"] != deal_checksum(game, moves):
        raise ValueError("These moves were made on other cards.")


class KeptGame:
    def __init__(self, memory: Memory, cell: Setup) -> None:
        stack, robots = [str(card) for card in cell.stack], sorted(cell.strategies)
        amounts = str(cell.ante), str(cell.chips)
        self.kept = Kept(memory, repr(cell.rules), cell.names, amounts, cell.seed, stack, robots)
        self._cell, self._first = cell, cell.afresh()  # Only opening a lesson writes nothing.
        self._written = "", 0  # A game, and how many of its rounds are finished and in the file.

    def restore(self) -> Playback:
        setup = self.kept.restore("game", partial(Setup.read, cell=self._cell))
        if setup is None:
            return Playback(self._first)
        playback = self.kept.replay(setup.id, partial(Playback, setup), _replay_round)
        if not playback.table.in_round:
            self.kept.restore(f"{setup.id} rules", partial(_set_rules, playback))
        self._written = setup.id, len(playback.past)
        return playback

    def keep(self, playback: Playback) -> None:
        setup, live = playback.setup, playback.live
        rules = written_rules(playback.table.rules, setup.rules)
        if not self.kept or (setup is self._first and not (live or rules or "game" in self.kept)):
            return
        self.kept.keep("game", setup.written(self._cell))
        self.kept.keep(f"{setup.id} rules", rules, unless={})
        done = self._written[1] if self._written[0] == setup.id else 0
        finished = enumerate(playback.past[done:], done + 1)
        cursors = [Cursor(game, number, len(game.events)) for number, game in finished]
        for cursor in [*cursors, live] if live else ():
            changed = written_rules(cursor.game.rules, setup.rules)
            entry = written_round(cursor) | ({"rules": changed} if changed else {})
            self.kept.keep(f"{setup.id} {cursor.number}", entry)
        self._written = setup.id, len(playback.past)


def _set_rules(playback: Playback, changes: Any) -> None:
    playback.table.rules = read_rules(changes, playback.setup.rules)


def _replay_round(playback: Playback, entry: Any) -> None:
    """A strategy's seat makes the moves it made then, even if its function has changed since."""
    table, moves = playback.table, deque(entry["moves"].split())

    def as_before(strategy: Strategy, *situation: Any) -> object:
        return moves.popleft() if moves else strategy(*situation)

    _set_rules(playback, entry.get("rules"))
    strategies = table.strategies
    table.strategies = {seat: partial(as_before, s) for seat, s in strategies.items()}
    with suppress(StrategyError):  # Its seat waits, as it did then.
        game = table.deal()
        while moves:
            move = moves.popleft()
            getattr(game, move)() if move in ("hit", "stand") else game.insure(read_chips(move))
    table.strategies = strategies
    check_deal(table.round, entry["moves"], entry)
    playback.resume(entry.get("shown"))
