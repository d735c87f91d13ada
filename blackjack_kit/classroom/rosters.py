"""A class's list: a Canvas export, a Moodle grading worksheet, or plain names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path

from blackjack_kit.classroom.csv_files import CsvFile, plain
from blackjack_kit.classroom.moodle_worksheets import layout_of

MOST_STUDENTS = 2000
_HEADINGS_OF = {
    "name": "name names student students studentname fullname pupil learner nom nombre",
    "part": "first firstname givenname forename last lastname surname familyname "
    "vorname nachname prenom apellido apellidos",
    "id": "id studentid idnumber number studentnumber username login email emailaddress",
}
_ROWS_ABOVE_A_HEADER = 10
_TEST_STUDENT = ["student", "test"]  # Canvas adds this one to every course.
_MAXIMUMS = ("points possible", "points", "out of", "max", "maximum", "max points", "max marks")
_STROKES = str.maketrans("øłđı", "oldi")  # Unicode does not count these as accents.


class Platform(Enum):
    CANVAS = "Canvas"
    MOODLE = "Moodle"


@dataclass(frozen=True)
class Student:
    row: int
    name: str
    ids: tuple[str, ...]  # The platform's comes first.
    label: str  # Their name, with an id if they share it.


@dataclass
class Roster:
    path: Path
    file: CsvFile
    platform: Platform | None
    head: int | None  # The header's row.
    students: list[Student]
    grade_column: int | None = None  # Moodle has just one.


def named(students: Sequence[Student], clues: Sequence[str]) -> list[Student]:
    """Everyone whose id or whole name is among the clues. An id decides between namesakes."""
    ids, spellings = set(map(student_id, clues)), set().union(*map(spellings_of, clues))
    by_id = [student for student in students if ids & set(student.ids)]
    by_name = [student for student in students if spellings & spellings_of(student.name)]
    said = [sorted(words_of(clue)) for clue in clues]
    if by_name and not any(sorted(words_of(student.name)) in said for student in by_name):
        # "Lina" spells Li Na, but may as well be Lina Roe.
        rest = (student for student in students if student not in by_name)
        by_name += [s for s in rest if any([word] in said for word in words_of(s.name))]
    return [student for student in by_id if student in by_name] or by_id + by_name


def words_of(text: str) -> list[str]:
    """In lower case, and without accents or punctuation. Other scripts' marks are letters."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in bare.translate(_STROKES))
    return "".join(kept).split()


def holds_maximums(row: Sequence[str]) -> bool:
    """For the row under a header that says what each column is out of."""
    return any(" ".join(words_of(cell)) in _MAXIMUMS for cell in row[:3])


@cache
def spellings_of(name: str) -> set[str]:
    """Ana López is also "López, Ana", and on Canvas "lopezana"."""
    words = words_of(name)
    return {"".join(words[n:] + words[:n]) for n in range(len(words))}


def student_id(cell: str) -> str:
    """A spreadsheet may have made 001234 into 1234, 1234.0 or 1,234."""
    number = re.fullmatch(r"(\d+|\d{1,3}(?:[,. ]\d{3})+)(?:[.,]0{1,2})?", plain(cell), re.A)
    return re.sub(r"\D", "", number[1]).lstrip("0") if number else plain(cell).casefold()


def read_roster(path: Path) -> Roster:
    file = CsvFile.read(path)
    heads = [["".join(words_of(c)) for c in row] for row in file.rows[:_ROWS_ABOVE_A_HEADER]]
    for head, headings in enumerate(heads):
        names = _columns(headings, "name")
        names = [n for n in names if headings[n] == headings[names[0]]]
        parts, ids = _columns(headings, "part"), _columns(headings, "id")
        moodle = layout_of(file.rows[head], file.rows[head + 1 :])
        if moodle and moodle.grade is not None:
            names, ids = names or [moodle.name], [moodle.identifier, *ids]
            return _roster(path, file, head, names, ids, Platform.MOODLE, moodle.grade)
        is_split = "LastName" in file.rows[head]  # Canvas can export a name in two columns.
        if {"id", "section"} <= set(headings) and (is_split or "student" in headings):
            ids = [n for n, name in enumerate(headings) if name in ("sisuserid", "sisloginid")]
            ids = [headings.index("id"), *ids]
            return _roster(path, file, head, parts if is_split else names, ids, Platform.CANVAS)
        if names or parts:
            # "Name" beside "Surname" is only a first name.
            return _roster(path, file, head, parts if parts[1:] else sorted(names + parts), ids)
        if moodle:
            raise ValueError(
                f"{path} looks like Moodle's grading worksheet, but its column of marks cannot "
                "be told. Download it again, and leave its columns as they are."
            )
    return _roster(path, file, None, [], [])


def _columns(headings: Sequence[str], kind: str) -> list[int]:
    return [n for n, heading in enumerate(headings) if heading in _HEADINGS_OF[kind].split()]


def _roster(
    path: Path,
    file: CsvFile,
    head: int | None,
    names: list[int],
    ids: list[int],
    platform: Platform | None = None,
    grade: int | None = None,
) -> Roster:
    found: list[tuple[int, str, tuple[str, ...]]] = []
    for number, row in enumerate(file.rows):
        cells = dict(enumerate(map(plain, row)))
        if head is None:  # With no header, whatever has a digit or an @ in it may be an id.
            ids = [n for n, cell in cells.items() if re.fullmatch(r"\S*[\d@]\S*", cell)]
            names = [n for n in cells if n not in ids] or ids[:1]
        name = (", " if head is None else " ").join(filter(None, map(cells.get, names)))
        own = [student_id(cells.get(n, "")) for n in ids]
        if platform is Platform.MOODLE:
            own[0] = re.sub(r"^\D*", "", own[0])
        is_heading = head is not None and (number <= head or row == file.rows[head])
        is_heading = is_heading or (not found and holds_maximums(row))
        is_student = own[0] if platform else words_of(name)
        if is_student and not is_heading and words_of(name) != _TEST_STUDENT:
            found.append((number, unicodedata.normalize("NFC", name), tuple(filter(None, own))))
    if not found or len(found) > MOST_STUDENTS:
        raise ValueError(
            f"{path} should list from 1 to {MOST_STUDENTS:,} students, but has {len(found):,}. "
            "Give a name on each line, or a gradebook saved as CSV."
        )
    every = Counter(name for _, name, _ in found)
    students = []
    for number, name, own_ids in found:
        which = own_ids[0] if own_ids else f"row {number + 1}"
        label = f"{name} ({which})" if every[name] > 1 else name
        students.append(Student(number, name, own_ids, label))
    return Roster(path, file, platform, head, students, grade)
