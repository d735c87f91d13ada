"""The shape that every plot of a class's result codes shares."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from blackjack_kit.pooling.reading import Reading
from blackjack_kit.store import Memory
from blackjack_kit.widgets.explorer import Explorer
from blackjack_kit.widgets.panel import row
from blackjack_kit.widgets.paste_box import PasteBox

_T = TypeVar("_T")


class Pool(Explorer, Generic[_T]):
    """A subclass says and draws what has been `found`."""

    stays_in_view = True

    def __init__(self, read: Callable[[str], Reading[_T]], text: str, memory: Memory) -> None:
        read(text)  # Bad text is refused before any widget is made.
        super().__init__(memory)
        self._paste = PasteBox(self, "codes", lambda text, _: read(text), text)

    @property
    def found(self) -> list[_T]:
        return self._paste.reading.found

    def show(self, **controls: Any) -> None:  # type: ignore[override]
        """The controls are kept with the codes, under these names."""
        self.remember(dict, lambda _: None, self._paste.given, **controls)
        super().show(self._paste.box, *[row(*controls.values())] if controls else [])

    def refresh(self) -> None:
        self._paste.refresh()
        super().refresh()

    def next_focus(self) -> Any:
        return self._paste.focus()
