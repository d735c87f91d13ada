"""The marked work, student by student."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from blackjack_kit.classroom.marking.marks import COLLECTED, HELPER, Marked, Participation


@dataclass
class Line:
    name: str
    work: dict[str, Marked] = field(default_factory=dict)  # By lesson.
    trouble: str = ""  # The status of a file that could not be read, and may hold what is missing.
    participation: dict[str, Participation] = field(default_factory=dict)

    @property
    def lessons_met(self) -> list[str]:
        record = self.participation
        return [name for name in record if record[name].turns_tried or record[name].practice_tried]

    def took_part(self, lessons: Collection[str]) -> Participation:
        counts = (counts for name, counts in self.participation.items() if name in lessons)
        return Participation(*map(sum, zip((0, 0, 0, 0), *counts, strict=True)))


@dataclass(frozen=True)
class ClassList:
    students: list[Line]  # In the order of their names, since it is no ranking.
    pieces: dict[str, str]  # {lesson: its title}, for all that gets marks.
    lessons_met: list[str]  # By anybody.

    def without(self, lesson: str) -> list[str]:
        lines = (line for line in self.students if lesson not in line.work)
        return [f"{line.name} ({line.trouble})" if line.trouble else line.name for line in lines]


def class_list(marked: Iterable[Marked], expected: set[str]) -> ClassList:
    """expected: names from the gradebook, which get a line even if nothing came from them."""
    lines, pieces = dict[object, Line](), {}
    for one in sorted(marked, key=lambda one: one.file.time):
        is_a_students = one.listed or one.sender.id or not one.sender.unclear
        if one.status == HELPER or not (one.is_work or one.is_from_saved_work or is_a_students):
            continue
        if one.status == "not a notebook" and not (one.listed or one.sender.id):
            continue
        line = lines.setdefault((one.listed or one.sender.key, *one.partners), Line(one.student))
        line.participation = one.participation or line.participation
        if one.counts:
            line.work[one.lesson] = one
            if one.status != COLLECTED:
                pieces[one.lesson] = one.title
        elif one.is_unread:
            line.trouble = one.status
    absent = map(Line, sorted(expected - {line.name for line in lines.values()}))
    students = sorted([*lines.values(), *absent], key=lambda line: line.name.casefold())
    met = sorted({lesson for line in students for lesson in line.lessons_met})
    return ClassList(students, dict(sorted(pieces.items())), met)
