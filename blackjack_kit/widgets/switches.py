"""A switch for each of the three house rules."""

from collections.abc import Callable
from functools import partial

import ipywidgets as w

from blackjack_kit.engine.rules import CASINO, HOUSE, HOUSE_RULES, Rules
from blackjack_kit.views.markup import paragraph
from blackjack_kit.views.words import rules_text
from blackjack_kit.widgets.panel import Panel


class RuleSwitches:
    """On is the house's rule. Off is the casino's, or the table's own if it had another."""

    def __init__(self, panel: Panel, own: Rules, change: Callable[..., None]) -> None:
        self._change = change
        self._off = {name: getattr(CASINO, name) for name in HOUSE_RULES}
        self._note_own(own)
        self.switches = {
            name: panel.switch(rules_text(HOUSE)[name], True, partial(self._flip, name))
            for name in HOUSE_RULES
        }
        # A switch cannot have a tooltip, so behaviour.js reads the reason from here.
        why = paragraph("Rules can change only between rounds.", "why")
        self.parts = [*self.switches.values(), w.HTML(why, layout={"display": "none"})]

    def refresh(self, rules: Rules, enabled: bool) -> None:
        for name, switch in self.switches.items():
            switch.value = getattr(rules, name) == getattr(HOUSE, name)
            switch.disabled = not enabled
        self._note_own(rules)

    def _note_own(self, rules: Rules) -> None:
        for name in self._off.keys() & rules.differences(HOUSE):
            self._off[name] = getattr(rules, name)

    def _flip(self, name: str, on: bool) -> None:
        if not self.switches[name].disabled:
            self._change(**{name: getattr(HOUSE, name) if on else self._off[name]})
