"""A table to play at, inside another panel."""

from typing import Any

import ipywidgets as w

from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.table import Table
from blackjack_kit.widgets.journal import checksum
from blackjack_kit.widgets.panel import Panel, row, set_shown
from blackjack_kit.widgets.setup import Setup, version_of
from blackjack_kit.widgets.table import TableWidget


class Seat:
    """Each table has a game of its own, which is remembered if the panel is."""

    def __init__(self, panel: Panel, seed: int | None) -> None:
        self._panel, self._seed = panel, seed
        self._rules: Rules | None = None
        self.table: TableWidget | None = None
        self.taken = False
        self.box: Any = w.VBox()
        tip = "Play at this table, or get up from it"
        self.button = panel.button("", self._toggle, tip, main=True, once=True, needs_a_look=True)
        self.controls = row(self.button)

    def _toggle(self) -> None:
        self.taken = not self.taken

    def refresh(self, rules: Rules | None) -> None:
        """rules: those on screen, or None if there is no table to sit at."""
        self.taken = self.taken and rules is not None
        if self.table and rules != self._rules:
            self.box.children, self.controls.children = (), (self.button,)
            self.table.close()
            self.table = None
        if self.taken and rules and not self.table:
            self._rules, self.table = rules, self._table_for(rules)
            self.box.children = (self.table,)
        coach = [self.table.coach_switch] if self.table and self.taken else []
        self.controls.children = (self.button, *coach)
        self.button.description = "Back to the rule" if self.taken else "Sit down at this table"
        set_shown(self.box, self.taken)

    def _table_for(self, rules: Rules) -> TableWidget:
        usual = Table(rules)
        setup = Setup(rules, usual.names, usual.ante, usual.starting_chips, {}, self._seed)
        memory = self._panel.memory.inner(f"table {checksum(version_of(rules))}")
        table = TableWidget(setup, step=False, coach=False, show="basics", memory=memory)
        table.outer = self._panel
        return table
