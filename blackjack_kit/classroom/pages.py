"""Whole web pages that need nothing else, from the templates beside the code."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from blackjack_kit.views.markup import SANS, counted

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    undefined=StrictUndefined,
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(SANS=SANS, counted=counted)


def page(template: str, **facts: object) -> bytes:
    return _TEMPLATES.get_template(template).render(facts).encode(errors="replace")
