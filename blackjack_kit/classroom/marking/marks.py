"""One file's marks, with whatever is in doubt and whatever the teacher has entered."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking.downloads import File
from blackjack_kit.classroom.marking.senders import Sender
from blackjack_kit.classroom.rosters import Student

MARKED = "marked"
FLAGGED = "flagged"
REPLACED = "replaced"
HELPER = "helper file"


class Part(NamedTuple):
    """Something that a teacher can give a mark to."""

    kind: Literal["written", "task", "total"]
    id: str


@dataclass(frozen=True)
class Entry:
    mark: float | None
    comment: str
    stamp: str = ""  # Of the work that it was made for.
    is_stale: bool = False  # The work has changed since, or what it is out of.
    out_of: float | None = None  # For a total: what it was given out of.


@dataclass(eq=False)
class Marked:
    file: File
    sender: Sender
    student: str = ""
    listed: Student | None = None  # Their row in the gradebook.
    unmatched: str = ""  # Why it is not known who they are.
    trouble: str = ""  # The status of a file that could not be run to its end.
    set_aside: str = ""  # The status of a file that does not count.
    lesson: str = ""
    title: str = ""
    short_title: str = ""  # The worksheet's file name, such as 05_ties.
    edition: str = ""  # A digest of the student's cells.
    tasks: list[Task] = field(default_factory=list)
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    questions: dict[str, str] = field(default_factory=dict)  # Those with written answers.
    written: dict[str, str] = field(default_factory=dict)
    written_out_of: dict[str, float] = field(default_factory=dict)  # For those that count.
    paper: str = ""  # A quiz paper's code.
    workings: dict[str, str] = field(default_factory=dict)  # For a quiz's questions.
    doubts: list[tuple[Part, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    entries: dict[Part, Entry] = field(default_factory=dict)

    @property
    def total(self) -> Part:
        return Part("total", self.lesson)

    def doubt(self, why: str, task: str = "") -> None:
        """Hold the score back until the teacher enters a mark for this task, or for the total."""
        self.doubts.append((Part("task", task) if task else self.total, why))

    def entered(self, part: Part) -> float | None:
        return self.entries[part].mark if part in self.entries else None

    @property
    def open_doubts(self) -> list[tuple[Part, str]]:
        settled = {p for p, e in self.entries.items() if e.mark is not None and not e.is_stale}
        if self.total in settled:
            return []
        counted = {Part("task", task.id) for task in self.tasks if not task.optional}
        return [
            (part, why)
            for part, why in self.doubts
            if part not in settled and (part.kind != "task" or part in counted)
        ]

    @property
    def is_blank(self) -> bool:
        """It was handed in just as it was handed out."""
        tried = any(verdict.state != "not attempted" for verdict in self.verdicts.values())
        return not (tried or self.doubts or self.entries or any(self.written.values()))

    @property
    def status(self) -> str:
        unsettled = self.open_doubts or not self.tasks
        return self.set_aside or ((self.trouble or FLAGGED) if unsettled else MARKED)

    @property
    def remarks(self) -> str:
        """All that the teacher should know."""
        doubts = [] if self.set_aside else [why for _, why in self.open_doubts]
        unmatched = [self.unmatched] * bool(self.unmatched and self.tasks)
        notes = [] if self.set_aside == HELPER else self.notes
        return " ".join(dict.fromkeys([*doubts, *notes, *unmatched]))

    def earned(self, task: Task) -> int:
        verdict = self.verdicts.get(task.id)
        return task.marks if verdict and verdict.state == "right" and not task.optional else 0

    def mark(self, task: Task) -> float:
        entered = None if task.optional else self.entered(Part("task", task.id))
        return self.earned(task) if entered is None else entered

    @property
    def out_of(self) -> float:
        tasks = sum(task.marks for task in self.tasks if not task.optional)
        return tasks + sum(self.written_out_of.values())

    @property
    def so_far(self) -> float:
        written = (self.entered(Part("written", task)) or 0 for task in self.written_out_of)
        entered = self.entered(self.total)
        return sum(map(self.mark, self.tasks)) + sum(written) if entered is None else entered

    @property
    def score(self) -> float | None:
        """None while anything is in doubt, so that trouble never passes for a low mark."""
        return self.so_far if self.status == MARKED else None


def figure(mark: float | None) -> int | float | str:
    """As a spreadsheet or a page should show it."""
    return "" if mark is None else int(mark) if mark == int(mark) else round(mark, 2)
