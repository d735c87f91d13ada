"""What a widget remembers, filed under the arguments of the cell that made it."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, TypeVar

from blackjack_kit.engine.errors import IllegalMove
from blackjack_kit.store import Memory

# All that a damaged or hand-edited entry can raise when it is put to use.
DAMAGE = (ArithmeticError, AttributeError, IllegalMove, LookupError, TypeError, ValueError)
_T = TypeVar("_T")


def checksum(*things: object) -> str:
    return sha256(ascii(things).encode()).hexdigest()[:8]


class Kept:
    """Other arguments deal other cards, so each set has parts of its own, and none is lost."""

    def __init__(self, memory: Memory, *arguments: object) -> None:
        self._memory, self._prefix = memory, f"{checksum(*arguments)} "
        everything = memory.recall()
        self._parts = {
            part.removeprefix(self._prefix): value
            for part, value in everything.items()
            if part.startswith(self._prefix)
        }
        self.note = ""  # Why the widget is not as it was left.
        if everything and not self._parts:
            self.note = (
                "This cell has changed, so it starts afresh. "
                "Change it back, and your earlier work returns."
            )

    def __bool__(self) -> bool:
        return bool(self._memory)

    def __contains__(self, part: str) -> bool:
        return part in self._parts

    def keep(self, part: str, value: object, unless: object = None) -> None:
        """Writes only what is news. `unless` is the value that goes without saying."""
        if self and self._parts.get(part, unless) != value:
            self._parts[part] = value
            self._memory.keep(part=self._prefix + part, value=value)

    def restore(self, part: str, read: Callable[[Any], _T]) -> _T | None:
        """What `read` makes of a part, or None if that is missing or damaged."""
        try:
            return read(self._parts[part]) if part in self._parts else None
        except DAMAGE:
            self._damaged()
            return None

    def replay(self, series: str, start: Callable[[], _T], step: Callable[[_T, Any], None]) -> _T:
        """Take a fresh start through the parts "series 1", "series 2"…, as far as they hold."""
        entries: list[Any] = []
        while (part := f"{series} {len(entries) + 1}") in self._parts:
            entries.append(self._parts[part])
        if f"{series} {len(entries) + 2}" in self._parts:
            self._damaged()
        return self._replay(entries, start, step)

    def _replay(
        self, entries: Sequence[Any], start: Callable[[], _T], step: Callable[[_T, Any], None]
    ) -> _T:
        state = start()
        for done, entry in enumerate(entries):
            try:
                step(state, entry)
            except DAMAGE:  # The step may be half taken, so begin again and stop short of it.
                self._damaged()
                return self._replay(entries[:done], start, step)
        return state

    def _damaged(self) -> None:
        self.note = "Some of your saved work could not be read. This is as much as could."


class KeptSwitches:
    """Keeps the switches that a person has flipped. Make it before the panel is laid out."""

    def __init__(self, kept: Kept, **switches: Any) -> None:
        self._kept, self._switches = kept, switches
        self._given = {name: switch.value for name, switch in switches.items()}
        for name, on in (kept.restore("switches", dict) or {}).items():
            if name in switches and isinstance(on, bool):
                switches[name].value = on

    def keep(self) -> None:
        now = {name: switch.value for name, switch in self._switches.items()}
        flipped = {name: on for name, on in now.items() if on != self._given[name]}
        self._kept.keep("switches", flipped, unless={})
