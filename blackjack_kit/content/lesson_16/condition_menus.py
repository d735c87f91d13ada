"""The maker's rows of menus. Each row is one condition, and a spare row offers another."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as w

from blackjack_kit.content.lesson_16.conditions import BY_WORDS, CONDITIONS, Condition
from blackjack_kit.content.lesson_16.made_rule import MOST_CONDITIONS, Conditions
from blackjack_kit.widgets.panel import Panel, labelled, row, set_shown, styled

_NOTHING = "(nothing more)"
_STARTS = list(dict.fromkeys(condition.start for condition in CONDITIONS))
_ENDS = {start: tuple(c.end for c in CONDITIONS if c.start == start) for start in _STARTS}
_LIKELY = ("20", "4 cards", "a 7")  # Better first choices than the top of a menu.


class ConditionMenus:
    def __init__(self, panel: Panel, changed: Callable[[Conditions], object]) -> None:
        self._changed = changed
        self._conditions: Conditions = ()
        self._menus: list[tuple[Any, Any]] = []
        for place in range(MOST_CONDITIONS):
            options = [_NOTHING, *_STARTS] if place else _STARTS
            start = labelled(w.Dropdown, "and" if place else "When", options=options)
            # Only a screen reader needs the second menu's label.
            end = styled(labelled(w.Dropdown, f"Condition {place + 1}"), "unlabelled")
            panel.watch(styled(start, "condition"), partial(self._start, place))
            panel.watch(end, partial(self._end, place))
            self._menus.append((start, end))
        self.rows = [row(*menus) for menus in self._menus]

    def _start(self, place: int, start: str) -> None:
        if start == _NOTHING:
            return self._put(place)
        kept = [condition.end for condition in self._conditions[place : place + 1]]
        end = next(end for end in (*kept, *_LIKELY, *_ENDS[start]) if end in _ENDS[start])
        return self._put(place, BY_WORDS[f"{start} {end}"])

    def _end(self, place: int, end: str) -> None:
        self._put(place, BY_WORDS[f"{self._menus[place][0].value} {end}"])

    def _put(self, place: int, *new: Condition) -> None:
        self._changed((*self._conditions[:place], *new, *self._conditions[place + 1 :]))

    def refresh(self, conditions: Conditions) -> None:
        self._conditions = conditions
        for place, (start, end) in enumerate(self._menus):
            in_use = place < len(conditions)
            start.value = conditions[place].start if in_use else _NOTHING
            if in_use:
                with end.hold_sync():
                    if end.options != _ENDS[start.value]:
                        end.options = _ENDS[start.value]
                    end.value = conditions[place].end
            set_shown(end, in_use)
            set_shown(self.rows[place], place <= len(conditions))
