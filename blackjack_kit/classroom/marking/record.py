"""marks.json: all that `grade` found, as plain data, so that `term` need run nothing again."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar

from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.editions import short_hash
from blackjack_kit.classroom.marking.marks import Marked, Part
from blackjack_kit.classroom.quiz.papers import Quiz
from blackjack_kit.classroom.rosters import Roster, Student, student_id

MARKS = "marks.json"
_VERSION = 1
_Kept = TypeVar("_Kept")


@dataclass
class Person:
    name: str
    ids: list[list[str]] = field(default_factory=list)  # Each is a platform, or "", and an id.
    row: int | None = None  # In the gradebook.

    @staticmethod
    def listed(student: Student, roster: Roster) -> "Person":
        kinds = [roster.platform.value if roster.platform else "", *[""] * len(student.ids)]
        ids = [[kind, id] for kind, id in zip(kinds, student.ids, strict=False)]
        return Person(student.name, ids, student.row)


@dataclass
class Answer:
    """To a task, or to the written question that follows it."""

    task: str
    title: str = ""
    is_written: bool = False
    text: str = ""  # The student's code or words.
    mark: float | None = None
    out_of: float = 0  # 0 if it is no part of the score.
    state: str = ""  # The check's, unless that is in doubt.
    idea: str = ""  # The task's.
    mistake: str = ""
    mistakes_idea: str = ""
    by_teacher: bool = False  # The mark is one that they typed.
    comment: str = ""


@dataclass(eq=False)
class Result:
    """One student's, or one pair's, go at a worksheet or quiz. Or a file that was neither."""

    student: str
    file: str
    status: str
    people: list[Person]  # Nobody, if it has no name.
    lesson: str = ""
    title: str = ""
    short_title: str = ""
    quiz: str = ""  # A digest of its key, since two quizzes can have one title.
    counts: bool = False
    score: float | None = None
    so_far: float = 0
    out_of: float = 0
    is_blank: bool = False
    by_teacher: bool = False  # The total is one that they typed.
    comment: str = ""
    remarks: str = ""  # For the teacher alone.
    sender: str = ""  # The same for the files that `grade` took for one student's.
    platform: str = ""
    clues: list[str] = field(default_factory=list)  # The names and ids in its path.
    edition: str = ""
    fingerprint: str = ""
    first_marked: str = ""  # Marking the same work again does not change it.
    answers: list[Answer] = field(default_factory=list)

    @property
    def rows(self) -> list[int]:
        return [person.row for person in self.people if person.row is not None]


@dataclass
class Marks:
    results: list[Result]
    sheets: dict[str, str]  # {a CSV file's name: its digest, as `grade` left it}

    def is_as_written(self, sheet: Path) -> bool:
        return sheet.is_file() and _digest(sheet.read_bytes()) == self.sheets.get(sheet.name)


def result_of(one: Marked, roster: Roster | None, quiz: Quiz | None = None) -> Result:
    written = (_written(one, task) for task in one.written)
    return Result(
        one.student,
        str(one.file.name),
        one.status,
        _people(one, roster, quiz),
        lesson=one.lesson,
        title=one.title,
        short_title=one.short_title,
        quiz=short_hash(" ".join(p.code for p in quiz.papers)) if quiz and one.paper else "",
        counts=one.counts,
        score=one.score,
        so_far=one.so_far,
        out_of=one.out_of,
        is_blank=one.is_blank,
        by_teacher=one.entered(one.total) is not None,
        comment=_comment(one, one.total),
        remarks=one.remarks,
        sender="/".join(one.sender.key),
        platform=one.sender.platform.value if one.sender.platform else "",
        clues=list(one.sender.clues),
        edition=one.edition,
        fingerprint=one.fingerprint,
        answers=[*(_answer(one, task) for task in one.tasks), *written],
    )


def _people(one: Marked, roster: Roster | None, quiz: Quiz | None) -> list[Person]:
    sender = one.sender
    ids = [[sender.platform.value if sender.platform else "", student_id(sender.id)]]
    ids = ids if sender.id else []
    if roster and one.listed:
        people = [Person.listed(student, roster) for student in (one.listed, *one.partners)]
        people[0].ids += [id for id in ids if id not in people[0].ids]
        return people
    for paper in quiz.papers if quiz else []:
        if paper.code == one.paper and paper.student == one.student:
            name = paper.student.removesuffix(f" ({''.join(paper.ids[:1])})")
            return [Person(name, ids + [["", id] for id in paper.ids])]
    return [Person(one.student.removesuffix(f" ({sender.id})"), ids)] if sender.clues else []


def _comment(one: Marked, part: Part) -> str:
    return one.entries[part].comment if part in one.entries else ""


def _answer(one: Marked, task: Task) -> Answer:
    part, verdict = Part("task", task.id), one.verdicts.get(task.id)
    answer = Answer(task.id, task.title, text=one.code.get(task.id, ""), idea=str(task.idea or ""))
    answer.out_of, answer.comment = one.most(part), _comment(one, part)
    answer.by_teacher = one.entered(part) is not None
    if verdict and all(part != doubted for doubted, _ in one.open_doubts):
        # Plain text, as a mistake's words and an idea are each more than that.
        answer.state, answer.mistake = verdict.state, str(verdict.diagnosis)
        answer.mistakes_idea = str(verdict.idea or "")
    if answer.state or answer.by_teacher:
        answer.mark = one.mark(task)
    return answer


def _written(one: Marked, task: str) -> Answer:
    mark = one.entered(part := Part("written", task))
    answer = Answer(task, "Written answer", True, one.written[task], mark)
    answer.out_of, answer.comment = one.written_out_of.get(task, 0), _comment(one, part)
    answer.by_teacher = mark is not None
    return answer


def record_bytes(results: Sequence[Result], sheets: Mapping[str, bytes], out: Path) -> bytes:
    """Work that the record in `out` already has keeps its date."""
    now = datetime.now(UTC).isoformat(timespec="seconds")
    try:
        dates = {(old.file, old.fingerprint): old.first_marked for old in read_marks(out).results}
    except (OSError, ValueError):
        dates, now = {}, "" if (out / "grades.csv").exists() else now
    dated = [replace(r, first_marked=dates.get((r.file, r.fingerprint), now)) for r in results]
    digests = {name: _digest(content) for name, content in sheets.items()}
    kept = {"version": _VERSION, "sheets": digests, "results": dated}
    return json.dumps(kept, default=vars).encode()


def read_marks(folder: Path) -> Marks:
    path = folder / MARKS
    try:
        kept = json.loads(path.read_bytes(), parse_constant=str)  # NaN is no mark.
        if not kept["version"] > _VERSION:
            return Marks(list(map(_result, kept["results"])), dict(kept["sheets"]))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise ValueError(f"{path} is damaged. Run grade again to write it anew.") from None
    raise ValueError(f"{path} was written by a later kit. Upgrade this one to read it.")


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _result(kept: Any) -> Result:
    one = _checked(Result, kept)
    one.people = [_checked(Person, person) for person in kept["people"]]
    one.answers = [_checked(Answer, answer) for answer in kept["answers"]]
    ids = [part for person in one.people for kind, id in person.ids for part in (kind, id)]
    if not all(isinstance(each, str) for each in [*ids, *one.clues]):
        raise TypeError
    return one


def _checked(kind: type[_Kept], kept: Any) -> _Kept:
    """Every field must be there, since a default score would be a wrong one."""
    types = _TYPES[kind]
    if not all(map(isinstance, map(kept.__getitem__, types), types.values())):
        raise TypeError
    return kind(**kept)


def _types(kind: Any) -> dict[str, Any]:
    numbers: dict[object, object] = {float: (int, float), float | None: (int, float, type(None))}
    return {
        each.name: list
        if isinstance(each.type, GenericAlias)
        else numbers.get(each.type, each.type)
        for each in fields(kind)
    }


_TYPES: dict[type, dict[str, Any]] = {kind: _types(kind) for kind in (Person, Answer, Result)}
