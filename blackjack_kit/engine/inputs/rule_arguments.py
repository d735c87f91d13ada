"""Checks for the functions that take rules as their first argument."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any, ParamSpec, TypeVar

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.inputs.rule_values import how_to_change
from blackjack_kit.engine.rules import HOUSE, Rules

_P = ParamSpec("_P")
_R = TypeVar("_R")


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        allowed = 'HOUSE, CASINO or other Rules, such as HOUSE.replace(ties="push")'
        message = refusal("rules", allowed, rules)
        if isfunction(rules) and (name := getattr(rules, "__name__", "")).isidentifier():
            message += f" If that is a house rule, give it a table: HOUSE.with_rule({name})."
        raise TypeError(message)
    return rules


def rules_are_not_options(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Makes play(decks=1) say where a rule belongs."""

    @wraps(function)
    def checked(*arguments: _P.args, **options: _P.kwargs) -> _R:
        for name in options.keys() & Rules.__dataclass_fields__:
            how = how_to_change(name, options[name])
            raise TypeError(f"{name} is a rule. Change it in the rules, as in HOUSE{how}.")
        return function(*arguments, **options)

    return checked


def rules_may_be_left_out(*needed: str) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    """Makes review(f) mean review(HOUSE, f). `needed` names the arguments after the rules."""

    def decorate(function: Callable[..., _R]) -> Callable[..., _R]:
        @wraps(function)
        def filled_in(*arguments: Any, **options: Any) -> _R:
            # With one argument more than is needed, the first was meant as the rules.
            given = len(arguments) + len(options.keys() & needed)
            if arguments and given <= len(needed) and not isinstance(arguments[0], Rules):
                arguments = (options.pop("rules", HOUSE), *arguments)
            return function(*arguments, **options)

        return filled_in

    return decorate
