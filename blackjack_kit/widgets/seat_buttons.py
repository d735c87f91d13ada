"""Hit, Stand and insurance buttons, under the seat whose turn it is.

Every seat has its own buttons in its own place. So a click that arrives late lands on a button
that is now disabled, and can never play for the next seat.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.chips import chips_text
from blackjack_kit.engine.round import Round
from blackjack_kit.views.felt import WIDTH, seat_pitch
from blackjack_kit.widgets.panel import Panel, set_shown, styled
from blackjack_kit.widgets.playback import Playback

Move = Callable[[Round], object]
HIT_TIP = "Take a card. Signal: scratch the felt"
STAND_TIP = "Take no more. Signal: wave, palm down"


class SeatRow:
    """A seat's buttons are built when the table first has that many seats."""

    def __init__(self, panel: Panel, make: Callable[[int, Move], None]) -> None:
        self._panel, self._make = panel, make
        self.seats: list[SeatButtons] = []
        self.box = styled(w.HBox(), "seats")

    def refresh(self, playback: Playback) -> None:
        while len(self.seats) < len(playback.table.names):
            self.seats.append(SeatButtons(self._panel, len(self.seats), self._make))
        for seat in self.seats:
            seat.refresh(playback)
        self.box.children = [seat.box for seat in self.seats]


class SeatButtons:
    def __init__(self, panel: Panel, seat: int, make: Callable[[int, Move], None]) -> None:
        self._panel, self._seat, self._make = panel, seat, make
        self._plays = [
            self._button("Hit", Round.hit, HIT_TIP),
            self._button("Stand", Round.stand, STAND_TIP),
        ]
        self._side_bets: list[Any] = []
        self.box = panel.part(w.HBox, "seat", children=self._plays)

    def _button(self, label: str, move: Move, tip: str) -> Any:
        action = partial(self._make, self._seat, move)
        return self._panel.button(label, action, tip, main=True, once=True, needs_a_look=True)

    def _add_side_bets(self) -> None:
        self._side_bets = [
            self._button(
                "Insure",
                lambda game: game.insure(game.insurance_limit(self._seat)),
                "Make the side bet that the dealer has blackjack. It pays 2:1",
            ),
            self._button("Decline", lambda game: game.insure(0), "Decline the side bet"),
        ]
        self.box.children += tuple(self._side_bets)

    def refresh(self, playback: Playback) -> None:
        table, game, seats = playback.table, playback.table.round, len(playback.table.names)
        moves = game.moves if game and playback.turn == self._seat else ()
        if not self._side_bets and (table.rules.insurance or "insure" in moves):
            self._add_side_bets()
        set_shown(self.box, self._seat < seats)
        self.box.layout.width = f"{seat_pitch(seats) / WIDTH:.1%}"
        self.box.layout.visibility = None if moves or seats == 1 else "hidden"
        why = playback.why_no_move if seats == 1 else "It is not this seat's turn."
        for buttons, move in [(self._plays, "hit"), (self._side_bets, "insure")]:
            for button in buttons:
                self._panel.grey_out(button, "" if move in moves else why)
                set_shown(button, ("insure" in moves) == (move == "insure"))
        if game and "insure" in moves:
            insure, limit = self._side_bets[0], game.insurance_limit(self._seat)
            insure.description = f"Insure {chips_text(limit)}"
            self._panel.grey_out(insure, "" if limit else "No chips are left for a side bet.")

    @property
    def first_choice(self) -> Any:
        return self._side_bets[-1] if self._plays[0].disabled else self._plays[0]
