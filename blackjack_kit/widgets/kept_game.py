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
from blackjack_kit.widgets.journal import checksum
from blackjack_kit.widgets.kept import DAMAGE, Parts, replay
from blackjack_kit.widgets.kept_rules import part_name, read_own_rule, written_own_rules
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


def cell_arguments(cell: Setup) -> tuple[object, ...]:
    """Those that a game is filed under."""
    stack, robots = [str(card) for card in cell.stack], sorted(cell.strategies)
    return repr(cell.rules), cell.names, (str(cell.ante), str(cell.chips)), cell.seed, stack, robots


class GameWriter:
    """A finished round never changes, so it is written out only once."""

    def __init__(self, cell: Setup) -> None:
        self._cell = cell
        self._playback: Playback | None = None
        self._finished: Parts = {}
        self._done = 0  # How many rounds those parts hold.

    def written(self, playback: Playback) -> Parts:
        setup = playback.setup
        if playback is not self._playback:
            self._playback, self._finished, self._done = playback, {}, 0
        for number, game in enumerate(playback.past[self._done :], self._done + 1):
            self._finished |= _round_part(setup, Cursor(game, number, len(game.events)))
        self._done = len(playback.past)
        rules = written_rules(playback.table.rules, setup.rules)
        parts = {"game": setup.written(self._cell), f"{setup.id} rules": rules} | self._finished
        for cursor in playback.unfinished():
            parts |= _round_part(setup, cursor)
        return parts


def _round_part(setup: Setup, cursor: Cursor) -> Parts:
    changed = written_rules(cursor.game.rules, setup.rules)
    entry = written_round(cursor) | ({"rules": changed} if changed else {})
    own = cursor.game.rules.own_rules if cursor.game.is_over else ()
    if own or (cursor.game.is_over and setup.rules.own_rules):
        entry["own"] = [part_name(rule) for rule in own]
    return written_own_rules(own) | {f"{setup.id} {cursor.number}": entry}


def read_game(parts: Parts, cell: Setup) -> tuple[Playback, bool]:
    """The game, and whether all of it could be read."""
    setup = Setup.read(parts["game"], cell)
    playback, whole = replay(parts, setup.id, partial(Playback, setup), partial(_replay, parts))
    try:
        if not playback.table.in_round:
            _set_rules(playback, parts.get(f"{setup.id} rules"))
    except DAMAGE:
        whole = False
    return playback, whole


def _set_rules(playback: Playback, changes: Any) -> None:
    playback.table.rules = read_rules(changes, playback.setup.rules)


def _replay(parts: Parts, playback: Playback, entry: Any) -> None:
    """A strategy's seat makes the moves it made then, even if its function has changed since."""
    table, moves = playback.table, deque(entry["moves"].split())

    def as_before(strategy: Strategy, *situation: Any) -> object:
        return moves.popleft() if moves else strategy(*situation)

    _set_rules(playback, entry.get("rules"))
    if "own" in entry:  # It has been paid, perhaps by an earlier version of the cell's rules.
        own = [read_own_rule(part, parts, table.rules.own_rules) for part in entry["own"]]
        table.rules = table.rules.replace(own_rules=own)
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
