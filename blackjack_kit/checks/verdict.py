"""What a check decides, and the task it decides it for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from blackjack_kit.engine.hands import Hand

State = Literal["not attempted", "not yet", "right"]


@dataclass(frozen=True)
class Verdict:
    state: State
    message: str
    hands: tuple[tuple[str, Hand], ...] = ()  # Captions and cards, for the case that failed.
    details: tuple[str, ...] = ()
    diagnosis: str = ""  # The mistake alone, worded the same for everyone who makes it.


NOT_ATTEMPTED = Verdict("not attempted", "Replace the ... with your answer, then run both cells.")

Judge = Callable[[Any], Verdict]


@dataclass(frozen=True)
class Task:
    title: str
    judge: Callable[[], Judge]  # Made on demand, since a right answer can take work to find.
    hints: tuple[str, ...]


def task(title: str, *hints: str) -> Callable[[Callable[[], Judge]], Task]:
    return lambda judge: Task(title, judge, hints)
