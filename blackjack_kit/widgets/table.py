"""The table you can play at."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.errors import StrategyError
from blackjack_kit.engine.history import History
from blackjack_kit.engine.table import Table
from blackjack_kit.store import Memory
from blackjack_kit.views.felt import felt_image, felt_layers
from blackjack_kit.views.ledger import codes_ledger, round_ledger, tally_ledger
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.views.narration import question
from blackjack_kit.widgets.coach import Coach
from blackjack_kit.widgets.drawers import Drawer, Drawers, PastRounds, RoundInWords
from blackjack_kit.widgets.history_box import HistoryBox
from blackjack_kit.widgets.kept import PartlyRead, Parts
from blackjack_kit.widgets.kept_game import GameWriter, cell_arguments, read_game
from blackjack_kit.widgets.new_game import NewGameForm
from blackjack_kit.widgets.panel import Panel, announcement, row, set_shown, stage, styled
from blackjack_kit.widgets.playback import Playback, why_no_next
from blackjack_kit.widgets.seat_buttons import Move, SeatRow
from blackjack_kit.widgets.setup import Setup
from blackjack_kit.widgets.switches import RuleSwitches
from blackjack_kit.widgets.undo import Undo

_GAME_OVER = "Nobody can cover the ante, so the game is over."


class TableWidget(Panel):
    cued = True

    def __init__(self, cell: Setup, step: bool, coach: bool, show: str, memory: Memory) -> None:
        super().__init__(memory)
        self._cell, self._playback = cell, Playback(cell.afresh())
        self._failure: tuple[StrategyError, object] | None = None
        self._show = show
        # The cloth seldom changes. All that lies on it is one widget, and so one message.
        self._cloth, self._players = w.HTML(), w.HTML()
        felt = styled(w.Box([self._cloth, self._players]), "felt")
        self._words, self._seats = w.HTML(), SeatRow(self, self._move)
        self._step, self._coach = self.switch("Step by step", step), Coach(self, coach)
        writer, switches = GameWriter(cell), {"step": self._step, "coach": self._coach.switch}
        self.remember(
            lambda: writer.written(self._playback), self._read, *cell_arguments(cell), **switches
        )
        parts = [stage(felt, self._seats.box, self._bar(), self._coach.box, self.error_box)]
        # Every widget adds to the wait for the first Deal, so none is built unless it is shown.
        self._rules = self._ledger = self._drawers = None
        if show != "basics":
            self._rules, self._ledger = RuleSwitches(self, cell.rules, self._change_rules), w.HTML()
            extras = [self._step, self._coach.switch] if show == "all" else []
            parts = [styled(row(*self._rules.parts, *extras), "switches"), *parts, self._ledger]
        if show == "all":
            makers: dict[str, Callable[[], Drawer[Playback]]] = {
                "Round in words": RoundInWords,
                "Past rounds": lambda: PastRounds(self, lambda n: self._playback.start_replay(n)),
                "History": lambda: HistoryBox(self, lambda: self.history),
                "New game": lambda: NewGameForm(self, self.table, cell.players, self._start_game),
            }
            self._drawers = Drawers(self, makers)
            parts.append(self._drawers.box)
        styled(self, "table").lay_out(*parts)

    def _read(self, parts: Parts) -> None:
        self._playback, whole = read_game(parts, self._cell)
        if not whole:
            raise PartlyRead

    def _bar(self) -> Any:
        self._deal = self.button("Deal", self._deal_round, "Deal a new round", main=True, once=True)
        self._next = self.button("Next", self._show_next, "Show what happens next", main=True)
        self._back = self.button("Back to the game", lambda: self._playback.end_replay())
        self._undo = Undo(
            self,
            "Go back to the game you were playing",
            lambda: self._playback,
            partial(setattr, self, "_playback"),
        )
        aside = [self._back, *self._undo.buttons]
        prepared = self._cell.stack or self._cell.seed is not None
        if self.memory and (prepared or self._show != "all"):
            tip = "Go back to the first deal"
            aside.insert(
                0, self.button("Start again", self._start_again, tip, hand_on=True, once=True)
            )
        buttons = styled(w.VBox(aside), "aside")
        return styled(w.HBox([self._deal, self._next, self._words, buttons]), "bar")

    @property
    def table(self) -> Table:
        """The Table behind the buttons."""
        return self._playback.table

    @property
    def coach_switch(self) -> Any:
        """For a panel that holds a table with only the basics, to lay out among its own."""
        return self._coach.switch

    @property
    def history(self) -> History:
        """One row for each hand played in this game."""
        return self.table.history

    # Actions. Each asks the engine, because code can also play through `table`.

    def _deal_round(self) -> None:
        self._playback.follow(one_step=False)
        if not self.table.in_round:
            self._play(self.table.deal)

    def _move(self, seat: int, move: Move) -> None:
        game = self.table.round
        if game and seat == game.turn == self._playback.turn:
            self._play(lambda: move(game))

    def _play(self, action: Callable[[], object]) -> None:
        try:
            action()
        except StrategyError as error:
            self._failure = error, self._moment()
        finally:
            self._playback.follow(self._step.value)

    def _moment(self) -> tuple[Table, int, int]:
        game = self.table.round
        return self.table, self.table.rounds_dealt, len(game.events) if game else 0

    def _show_next(self) -> None:
        if self._playback.replay:
            self._playback.replay.advance(one_step=True)
        else:
            self._playback.follow(one_step=True)

    def _change_rules(self, **changes: object) -> None:
        self.table.rules = self.table.rules.replace(**changes)

    def _start_game(self, form: NewGameForm) -> None:
        self._replace_game(form.setup(self.table.rules))

    def _start_again(self) -> None:
        self._replace_game(self._cell.afresh())

    def _replace_game(self, setup: Setup) -> None:
        fresh = Playback(setup)
        if self.table.rounds_dealt:
            self._undo.offer()
        self._playback = fresh
        if self._drawers:
            self._drawers.shut()

    # Drawing

    def refresh(self) -> None:
        playback = self._playback
        if not self._step.value:
            playback.follow(one_step=False)
        self._refresh_pictures()
        self._refresh_controls()
        self._coach.refresh(playback)
        if self._ledger:
            self._ledger.value = self._ledger_html()
        if self._rules:
            self._rules.refresh(self.table.rules, playback.between_rounds)
        if self._drawers:
            self._drawers.refresh(playback)
        # A strategy's error waits until its hand is on screen, and stays until someone moves.
        if self._failure and self._failure[1] == self._moment() and playback.turn is not None:
            error = self._failure[0]
            raise StrategyError(f"{error} (Use Hit or Stand to play this hand for it.)") from error

    def _refresh_pictures(self) -> None:
        playback, cursor = self._playback, self._playback.cursor
        scene = playback.scene(moving=True)
        if playback.between_rounds:  # The felt shows a flipped rule at once.
            scene.rules = self.table.rules
        room = 215 if self._coach.switch.value else 400  # Three lines under the felt, or five.
        news = paragraph(" ".join(cursor.news(room))) if cursor else ""
        self._words.value = announcement(news + heading(self._prompt()))
        self._cloth.value, *players = felt_layers(scene)
        self._players.value = "".join(players)

    def _refresh_controls(self) -> None:
        playback = self._playback
        self._seats.refresh(playback)
        over = _GAME_OVER if self.table.is_over else ""
        self.grey_out(self._deal, playback.why_not_between_rounds or over)
        stepping = self._step.value or playback.replay
        self.grey_out(self._next, why_no_next(playback.cursor if stepping else None))
        self.grey_out(self._back, "" if playback.replay else "No round is being replayed.")
        set_shown(self._next, stepping)
        set_shown(self._back, playback.replay)

    def _ledger_html(self) -> str:
        playback, cursor = self._playback, self._playback.cursor
        finished = cursor.game if cursor and cursor.finished else None
        left = round_ledger(finished, cursor.number if cursor else 0) + codes_ledger(
            playback.past,
            playback.setup.id,
            self._cell.rules,
            self.table.rules,
            self._show == "all",
        )
        right = tally_ledger(playback.tally)
        return f'<div class="bj-columns"><div>{left}</div><div>{right}</div></div>'

    def _prompt(self) -> str:
        playback, cursor = self._playback, self._playback.cursor
        if playback.replay:
            end = "Press Next." if playback.replay.behind else "That was the end of it."
            return f"Replay of round {playback.replay.number:,}. {end}"
        if cursor and not cursor.finished:
            return "Press Next." if cursor.behind else question(cursor.game)
        if self.table.is_over:
            return f"{_GAME_OVER} Choose New game." if self._drawers else _GAME_OVER
        if cursor and cursor.game.rules != self.table.rules:
            return "The new rules start with the next round. Press Deal."
        return "Press Deal for another round." if cursor else "Press Deal to begin."

    def next_focus(self) -> Any:
        if self._playback.turn is not None:
            return self._seats.seats[self._playback.turn].first_choice
        return next((b for b in (self._next, self._back, self._deal) if not b.disabled), None)

    def still(self) -> str:
        return felt_image(self._playback.scene())
