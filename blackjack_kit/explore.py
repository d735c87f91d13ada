"""The lessons' interactives. Each function returns a widget for a notebook to show."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from blackjack_kit import content

_LESSONS = [f"content.{found.name}" for found in iter_modules(content.__path__) if found.ispkg]
# Each loads when it is first used, so that a lesson waits only for its own.
_HOMES = {
    "answer_box": "widgets.answer_box",
    "poll": "predictions.asking",
    "predict": "predictions.asking",
    "reveal": "predictions.asking",
    "two_tables": "widgets.two_tables",
} | {
    name: f"{lesson}.{name}"
    for lesson in _LESSONS
    for name in getattr(import_module(f"blackjack_kit.{lesson}"), "INTERACTIVES", ())
}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"blackjack_kit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
