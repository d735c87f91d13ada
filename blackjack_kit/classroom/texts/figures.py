"""Putting the figures of a lesson's figures.py into its prose, where they are quoted by name."""

import re
from collections.abc import Collection
from decimal import Decimal
from numbers import Rational, Real
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined, Template, Undefined

from blackjack_kit.checks.faults import Place, TaskError, blamed_on
from blackjack_kit.checks.task_files import FIGURES, run_files
from blackjack_kit.classroom.texts.contents import Contents
from blackjack_kit.content import printed
from blackjack_kit.views.numbers import percent, signed

_NO_FIGURE = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|```.*?```|`[^`]*`|\]\([^)]*\)|<\w[^>\n]*>|https?://\S+|\b95 ?%", re.S
)
_FIGURE = re.compile(r"\d+(\.\d+)+%?|\d+%")


def places(number: float, digits: int) -> str:
    return f"{float(number):z,.{digits}f}".replace("-", "−")


def _signed(number: float, digits: int = 2) -> str:
    return signed(float(number), digits)  # Chips may be a Fraction.


def _as_prose(figure: object) -> str:
    if isinstance(figure, str | Undefined):
        return str(figure)
    if callable(figure):
        return _as_prose(figure())
    if isinstance(figure, Rational):
        words = f"{figure.numerator:,}" if figure.denominator == 1 else str(figure)
    elif isinstance(figure, Real):
        size = float(figure)
        words = f"{size:,.1f}" if abs(size) >= 1 else f"{Decimal(f'{size:z.2g}'):f}"
    else:
        raise TypeError(f"A figure must be a number or text, and this is {figure!r:.60}.")
    return words.replace("-", "−")


class _Unnamed(StrictUndefined):
    @property
    def _undefined_message(self) -> str:
        return f"{super()._undefined_message}. Figures get their names in {FIGURES}."


# A formula may hold {#, so that cannot begin a comment.
_JINJA = Environment(undefined=_Unnamed, finalize=_as_prose, comment_start_string="{##")
_JINJA.filters |= {"places": places, "percent": percent, "signed": _signed}
_JINJA.globals |= {name: getattr(printed, name) for name in printed.FOR_PROSE}


class Figures:
    """`tasks` are the course's ids, some of which look like decimals."""

    def __init__(self, folder: Path, tasks: Collection[str]) -> None:
        self._tasks, faults = tasks, list[str]()
        modules = run_files(list(folder.glob(FIGURES)), faults)
        if faults:
            raise TaskError("\n".join(faults))
        contents = Contents(folder)
        self.names: dict[str, Any] = {
            "lessons": lambda: contents.lessons,
            "onward": contents.onward,
        }
        self.names |= vars(modules[0]) if modules else {}

    def fill_in(self, prose: str, place: Place) -> str:
        """`place` is the first line of this prose."""
        in_place = "\n" * (place.line - 1) + prose  # So that Jinja counts lines as the file does.
        self._refuse_bare_figures(in_place, place.file)
        with blamed_on(place):
            code = _JINJA.compile(in_place, filename=str(place.file))
            return Template.from_code(_JINJA, code, _JINJA.globals).render(self.names).strip("\n")

    def _refuse_bare_figures(self, prose: str, file: Path) -> None:
        plain = _NO_FIGURE.sub(lambda found: " " + "\n" * found[0].count("\n"), prose)
        faults = [
            f"{Place(file, number)}: nothing computes the figure {found[0]}. Name it in {FIGURES} "
            f'and quote it as {{{{ name }}}}, or write {{{{ "{found[0]}" }}}} if it is a given.'
            for number, line in enumerate(plain.split("\n"), 1)
            for found in _FIGURE.finditer(line)
            if found[0] not in self._tasks
        ]
        if faults:
            raise TaskError("\n".join(faults))
