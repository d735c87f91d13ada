"""What a check decides."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from blackjack_kit.checks.ideas import Idea, idea_behind
from blackjack_kit.engine.hands import Hand
from blackjack_kit.store import State
from blackjack_kit.typed.letters import lettered
from blackjack_kit.typed.numbers import Unit


@dataclass(frozen=True)
class Verdict:
    state: State
    message: str
    hands: tuple[tuple[str, Hand], ...] = ()  # Captions and cards, for the case that failed.
    details: tuple[str, ...] = ()
    diagnosis: str = ""  # The mistake alone, worded the same for everyone who makes it.
    raised: type[BaseException] | None = None  # What stopped the learner's code, if anything.
    idea: Idea | None = None  # Its mistake's own. `Task.idea_of` falls back on the task's.

    def __post_init__(self) -> None:
        object.__setattr__(self, "idea", idea_behind(self.diagnosis) or self.idea)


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
    mistakes: Mapping[str, Any] = field(default_factory=dict)  # {what to say: a wrong answer}
    on_paper: str = ""  # The prompt for a handout, where that differs.
    payout: bool = False  # The answer is what one chip wins, so a typed 3:2 means 1.5.
    parameters: Sequence[str] | None = None  # Their names, if the answer is a function.
    options: Sequence[str] = ()  # Their words, in the order of their letters, if it is a choice.
    question: str = ""  # A choice's prompt, without its options.

    def mistakes_that_pass(self) -> list[str]:
        return [why for why, wrong in self.mistakes.items() if self.judge(wrong).state == "right"]

    @property
    def right_letter(self) -> str:
        """A question that is no choice has none."""
        letters = lettered(self.options)
        return next((letter for letter in letters if self.judge(letter).state == "right"), "")

    @property
    def unit(self) -> Unit:
        """How a typed answer is read."""
        if self.per_100 or self.payout:
            return Unit.PER_100 if self.per_100 else Unit.PAYOUT
        is_amount = isinstance(self.answer, int | float) and not 0 < abs(self.answer) < 1
        return Unit.AMOUNT if is_amount else Unit.SHARE


def suspected(why: str) -> str:
    """A known mistake, to follow what was seen. A check sees a result, and never the thinking."""
    return f"A common slip gives the same, so see if this fits your work: “{why}”"


def passing_mistake(task_id: str, why: str) -> str:
    return (
        f"In {task_id}, the mistake “{why}” earns full marks. "
        "Give the task other numbers, more cases or a smaller within=."
    )


def not_ready(advice: str) -> Problem:
    """For a task whose learner has too little data so far."""
    return Problem("", lambda _: Verdict("not attempted", advice))
