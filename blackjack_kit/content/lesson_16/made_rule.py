"""A rule from the maker: when these things are true, the hand pays this. It is data, not code."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import count
from types import SimpleNamespace
from typing import Any

from blackjack_kit.content.lesson_16.conditions import BY_WORDS, Condition
from blackjack_kit.engine.chips import Chips, chips_text
from blackjack_kit.engine.finished import DealerEnd, Shape, Values, players_hands
from blackjack_kit.engine.inputs import either
from blackjack_kit.engine.inputs.interview import Interview
from blackjack_kit.engine.inputs.rule_functions import LONGEST_WORDS
from blackjack_kit.engine.own_rules import MOST_ANTES, Answers, OwnRule
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules

MOST_CONDITIONS = 4
FINEST = 1000  # A payout's largest denominator.
_LONGEST_LINE = 52  # Of Python, so that it fits beside the price.
Conditions = tuple[Condition, ...]


@dataclass(frozen=True)
class MadeRule:
    """Such as MadeRule.when("you tie", "your total is at most 19", pays=-1, at=CASINO)."""

    base: Rules  # The table that it is added to.
    conditions: Conditions
    pays: Chips  # The net, in antes.

    def __post_init__(self) -> None:
        if not 1 <= len(self.conditions) <= MOST_CONDITIONS:
            raise ValueError(f"A rule has from 1 to {MOST_CONDITIONS} conditions.")
        if not -MOST_ANTES <= self.pays <= MOST_ANTES:
            raise ValueError(f"A hand can win or lose at most {MOST_ANTES:,} times the bet.")
        if self.pays.denominator > FINEST:
            raise ValueError("Give the payout to three decimal places, or as a simple fraction.")

    @staticmethod
    def when(*conditions: str, pays: Chips, at: Rules = HOUSE) -> "MadeRule":
        return MadeRule(at, tuple(BY_WORDS[words] for words in conditions), pays)

    @property
    def name(self) -> str:
        taken = [rule.name for rule in self.base.own_rules]
        names = ("my_rule" if number == 1 else f"my_rule_{number}" for number in count(1))
        return next(name for name in names if name not in taken)

    @property
    def words(self) -> str:
        when = either([condition.words for condition in dict.fromkeys(self.conditions)], "and")
        return f"You {_payout_words(self.pays)} if {when}"

    @property
    def can_happen(self) -> bool:
        marked = _marked(self.conditions, self.base.dealer_ends)
        return bool(marked.by_shape or marked.by_values)

    @property
    def rules(self) -> Rules:
        """The table, just as `with_rule` would make it from `python`."""

        def ask(ends: tuple[DealerEnd, ...]) -> Answers:
            return replace(_marked(self.conditions, ends), nets=(None, self.pays))

        words = self.words
        if len(words) > LONGEST_WORDS:
            words = f"{words[: LONGEST_WORDS - 1]}…"
        own = OwnRule(self.name, words, ask(self.base.dealer_ends), ask)
        return self.base.replace(own_rules=(*self.base.own_rules, own))

    @property
    def python(self) -> str:
        tests = [condition.python for condition in dict.fromkeys(self.conditions)]
        question = f"    if {' and '.join(tests)}:"
        if len(question) > _LONGEST_LINE and tests[1:]:
            question = "    if (\n        " + "\n        and ".join(tests) + "\n    ):"
        table = {HOUSE: "HOUSE", CASINO: "CASINO"}.get(self.base, repr(self.base))
        imports = ["import math"] if "math." in table else []
        imports.append(f"from blackjack_kit import {table.partition('(')[0]}")
        function = [f"def {self.name}(hand):", f'    """{self.words}."""', question]
        function.append(f"        return {_payout_python(self.pays)}")
        return "\n".join([*imports, "", *function, "", f"mine = {table}.with_rule({self.name})"])


def payout_text(pays: Chips) -> str:
    """As it would be typed: 2, -0.5 or 1/3."""
    return (
        f"{float(pays):.3f}".rstrip("0").rstrip(".")
        if FINEST % pays.denominator == 0
        else str(pays)
    )


def _payout_python(pays: Chips) -> str:
    return payout_text(pays).replace("/", " / ")


def _payout_words(pays: Chips) -> str:
    usual = {0: "keep your bet", -1: "lose your bet", Fraction(-1, 2): "lose half your bet"}
    if pays in usual:
        return usual[pays]
    if pays < 0:
        return f"lose {chips_text(-pays)} times your bet"
    won, staked = pays.as_integer_ratio()
    return f"win {won}:{staked}" if staked < 10 or FINEST % staked else f"win {payout_text(pays)}:1"


@lru_cache(maxsize=16)
def _marked(conditions: Conditions, ends: tuple[DealerEnd, ...]) -> Answers:
    """The answers of a rule that pays 1 when all of these hold.

    Asking about each of 12,506 hands would make the menus lag. So the engine asks about the
    other conditions, and those on the cards' values then sift its answers.
    """
    others = [condition.holds for condition in conditions if not condition.on_values]
    sieves = [_passing(condition) for condition in conditions if condition.on_values]

    def marks(hand: Any) -> int | None:
        return 1 if all(holds(hand) for holds in others) else None

    answers = Interview(marks, ends).answers()
    return _sifted(answers, frozenset.intersection(*sieves)) if sieves else answers


@cache
def _passing(condition: Condition) -> frozenset[Values]:
    every = (values for hands in players_hands(every=True).values() for values in hands)
    return frozenset(values for values in every if condition.holds(SimpleNamespace(values=values)))


def _sifted(answers: Answers, passing: frozenset[Values]) -> Answers:
    rows = {answers.rows[0]: 0}
    by_shape: dict[Shape, int] = {}
    by_values: dict[Values, int] = {}
    for shape, row in answers.by_shape.items():
        hands = players_hands(every=True)[shape]
        if passing.isdisjoint(hands):
            continue
        place = rows.setdefault(answers.rows[row], len(rows))
        places = {values: place if values in passing else 0 for values in hands}
        ((usual, _),) = Counter(places.values()).most_common(1)
        by_values |= {values: place for values, place in places.items() if place != usual}
        if usual:
            by_shape[shape] = usual
    return replace(answers, rows=tuple(rows), by_shape=by_shape, by_values=by_values)
