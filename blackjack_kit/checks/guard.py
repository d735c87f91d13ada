"""Running a learner's code: stopping endless loops, and reporting errors at their own line."""

import builtins
import io
import sys
import sysconfig
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

SECONDS = 5.0  # For one call, so that a slow computer can still get through thousands of cases.
_SECONDS_IN_ALL = 60.0
_CHECKS = str(Path(__file__).parent)
_LIBRARIES = (str(Path(__file__).parent.parent), *map(sysconfig.get_path, ("stdlib", "purelib")))


def _is_learners(filename: str) -> bool:
    return not filename.startswith((*_LIBRARIES, "<frozen"))


class Printed(io.TextIOBase):
    """Remembers only whether anything was printed, so a flood costs nothing."""

    anything = False

    def write(self, text: str) -> int:
        self.anything = True
        return len(text)


class TooSlow(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""

    def __init__(self, clock: "_Clock", frame: FrameType) -> None:
        self._clock, self._frame = clock, frame

    def __del__(self) -> None:
        # Python stops tracing once a tracer raises. If a bare `except` has swallowed this
        # error, start again: the next line is outside that `try`.
        if self._clock.running:
            self._frame.f_trace = self._clock.tick
            sys.settrace(self._clock.tick)


class _Clock:
    """A tracer needs no signals or threads, so it works on Windows and in a browser too."""

    def __init__(self) -> None:
        self.deadline = self._end = time.monotonic() + _SECONDS_IN_ALL
        self.running = True

    def tick(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            if not _is_learners(frame.f_code.co_filename):
                return None
            if frame.f_back and frame.f_back.f_code.co_filename.startswith(_CHECKS):
                self.deadline = min(self._end, time.monotonic() + SECONDS)
        if event == "line" and self.running and time.monotonic() > self.deadline:
            raise TooSlow(self, frame)
        return self.tick


def _no_input(*_: object) -> NoReturn:
    raise RuntimeError("nobody can type during a check. Use the function's arguments, not input()")


@contextmanager
def guarded() -> Iterator[Printed]:
    clock, tracer, real_input, printed = _Clock(), sys.gettrace(), builtins.input, Printed()
    builtins.input = _no_input
    try:
        with redirect_stdout(printed):
            sys.settrace(clock.tick)
            yield printed
    finally:
        clock.running = False
        sys.settrace(tracer)
        builtins.input = real_input


def what_happened(error: BaseException) -> str:
    if isinstance(error, TooSlow):
        return (
            "took too long, and was stopped. Look for a loop that never ends: does "
            "anything inside it change the condition?"
        )
    return f"raised {type(error).__name__}: {str(error)[:200]}"


def own_line(error: BaseException) -> tuple[str, ...]:
    """The learner's last line before the error, with none of the kit's frames."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if _is_learners(f.filename)]
    return tuple(f"In {f.name}, line {f.lineno}:  {f.line or ''}".rstrip() for f in frames[-1:])
