"""Hit, Stand and insurance buttons, under the seat whose turn it is.

Every seat has its own buttons in its own place. So the second half of a double click lands on
a button that is now disabled, or on nothing, and can never play for the next seat.
"""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from blackjack_kit.engine.chips import chips_text
from blackjack_kit.engine.round import Round
from blackjack_kit.views.felt import WIDTH, seat_pitch
from blackjack_kit.widgets.panel import Panel, set_shown, styled

Move = Callable[[Round], object]
HIT_TIP = "Take a card. Signal: scratch the felt"
STAND_TIP = "Take no more. Signal: wave, palm down"


class SeatButtons:
    def __init__(self, panel: Panel, seat: int, make: Callable[[int, Move], None]) -> None:
        def button(label: str, move: Move, tip: str) -> Any:
            return panel.button(label, lambda: make(seat, move), tip, main=True)

        self.seat = seat
        self.hit = button("Hit", Round.hit, HIT_TIP)
        self.stand = button("Stand", Round.stand, STAND_TIP)
        self.insure = button(
            "Insure",
            lambda game: game.insure(game.insurance_limit(seat)),
            "Make the side bet that the dealer has blackjack. It pays 2:1",
        )
        self.decline = button("Decline", lambda game: game.insure(0), "Decline the side bet")
        self.box = styled(
            w.VBox([w.HBox([self.hit, self.stand]), w.HBox([self.insure, self.decline])]), "seat"
        )

    def refresh(self, seats: int, game: Round | None, turn: int | None) -> None:
        moves = game.moves if game and turn == self.seat else ()
        self.box.layout.width = f"{seat_pitch(seats) / WIDTH:.1%}"
        self.box.layout.visibility = None if moves or seats == 1 else "hidden"
        self.hit.disabled = self.stand.disabled = "hit" not in moves
        for button in (self.insure, self.decline):
            button.disabled = "insure" not in moves
            set_shown(button, "insure" in moves)
        if game and "insure" in moves:
            limit = game.insurance_limit(self.seat)
            self.insure.description = f"Insure {chips_text(limit)}"
            self.insure.disabled = not limit

    @property
    def first_choice(self) -> Any:
        return self.decline if self.hit.disabled else self.hit
