"""A way on for a learner whose last step does not pass yet."""

from collections.abc import Callable
from typing import Any

from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_14 import solver
from blackjack_kit.engine.inputs import one_of

_OURS: dict[str, Callable[..., Any]] = {
    "14.b": solver.chance,
    "14.c": solver.stand,
    "14.d": solver.best,
    "14.e": solver.ties_lose,
}


def yours_or_ours(task_id: str, yours: object) -> Any:
    """Your function for a step of lesson 14, if it passes its check, or else the kit's."""
    ours = _OURS[one_of("The step", task_id, list(_OURS))]
    passes = yours is not ours and Course().task(task_id).judge(yours).state == "right"
    print("Going on with your function." if passes else "Going on with ours, until yours passes.")
    return yours if passes else ours
