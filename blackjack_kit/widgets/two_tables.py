"""One set of buttons, two tables, the same cards."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.cards import Card, Cards, read_cards
from blackjack_kit.engine.history import History
from blackjack_kit.engine.inputs import seed_or_none, true_or_false
from blackjack_kit.engine.inputs.rule_arguments import checked_rules
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.twins import Twins
from blackjack_kit.store import Memory
from blackjack_kit.views.line_plots import twins_plot
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.views.narration import question
from blackjack_kit.views.twins import both_felts, table_names, totals, verdict
from blackjack_kit.widgets.drawers import Drawers
from blackjack_kit.widgets.history_box import HistoryBox
from blackjack_kit.widgets.kept import PartlyRead, Parts
from blackjack_kit.widgets.kept_twins import LONGEST_RUN, TwinGame
from blackjack_kit.widgets.panel import Panel, announcement, row, set_shown, stage, styled
from blackjack_kit.widgets.playback import why_no_deal, why_no_move, why_no_next
from blackjack_kit.widgets.seat_buttons import HIT_TIP, STAND_TIP
from blackjack_kit.widgets.setup import version_of
from blackjack_kit.widgets.undo import Undo


def two_tables(
    left: Rules = CASINO,
    right: Rules = HOUSE,
    *,
    seed: int | None = None,
    stack: Cards | None = None,
    step: bool = False,
    insure: bool = False,
    remember: str | None = None,
) -> "TwoTables":
    """Two tables that differ only in ties, payout, insurance or own rules, with an ante of 10.

    insure: whether the robot that plays extra rounds starts out taking insurance.
    remember: a name to keep the rounds under, for when the cell runs again.
    """
    return TwoTables(
        (checked_rules(left), checked_rules(right)),
        seed_or_none(seed),
        read_cards(stack or (), "stack"),
        true_or_false("step", step),
        true_or_false("insure", insure),
        Memory(remember, "two tables"),
    )


class TwoTables(Panel):
    cued = True

    def __init__(
        self,
        rules: tuple[Rules, Rules],
        seed: int | None,
        stack: tuple[Card, ...],
        step: bool,
        insure: bool,
        memory: Memory,
    ) -> None:
        self._make, self._seed = partial(Twins, *rules, stack=stack), seed
        self._game = TwinGame(self._make, seed)
        super().__init__(memory)
        self._drawn: tuple[Twins, int] | None = None
        self._note = ""
        self._felts, self._words, self._totals = w.HTML(), w.HTML(), w.HTML()
        self._step = self.switch("Step by step", step)
        self._insures = self.switch("Robot insures", insure, lambda _: setattr(self, "_note", ""))
        set_shown(self._insures, any(table.rules.insurance for table in self.twins.tables))
        arguments = version_of(*rules), seed, [str(card) for card in stack]
        switches = {"step": self._step, "insures": self._insures}
        self.remember(lambda: self._game.written(), self._read, *arguments, **switches)
        self._undo = Undo(
            self, "Bring back the rounds you had played", lambda: self._game, self._put
        )
        again = self.button(
            "Start again", self._start_again, "Go back to the first deal", once=True
        )
        set_shown(again, memory)

        def move(label: str, action: Callable[[], None], tip: str = "", **options: bool) -> Any:
            options = {"main": True, "once": True, "needs_a_look": True} | options
            return self.button(label, partial(self._play, action), tip, **options)

        self._deal = move("Deal", lambda: self._game.deal(), needs_a_look=False)
        self._hit = move("Hit", lambda: self.twins.move("hit"), HIT_TIP)
        self._stand = move("Stand", lambda: self.twins.move("stand"), STAND_TIP)
        self._next = move("Next", lambda: None, "Show what happens next", once=False)
        self._insure = move("Insure 5", lambda: self.twins.insure(True))
        self._decline = move("Decline", lambda: self.twins.insure(False))
        tip = "A robot plays for you, making the same good moves at both tables"
        self._robot = [
            self.button("Next round that differs", partial(self._run, True), tip),
            self.button("Play 1,000 more", partial(self._run, False), tip),
        ]
        moves = self._deal, self._hit, self._stand, self._next, self._insure, self._decline
        rows = partial(HistoryBox, self, lambda: self.history, "“net” is the right table's.")
        self._drawers: Drawers[TwinGame] = Drawers(self, {"History": rows})
        self.lay_out(
            stage(
                self._felts,
                row(*moves, styled(again, "apart"), *self._undo.buttons),
                row(*self._robot, self._insures, self._step),
                self._words,
                self.error_box,
            ),
            self._totals,
            self._drawers.box,
        )

    def _read(self, parts: Parts) -> None:
        game, whole = TwinGame.read(parts, self._make)
        self._put(game)
        if not whole:
            raise PartlyRead

    def _put(self, game: TwinGame) -> None:
        self._game, self._note = game, ""

    @property
    def twins(self) -> Twins:
        return self._game.twins

    @property
    def history(self) -> History:
        """One row for each round. Its `net` is what the right table paid."""
        return self.twins.tables[1].history

    @property
    def left_history(self) -> History:
        """The same rows, with the left table's `net`."""
        return self.twins.tables[0].history

    def _play(self, action: Callable[[], None]) -> None:
        action()
        self._note = ""
        self._game.follow(self._step.value)

    def _run(self, stop_at_difference: bool) -> None:
        if stop_at_difference and self.twins.changed == ["insurance"] and not self._insures.value:
            self._note = "No round can differ while the robot declines. Turn on Robot insures."
            return
        self._note = ""
        self._game.run(LONGEST_RUN, self._insures.value, stop_at_difference)

    def _start_again(self) -> None:
        if self._game.cursor:
            self._undo.offer()
        self._put(TwinGame(self._make, self._seed))

    def refresh(self) -> None:
        if self._game.cursor and not self._step.value:
            self._game.follow(one_step=False)
        cursor, twins = self._game.cursor, self.twins
        moves = cursor.game.moves if cursor and not cursor.behind else ()
        self._felts.value = (
            both_felts(twins, cursor.shown, cursor.told) if cursor else both_felts(twins, 0)
        )
        self._words.value = announcement(self._news())
        for button in (self._deal, *self._robot):
            self.grey_out(button, why_no_deal(cursor))
        for button in (self._hit, self._stand):
            self.grey_out(button, "" if "hit" in moves else why_no_move(cursor))
        self.grey_out(self._next, why_no_next(cursor))
        set_shown(self._next, self._step.value)
        for button in (self._insure, self._decline):
            self.grey_out(button, "" if "insure" in moves else "Insurance is not on offer.")
            set_shown(button, "insure" in moves)
        self._drawers.refresh(self._game)
        if self._drawn != (twins, len(twins.nets)):
            self._drawn = twins, len(twins.nets)
            self._totals.value = twins_plot(twins, table_names(twins)) + totals(twins)

    def _news(self) -> str:
        cursor = self._game.cursor
        if self._note:
            return heading(self._note)
        if cursor is None:
            return heading("Press Deal. Both tables get the same cards.")
        if cursor.finished:
            return verdict(self.twins)
        prompt = "Press Next." if cursor.behind else question(cursor.game)
        return paragraph(" ".join(cursor.news())) + heading(prompt)

    def next_focus(self) -> Any:
        return next(b for b in (self._next, self._decline, self._hit, self._deal) if not b.disabled)

    def still(self) -> str:
        cursor = self._game.cursor
        return both_felts(self.twins, cursor.shown if cursor else 0, as_images=True)
