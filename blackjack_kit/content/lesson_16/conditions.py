"""All that the maker's menus can say about a finished hand, in words and in Python."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from blackjack_kit.engine.finished import VALUES

Test = Callable[[Any], bool]
_COMPARISONS = {"==": operator.eq, ">=": operator.ge, "<=": operator.le}
_CARDS = {value: f"a {value}" for value in VALUES} | {8: "an 8", 10: "a ten", 11: "an ace"}


@dataclass(frozen=True)
class Condition:
    start: str  # The first menu's words,
    end: str  # and the second's.
    python: str = field(compare=False)  # It is only ever shown.
    holds: Test = field(compare=False)
    on_values: bool = False  # Whether it reads `values`, and nothing else.

    @property
    def words(self) -> str:
        return f"{self.start} {self.end}"


def _outcome(end: str, *outcomes: str) -> Condition:
    listed = ", ".join(f'"{name}"' for name in outcomes)
    python = f"hand.outcome in ({listed})" if outcomes[1:] else f"hand.outcome == {listed}"
    return Condition("you", end, python, lambda hand: hand.outcome in outcomes)


def _compared(start: str, end: str, name: str, sign: str, number: int) -> Condition:
    compare, python = _COMPARISONS[sign], f"hand.{name} {sign} {number}"
    return Condition(start, end, python, lambda hand: compare(getattr(hand, name), number))


def _numbers(start: str, name: str, ends: Mapping[int, str]) -> Iterator[Condition]:
    for sign, words in zip(_COMPARISONS, ("", " at least", " at most"), strict=True):
        for number, end in ends.items():
            yield _compared(start + words, end, name, sign, number)


def _total(end: str, python: str, holds: Test) -> Condition:
    return Condition("your total is", end, python, holds)


def _values(start: str, end: str, python: str, holds: Test) -> Condition:
    return Condition(start, end, python, lambda hand: holds(hand.values), on_values=True)


def _about(value: int) -> Iterator[Condition]:
    card, held = _CARDS[value], "hand.values"
    yield _values("your cards include", card, f"{value} in {held}", lambda v: value in v)
    yield _values("your cards lack", card, f"{value} not in {held}", lambda v: value not in v)
    yield _values(
        "each of your cards is", card, f"set({held}) == {{{value}}}", lambda v: set(v) == {value}
    )


_PATTERNS: list[tuple[str, str, Test]] = [
    ("a pair", "hand.values == (hand.values[0],) * 2", lambda v: v == (v[0],) * 2),
    ("three of a kind", "hand.values == (hand.values[0],) * 3", lambda v: v == (v[0],) * 3),
    ("7, 7 and 7", "hand.values == (7, 7, 7)", lambda v: v == (7, 7, 7)),
    ("6, 7 and 8", "hand.values == (6, 7, 8)", lambda v: v == (6, 7, 8)),
    ("all of one value", "len(set(hand.values)) == 1", lambda v: len(set(v)) == 1),
    ("all different", "len(set(hand.values)) == hand.card_count", lambda v: len(set(v)) == len(v)),
    ("all from 2 to 6", "max(hand.values) <= 6", lambda v: max(v) <= 6),
]

# A table's code holds places in this list. Add only at its end, and never reorder it.
CONDITIONS = (
    _outcome("win", "win", "blackjack"),
    _outcome("win with a blackjack", "blackjack"),
    _outcome("win without a blackjack", "win"),
    _outcome("tie", "tie"),
    _outcome("lose without busting", "loss"),
    _outcome("bust", "bust"),
    _outcome("lose or bust", "loss", "bust"),
    Condition("you", "do not bust", 'hand.outcome != "bust"', lambda h: h.outcome != "bust"),
    *_numbers("your total is", "total", {n: str(n) for n in range(4, 31)}),
    _total("odd", "hand.total % 2 == 1", lambda h: h.total % 2 == 1),
    _total("even", "hand.total % 2 == 0", lambda h: h.total % 2 == 0),
    _total("the dealer's", "hand.total == hand.dealer_total", lambda h: h.total == h.dealer_total),
    _total(
        "1 below the dealer's",
        "hand.total == hand.dealer_total - 1",
        lambda h: h.total == h.dealer_total - 1,
    ),
    _total(
        "below the dealer's", "hand.total < hand.dealer_total", lambda h: h.total < h.dealer_total
    ),
    *_numbers("you hold", "card_count", {n: f"{n} cards" for n in range(2, 9)}),
    *(_values("your cards are", *pattern) for pattern in _PATTERNS),
    *(condition for value in VALUES for condition in _about(value)),
    _compared("the dealer", "busts", "dealer_total", ">=", 22),
    _compared("the dealer", "does not bust", "dealer_total", "<=", 21),
    *_numbers("the dealer shows", "upcard", _CARDS),
    *_numbers("the dealer's total is", "dealer_total", {n: str(n) for n in range(15, 29)}),
)
BY_WORDS = {condition.words: condition for condition in CONDITIONS}
