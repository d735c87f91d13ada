"""How every widget comes back as it was left. `Panel.remember` is the way in."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import ipywidgets as w

from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.engine.inputs import true_or_false, whole_number
from blackjack_kit.store import Memory
from blackjack_kit.widgets.journal import Journal

Parts = dict[str, Any]  # A widget's work, as plain JSON. Each part that changes is one line.
# All that a damaged or hand-edited part can raise when it is put to use.
DAMAGE = (ArithmeticError, AttributeError, IllegalMove, LookupError, TypeError, ValueError)
_CELL_CHANGED = (
    "This cell has changed, so it starts afresh. Change it back, and your earlier work returns."
)
_DAMAGED = "Some of your saved work could not be read. This is as much as could."
_T = TypeVar("_T")


class PartlyRead(Exception):
    """For `read` to raise once it has taken in all that is sound."""


class Kept:
    """Some work, and the switches, menus and sliders that go with it."""

    def __init__(
        self,
        journal: Journal,
        write: Callable[[], Parts],
        read: Callable[[Parts], object],
        controls: Mapping[str, Any],
    ) -> None:
        self._journal, self._write, self._read, self._controls = journal, write, read, controls
        self._first, self._given = write(), self._settings()
        self._last = self._first, self._given  # As it was last saved or restored.
        self.is_typing: Callable[[], bool] = lambda: False  # Work that `write` cannot give yet.
        self.cell_changed, self.damaged = journal.only_other_arguments, False
        if journal.parts:
            self.restore()

    @property
    def has_unsaved_work(self) -> bool:
        return self.is_typing() or self._write() != self._last[0]

    def keep(self) -> None:
        """Nothing is written until something has changed."""
        now = work, settings = self._write(), self._settings()
        if now != self._last:
            # The rest follow the cell, which may be edited to give them other values.
            moved = {name: value for name, value in settings.items() if value != self._given[name]}
            self._journal.write(work | {"switches": moved} if settings else work)
            self._last = now

    def restore(self) -> None:
        parts, self.cell_changed, self.damaged = self._journal.parts, False, False
        try:
            self._read(self._first | parts)
        except PartlyRead:
            self.damaged = True
        except DAMAGE:
            self._read(self._first)
            self.damaged = True
        try:
            if "switches" in parts:
                self._set(self._given | parts["switches"])
        except DAMAGE:
            self.damaged = True
        self._last = self._write(), self._settings()

    def _settings(self) -> dict[str, Any]:
        return {
            name: control.value if isinstance(control, w.Checkbox) else control.index
            for name, control in self._controls.items()
        }

    def _set(self, settings: Mapping[str, Any]) -> None:
        for name, control in self._controls.items():
            if isinstance(control, w.Checkbox):
                control.value = true_or_false(name, settings[name])
            else:
                choose(control, settings[name])


class Keeper:
    """All that one panel keeps."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._journals: dict[str, Journal] = {}  # By their arguments.
        self._kept: list[Kept] = []

    def add(
        self,
        write: Callable[[], Parts],
        read: Callable[[Parts], object],
        arguments: tuple[object, ...],
        controls: Mapping[str, Any],
    ) -> Kept:
        if (key := ascii(arguments)) not in self._journals:
            self._journals[key] = Journal(self._memory, *arguments)
        kept = Kept(self._journals[key], write, read, controls)
        if self._memory:
            self._kept.append(kept)
        return kept

    @property
    def note(self) -> str:
        """Why the panel is not as it was left."""
        if any(kept.damaged for kept in self._kept):
            return _DAMAGED
        return _CELL_CHANGED if any(kept.cell_changed for kept in self._kept) else ""

    @property
    def has_versions(self) -> bool:
        return any(journal.versions > 1 for journal in self._journals.values())

    def keep(self) -> None:
        for kept in self._kept:
            kept.keep()

    def put_back(self) -> None:
        """Any work that has gone from the file."""
        for journal in self._journals.values():
            journal.is_behind()

    def catch_up(self) -> bool:
        """Take in what another copy has saved, and say whether there was any. If this one has work
        that would be lost, it carries on instead, as a version of its own."""
        behind = [journal for journal in self._journals.values() if journal.is_behind()]
        if not behind or any(kept.has_unsaved_work for kept in self._kept):
            return False
        for journal in behind:
            journal.catch_up()
        self._restore()
        return True

    def turn(self) -> None:
        """To another version."""
        self.keep()
        for journal in self._journals.values():
            if journal.versions > 1:
                journal.turn_to_another()
        self._restore()

    def _restore(self) -> None:
        for kept in self._kept:
            kept.restore()


def choose(menu: Any, index: object) -> None:
    menu.index = whole_number("index", index, 0, len(menu.options) - 1)


def replay(
    parts: Parts, series: str, start: Callable[[], _T], step: Callable[[_T, Any], None]
) -> tuple[_T, bool]:
    """Take a fresh start through the parts "series 1", "series 2"…, as far as they hold.
    Also says whether that was all of them."""
    state, done = start(), 0
    while (part := f"{series} {done + 1}") in parts:
        try:
            step(state, parts[part])
        except DAMAGE:  # The step may be half taken, so begin again and stop short of it.
            sound = {name: value for name, value in parts.items() if name != part}
            return replay(sound, series, start, step)[0], False
        done += 1
    return state, f"{series} {done + 2}" not in parts
