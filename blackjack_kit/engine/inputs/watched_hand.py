"""The hand that a rule's function is given. It notes what is read, and objects to misspellings."""

from dataclasses import fields
from difflib import get_close_matches
from typing import Any, NoReturn

from blackjack_kit.engine.finished import FinishedHand
from blackjack_kit.engine.inputs import either, quoted
from blackjack_kit.engine.settlement import OUTCOMES

FIELDS = [field.name for field in fields(FinishedHand)]
_OTHER_WORDS = {
    **dict.fromkeys(["push", "draw", "tied"], "tie"),
    **dict.fromkeys(["lose", "lost", "beaten"], "loss"),
    **dict.fromkeys(["bj", "natural"], "blackjack"),
    "won": "win",
    "cards": "card_count or hand.values",
    "result": "outcome",
}


class Misspelt(Exception):
    """Its message follows the function's name."""


class NoSuchField(Misspelt, AttributeError):
    pass


def meant(word: str, words: tuple[str, ...] | list[str]) -> str:
    """The one of these that a word seems meant for, or else ""."""
    word = word.strip().lower()
    other = _OTHER_WORDS.get(word, "")
    if other.partition(" ")[0] in words:
        return other
    return next(iter(get_close_matches(word, words, 1, cutoff=0.7)), "")


def no_such_outcome(word: str) -> Misspelt:
    guess = meant(word, OUTCOMES)
    return Misspelt(
        f"looks for the outcome {quoted(word)}, but an outcome is always "
        f"{either([repr(name) for name in OUTCOMES])}."
        + (f" Did you mean {guess!r}?" if guess else "")
    )


class Outcome(str):
    def __eq__(self, other: object) -> bool:
        if type(other) is str and other not in OUTCOMES:
            raise no_such_outcome(other)
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class WatchedHand:
    """Python calls `__getattr__` only for what is missing, which is a field not read before."""

    _rest: dict[str, Any]
    _values: tuple[int, ...]
    _read: set[str]

    def __getattr__(self, name: str) -> Any:
        if name not in FIELDS:
            guess = meant(name, FIELDS)
            raise NoSuchField(
                f"asks for hand.{name}, but a hand has only {either(FIELDS, 'and')}."
                + (f" Did you mean hand.{guess}?" if guess else "")
            )
        self._read.add(name)
        return self._values if name == "values" else self._rest[name]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise Misspelt(
            f"tries to change hand.{name}. A rule only reads the hand, and returns what it pays."
        )

    def __repr__(self) -> str:
        return "<a finished hand>"  # Showing its fields would mean asking about every hand.
