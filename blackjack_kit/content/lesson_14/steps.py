"""The solver's steps call one another by name, so a fault in one would show up in the next."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from blackjack_kit.authoring import Problem, Verdict
from blackjack_kit.content.lesson_14 import solver

OURS: dict[str, Callable[..., Any]] = {
    "14.b": solver.chance,
    "14.c": solver.stand,
    "14.d": solver.best,
    "14.e": solver.ties_lose,
}


def before(step: str) -> dict[str, Callable[..., Any]]:
    return {earlier: ours for earlier, ours in OURS.items() if earlier < step}


def on_its_own(step: str, problem: Problem) -> Problem:
    """Judge a step with the kit's earlier steps under it, whatever state the learner's are in."""
    lent = {ours.__name__: ours for ours in before(step).values()}

    def judge(answer: Any) -> Verdict:
        notebook = getattr(inspect.unwrap(answer), "__globals__", {})
        theirs = {name: notebook[name] for name in lent if name in notebook}
        notebook.update({name: lent[name] for name in theirs})
        if hasattr(answer, "cache_clear"):
            answer.cache_clear()  # It may remember answers that came from a faulty step.
        try:
            return problem.judge(answer)
        finally:
            notebook.update(theirs)

    return replace(problem, judge=judge)
