"""A game's history inside its widget, with a link that downloads it."""

from collections.abc import Callable

import ipywidgets as w

from blackjack_kit.engine.history import History
from blackjack_kit.views.history import MOST_ROWS_LINKED, download_link, history_table
from blackjack_kit.views.markup import paragraph
from blackjack_kit.widgets.panel import Panel, set_shown


class HistoryBox:
    """A long history is sent to the browser only when asked for, not after every round."""

    def __init__(self, panel: Panel, history: Callable[[], History], note: str = "") -> None:
        self._history, self._note = history, paragraph(note) if note else ""
        self._rows, self._link, self._asked = w.HTML(), w.HTML(), False
        tip = "Make a link to a file of all these rows"
        self._prepare = panel.button("Prepare a download", self._ask, tip)
        self._prepare.layout.width = "max-content"
        self.parts = [self._rows, self._prepare, self._link]

    def _ask(self) -> None:
        self._asked = True

    def refresh(self, _: object) -> None:
        history = self._history()
        is_long = len(history) > MOST_ROWS_LINKED
        self._rows.value = history_table(history) + self._note
        self._link.value = download_link(history) if self._asked or not is_long else ""
        self._asked = False
        set_shown(self._prepare, is_long)
