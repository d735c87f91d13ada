"""A way on for a learner whose last step does not pass yet."""

import sys
from typing import Any

from blackjack_kit.checks.course import passes
from blackjack_kit.content.lesson_14.steps import OURS, before
from blackjack_kit.engine.inputs import one_of


def yours_or_ours(task_id: str, yours: object) -> Any:
    """Your function for a step of lesson 14, if it passes its check, or else the kit's.

    If you have gone back to an earlier step and it does not pass now, the kit's replaces that too.
    """
    step = one_of("The step", task_id, list(OURS))
    notebook = sys._getframe(1).f_globals
    for earlier, ours in before(step).items():
        name = ours.__name__
        if notebook.get(name, ours) is not ours and not passes(earlier, notebook[name]):
            print(f"Your {name} does not pass {earlier} at the moment, so ours stands in for it.")
            notebook[name] = ours
    works = yours is not OURS[step] and passes(step, yours)
    print("Going on with your function." if works else "Going on with ours, until yours passes.")
    return yours if works else OURS[step]
