"""Running a learner's code: stopping endless loops, and reporting errors at their own line."""

import builtins
import dis
import inspect
import io
import linecache
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from fractions import Fraction
from functools import lru_cache
from types import CodeType, FrameType, FunctionType
from typing import Any, NoReturn

# Processor time, so that a busy computer fails nobody.
SECONDS = 5.0  # For one call, so that a slow computer can still get through thousands of cases.
SECONDS_IN_ALL = 60.0
PATIENCE = 5  # Code that waits uses no processor. It gets this many times as long by the wall.
# A long call with fewer steps of its own than this is waiting for a library, and not looping.
_STEPS_OF_A_LOOP = 100


def _is_learners(frame: FrameType) -> bool:
    """Decided by module, since a browser's Python gives its library's files two different paths."""
    name, file = frame.f_globals.get("__name__"), frame.f_globals.get("__file__")
    return not _is_library(str(name), str(file))


@lru_cache(maxsize=1024)
def _is_library(module: str, file: str) -> bool:
    package = module.partition(".")[0]
    return package != "__main__" and (
        package in sys.stdlib_module_names
        or package.startswith("blackjack_kit")  # Task files run as blackjack_kit_tasks_N.
        or "site-packages" in file
        or "dist-packages" in file
    )


@lru_cache(maxsize=256)
def _loops_within_a_line(code: CodeType) -> bool:
    """Such a loop, like `while True: pass`, may never tell a tracer that a line has begun."""
    lines = {
        step.offset: step.positions and step.positions.lineno for step in dis.get_instructions(code)
    }
    jumps = (step for step in dis.get_instructions(code) if "BACKWARD" in step.opname)
    return any(
        len({line for offset, line in lines.items() if jump.argval <= offset <= jump.offset}) == 1
        for jump in jumps
    )


def may_never_end(function: object) -> bool:
    """False for a function that has no loop, and reads nothing that it could call."""
    if not inspect.isfunction(function):
        return True
    if str(function.__module__).startswith("blackjack_kit."):
        return False
    code = function.__code__
    plain = (int, float, str, type(None), Fraction)
    return (
        any(
            "BACKWARD" in step.opname or "IMPORT" in step.opname
            for step in dis.get_instructions(code)
        )
        or any(isinstance(constant, CodeType) for constant in code.co_consts)
        or not all(isinstance(held, plain) or held is Fraction for held in outer_values(function))
    )


def outer_values(function: FunctionType) -> list[object]:
    """What a function can read from outside itself, apart from Python's built-in names."""
    found = [function.__globals__.get(name) for name in function.__code__.co_names]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # It has no value yet.
            found.append(cell.cell_contents)
    return [*found, *(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]


def clocks() -> tuple[float, float]:
    """The wall's and the processor's."""
    return time.monotonic(), time.process_time()


def is_over(seconds: float, since: tuple[float, float]) -> bool:
    """The wall clock is asked first, as it is much the quicker to read."""
    waited = time.monotonic() - since[0]
    return waited > seconds and (
        time.process_time() - since[1] > seconds or waited > PATIENCE * seconds
    )


class TooSlow(BaseException):
    """Not an Exception, so that a learner's `except Exception` lets it through."""

    def __init__(self, guard: "Guard", frame: FrameType, finished: int) -> None:
        """finished: how many calls did end, if their sum used up the time. Otherwise 0."""
        self._guard, self._frame, self.finished = guard, frame, finished

    def __del__(self) -> None:
        # Python stops tracing once a tracer raises. If a bare `except` has swallowed this
        # error, start again: the next line is outside that `try`.
        if self._guard.running:
            self._frame.f_trace = self._guard.tick
            sys.settrace(self._guard.tick)


class Guard(io.TextIOBase):
    """Times calls with a tracer, which needs no signals or threads, so it works on Windows and in
    a browser too. It notes only whether anything is printed, so a flood costs nothing."""

    def __init__(self) -> None:
        self.running, self.printed = True, False
        self._began = self._first_began = clocks()
        self._steps = self._finished = 0
        self._no_worry_until = 0.0

    def write(self, text: str) -> int:
        self.printed = True
        return len(text)

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        self._began, self._steps = clocks(), 0
        self._no_worry_until = min(self._began[0] + SECONDS, self._first_began[0] + SECONDS_IN_ALL)
        result = function(*arguments)
        self._finished += 1
        return result

    def tick(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            if not _is_learners(frame):
                return None
            if _loops_within_a_line(frame.f_code):
                frame.f_trace = self.tick  # Python 3.13 heeds the next line only after this.
                frame.f_trace_opcodes = True
        elif event in ("line", "opcode") and self.running:
            self._steps += 1
            if time.monotonic() < self._no_worry_until:
                return self.tick
            long_call = is_over(SECONDS, self._began)
            too_long = is_over(SECONDS_IN_ALL, self._first_began)
            if too_long or (long_call and self._steps > _STEPS_OF_A_LOOP):
                raise TooSlow(self, frame, 0 if long_call else self._finished)
        return self.tick


def _no_input(*_: object) -> NoReturn:
    raise RuntimeError("nobody can type during a check. Use the function's arguments, not input()")


@contextmanager
def guarded(timed: bool = True) -> Iterator[Guard]:
    """Timing makes every call a few times slower."""
    guard, tracer, real_input = Guard(), sys.gettrace(), builtins.input
    builtins.input = _no_input
    sys._getframe().f_trace_opcodes = True  # Python 3.12 must be asked once, before tracing starts.
    try:
        with redirect_stdout(guard):
            sys.settrace(guard.tick if timed else tracer)
            yield guard
    finally:
        guard.running = False
        sys.settrace(tracer)
        builtins.input = real_input


def own_steps(error: BaseException) -> list[tuple[FrameType, int]]:
    """Each unfinished call and its line, with none of the kit's or a library's."""
    steps = traceback.walk_tb(error.__traceback__)
    return [(frame, line or 0) for frame, line in steps if _is_learners(frame)]


def own_line(error: BaseException) -> tuple[str, ...]:
    """Where the checked function had got to. If it was in a helper, that line comes second, since
    a helper that works can still be given the wrong thing."""
    steps = [(_function_of(frame), frame, line) for frame, line in own_steps(error)]
    if not steps:
        return ()
    if isinstance(error, RecursionError):  # It ran out of room wherever it happened to be.
        lines = [(name, line) for name, _, line in steps]
        ((commonest, _),) = Counter(lines).most_common(1)
        return (f"In {_place(*steps[lines.index(commonest)])}",)
    checked = [step for step in steps if step[0] == steps[0][0]]
    shown = [checked[0], checked[-1], steps[-1]]  # The first two differ if it calls itself.
    first, *others = dict.fromkeys(_place(*step) for step in shown)
    return f"In {first}", *(f"That led to {place}" for place in others)


def _function_of(frame: FrameType) -> str:
    """A comprehension goes by the name of the function that it is in."""
    names = [name for name in frame.f_code.co_qualname.split(".") if name.isidentifier()]
    return names[-1] if names else frame.f_code.co_name


def _place(function: str, frame: FrameType, line: int) -> str:
    code = linecache.getline(frame.f_code.co_filename, line).strip()
    return f"{function}, line {line}:  {code}".rstrip()
