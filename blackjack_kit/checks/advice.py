"""Advice on slips in Python that any function or strategy can have, whatever its task."""

import ast
import dis
import inspect
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from blackjack_kit.checks.recursion import endless, repeated_calls
from blackjack_kit.checks.value_judges import as_number
from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.hands import Hand
from blackjack_kit.engine.inputs import is_bool, quoted
from blackjack_kit.engine.inputs.guard import TooSlow
from blackjack_kit.engine.inputs.parameters import (
    STRATEGY_ARGUMENTS,
    parameter_names,
    wrong_order,
)

PRINTS = "It prints, but printing only shows a value. Use return to hand it back."


def what_happened(error: BaseException) -> str:
    if isinstance(error, TooSlow) and error.finished:
        return (
            f"was stopped, because the check ran out of time after {error.finished:,} answers. It "
            "does finish, but slowly. Can some of its work be done once, above the def?"
        )
    if isinstance(error, TooSlow) and repeated_calls(error):
        return (
            "took too long, and was stopped while it was calling itself. It may be working out "
            "the same answers again and again. Is @cache on the line above its def?"
        )
    if isinstance(error, TooSlow):
        return (
            "took too long, and was stopped. If it has a while loop, does anything inside the loop "
            "change the condition? If so, look for a way to do less work."
        )
    if isinstance(error, RecursionError):
        return f"never finished. {endless(error)}"
    return f"raised {type(error).__name__}: {str(error)[:200].rstrip('.')}."


def no_such_name(error: BaseException | None) -> str:
    """For a word with no quotes, or the likes of card.value where the card is only a number."""
    if isinstance(error, NameError) and error.name:
        return (
            "Check its spelling, and that the line which sets it has been run. If you mean the "
            f'word itself, put it in quotes: "{error.name}".'
        )
    if not isinstance(error, AttributeError) or not error.name:
        return ""
    value, name = error.obj, error.name
    if value is None:
        return f"What is before .{name} is None, which is what .append(), .sort() and print() give."
    if is_bool(value):
        return f"What is before .{name} is just True or False. Test it as it is, with no dot."
    if as_number(value) is not None:
        return f"What is before .{name} is a plain number already. Use it as it is, with no dot."
    if isinstance(value, str) and hasattr(Card("A"), name):
        return f"What is before .{name} is plain text, not a Card. Card(text) makes one of it."
    if isinstance(value, list) and hasattr(Hand([]), name):
        return f"What is before .{name} is a plain list, not a Hand. Work from the list's items."
    return ""


def syntax_of(function: Callable[..., Any]) -> list[ast.AST]:
    """Every node of its code, or none if its source cannot be had."""
    try:
        return list(ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function)))))
    except (OSError, TypeError, SyntaxError):
        return []


def early_return(function: Callable[..., Any]) -> str:
    """For a wrong function with a loop that can never go round twice."""
    loops = (node for node in syntax_of(function) if isinstance(node, ast.For | ast.While))
    if any(_always_returns(loop.body) for loop in loops):
        return "Its return is inside the loop, which ends it at once. Move it to after the loop."
    return ""


def _always_returns(block: list[ast.stmt]) -> bool:
    for step in block:
        if any(isinstance(node, ast.Continue) for node in ast.walk(step)):
            return False
        if isinstance(step, ast.Return) or (
            isinstance(step, ast.If) and _always_returns(step.body) and _always_returns(step.orelse)
        ):
            return True
    return False


def misread_arguments(
    answer: Callable[..., Any], names: Sequence[str], cases: Sequence[Sequence[Any]]
) -> str:
    """For a wrong function that expects something else than it is given. `names` are the task's."""
    own = parameter_names(answer)
    if tuple(names) == STRATEGY_ARGUMENTS and (advice := wrong_order(answer)):
        return advice
    if own != list(names) and sorted(own) == sorted(names):
        return f"It is given ({', '.join(names)}), in that order. Put its parameters in that order."
    columns = zip(own, zip(*cases, strict=False), strict=False)
    given = {name: column[0] for name, column in columns if str not in map(type, column)}
    for name, text in _compared_with_text(answer):
        never = f"so it never equals the text {quoted(text)}."
        if is_bool(given.get(name)):
            return f"{name} is True or False, {never} A plain “if {name}:” tests it."
        if as_number(given.get(name)) is not None:
            return f"{name} is a number, {never} Compare it with a number, with no quotes."
    return ""


def _compared_with_text(function: object) -> list[tuple[str, str]]:
    """Each `name == "text"` in a function, where that name is never set to anything else."""
    code = getattr(function, "__code__", None)
    steps = list(dis.get_instructions(code)) if code else []
    changed = [step.argval for step in steps if step.opname.startswith("STORE_FAST")]
    return [
        (name.argval, text.argval)
        for first, second, test in zip(steps, steps[1:], steps[2:], strict=False)
        for name, text in ((first, second), (second, first))
        if test.opname == "COMPARE_OP"
        and name.opname.startswith("LOAD_FAST")
        and name.argval not in changed
        and text.opname == "LOAD_CONST"
        and isinstance(text.argval, str)
    ]
