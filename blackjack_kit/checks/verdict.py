"""What a check decides."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from blackjack_kit.engine.hands import Hand
from blackjack_kit.store import State


@dataclass(frozen=True)
class Verdict:
    state: State
    message: str
    hands: tuple[tuple[str, Hand], ...] = ()  # Captions and cards, for the case that failed.
    details: tuple[str, ...] = ()
    diagnosis: str = ""  # The mistake alone, worded the same for everyone who makes it.
    raised: type[BaseException] | None = None  # What stopped the learner's code, if anything.


NOT_ATTEMPTED = Verdict(
    "not attempted",
    "Replace the ... with your answer. Then run it and this check, with Shift+Enter.",
)

Judge = Callable[[Any], Verdict]


@dataclass(frozen=True)
class Problem:
    """What a task asks, in Markdown, and the function that judges an answer to it."""

    prompt: str
    judge: Judge
    answer: Any = None  # The right one, where there is only one.
    working: str = ""  # How to get it, in plain text, for practice to show afterwards.
    per_100: bool = False  # The answer is out of 100 already, so a typed 8% means 8.
    within: float = 0.0005  # With `mistakes`, this lets a quiz's key mark a number by itself.
    mistakes: Mapping[str, float] = field(default_factory=dict)
    on_paper: str = ""  # The prompt for a handout, where that differs.


def not_ready(advice: str) -> Problem:
    """For a task whose learner has too little data so far."""
    return Problem("", lambda _: Verdict("not attempted", advice))
