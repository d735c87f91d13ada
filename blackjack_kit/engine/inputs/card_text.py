"""The many ways to write a card, or several."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from typing import Any

from blackjack_kit.engine.inputs import quoted, refusal, whole_number

MOST_CARDS = 10_000
# Phones put an invisible mark after a suit to make it an emoji; the last part drops it.
_SPELLINGS = str.maketrans("SHDC♤♡♢♧", "♠♥♦♣♠♥♦♣", "\ufe0e\ufe0f")
_HOW_TO_WRITE = (
    'Write a rank (A, 2 to 10, J, Q or K) and, if you like, a suit (S, H, D or C), as in "QD".'
)


def rank_and_suit(card: object) -> tuple[str, str]:
    if isinstance(card, bool) or not isinstance(card, str | Integral):
        raise TypeError(f"{quoted(card)} is not a card. {_HOW_TO_WRITE}")
    text = "".join(str(card).upper().translate(_SPELLINGS).split())
    match = re.fullmatch("(10|[2-9ATJQK])([♠♥♦♣]?)", text)
    if not match:
        raise ValueError(f"{quoted(card)} is not a card. {_HOW_TO_WRITE}")
    return match[1].replace("T", "10"), match[2]


def one_by_one(name: str, cards: object) -> list[Any]:
    """Text or a list, as one item for each card. The items themselves are not checked."""
    if isinstance(cards, str):
        cards = _split(cards)
    if isinstance(cards, Mapping):  # Such as a Counter, which says how many there are of each.
        counts = {
            c: whole_number(f"The count of {quoted(c)}", n, 0, MOST_CARDS) for c, n in cards.items()
        }
        cards = Counter(counts).elements()
    if isinstance(cards, bytes) or not isinstance(cards, Iterable):
        raise TypeError(refusal(name, 'text such as "A 6" or a list such as ["A", 6]', cards))
    items = list(islice(cards, MOST_CARDS + 1))
    if len(items) > MOST_CARDS:
        raise ValueError(f"{name} can hold at most {MOST_CARDS:,} cards.")
    return items


def _split(text: str) -> list[str]:
    text = " ".join(text.split())
    text = re.sub(r" (?=[♠♥♦♣♤♡♢♧]|[SHDCshdc]\b)", "", text)  # "Q ♦" is one card,
    text = re.sub(r"(?<=[♠♥♦♣♤♡♢♧\ufe0e\ufe0f])(?=\w)", " ", text)  # and "Q♦7♣" is two.
    return [word for word in re.split(r" ?(?<=[^ ,;-]) ?- ?|[ ,;]", text) if word]
