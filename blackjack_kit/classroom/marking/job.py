"""What marking sends to the process that runs a student's code, and what it gets back."""

from dataclasses import dataclass, field
from enum import Enum, auto

from blackjack_kit.checks.verdict import Verdict


@dataclass
class Step:
    """One cell of code."""

    source: str
    task: str = ""  # The one that it is under.
    was_text: bool = False  # It is in a Markdown cell, so it runs only if a task is missed.
    count: int = 0  # Its saved execution count.
    checks: list[str] = field(default_factory=list)  # The tasks that it calls check on.
    looks: list[str] = field(default_factory=list)  # Those whose variable is judged after it.
    recalls: str = ""  # The name of an earlier output that it rests on, such as _ or Out.


@dataclass
class Job:
    steps: list[Step]
    names: dict[str, str]  # {task: the variable that holds its answer}
    using: dict[str, str] = field(default_factory=dict)  # {task: the variable with its work}
    saved_right: list[str] = field(default_factory=list)
    is_quiz: bool = False  # Its answers are only collected, so the key never comes near them.


class Seen(Enum):
    """Where an answer was found."""

    IN_A_CHECK = auto()
    IN_ITS_TASK = auto()
    ELSEWHERE = auto()


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict
    seen: Seen
    step: int
    value: float | str | None = None  # The answer, if it is a number or text.
    is_function: bool = False


@dataclass(frozen=True)
class Failure:
    """An error in a cell."""

    kind: str
    detail: str
    out_of_time: bool = False
    needs_a_name: bool = False
    needs_the_student: bool = False  # Their computer, or their typing.


@dataclass
class Run:
    """All that has happened so far."""

    attempts: dict[str, list[Attempt]] = field(default_factory=dict)
    failures: dict[int, Failure] = field(default_factory=dict)  # By step.
    faults: dict[str, str] = field(default_factory=dict)  # {task: what its own file got wrong}
    # {task: what its cells were not allowed to do}. "" stands for cells under no task.
    refusals: dict[str, list[str]] = field(default_factory=dict)
    skipped_an_install: bool = False
    finished: bool = False
    trouble: str = ""  # The status of a process that did not finish.

    def is_right(self, task: str) -> bool:
        found = self.attempts.get(task, ())
        return any(a.verdict.state == "right" and a.seen is not Seen.ELSEWHERE for a in found)
