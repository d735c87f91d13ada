"""From a function to a rule of one's own: its name, its words and its answers."""

import inspect
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count

from blackjack_kit.engine.errors import RuleError
from blackjack_kit.engine.finished import DealerEnd
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.inputs.guard import outer_values
from blackjack_kit.engine.inputs.interview import Interview
from blackjack_kit.engine.inputs.parameters import cannot_take, must_take
from blackjack_kit.engine.inputs.rule_slips import name_of, never_applies, raised
from blackjack_kit.engine.inputs.rule_values import READERS
from blackjack_kit.engine.inputs.watched_hand import meant, no_such_outcome
from blackjack_kit.engine.own_rules import OwnRule, RuleFunction
from blackjack_kit.engine.settlement import OUTCOMES

LONGEST_WORDS = 120


def with_one_more(
    rules: tuple[OwnRule, ...], function: RuleFunction, ends: tuple[DealerEnd, ...]
) -> tuple[OwnRule, ...]:
    new = _read_rule(function, ends)
    others = [rule for rule in rules if rule != new]
    taken = [rule.name for rule in others]
    # Lambdas, and functions that another function makes, share a name without being one rule.
    if new.name in taken and getattr(function, "__qualname__", "").isidentifier():
        raise RuleError(
            f"This table already has a different rule called {new.name}. If you have edited it, "
            f"start again from a table without it, as in HOUSE.with_rule({new.name}). To have "
            "both, give them different names."
        )
    names = (new.name if number == 1 else f"{new.name}_{number}" for number in count(1))
    return *others, replace(new, name=next(n for n in names if n not in [*taken, *READERS]))


def _read_rule(function: RuleFunction, ends: tuple[DealerEnd, ...]) -> OwnRule:
    if not callable(function):
        allowed = "a function of one hand, given by its name with no brackets"
        raise TypeError(refusal("A rule", allowed, function))
    name = name_of(function)
    if cannot_take(function, 1):
        raise RuleError(f"{name} cannot be given a hand. {must_take(1, ['hand'])}")
    interview = Interview(function, ends)
    answers = interview.answers()
    for word in _listed_words(function) if "outcome" in interview.ever_read else ():
        if word not in OUTCOMES and meant(word, OUTCOMES):
            raise raised(function, interview.first_hand, no_such_outcome(word))
    if len(answers.nets) == 1:
        raise never_applies(function, interview.first_hand, interview.ever_read)
    ask = cache(lambda other: answers if other == ends else Interview(function, other).answers())
    return OwnRule(name, _words(function), answers, ask)


def _words(function: RuleFunction) -> str:
    """The docstring's first paragraph, or else the name."""
    written = inspect.cleandoc(getattr(function, "func", function).__doc__ or "").split("\n\n")[0]
    words = " ".join((written or name_of(function).replace("_", " ")).split()).removesuffix(".")
    words = "".join(filter(str.isprintable, words[:1].upper() + words[1:])) or "Your rule"
    return words if len(words) <= LONGEST_WORDS else f"{words[: LONGEST_WORDS - 1]}…"


def _listed_words(function: RuleFunction) -> Iterator[str]:
    """The words in its sets and dictionaries. Looking an outcome up in one of those compares it
    with nothing, so a misspelling there cannot be caught as it happens."""
    if not inspect.isfunction(function):
        return
    for held in (*function.__code__.co_consts, *outer_values(function)):
        if isinstance(held, tuple | set | frozenset | dict) and len(held) <= 2 * len(OUTCOMES):
            yield from (word for word in held if isinstance(word, str))
