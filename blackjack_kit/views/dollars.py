"""Prices in Markdown, where Jupyter would take "$5 and $100" for mathematics."""

import re

# As in Pandoc, a formula has no space just inside its dollars, and no digit just after them.
_LEFT_ALONE = r"(`+).*?\1|\\\$|\$\$.+?\$\$|\$(?=[^\s$])[^$\n]*(?<=\S)\$(?!\d)"
_DOLLAR = re.compile(rf"{_LEFT_ALONE}|(?P<price>\$)", re.S)


def plain_dollars(markdown: str) -> str:
    """Each dollar sign that begins or ends no formula, in a form that every viewer leaves alone.

    >>> from blackjack_kit.views.dollars import plain_dollars
    >>> plain_dollars("$n$ bets of $5")
    '$n$ bets of <span>&#36;</span>5'
    """
    return _DOLLAR.sub(lambda found: "<span>&#36;</span>" if found["price"] else found[0], markdown)
