"""The rules that can differ from one table to another."""

import dataclasses
import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, wraps
from typing import Any, NoReturn, ParamSpec, Self, TypeVar

from blackjack_kit.engine.chips import exact_number
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.errors import MISSING_MOVES, ONLY_HIT_AND_STAND
from blackjack_kit.engine.inputs import either, one_of, quoted, refusal, true_or_false, whole_number

MOST_DECKS = 8
HOUSE_RULES = ("ties", "blackjack_pays", "insurance")  # Where HOUSE and CASINO differ.
HOLE_CARDS = ("hidden", "peek", "european")
_P = ParamSpec("_P")
_R = TypeVar("_R")


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Drawable):
    """A table's rules. The defaults are the house's; `replace` makes a changed copy."""

    ties: str = "house"
    blackjack_pays: str = "1:1"
    insurance: bool = False
    dealer_hits_soft_17: bool = False
    decks: float = 6  # An int, or math.inf.
    hole_card: str = "hidden"
    shuffle: str = "cut"

    def __new__(cls, *unnamed: object, **named: object) -> Self:
        # Python's own message for a wrong argument would not say what is allowed.
        known = [field.name for field in dataclasses.fields(cls)]
        if unnamed:
            raise TypeError('Give each rule by name, as in Rules(ties="push").')
        for name in named:
            if any(move in name.lower() for move in MISSING_MOVES):
                raise TypeError(ONLY_HIT_AND_STAND)
            if name not in known:
                raise TypeError(f"There is no rule called {name!r}. Choose from {either(known)}.")
        return super().__new__(cls)

    def __post_init__(self) -> None:
        checked = {
            "ties": one_of("ties", self.ties, ("house", "push")),
            "blackjack_pays": _ratio(self.blackjack_pays),
            "insurance": true_or_false("insurance", self.insurance),
            "dealer_hits_soft_17": true_or_false("dealer_hits_soft_17", self.dealer_hits_soft_17),
            "decks": _decks(self.decks),
            "hole_card": one_of("hole_card", self.hole_card, HOLE_CARDS),
            "shuffle": one_of("shuffle", self.shuffle, ("cut", "machine")),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def replace(self, **changes: Any) -> "Rules":
        """A copy with some rules changed, as in HOUSE.replace(ties="push")."""
        return dataclasses.replace(self, **changes)

    def differences(self, other: "Rules") -> list[str]:
        """The names of the rules that are not the same in `other`."""
        names = (field.name for field in dataclasses.fields(self))
        return [name for name in names if getattr(self, name) != getattr(other, name)]

    @cached_property
    def blackjack_payout(self) -> Fraction:
        """What a blackjack wins, in antes."""
        return Fraction(self.blackjack_pays.replace(":", "/"))

    @property
    def hand_held(self) -> bool:
        """One or two decks are dealt by hand, with the players' first two cards face down."""
        return self.decks <= 2

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.dealer_hits_soft_17)

    def __repr__(self) -> str:
        changed = [
            f"{field.name}={getattr(self, field.name)!r}".replace("=inf", "=math.inf")
            for field in dataclasses.fields(self)
            if getattr(self, field.name) != field.default
        ]
        return f"Rules({', '.join(changed)})"


def _decks(decks: object) -> float:
    if isinstance(decks, float) and decks == math.inf:
        return math.inf
    allowed = f"a whole number from 1 to {MOST_DECKS}, or math.inf"
    return whole_number("decks", decks, 1, MOST_DECKS, allowed)


def _ratio(ratio: object) -> str:
    """The ratio in lowest terms, so that "6:4", "3 to 2" and 1.5 are all "3:2"."""
    allowed = 'a positive ratio such as "1:1", "6:5" or "3:2", with up to 18 digits a side'
    if isinstance(ratio, str):
        number = r"(\d{1,18}(?:\.\d{1,18})?)"
        match = re.fullmatch(f"{number} ?(?::|/|to) ?{number}", " ".join(ratio.lower().split()))
        wins, stake = map(Fraction, match.groups()) if match else (Fraction(0), Fraction(0))
    else:
        wins, stake = Fraction(exact_number("blackjack_pays", ratio, allowed)), Fraction(1)
    if wins <= 0 or stake <= 0 or max((wins / stake).as_integer_ratio()) >= 10**18:
        raise ValueError(refusal("blackjack_pays", allowed, ratio))
    return "{}:{}".format(*(wins / stake).as_integer_ratio())


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        allowed = 'HOUSE, CASINO or other Rules, such as HOUSE.replace(ties="push")'
        raise TypeError(refusal("rules", allowed, rules))
    return rules


def rules_are_not_options(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Makes play(decks=1) say where a rule belongs."""

    @wraps(function)
    def checked(*arguments: _P.args, **options: _P.kwargs) -> _R:
        for name in options.keys() & Rules.__dataclass_fields__:
            raise TypeError(
                f"{name} is a rule. Change it in the rules, as in HOUSE{_how(name, options[name])}."
            )
        return function(*arguments, **options)

    return checked


def _how(name: str, value: object) -> str:
    return f".replace({name}={quoted(value)})".replace("=inf)", "=math.inf)")


def _unchangeable(_: Rules, name: str, value: object) -> NoReturn:
    message = f"Rules cannot be changed. Make a changed copy, with {_how(name, value)}."
    raise dataclasses.FrozenInstanceError(message)


# A frozen dataclass may not define this itself.
Rules.__setattr__ = _unchangeable  # type: ignore[method-assign, assignment]

HOUSE = Rules()
CASINO = Rules(ties="push", blackjack_pays="3:2", insurance=True)
