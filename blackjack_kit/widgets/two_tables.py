"""One set of buttons, two tables, the same cards."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.cards import Cards
from blackjack_kit.engine.inputs import true_or_false
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.twins import Twins
from blackjack_kit.views.line_plots import twins_plot
from blackjack_kit.views.markup import heading, paragraph
from blackjack_kit.views.narration import question
from blackjack_kit.views.twins import both_felts, table_names, totals, verdict
from blackjack_kit.widgets.panel import Panel, announcement, row, set_shown
from blackjack_kit.widgets.playback import Cursor
from blackjack_kit.widgets.seat_buttons import HIT_TIP, STAND_TIP

_LONGEST_SEARCH = 1000


def two_tables(
    left: Rules = CASINO,
    right: Rules = HOUSE,
    *,
    seed: int | None = None,
    stack: Cards | None = None,
    step: bool = False,
    insure: bool = False,
) -> Panel:
    """Two tables that differ only in ties, blackjack payout or insurance, with an ante of 10.

    insure: whether the robot that plays extra rounds starts out taking insurance.
    """
    return TwoTables(
        Twins(left, right, seed, stack),
        true_or_false("step", step),
        true_or_false("insure", insure),
    )


class TwoTables(Panel):
    def __init__(self, twins: Twins, step: bool, insure: bool) -> None:
        super().__init__()
        self.twins, self._drawn_rounds = twins, 0
        self._cursor: Cursor | None = None
        self._note = ""
        self._felts, self._words, self._totals = w.HTML(), w.HTML(), w.HTML()
        self._step = self.switch("Step by step", step)
        self._insures = self.switch("Robot insures", insure, lambda _: setattr(self, "_note", ""))
        set_shown(self._insures, any(table.rules.insurance for table in twins.tables))

        def move(label: str, action: Callable[[], None], tip: str = "") -> Any:
            return self.button(label, partial(self._play, action), tip, main=True)

        self._deal = move("Deal", twins.deal)
        self._hit = move("Hit", partial(twins.move, "hit"), HIT_TIP)
        self._stand = move("Stand", partial(twins.move, "stand"), STAND_TIP)
        self._next = move("Next", lambda: None, "Show what happens next")
        self._insure = move("Insure 5", partial(twins.insure, True))
        self._decline = move("Decline", partial(twins.insure, False))
        tip = "A robot plays for you, making the same good moves at both tables"
        self._robot = [
            self.button("Next round that differs", partial(self._run, _LONGEST_SEARCH, True), tip),
            self.button("Play 1,000 more", partial(self._run, 1000, False), tip),
        ]
        self.lay_out(
            self._felts,
            row(self._deal, self._hit, self._stand, self._next, self._insure, self._decline),
            row(*self._robot, self._insures, self._step),
            self._words,
            self.error_box,
            self._totals,
        )

    def _play(self, action: Callable[[], None]) -> None:
        action()
        self._note = ""
        self._follow(self._step.value)

    def _run(self, rounds: int, stop_at_difference: bool) -> None:
        if stop_at_difference and self.twins.changed == ["insurance"] and not self._insures.value:
            self._note = "No round can differ while the robot declines. Turn on Robot insures."
            return
        chart, self._note = best_strategy(self.twins.tables[0].rules), ""
        for _ in range(rounds):
            self.twins.play_round(chart, self._insures.value)
            if stop_at_difference and self.twins.paid_differently:
                break
        self._follow(one_step=False)

    def _follow(self, one_step: bool) -> None:
        if self._cursor is None or self._cursor.game is not self.twins.lead:
            self._cursor = Cursor(self.twins.lead, self.twins.tables[0].rounds_dealt)
        self._cursor.advance(one_step)
        if self._cursor.finished:
            self.twins.record()

    def refresh(self) -> None:
        if self._cursor and not self._step.value:
            self._follow(one_step=False)
        cursor, twins = self._cursor, self.twins
        moves = cursor.game.moves if cursor and not cursor.behind else ()
        self._felts.value = both_felts(twins, cursor.shown if cursor else 0)
        self._words.value = announcement(self._news())
        for button in (self._deal, *self._robot):
            button.disabled = bool(cursor and not cursor.finished)
        self._hit.disabled = self._stand.disabled = "hit" not in moves
        self._next.disabled = not (cursor and cursor.behind)
        set_shown(self._next, self._step.value)
        for button in (self._insure, self._decline):
            button.disabled = "insure" not in moves
            set_shown(button, "insure" in moves)
        if self._drawn_rounds != len(twins.nets):
            self._drawn_rounds = len(twins.nets)
            self._totals.value = twins_plot(twins, table_names(twins)) + totals(twins)

    def _news(self) -> str:
        cursor = self._cursor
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
        return both_felts(self.twins, self._cursor.shown if self._cursor else 0, as_images=True)
