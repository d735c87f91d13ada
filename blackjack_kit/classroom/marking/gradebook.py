"""Filling in a teacher's own gradebook, and leaving all else in it as it was."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from blackjack_kit.classroom.csv_files import CsvFile, number_in, plain
from blackjack_kit.classroom.marking.marks import Marked, figure
from blackjack_kit.classroom.rosters import Platform, Roster, holds_maximums, words_of
from blackjack_kit.engine.inputs import either, quoted

_ASSIGNMENT_ID = re.compile(r" *\(\d+\)$")
_FILLERS = {"blackjack", "exercises", "homework", "hw", "lesson", "on", "worksheet"}


@dataclass
class Filled:
    content: bytes = b""
    news: list[str] = field(default_factory=list)
    changes: list[list[str]] = field(default_factory=list)  # A student, a column, old and new.
    gaps: list[list[str]] = field(default_factory=list)  # A student, a column and why.


def chosen_columns(roster: Roster, options: Sequence[str]) -> dict[str, int]:
    """{lesson, or "" for the only one: its column}, from such as "Ties" or "05=Ties"."""
    headings, chosen = _headings(roster), dict[str, int]()
    for option in options:
        numbered = re.fullmatch(r"([\w-]+)=(.+)", option)
        lesson, title = numbered.groups() if numbered else ("", option)
        found = [n for n, cell in enumerate(headings) if words_of(title) in _forms(cell)]
        if len(found) != 1:
            listed = either([quoted(cell) for cell in headings if cell] or ["a column's heading"])
            raise ValueError(f"{roster.path} has no one column {quoted(title)}. Choose {listed}.")
        if found[0] in chosen.values():
            raise ValueError(f"--column gives {quoted(title)} twice. Each worksheet needs its own.")
        chosen[lesson.zfill(2) if lesson.isdigit() else lesson.lower()] = found[0]
    return chosen


def _headings(roster: Roster) -> list[str]:
    return [] if roster.head is None else list(map(plain, roster.file.rows[roster.head]))


def _forms(heading: str) -> list[list[str]]:
    return [words_of(heading), words_of(_ASSIGNMENT_ID.sub("", heading))]


def fill(roster: Roster, marked: Sequence[Marked], chosen: Mapping[str, int]) -> Filled:
    file, filled = deepcopy(roster.file), Filled()
    work = [one for one in marked if one.tasks and not one.set_aside]
    # A student may hand in last week's worksheet by mistake, or their whole folder.
    begun = Counter(one.lesson for one in [m for m in work if not m.is_blank] or work)
    usual = [lesson for lesson, count in begun.items() if 2 * count > max(begun.values())]
    lessons = [lesson for lesson in begun if lesson in chosen or not chosen]
    if "" in chosen or (roster.platform is Platform.MOODLE and not chosen):
        rest = [lesson for lesson in usual if lesson not in chosen]  # For the one column.
        lessons = [lesson for lesson in begun if lesson in chosen] + rest * (len(rest) == 1)
    if left := sorted({one.lesson for one in work} - set(lessons)):
        advice = f' To put one in, add --column "{left[-1]}=HEADING".' * (not lessons)
        filled.news.append(f"Handed in, but not put in the gradebook: {', '.join(left)}.{advice}")
    heading_row = [] if roster.head is None else file.rows[roster.head]
    point = _decimal_point(file)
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
            f"“{files[0].title}” is in the {'new ' * is_new}column “{title}”, out of {points:g}."
            + " The marks are scaled to that." * any(one.out_of != points for one in files)
        )
        is_set = lesson in usual or lesson in chosen
        for student in roster.students:
            row = file.rows[student.row]
            row += [""] * (column + 1 - len(row))
            one = next((one for one in files if one.listed == student), None)
            had = plain(row[column]).strip("-")
            kept = f", so your “{had}” is kept" * bool(had)
            if one is None or one.score is None:
                theirs = [one] if one else [m for m in marked if m.listed == student]
                whys = dict.fromkeys(_why_no_mark(each, lesson) for each in theirs)
                if one or is_set:
                    why = ", ".join(whys) or "no work found"
                    filled.gaps.append([student.label, title, why + kept])
                continue
            mark = figure(one.score * points / one.out_of if one.out_of else 0)
            if number_in(had) == mark:
                continue
            if why := _why_not_entered(one, had, is_set):
                filled.gaps.append([student.label, title, f"earned {mark}, but {why}{kept}"])
                continue
            row[column] = str(mark).replace(".", point)
            filled.changes += [[student.label, title, had, row[column]]] * bool(had)
            if one.is_blank:
                filled.news.append(f"{student.label} handed it in with nothing answered.")
    if filled.changes:
        filled.news.append(f"Earlier marks changed: {len(filled.changes)}.")
    if roster.head is None and heading_row:  # So that the copy can be next week's list.
        first = roster.students[0]
        for n, cell in enumerate(roster.file.rows[first.row]):
            heading_row[n] = "Student" * (plain(cell) in first.name.split(", "))
        file.rows.insert(0, heading_row)
    filled.content = file.as_bytes()
    return filled


def _why_no_mark(one: Marked, lesson: str) -> str:
    return one.status if one.lesson in ("", lesson) else f"handed in {one.lesson}"


def _why_not_entered(one: Marked, had: str, is_set: bool) -> str:
    if had and number_in(had) is None:  # Such as Canvas's EX, for excused.
        return "the cell has words in it"
    if not is_set and (had or one.is_blank):
        return "few students handed in this worksheet"
    return "nothing is answered in it" if had and one.is_blank else ""


def _decimal_point(file: CsvFile) -> str:
    """Whichever the file's own numbers have."""
    numbers = (re.fullmatch(r"\d+([.,])\d\d?", plain(cell)) for row in file.rows for cell in row)
    return next((number[1] for number in numbers if number), "," if file.delimiter == ";" else ".")


def _column_for(one: Marked, roster: Roster) -> int | None:
    """A column is this worksheet's only if its heading has nothing else in it."""
    title = {word.lstrip("0") for word in words_of(one.title)}
    number = one.lesson.lstrip("0")
    short = {word for word in words_of(one.short_title) if not word.isdigit()}

    def fits(heading: str) -> bool:
        words = {word.lstrip("0") for word in _forms(heading)[1]}
        signs = [title - {"on"}, short or title]
        signs += [{"lesson", number}, {"exercises", number}] * number.isdigit()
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
    for row in rows[(roster.head or 0) + 1 : roster.students[0].row]:
        if holds_maximums(row):
            if new is not None:
                row[column] = str(figure(new))
            return number_in("".join(row[column : column + 1]))
    return None
