"""Lets the browser draw what the eye is on before it hears about the rest.

Every changed widget is one message, and a browser works through all that it has before it draws.
Only the sending waits: in Python, every widget is up to date at once.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from IPython.core.getipython import get_ipython

_PAUSE = 0.04  # Seconds: time to draw a frame, and well within the slide of a card.


class Pacer:
    def __init__(self) -> None:
        self.then: Callable[[], object] | None = None  # Called once the held changes are sent.
        self._waiting = ExitStack()
        self._timer: asyncio.TimerHandle | None = None

    @contextmanager
    def holding(self, widgets: Iterable[Any]) -> Iterator[None]:
        """Changes to these widgets are sent after a pause."""
        self.release()
        held = [self._waiting.enter_context(widget.hold_sync()) for widget in widgets]
        try:
            yield
        finally:
            if held:
                self._timer = later(_PAUSE, self.release)
            else:
                self.release()

    def release(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._waiting.close()
        then, self.then = self.then, None
        if then:
            then()


def notebook_loop() -> asyncio.AbstractEventLoop | None:
    with suppress(RuntimeError):  # This thread has no loop.
        if hasattr(get_ipython(), "kernel"):
            return asyncio.get_running_loop()
    return None


def later(seconds: float, action: Callable[[], object]) -> asyncio.TimerHandle | None:
    """Outside a notebook there is no browser to wait for, so the action runs at once."""
    if loop := notebook_loop():
        return loop.call_later(seconds, action)
    action()
    return None
