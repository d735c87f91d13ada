"""The way back from a button that throws work away."""

from collections.abc import Callable

from blackjack_kit.widgets.panel import Panel, set_shown


class Undo:
    """Lay out its `button`, which shows only while there is something to bring back."""

    def __init__(self, panel: Panel, tip: str) -> None:
        self._ways_back: list[Callable[[], object]] = []
        self._panel = panel
        self.button = panel.button("Undo", self._undo, tip, once=True)
        self._refresh()

    def offer(self, way_back: Callable[[], object]) -> None:
        self._ways_back.append(way_back)
        self._refresh()

    def withdraw(self) -> None:
        """Call this when new work begins, which going back would lose in its turn."""
        self._ways_back.clear()
        self._refresh()

    def _undo(self) -> None:
        self._ways_back.pop()()
        self._refresh()

    def _refresh(self) -> None:
        self._panel.grey_out(self.button, "" if self._ways_back else "There is nothing to undo.")
        set_shown(self.button, self._ways_back)
