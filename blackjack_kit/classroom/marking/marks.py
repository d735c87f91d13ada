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
AWAITING = "awaiting your marks"
REPLACED = "replaced"
HELPER = "helper file"
COLLECTED = "collected"  # An exit answer, while nobody has a mark for that question.
LESSON = "lesson"
_UNREAD = ("broken notebook", "too large", "could not be run", "stopped")


class Part(NamedTuple):
    """Something that a teacher can give a mark to."""

    kind: Literal["written", "task", "total"]
    id: str

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


@dataclass(frozen=True)
class Entry:
    """Only ever for the work as it is now. One for earlier work stays in the teacher's sheet."""

    mark: float | None
    comment: str


class Participation(NamedTuple):
    """One lesson, by the learner's own progress file. Nothing checks it, so it is never a mark."""

    turns_tried: int
    turns: int
    practice_tried: int  # Kinds of question.
    practice: int


@dataclass(eq=False)
class Marked:
    file: File
    sender: Sender
    student: str = ""
    listed: Student | None = None  # Their row in the gradebook.
    partners: list[Student] = field(default_factory=list)  # The others that its name gives.
    twins: list[str] = field(default_factory=list)  # Students who handed in the same cells.
    unmatched: str = ""  # Why it is not known who they are.
    trouble: str = ""  # The status of a file that could not be run to its end.
    set_aside: str = ""  # The status of a file that does not count.
    lesson: str = ""
    title: str = ""
    short_title: str = ""  # The worksheet's file name, such as 05_ties.
    edition: str = ""  # A digest of the student's cells.
    fingerprint: str = ""  # Another, which also notices a line that has been indented.
    tasks: list[Task] = field(default_factory=list)
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    code: dict[str, str] = field(default_factory=dict)  # The student's, by task.
    prompts: dict[str, str] = field(default_factory=dict)  # As handed out, under a heading.
    questions: dict[str, str] = field(default_factory=dict)  # Those with written answers.
    written: dict[str, str] = field(default_factory=dict)
    written_out_of: dict[str, float] = field(default_factory=dict)  # For those that count.
    not_yet_counted: dict[str, float] = field(default_factory=dict)  # What the rest will be out of.
    for_rubric: dict[str, str] = field(default_factory=dict)  # The words under each row.
    seen: dict[str, str] = field(default_factory=dict)  # What the kit can say about each row.
    paper: str = ""  # A quiz paper's code.
    workings: dict[str, str] = field(default_factory=dict)  # For a quiz's questions.
    doubts: list[tuple[Part, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    entries: dict[Part, Entry] = field(default_factory=dict)
    is_exit: bool = False  # It is one answer to an exit question, and has no tasks.
    within: File | None = None  # The file of saved work that it came in.
    participation: dict[str, Participation] = field(default_factory=dict)  # By lesson.

    @property
    def total(self) -> Part:
        """The part whose mark settles every doubt."""
        return Part("written", *self.written) if self.is_exit else Part("total", self.lesson)

    @property
    def is_from_saved_work(self) -> bool:
        return self.within is not None

    @property
    def is_work(self) -> bool:
        return bool(self.tasks) or self.is_exit

    @property
    def is_unread(self) -> bool:
        return self.status in _UNREAD

    @property
    def counts(self) -> bool:
        return self.is_work and not self.set_aside

    @property
    def rubric(self) -> list[Task]:
        """The tasks that only the teacher can mark."""
        return [task for task in self.tasks if task.levels]

    def rubric_row(self, part: Part) -> Task | None:
        return next((task for task in self.rubric if part == ("task", task.id)), None)

    @property
    def awaited(self) -> list[Task]:
        """Even an empty row waits for its mark, since its work may be somewhere else."""
        rows = self.rubric if self.entered(self.total) is None else []
        return [task for task in rows if self.entered(Part("task", task.id)) is None]

    def heading(self, task: Task) -> str:
        return self.prompts.get(task.id, "").partition("\n")[0].strip("# ") or task.heading

    def prompt(self, task: Task) -> str:
        return self.prompts.get(task.id, "").partition("\n")[2].strip()

    @property
    def parts(self) -> list[Part]:
        if not self.counts:
            return []
        written = [Part("written", task) for task in self.written]
        tasks = [Part("task", task.id) for task in self.tasks]
        return written if self.is_exit else [*written, *tasks, self.total]

    def most(self, part: Part) -> float:
        if part.kind == "written":
            return (self.not_yet_counted | self.written_out_of).get(part.id, 1)
        if part.kind == "total":
            return self.out_of
        return sum(task.marks for task in self.tasks if task.id == part.id and not task.optional)

    def kit_mark(self, part: Part) -> int | None:
        if part.kind == "written" or self.rubric_row(part) or self.rubric == self.tasks:
            return None
        return sum(self.earned(t) for t in self.tasks if part.kind == "total" or t.id == part.id)

    def doubt(self, why: str, task: str = "") -> None:
        """Hold the score back until the teacher enters a mark for this task, or for the total."""
        self.doubts.append((Part("task", task) if task else self.total, why))

    def entered(self, part: Part) -> float | None:
        return self.entries[part].mark if part in self.entries else None

    @property
    def open_doubts(self) -> list[tuple[Part, str]]:
        settled = {p for p, e in self.entries.items() if e.mark is not None}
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
        words = [*self.written.values(), *self.for_rubric.values()]
        return not (tried or self.doubts or self.entries or any(words))

    @property
    def status(self) -> str:
        if self.is_exit and not self.written_out_of and not self.set_aside:
            return COLLECTED
        unsettled = self.open_doubts or not self.is_work
        settled = AWAITING if self.awaited else MARKED
        return self.set_aside or ((self.trouble or FLAGGED) if unsettled else settled)

    @property
    def remarks(self) -> str:
        """All that the teacher should know."""
        doubts = [] if self.set_aside else [why for _, why in self.open_doubts]
        unmatched = [self.unmatched] if self.unmatched and self.is_work else []
        notes = [] if self.set_aside == HELPER else self.notes
        if self.counts and self.awaited:
            doubts.append(f"No mark yet for: {', '.join(task.title for task in self.awaited)}.")
        return " ".join(filter(None, dict.fromkeys([*doubts, *notes, self.shared, *unmatched])))

    @property
    def shared(self) -> str:
        if not self.twins:
            return ""
        return f"Also handed in by {', '.join(self.twins)}: an empty mark follows theirs."

    def earned(self, task: Task) -> int:
        verdict = self.verdicts.get(task.id)
        return task.marks if verdict and verdict.state == "right" and not task.optional else 0

    def mark(self, task: Task) -> float:
        entered = None if task.optional else self.entered(Part("task", task.id))
        return self.earned(task) if entered is None else entered

    @property
    def out_of(self) -> float:
        tasks = sum(task.marks for task in self.tasks if not task.optional)
        return round(tasks + sum(self.written_out_of.values()), 6)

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
