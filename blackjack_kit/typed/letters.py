"""A choice among lettered options, as people type it."""

import unicodedata
from collections.abc import Sequence
from string import ascii_lowercase

from blackjack_kit.engine.inputs import quoted

_AROUND = " .()`\"'“”\u2018\u2019\u200b\ufeff"


def lettered(options: Sequence[str]) -> dict[str, str]:
    return dict(zip(ascii_lowercase, options, strict=False))


def read_letter(text: str, options: Sequence[str]) -> str:
    """From the letter, the option's own words, or both: b, (B), stand, or b. Stand."""
    given, by_letter = _bare(text), lettered(options)
    if not text.strip():
        raise ValueError("The box is empty.")
    if given in by_letter:
        return given
    for letter, words in by_letter.items():
        if given in (_bare(start + words) for start in ("", f"{letter}. ", f"{letter}) ")):
            return letter
    raise ValueError(f"{quoted(text)} is none of the options.")


def _bare(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split()).strip(_AROUND)
