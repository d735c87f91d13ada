"""What each rule may be set to, and what to say when it is set to something else."""

import dataclasses
import math
import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NoReturn, Self, TypeVar

from blackjack_kit.engine.chips import exact_number
from blackjack_kit.engine.errors import MISSING_MOVES, ONLY_HIT_AND_STAND
from blackjack_kit.engine.inputs import either, one_of, quoted, refusal, true_or_false, whole_number
from blackjack_kit.engine.own_rules import MOST_OWN_RULES, OwnRule

DEALER_STANDS = range(15, 20)
MOST_DECKS = 8
HOLE_CARDS = ("hidden", "peek", "european")
_Class = TypeVar("_Class", bound=type)


def _decks(name: str, decks: object) -> float:
    if isinstance(decks, float) and decks == math.inf:
        return math.inf
    allowed = f"a whole number from 1 to {MOST_DECKS}, or math.inf"
    return whole_number(name, decks, 1, MOST_DECKS, allowed)


def _ratio(name: str, ratio: object) -> str:
    """The ratio in lowest terms, so that "6:4", "3 to 2" and 1.5 are all "3:2"."""
    allowed = 'a positive ratio such as "1:1", "6:5" or "3:2", with up to 18 digits a side'
    if isinstance(ratio, str):
        number = r"(\d{1,18}(?:\.\d{1,18})?)"
        match = re.fullmatch(f"{number} ?(?::|/|to) ?{number}", " ".join(ratio.lower().split()))
        wins, stake = map(Fraction, match.groups()) if match else (Fraction(0), Fraction(0))
    else:
        wins, stake = Fraction(exact_number(name, ratio, allowed)), Fraction(1)
    if wins <= 0 or stake <= 0 or max((wins / stake).as_integer_ratio()) >= 10**18:
        raise ValueError(refusal(name, allowed, ratio))
    return "{}:{}".format(*(wins / stake).as_integer_ratio())


def _own_rules(name: str, rules: object) -> tuple[OwnRule, ...]:
    if not isinstance(rules, tuple | list) or not all(isinstance(r, OwnRule) for r in rules):
        raise TypeError("Add a rule of your own with with_rule, as in HOUSE.with_rule(my_rule).")
    if len(rules) > MOST_OWN_RULES:
        raise ValueError(f"A table can have at most {MOST_OWN_RULES} rules of your own.")
    if len({rule.name for rule in rules}) < len(rules):
        raise ValueError(refusal(name, "rules with different names", rules))
    return tuple(rules)


# Each takes the rule's name and what was typed, and returns the value in its one spelling.
READERS: dict[str, Callable[[str, object], object]] = {
    "ties": partial(one_of, options=("house", "push")),
    "blackjack_pays": _ratio,
    "insurance": true_or_false,
    "dealer_hits_soft_17": true_or_false,
    "dealer_stands_on": partial(whole_number, low=DEALER_STANDS[0], high=DEALER_STANDS[-1]),
    "decks": _decks,
    "hole_card": partial(one_of, options=HOLE_CARDS),
    "shuffle": partial(one_of, options=("cut", "machine")),
    "own_rules": _own_rules,
}


@dataclasses.dataclass(frozen=True, repr=False)
class CheckedFields:
    """The part of `Rules` that reads its arguments and writes them back out."""

    def __new__(cls, *unnamed: object, **named: object) -> Self:
        # Python's own message for a wrong argument would not say what is allowed.
        known = [field.name for field in dataclasses.fields(cls)]
        if unnamed:
            raise TypeError('Give each rule by name, as in Rules(ties="push").')
        for name in named:
            if name in known:
                continue
            if any(move in name.lower() for move in MISSING_MOVES):
                raise TypeError(ONLY_HIT_AND_STAND)
            raise TypeError(f"There is no rule called {name!r}. Choose from {either(known)}.")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for name, read in READERS.items():
            object.__setattr__(self, name, read(name, getattr(self, name)))
        changed = off_default(self)
        if "dealer_hits_soft_17" in changed and "dealer_stands_on" in changed:
            raise ValueError(
                "dealer_hits_soft_17 is for a dealer who stands on 17, and not on "
                f"{changed['dealer_stands_on']}. Change only one of the two."
            )

    def __repr__(self) -> str:
        changed = off_default(self)
        own = "".join(f".with_rule({rule.name})" for rule in changed.pop("own_rules", ()))
        arguments = (_argument(name, value) for name, value in changed.items())
        return f"{type(self).__name__}({', '.join(arguments)}){own}"


def off_default(rules: CheckedFields) -> dict[str, Any]:
    """{name: value} for each rule that is not at its default."""
    return {
        field.name: getattr(rules, field.name)
        for field in dataclasses.fields(rules)
        if getattr(rules, field.name) != field.default
    }


def how_to_change(name: str, value: object) -> str:
    return f".replace({_argument(name, value)})"


def _argument(name: str, value: object) -> str:
    written = quoted(value)
    return f"{name}={'math.inf' if written == 'inf' else written}"


def points_to_replace(cls: _Class) -> _Class:
    """Makes HOUSE.ties = "push" say what to do instead.

    This is a decorator because a frozen dataclass may not define `__setattr__` itself.
    """

    def refuse(_: object, name: str, value: object) -> NoReturn:
        raise dataclasses.FrozenInstanceError(
            f"Rules cannot be changed. Make a changed copy, with {how_to_change(name, value)}."
        )

    cls.__setattr__ = refuse  # type: ignore[method-assign, assignment]
    return cls
