"""Putting work off until the kernel has had a moment for other things."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from IPython.core.getipython import get_ipython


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
