"""The way back from a button that throws work away."""

from collections.abc import Callable
from functools import partial
from typing import Any

from blackjack_kit.widgets.panel import Panel, set_shown


class Undo:
    """Lay out its `buttons`, which show only while they have something to bring back.

    Undo stays when new work begins, and loses none of that either: Redo brings it back.
    """

    def __init__(
        self, panel: Panel, tip: str, get: Callable[[], Any], put: Callable[[Any], object]
    ) -> None:
        """get: gives the work as it is now. put: goes back to what `get` once gave."""
        self._panel, self._get, self._put = panel, get, put
        self._earlier: list[Any] = []
        self._later: list[Any] = []
        self._offered_at = -1  # The action that last threw work away.
        button = partial(panel.button, once=True, needs_a_look=True)
        self.buttons = [
            button("Undo", self._undo, tip),
            button("Redo", self._redo, "Bring back what Undo replaced"),
        ]
        self._refresh()

    def offer(self) -> None:
        """Call this just before the work is thrown away."""
        self._earlier.append(self._get())
        self._offered_at = self._panel.actions
        self._refresh()

    def _undo(self) -> None:
        if self._panel.actions > self._offered_at + 1:  # Otherwise there is no new work to lose.
            self._later.append(self._get())
        self._put(self._earlier.pop())
        self._refresh()

    def _redo(self) -> None:
        self._earlier.append(self._get())
        self._put(self._later.pop())
        self._refresh()

    def _refresh(self) -> None:
        for button, held in zip(self.buttons, (self._earlier, self._later), strict=True):
            self._panel.grey_out(button, "" if held else "There is nothing to bring back.")
            set_shown(button, held)
