"""Filling in a teacher's own gradebook, and leaving all else in it as it was."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from blackjack_kit.classroom.csv_files import number_in, plain
from blackjack_kit.classroom.marking.marks import Marked, figure
from blackjack_kit.classroom.rosters import Platform, Roster, words_of
from blackjack_kit.engine.inputs import either, quoted

_ASSIGNMENT_ID = re.compile(r" *\(\d+\)$")
_POINTS_POSSIBLE = "points possible"
_FILLERS = {"blackjack", "exercises", "homework", "hw", "lesson", "worksheet"}


@dataclass
class Filled:
    content: bytes = b""
    news: list[str] = field(default_factory=list)
    gaps: list[list[str]] = field(default_factory=list)  # A student, a column and why.


def chosen_columns(roster: Roster, options: Sequence[str]) -> dict[str, int]:
    """{lesson, or "" for the only one: its column}, from such as "Ties" or "05=Ties"."""
    headings, chosen = _headings(roster), {}
    for option in options:
        numbered = re.fullmatch(r"([\w-]+)=(.+)", option)
        lesson, title = numbered.groups() if numbered else ("", option)
        found = [n for n, cell in enumerate(headings) if words_of(title) in _forms(cell)]
        if len(found) != 1:
            listed = either([quoted(cell) for cell in headings if cell] or ["a column's heading"])
            raise ValueError(f"{roster.path} has no one column {quoted(title)}. Choose {listed}.")
        chosen[lesson.zfill(2) if lesson.isdigit() else lesson.lower()] = found[0]
    return chosen


def _headings(roster: Roster) -> list[str]:
    return [] if roster.head is None else list(map(plain, roster.file.rows[roster.head]))


def _forms(heading: str) -> list[list[str]]:
    return [words_of(heading), words_of(_ASSIGNMENT_ID.sub("", heading))]


def fill(roster: Roster, marked: Sequence[Marked], chosen: Mapping[str, int]) -> Filled:
    file, filled = deepcopy(roster.file), Filled()
    work = [one for one in marked if one.tasks and not one.set_aside]
    lessons = [lesson for lesson, _ in Counter(one.lesson for one in work).most_common()]
    if roster.platform is Platform.MOODLE or "" in chosen:
        wanted = [lesson for lesson in lessons if lesson in chosen] or lessons[:1]
        if left := ", ".join(sorted(set(lessons) - set(wanted))):
            filled.news.append(f"There is one column for marks, so these are not in it: {left}.")
        lessons = wanted
    heading_row = [] if roster.head is None else file.rows[roster.head]
    for lesson in sorted(lessons):
        files = [one for one in work if one.lesson == lesson]
        found = chosen.get(lesson, chosen.get("", roster.grade_column))
        column = _column_for(files[0], roster) if found is None else found
        if is_new := column is None:
            column = max(map(len, file.rows))
            for row in [heading_row, *filter(any, file.rows[roster.head or 0 :])]:
                row += [""] * (column + 1 - len(row))
            heading_row[column] = files[0].title
        assert column is not None
        title, most = plain(heading_row[column]), max(one.out_of for one in files)
        points = _points(roster, file.rows, column, most if is_new else None) or most
        filled.news.append(
            f"{files[0].title} is in the {'new ' * is_new}column “{title}”, out of {points:g}."
            + " The marks are scaled to that." * any(one.out_of != points for one in files)
        )
        for student in roster.students:
            row = file.rows[student.row]
            row += [""] * (column + 1 - len(row))
            one = next((one for one in files if one.listed == student), None)
            if one is None or one.score is None:
                theirs = (
                    [one] if one else [m for m in marked if m.listed == student and not m.tasks]
                )
                why = ", ".join(dict.fromkeys(m.status for m in theirs)) or "no work found"
                filled.gaps.append([student.label, title, why])
                continue
            mark = figure(one.score * points / one.out_of if one.out_of else 0)
            if plain(row[column]) and number_in(row[column]) != mark:
                filled.news.append(f"{student.label} had {plain(row[column])}, and now has {mark}.")
            row[column] = str(mark).replace(".", "," if file.delimiter == ";" else ".")
    if roster.head is None and heading_row:
        file.rows.insert(0, ["Student", *heading_row[1:]])
    filled.content = file.as_bytes()
    return filled


def _column_for(one: Marked, roster: Roster) -> int | None:
    """A column is this worksheet's only if its heading has nothing else in it."""
    title = {word.lstrip("0") for word in words_of(one.title)}
    number = one.lesson.lstrip("0")
    short = {word for word in words_of(one.short_title) if not word.isdigit()}

    def fits(heading: str) -> bool:
        words = {word.lstrip("0") for word in _forms(heading)[1]}
        signs = (title, short or title, {"lesson", number}, {"exercises", number})
        return words <= title | short | _FILLERS and any(words >= sign for sign in signs)

    found = [n for n, heading in enumerate(_headings(roster)) if fits(heading)]
    return found[0] if len(found) == 1 else None


def _points(roster: Roster, rows: list[list[str]], column: int, new: float | None) -> float | None:
    """What the gradebook says that this column is out of. A `new` column is given that."""
    if roster.platform is Platform.MOODLE:
        headings = [heading.lower() for heading in _headings(roster)]
        # In other languages it is known only by its place.
        place = headings.index("maximum grade") if "maximum grade" in headings else column + 1
        return number_in("".join(rows[roster.students[0].row][place : place + 1]))
    for row in rows[: roster.students[0].row]:
        if _POINTS_POSSIBLE in (plain(cell).lower() for cell in row):
            if new is not None:
                row[column] = str(figure(new))
            return number_in("".join(row[column : column + 1]))
    return None
