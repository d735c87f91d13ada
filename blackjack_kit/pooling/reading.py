"""What came of a pasted text."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.typed.wording import ordinary

LONGEST_TEXT = 2_000_000
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_T = TypeVar("_T")


@dataclass
class Reading(Generic[_T]):
    found: list[_T] = field(default_factory=list)
    nameless: list[str] = field(default_factory=list)  # Lines that give `found` again.
    left_out: list[tuple[str, str]] = field(default_factory=list)  # (what, why)
    columns: list[str] = field(default_factory=list)  # A form's, if several could be meant.


def pasted(text: str) -> str:
    """The text without the invisible and lookalike characters that chats slip in."""
    if not isinstance(text, str):
        raise TypeError(refusal("What is pasted", "text", text))
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"Paste at most {LONGEST_TEXT:,} characters, not {len(text):,}.")
    return ordinary(text).translate(_INVISIBLE)
