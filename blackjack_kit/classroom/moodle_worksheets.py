"""Knowing Moodle's grading worksheet by what its columns hold, since its words are translated."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from blackjack_kit.classroom.csv_files import number_in, plain

# A word in any language and a number, but no school's own id, such as STU101 or user7.
_PARTICIPANT = re.compile(r"(?![a-z]+\d|[A-Z]+\d)\D{2,}[1-9]\d*")


@dataclass(frozen=True)
class Layout:
    identifier: int
    name: int
    grade: int | None  # None if the columns have been moved so that it cannot be told.


def layout_of(header: Sequence[str], below: Sequence[Sequence[str]]) -> Layout | None:
    """Its rows say "Participant 123", and when they were last changed."""
    headings = [unicodedata.normalize("NFKC", plain(cell)).casefold() for cell in header]
    rows = [[*row, *[""] * len(header)] for row in [header, *below] if any(map(plain, row))]
    top = rows[1][: len(header)] if rows[1:] else []
    usual = headings.index("identifier") if "identifier" in headings else 0
    likely = [n for n, cell in enumerate(top) if _PARTICIPANT.fullmatch(plain(cell))]
    if not (any(headings) and likely):
        return None
    first = usual if usual in likely else likely[0]
    listed = [row for row in rows if _PARTICIPANT.fullmatch(plain(row[first]))]
    if listed[0] is rows[0]:  # It has no header.
        return None
    columns = [[row[n].strip() for row in listed] for n in range(len(header))]
    times = [n for n, cells in enumerate(columns) if all(map(_is_a_time, cells))]
    if "last modified (grade)" in headings:
        times.append(headings.index("last modified (grade)"))
    if not times:
        return None
    # Many languages name the column in brackets, which holds even if the columns were moved.
    named = [n for n, h in enumerate(headings) for t in times if headings[t].endswith(f"({h})")]
    placed = [n for n in range(1, times[-1] - 1) if _is_marks(columns[n], columns[n + 1])]
    grade = next(reversed(named or placed), None) if first == usual else None
    # Anonymous marking leaves the names out, so that the status comes next.
    is_status = headings[first + 1 : first + 2] == ["status"] or (
        grade == first + 2 and len(set(columns[first + 1])) < len(listed)
    )
    has_names = first + 1 < (grade or 0) and not is_status
    return Layout(first, first + 1 if has_names else first, grade)


def is_a_scale(cell: str) -> bool:
    """In place of a maximum, Moodle lists a scale's words, one to a line."""
    return "\n" in cell.strip()


def _is_a_time(cell: str) -> bool:
    """A dash for never, or at least a day, a year, an hour and a minute."""
    return plain(cell) == "-" or len(re.findall(r"\d+", cell)) >= 4


def _is_marks(cells: Sequence[str], beside: Sequence[str]) -> bool:
    """The marks are followed by their maximum, which is the same for everyone."""
    if len(set(beside)) > 1:
        return False
    if is_a_scale(beside[0]):
        return all(cell in beside[0] for cell in cells)
    return all(number_in(cell) is not None for cell in [beside[0], *filter(None, cells)])
