"""What a traceback shows of a function that calls itself."""

from collections import Counter
from types import FrameType

from blackjack_kit.engine.inputs import quoted
from blackjack_kit.engine.inputs.guard import own_steps

_CALLS_SHOWN = 3


def repeated_calls(error: BaseException) -> list[FrameType]:
    """The unfinished calls of the function that has most of them, if it has more than one."""
    frames = [frame for frame, _ in own_steps(error) if frame.f_code.co_name.isidentifier()]
    for code, calls in Counter(frame.f_code for frame in frames).most_common(1):
        if calls > 1:
            return [frame for frame in frames if frame.f_code is code]
    return []


def endless(error: RecursionError) -> str:
    """Who called itself, with what, and the question to ask about that."""
    frames = repeated_calls(error)[:_CALLS_SHOWN]
    if not frames:
        return "A function kept calling itself. When should it answer without doing so?"
    name, calls = frames[0].f_code.co_name, list(map(_call, frames))
    if calls[-1] == calls[-2]:
        return (
            f"{name} keeps asking itself the very same question, {calls[-1]}, so it gets no nearer "
            "to an answer. What should be different in the next call?"
        )
    return (
        f"{name} kept calling itself: {', then '.join(calls)}, and so on. Do those calls ever "
        "reach a case that it answers without calling itself? That case must be tested first."
    )


def _call(frame: FrameType) -> str:
    code = frame.f_code
    given = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
    written = (getattr(value, "__name__", None) or quoted(value) for value in given)
    return f"{code.co_name}({', '.join(written)})"
