"""The coach's switch and its box. The odds, and NumPy with them, load when it is first on."""

import ipywidgets as w

from blackjack_kit.views.markup import paragraph
from blackjack_kit.widgets.panel import Panel, announcement, set_shown
from blackjack_kit.widgets.playback import Playback


class Coach:
    def __init__(self, panel: Panel, on: bool) -> None:
        self._panel = panel
        self.switch = panel.switch("Coach", on)
        self.box = w.HTML()

    def refresh(self, playback: Playback) -> None:
        set_shown(self.box, self.switch.value)
        if not self.switch.value:
            self._panel.remove_class("bj-coached")
            return
        self._panel.add_class("bj-coached")  # The felt makes room.
        from blackjack_kit.odds.coach import warm_up
        from blackjack_kit.views.coaching import after_the_round, before_the_move

        warm_up(playback.table.rules)
        cursor, lines = playback.cursor, []
        if cursor and playback.turn is not None:
            lines = [before_the_move(cursor.game, playback.turn)]
        elif cursor and cursor.finished:
            lines = after_the_round(cursor.game)
        said = (
            " ".join(lines)
            or "I will give the odds at each decision, from the cards you have seen."
        )
        self.box.value = announcement(paragraph(f"Coach: {said}"), "coach")
