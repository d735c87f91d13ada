"""The one rule for a rounded answer, and what to say when rounding may have spoilt one."""

import math

from blackjack_kit.typed.numbers import Typed

ADVICE = (
    "If an answer has more than two decimal places, you may round it at the end. "
    "Three significant figures are enough."
)
TOO_FAR = "Close, but it may be rounded too far. Round only at the end, and keep more digits."
CUT_OFF = "Close. The last digit may have been cut off instead of rounded. Keep more digits."
TOO_SOON = "Close. Rounding may be the cause. Round only at the end, and keep three decimal places."
TOO_FEW = "That has too few digits to tell the answer from a common mistake. Give more."
HAIR = 1 + 1e-9  # Floats put an exact half a hair to one side.


def rounds_to(exact: float, answer: object) -> bool:
    """Whether a typed answer is `exact`, correctly rounded to two or more significant figures.

    0.31 will do for 4/13, but 38 will not do for 37.5, which is short enough to type.
    """
    if not isinstance(answer, Typed) or abs(round(exact, 2) - exact) < 1e-9:
        return False
    has_two_figures = abs(answer.exact) >= 10 * answer.step
    return has_two_figures and abs(answer - exact) <= HAIR * min(float(answer.step), 1) / 2


def rounding_slip(exact: float, given: float, within: float) -> str:
    """How rounding could have led to a wrong answer, or "" if it is not likely."""
    gap = abs(given - exact)
    # A long decimal, such as 96/309, comes from a miscount and not from rounding.
    places = next((n for n in range(-9, 7) if math.isclose(given, round(given, n))), None)
    if places is None or gap >= abs(exact) / 5:
        return ""
    # 20 for 19 is more often a miscount, so a round number must keep three figures.
    step = 10.0**-places
    step = step if step <= abs(exact) / 100 else min(step, 1)
    if gap <= HAIR * step / 2:
        return TOO_FAR
    if gap < step / HAIR and abs(given) < abs(exact):
        return CUT_OFF
    return TOO_SOON if gap <= 10 * within <= 0.005 else ""


def written_out(number: float) -> str:
    """To six figures, but a million is 1,000,000 and not 1e+06."""
    return f"{number:,.0f}" if 1e5 <= abs(number) < 1e15 else f"{number:,.6g}"
