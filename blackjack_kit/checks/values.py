"""Judges for answers that are a number or a choice."""

import math
from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

from blackjack_kit.checks.verdict import Judge, Verdict
from blackjack_kit.engine.inputs import either, is_bool, quoted

# A normal estimate misses by more standard errors than this once in five million times.
STANDARD_ERRORS = 5.2
RIGHT = Verdict("right", "That is the answer.")


def as_number(value: Any) -> float | None:
    """Any finite number from Python or NumPy as a float; None for anything else."""
    if getattr(value, "shape", None) == ():
        value = value.item()
    if is_bool(value) or not isinstance(value, Real | Decimal):
        return None
    try:
        return float(value) if math.isfinite(value) else None
    except (OverflowError, ValueError):
        return None


def not_a_number(answer: object) -> Verdict:
    if answer is None:
        advice = "None is what print() gives back, and what a function gives with no return."
    elif isinstance(answer, str):
        advice = "Leave out the quotes, and any % sign."
    elif isinstance(answer, tuple):
        advice = "A comma makes two values. Write decimals with a point, and thousands with none."
    else:
        advice = "Work it out to a single finite number."
    return Verdict(
        "not yet", f"The answer should be a number, and {quoted(answer)} is not. {advice}"
    )


def number(right: Any, mistakes: Mapping[str, Any], within: float = 0.0005) -> Judge:
    """`mistakes` maps a diagnosis to the value it leads to. The default allows three decimals."""
    slips = dict(mistakes)
    if 0 < abs(right) < 1:
        slips["That looks like a percentage. Give it as a share: 25% is 0.25."] = 100 * right
    if abs(right) > within:
        slips["The size is right, but check the sign."] = -right

    def judge(answer: object) -> Verdict:
        given = as_number(answer)
        if given is None:
            return not_a_number(answer)
        if abs(given - right) <= within:
            return RIGHT
        # A mistake that scales the answer up scales its error too.
        near = [
            (abs(given - wrong), why)
            for why, wrong in slips.items()
            if abs(given - wrong) <= within * max(1, abs(wrong / right) if right else 1)
        ]
        if near:
            _, why = min(near, key=lambda entry: entry[0])
            return Verdict("not yet", why, diagnosis=why)
        if abs(given - right) <= 10 * within <= 0.005:
            advice = "Check each step, round only at the end, and keep three decimal places."
            return Verdict("not yet", f"Close. {advice}")
        return Verdict("not yet", f"{given:,.6g} is not it. Go through the steps one at a time.")

    return judge


def simulated(right: float, mistakes: Mapping[str, Any], variance: float, trials: int) -> Judge:
    return number(right, mistakes, within=STANDARD_ERRORS * math.sqrt(variance / trials))


def choice(right: str, mistakes: Mapping[str, str]) -> Judge:
    """`mistakes` maps each wrong letter to what is wrong with it."""
    letters = either([f'"{letter}"' for letter in sorted([right, *mistakes])])

    def judge(answer: object) -> Verdict:
        letter = answer.strip(" \t\n.()").lower() if isinstance(answer, str) else ""
        if letter == right:
            return RIGHT
        why = mistakes.get(letter, f"Answer {letters}, in quotes.")
        return Verdict("not yet", why, diagnosis=why)

    return judge
