"""What a function's parameters show about the arguments that it expects."""

import inspect
import re
from collections.abc import Callable

STRATEGY_ARGUMENTS = ("total", "soft", "upcard")
_TOTAL = {"total", "sum", "score", "player"}
_WITH_TOTAL = {"my", "your", "current", "hand", "value", "val", "points"}
_COUNTS = ("no", "one", "two", "three", "four", "five")


def _signature(function: Callable[..., object]) -> inspect.Signature | None:
    """A wrapper that takes only *args is read as the function inside it."""
    try:
        found = inspect.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):
        found = None
    inner = getattr(function, "__wrapped__", None)
    return _signature(inner) if inner and not (found and _positional(found)) else found


def _positional(signature: inspect.Signature) -> list[str]:
    return [p.name for p in signature.parameters.values() if p.kind <= p.POSITIONAL_OR_KEYWORD]


def parameter_names(function: Callable[..., object]) -> list[str]:
    signature = _signature(function)
    return _positional(signature) if signature else []


def cannot_take(function: Callable[..., object], count: int) -> bool:
    try:
        if signature := _signature(function):
            signature.bind(*range(count))
    except TypeError:
        return True
    return False


def must_take(count: int, names: tuple[str, ...] | list[str]) -> str:
    listed = f": ({', '.join(names)})" if names and len(names) == count else ""
    many = _COUNTS[count] if count < len(_COUNTS) else count
    return f"It must take {many} {'argument' if count == 1 else 'arguments'}{listed}."


def _meaning(name: str) -> str | None:
    """Which of a strategy's arguments a name plainly stands for. Most names show nothing."""
    words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+", name)}
    if name.startswith("_"):  # It is not used, so it can do no harm.
        return None
    if re.search("dealer|up_?card", name, re.I) or words & {"up", "showing"}:
        return "upcard"
    if words & {"soft", "issoft", "ace", "aces", "usable"} and not words & {"total", "sum"}:
        return "soft"
    return "total" if words & _TOTAL and words <= _TOTAL | _WITH_TOTAL else None


def wrong_order(strategy: Callable[..., object]) -> str:
    """Advice for a strategy whose parameters are named in another order, or else ""."""
    names = parameter_names(strategy)[:3]
    for name, given in zip(names, STRATEGY_ARGUMENTS, strict=False):
        if _meaning(name) not in (None, given) and not cannot_take(strategy, 3):
            return (
                f"Its parameters are ({', '.join(names)}), but it is given (total, soft, upcard), "
                f"in that order. So {name} would hold the value of {given}. Put the parameters in "
                "that order: your total, True if an ace is counting 11, and the dealer's card, "
                "from 2 to 11."
            )
    return ""
