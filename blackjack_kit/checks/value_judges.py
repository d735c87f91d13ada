"""Judges for answers that are a number or a choice."""

import math
from collections.abc import Mapping
from decimal import Decimal
from numbers import Real
from random import Random
from string import ascii_lowercase
from typing import Any

from blackjack_kit.checks.ideas import Idea
from blackjack_kit.checks.rounding import HAIR, TOO_FEW, rounding_slip, rounds_to, written_out
from blackjack_kit.checks.verdict import Problem, Verdict, suspected
from blackjack_kit.engine.inputs import either, is_bool, quoted, refusal

# A normal estimate misses by more standard errors than this once in five million times.
STANDARD_ERRORS = 5.2
_NOISE = 1e-12  # Floats that differ by less are the same number.
RIGHT = Verdict("right", "That is the answer.")
PER_100 = Idea.UNITS.mistake(
    "That may be a percentage, or a figure per 100. Give it out of 1: 25 in 100 is 0.25."
)
_OUT_OF_1 = Idea.UNITS.mistake(
    "That may be a share of 1. If so, multiply by 100, to give it out of 100."
)
_START_AGAIN = "Read the question again: which numbers does it give, and what unit does it ask for?"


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


def as_list(value: Any) -> list[Any] | None:
    """The items of a list, a tuple, a range or a NumPy array; None for anything else."""
    if getattr(value, "ndim", 0) > 0 and hasattr(value, "tolist"):
        return list(value.tolist())
    return list(value) if isinstance(value, list | tuple | range) else None


def not_a_number(answer: object) -> Verdict:
    if answer is None:
        advice = "None may come from print(), or from a function with no return."
    elif isinstance(answer, str):
        advice = "Leave out the quotes, and any % sign."
    elif isinstance(answer, tuple):
        advice = "A comma makes two values. Write decimals with a point, and thousands with none."
    elif isinstance(answer, Mapping):
        advice = "That is a whole dictionary. Look up one of its values, with square brackets."
    else:
        advice = "Work it out to a single finite number."
    return Verdict(
        "not yet", f"The answer should be a number, and {quoted(answer)} is not. {advice}"
    )


def _needed(name: str, value: object) -> float:
    if (found := as_number(value)) is None:
        raise TypeError(refusal(name, "a number", value))
    return found


def _fair_margin(right: float, mistakes: Mapping[str, float]) -> float:
    """Half of the third decimal place, or of the second significant figure, or of the way to the
    nearest mistake: whichever is least."""
    margins = [abs(wrong - right) / 2 for wrong in mistakes.values()]
    margins.append(10.0 ** math.floor(math.log10(abs(right))) / 20 if right else 0)
    return min([0.0005, *(margin for margin in margins if margin > _NOISE)])


def number(
    prompt: str,
    right: Any,
    mistakes: Mapping[str, Any] | None = None,
    *,
    within: float | None = None,
    steps: str = "",
    working: str = "",
    per_100: bool = False,
    payout: bool = False,
) -> Problem:
    """Ask for a number.

    mistakes: {what to tell the learner: the number that their mistake leads to}.
    within: how far out an answer may be. The default allows three decimal places, but is finer
        for an answer below 0.01, or one that is very near a mistake.
    steps: what to go through, for a wrong answer that is none of those. Keep the answer out of it.
    working: the steps to the answer, a line each, for practice to show.
    per_100: the answer is out of 100, as in "chips per 100 bet", and not a share of 1.
    payout: the answer is what one chip wins, so that it may be typed as 3:2.
    """
    right = _needed("The right answer", right)
    slips = {why: _needed(f"The mistake {why!r}", wrong) for why, wrong in (mistakes or {}).items()}
    named = dict(slips)
    within = _fair_margin(right, named) if within is None else abs(_needed("within", within))
    if per_100:
        slips[_OUT_OF_1] = right / 100
    elif 0 < abs(right) < 1:
        slips[PER_100] = 100 * right
    if abs(right) > within:
        slips["The size is right, but check the sign."] = -right

    def judge(answer: object) -> Verdict:
        given = as_number(answer)
        if given is None:
            return not_a_number(answer)
        if abs(given - right) <= HAIR * within:
            return RIGHT
        if rounds_to(right, answer):
            others = [wrong for wrong in named.values() if abs(wrong - right) > within]
            if any(math.isclose(given, wrong) or rounds_to(wrong, answer) for wrong in others):
                return Verdict("not attempted", TOO_FEW, diagnosis=TOO_FEW)
            return RIGHT
        # A mistake that scales the answer up scales its error too.
        near = [
            (abs(given - wrong), why)
            for why, wrong in slips.items()
            if abs(given - wrong) <= within * max(1, abs(wrong / right) if right else 1)
            or rounds_to(wrong, answer)
            if given or not wrong  # A plain 0 is no sign of a mistake that gives something small.
        ]
        if near:
            _, why = min(near, key=lambda entry: entry[0])
            return Verdict(
                "not yet", f"{written_out(given)} is not it. {suspected(why)}", diagnosis=why
            )
        if why := rounding_slip(right, given, within):
            return Verdict("not yet", f"{why} {steps}".strip(), diagnosis=why)
        return Verdict("not yet", f"{written_out(given)} is not it. {steps or _START_AGAIN}")

    return Problem(prompt, judge, right, working, per_100, within, named, payout=payout)


def simulated(
    prompt: str,
    right: Any,
    mistakes: Mapping[str, Any] | None = None,
    *,
    variance: float,
    trials: int,
    steps: str = "",
) -> Problem:
    """Ask for the average of some trials, each with this variance. Luck is allowed for."""
    within = STANDARD_ERRORS * math.sqrt(variance / trials)
    return number(prompt, right, mistakes, within=within, steps=steps)


def choice(
    prompt: str,
    options: Mapping[str, str | Verdict],
    *,
    working: str = "",
    shuffle: Random | None = None,
) -> Problem:
    """Ask for one of some options, which are lettered in order.

    options: {an option's words: RIGHT, or else what to tell a learner who chooses it}.
    working: why the right one is right, a line for each step, for practice to show.
    shuffle: the task's `random`, to put the options in a new order each time.
    """
    if shuffle:
        options = dict(shuffle.sample(list(options.items()), len(options)))
    if not 2 <= len(options) <= len(ascii_lowercase):
        raise ValueError(f"A choice needs 2 to 26 options, not {len(options)}.")
    if list(options.values()).count(RIGHT) != 1:
        raise ValueError("Exactly one option of a choice must be RIGHT.")
    replies = dict(zip(ascii_lowercase, options.values(), strict=False))
    letters = either([f'"{letter}"' for letter in replies])

    def judge(answer: object) -> Verdict:
        letter = answer.strip(" \t\n.()").lower() if isinstance(answer, str) else ""
        if letter not in replies:
            why = f"Answer {letters}, in quotes."
            unquoted = "Python reads a letter with no quotes as the name of a variable."
            return Verdict(
                "not yet", f"Your answer is {quoted(answer)}. {why} {unquoted}", diagnosis=why
            )
        reply = replies[letter]
        return reply if isinstance(reply, Verdict) else Verdict("not yet", reply, diagnosis=reply)

    listed = "\n".join(f"- **{n}.** {words}" for n, words in zip(replies, options, strict=True))
    asked, how = f"{prompt}\n\n{listed}", 'Answer with a letter in quotes, such as `"a"`.'
    on_paper = f"{asked}\n\nWrite the letter, and why."
    return Problem(
        f"{asked}\n\n{how}",
        judge,
        working=working,
        on_paper=on_paper,
        options=tuple(options),
        question=prompt,
    )
