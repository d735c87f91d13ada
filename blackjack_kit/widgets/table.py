"""The table you can play at."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.cards import Cards, read_cards
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.errors import StrategyError
from blackjack_kit.engine.history import History
from blackjack_kit.engine.inputs import one_of, seed_or_none, true_or_false
from blackjack_kit.engine.inputs.rule_arguments import rules_are_not_options
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.engine.seats import MOST_SEATS
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.engine.table import Table
from blackjack_kit.store import Memory
from blackjack_kit.views.felt import felt_image
from blackjack_kit.views.ledger import codes_ledger, round_ledger, tally_ledger
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.views.narration import narrate, question
from blackjack_kit.widgets.coach import Coach
from blackjack_kit.widgets.felt import Felt
from blackjack_kit.widgets.kept import KeptSwitches
from blackjack_kit.widgets.kept_game import KeptGame
from blackjack_kit.widgets.new_game import NewGameForm
from blackjack_kit.widgets.panel import Panel, announcement, columns, row, set_shown, styled
from blackjack_kit.widgets.playback import Playback
from blackjack_kit.widgets.seat_buttons import Move, SeatButtons
from blackjack_kit.widgets.setup import Setup
from blackjack_kit.widgets.switches import RuleSwitches
from blackjack_kit.widgets.undo import Undo


@rules_are_not_options
def play(
    rules: Rules = HOUSE,
    *,
    players: int | Sequence[str] = 1,
    ante: Chips | float = 10,
    chips: Chips | float | None = None,
    seed: int | None = None,
    stack: Cards | None = None,
    strategies: Mapping[Any, Strategy] | None = None,
    step: bool = False,
    coach: bool = False,
    large: bool = False,
    show: str = "all",
    remember: str | None = None,
) -> "TableWidget":
    """A table with buttons. It takes the same arguments as `Table`, and:

    step: show one card at a time, with a Next button.
    coach: give the odds at each decision, and a verdict after the round.
    large: fill the window, with bigger words, for a projector.
    show: "basics" is the felt, its buttons and a sentence. "rules" adds the three rule switches
        and the ledger. "all" adds the coach, past rounds and New game.
    remember: a name to keep the game under, so that it is still there when the cell runs again.

    >>> widget = play(players=["Ana"], stack="K 10 9 9")
    >>> widget.table.deal().stand()  # The same as pressing Deal, then Stand.
    >>> widget.table.chips
    (-10,)
    >>> play(show="cards")
    Traceback (most recent call last):
    ValueError: show must be "basics", "rules" or "all", not 'cards'.
    """
    stack = () if stack is None else read_cards(stack, "stack")
    table = Table(
        rules,
        players=players,
        ante=ante,
        chips=chips,
        seed=seed,
        stack=stack,
        strategies=strategies,
    )
    cell = Setup(
        rules,
        table.names,
        table.ante,
        table.starting_chips,
        table.strategies,
        seed_or_none(seed),
        stack,
    )
    large = true_or_false("large", large)
    widget = TableWidget(
        cell,
        true_or_false("step", step),
        true_or_false("coach", coach),
        one_of("show", show, ("basics", "rules", "all")),
        Memory(remember, "table"),
    )
    if large:
        styled(widget, "large")
    return widget


class TableWidget(Panel):
    def __init__(self, cell: Setup, step: bool, coach: bool, show: str, memory: Memory) -> None:
        super().__init__(memory)
        self._cell, self._game = cell, KeptGame(memory, cell)
        self._playback = self._game.restore()
        self._failure: tuple[StrategyError, object] | None = None
        self._felt = Felt(MOST_SEATS)
        self._words, self._round, self._tally, self._codes, self._log = (w.HTML() for _ in range(5))
        self._rules = RuleSwitches(self, cell.rules, self._change_rules)
        self._step = self.switch("Step by step", step)
        self._coach = Coach(self, coach)
        self._switches = KeptSwitches(self._game.kept, step=self._step, coach=self._coach.switch)
        self._undo = Undo(self, "Go back to the game you were playing")
        self._again = self.button(
            "Start again", self._start_again, "Go back to the first deal", hand_on=True
        )
        set_shown(self._again, memory and (cell.stack or cell.seed is not None or show != "all"))
        self._seats = [SeatButtons(self, seat, self._move) for seat in range(MOST_SEATS)]
        self._seat_row = styled(w.HBox(), "seats")
        self._deal = self.button("Deal", self._deal_round, "Deal a new round", main=True)
        self._next = self.button("Next", self._show_next, "Show what happens next", main=True)
        self._back = self.button("Back to the game", lambda: self._playback.end_replay())
        self._number = w.BoundedIntText(1, min=1, description="Round", layout={"width": "180px"})
        self._replay = self.button(
            "Replay", lambda: self._playback.start_replay(self._number.value), hand_on=True
        )
        self._form = NewGameForm(self, self.table, cell.players, self._start_game)
        drawers = {
            "Round in words": [self._log],
            "Past rounds": [row(self._number, self._replay)],
            "New game": self._form.parts,
        }
        self._open = ""
        self._drawers = {name: styled(w.VBox(parts), "drawer") for name, parts in drawers.items()}
        extras = [self._step, self._coach.switch] if show == "all" else []
        switches = styled(row(*self._rules.switches.values(), *extras), "switches")
        ledger = columns(styled(w.VBox([self._round, self._codes]), "wide"), self._tally)
        tabs = row(*(self.button(name, partial(self._toggle_drawer, name)) for name in drawers))
        self.lay_out(
            *[switches] * (show != "basics"),
            self._felt.box,
            self._seat_row,
            styled(
                w.HBox(
                    [
                        self._deal,
                        self._next,
                        self._words,
                        self._back,
                        self._undo.button,
                        self._again,
                    ]
                ),
                "bar",
            ),
            self._coach.box,
            self.error_box,
            *[ledger] * (show != "basics"),
            *[tabs, *self._drawers.values()] * (show == "all"),
        )
        self.tell(self._game.kept.note)

    @property
    def table(self) -> Table:
        """The Table behind the buttons."""
        return self._playback.table

    @property
    def history(self) -> History:
        """One row for each hand played in this game."""
        return self.table.history

    # Actions. Each asks the engine, because code can also play through `table`.

    def _deal_round(self) -> None:
        self._playback.follow(one_step=False)
        if not self.table.in_round:
            self._undo.withdraw()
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

    def _toggle_drawer(self, name: str) -> None:
        self._open = "" if self._open == name else name

    def _start_game(self) -> None:
        self._replace_game(self._form.setup(self.table.rules))

    def _start_again(self) -> None:
        self._replace_game(self._cell.afresh())

    def _replace_game(self, setup: Setup) -> None:
        old, self._playback, self._open = self._playback, Playback(setup), ""
        if old.table.rounds_dealt:
            self._undo.offer(partial(setattr, self, "_playback", old))

    def keep(self) -> None:
        self._game.keep(self._playback)
        self._switches.keep()

    # Drawing

    def refresh(self) -> None:
        playback = self._playback
        if not self._step.value:
            playback.follow(one_step=False)
        self._refresh_pictures()
        self._refresh_controls()
        self._refresh_drawers()
        self._coach.refresh(playback)
        # A strategy's error waits until its hand is on screen, and stays until someone moves.
        if self._failure and self._failure[1] == self._moment() and playback.turn is not None:
            error = self._failure[0]
            raise StrategyError(f"{error} (Use Hit or Stand to play this hand for it.)") from error

    def _refresh_pictures(self) -> None:
        playback, cursor = self._playback, self._playback.cursor
        scene = playback.scene()
        if playback.between_rounds:  # The felt shows a flipped rule at once.
            scene.rules = self.table.rules
        self._felt.show(scene)
        news = paragraph(" ".join(cursor.news())) if cursor else ""
        self._words.value = announcement(news + heading(self._prompt()))
        finished = cursor.game if cursor and cursor.finished else None
        self._round.value = round_ledger(finished, cursor.number if cursor else 0)
        self._codes.value = codes_ledger(playback.codes, self.table.names)
        self._tally.value = tally_ledger(playback.tally)

    def _refresh_controls(self) -> None:
        playback, cursor, count = self._playback, self._playback.cursor, len(self.table.names)
        self._seat_row.children = [seat.box for seat in self._seats[:count]]
        for seat in self._seats:
            seat.refresh(count, self.table.round, playback.turn)
        self._deal.disabled = not playback.between_rounds or self.table.is_over
        self._next.disabled = not (cursor and cursor.behind)
        self._back.disabled = not playback.replay
        set_shown(self._next, self._step.value or playback.replay)
        set_shown(self._back, playback.replay)
        self._rules.refresh(self.table.rules, playback.between_rounds)

    def _refresh_drawers(self) -> None:
        """Every change is a message to the browser, so closed drawers are left alone."""
        playback, cursor = self._playback, self._playback.cursor
        if self._open == "Round in words":
            lines = narrate(cursor.game, cursor.shown) if cursor else ["No round has been dealt."]
            self._log.value = f"<ol>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ol>"
        elif self._open == "Past rounds":
            self._replay.disabled = not playback.past
            if self._number.max != max(len(playback.past), 1):
                self._number.max = max(len(playback.past), 1)
                self._number.value = self._number.max
        elif self._open == "New game":
            self._form.refresh(playback.between_rounds)
        for name, drawer in self._drawers.items():
            set_shown(drawer, name == self._open)

    def _prompt(self) -> str:
        playback, cursor = self._playback, self._playback.cursor
        if playback.replay:
            end = "Press Next." if playback.replay.behind else "That was the end of it."
            return f"Replay of round {playback.replay.number:,}. {end}"
        if cursor and not cursor.finished:
            return "Press Next." if cursor.behind else question(cursor.game)
        if self.table.is_over:
            return "Nobody can cover the ante, so the game is over. Choose New game."
        if cursor and cursor.game.rules != self.table.rules:
            return "The new rules start with the next round. Press Deal."
        return "Press Deal for another round." if cursor else "Press Deal to begin."

    def next_focus(self) -> Any:
        if self._playback.turn is not None:
            return self._seats[self._playback.turn].first_choice
        return next((b for b in (self._next, self._back, self._deal) if not b.disabled), None)

    def still(self) -> str:
        return felt_image(self._playback.scene())
