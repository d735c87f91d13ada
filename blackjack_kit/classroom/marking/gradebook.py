"""Filling in a teacher's own gradebook, and leaving all else in it as it was."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from blackjack_kit.classroom.csv_files import CsvFile, number_in, plain
from blackjack_kit.classroom.marking.handing_back import upload_advice
from blackjack_kit.classroom.marking.marks import Marked, figure
from blackjack_kit.classroom.marking.record import Result, result_of
from blackjack_kit.classroom.moodle_worksheets import is_a_scale
from blackjack_kit.classroom.rosters import Platform, Roster, holds_maximums, named, words_of
from blackjack_kit.engine.inputs import either, quoted

_ASSIGNMENT_ID = re.compile(r" *\(\d+\)$")
_FILLERS = {"blackjack", "exercises", "homework", "hw", "lesson", "on", "worksheet"}
_MOST_TOLD = 20


@dataclass
class Filled:
    content: bytes = b""
    news: list[str] = field(default_factory=list)
    changes: list[list[str]] = field(default_factory=list)  # A student, a column, old and new.
    gaps: list[list[str]] = field(default_factory=list)  # A student, a column and why.
    kept: list[list[str]] = field(default_factory=list)  # The gaps that hold an earlier mark.

    @property
    def told(self) -> list[str]:
        """For the terminal, so that no earlier mark is replaced or kept in silence."""
        changes = [
            f"{who}, {column}: {new} replaces {old}." for who, column, old, new in self.changes
        ]
        kept = [f"{who}, {column}: {why}." for who, column, why in self.kept]
        return [*self.news, *first_few(changes), *first_few(kept)]


def first_few(lines: Sequence[str]) -> list[str]:
    rest = len(lines) - _MOST_TOLD
    return [*lines[:_MOST_TOLD], *([f"The page lists {rest:,} more."] if rest > 0 else [])]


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
    results = [result_of(one, roster) for one in marked]
    usual = the_usual([one.lesson for one in begun_in(results)])
    filled = fill_in(roster, results, chosen, usual)
    filled.news += _groups([one for one in marked if one.counts], roster)
    filled.news += upload_advice(marked, roster)
    return filled


def begun_in(results: Iterable[Result]) -> list[Result]:
    work = [one for one in results if one.counts]
    return [one for one in work if not one.is_blank] or work


def the_usual(pieces: Iterable[str]) -> list[str]:
    """A student may hand in last week's worksheet by mistake, or their whole folder."""
    counts = Counter(pieces)
    return [piece for piece, count in counts.items() if 2 * count > max(counts.values())]


def fill_in(
    roster: Roster, results: Sequence[Result], chosen: Mapping[str, int], usual: Sequence[str]
) -> Filled:
    """usual: the lessons that the whole class was set."""
    file, filled = deepcopy(roster.file), Filled()
    work = [one for one in results if one.counts]
    begun = dict.fromkeys([*usual, *(one.lesson for one in begun_in(work))])
    by_row = defaultdict(list)
    for result in results:
        for number in result.rows:
            by_row[number].append(result)
    lessons = [lesson for lesson in begun if lesson in chosen or not chosen]
    if "" in chosen or (roster.platform is Platform.MOODLE and not chosen):
        rest = [lesson for lesson in usual if lesson not in chosen]  # For the one column.
        lessons = [lesson for lesson in begun if lesson in chosen or [lesson] == rest]
    if left := sorted({one.lesson for one in work} - set(lessons)):
        advice = f' To put one in, add --column "{left[-1]}=HEADING".' if not lessons else ""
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
        maximum = _maximum(roster, file.rows, column, most if is_new else None)
        points, unfit = number_in(maximum) or most, _why_unfit(maximum)
        if unfit:
            filled.news.append(
                f"“{files[0].title}” was not put in the column “{title}”, which {unfit}. "
                "Give it a maximum above 0, and mark again with the new gradebook."
            )
            continue
        news = f"“{files[0].title}” is in the {'new ' if is_new else ''}column “{title}”"
        if number_in(maximum) is None and not is_new:
            news += ", which gives no maximum. The marks are"
        else:
            news += ","
        scaled = " The marks are scaled to that." if any(m.out_of != points for m in files) else ""
        filled.news.append(f"{news} out of {points:g}.{scaled}")
        is_set = lesson in usual or lesson in chosen
        for student in roster.students:
            row = file.rows[student.row]
            row += [""] * (column + 1 - len(row))
            named_in = [one for one in by_row[student.row] if one.counts and one.lesson == lesson]
            one = min(named_in, key=lambda one: len(one.people), default=None)
            if one and len(named_in) > 1:
                several = f"{student.label} is named in {len(named_in)} files."
                filled.news.append(f"{several} The mark is from {one.file}.")
            had = plain(row[column]).strip("-")
            kept = f", so your “{had}” is kept" if had else ""
            if one is None or one.score is None:
                theirs = [one] if one else by_row[student.row]
                if usual[1:]:  # Their other worksheets say nothing about this one.
                    theirs = [each for each in theirs if each.lesson in ("", lesson)]
                whys = dict.fromkeys(_why_no_mark(each, lesson) for each in theirs)
                if one or is_set:
                    why = ", ".join(whys) or "no work found"
                    filled.gaps.append([student.label, title, why + kept])
                    filled.kept += filled.gaps[-1:] if one and had else []
                continue
            mark = figure(one.score * points / one.out_of if one.out_of else 0)
            if number_in(had) == mark:
                continue
            if why := _why_not_entered(one, had, float(mark), is_set):
                filled.gaps.append([student.label, title, f"earned {mark}, but {why}{kept}"])
                filled.kept += filled.gaps[-1:] if had else []
                continue
            row[column] = str(mark).replace(".", point)
            if had:
                filled.changes.append([student.label, title, had, row[column]])
            if one.is_blank:
                filled.news.append(f"{student.label} handed it in with nothing answered.")
    if filled.changes:
        filled.news.append(f"Earlier marks changed: {len(filled.changes)}.")
    if roster.head is None and heading_row:  # So that the copy can be next week's list.
        first = roster.students[0]
        for n, cell in enumerate(roster.file.rows[first.row]):
            heading_row[n] = "Student" if plain(cell) in first.name.split(", ") else ""
        file.rows.insert(0, heading_row)
    filled.content = file.as_bytes()
    return filled


def _groups(work: Sequence[Marked], roster: Roster) -> list[str]:
    """Canvas gives a group's file the group's name and one member's id, and lists no members."""
    others = {
        one.sender.name: one.listed
        for one in work
        if one.listed and one.sender.platform is roster.platform is Platform.CANVAS
        if not named([one.listed], one.sender.clues[:1])
    }
    return [
        f"“{name}” is not the name of {student.label}, whose id it has. If it is a group, its "
        "mark goes to that member alone: give it to the others yourself."
        for name, student in others.items()
    ]


def _why_unfit(maximum: str) -> str:
    if is_a_scale(maximum):
        return "takes a scale of words"
    # Scaled marks would all be 0, and unscaled ones would be extra credit.
    return "is worth 0 points" if number_in(maximum) == 0 else ""


def _why_no_mark(one: Result, lesson: str) -> str:
    return one.status if one.lesson in ("", lesson) else f"handed in {one.lesson}"


def _why_not_entered(one: Result, had: str, mark: float, is_set: bool) -> str:
    if had and number_in(had) is None:  # Such as Canvas's EX, for excused.
        return "the cell has words in it"
    stem = PurePosixPath(one.file).stem
    if one.clues == [stem] and set(words_of(stem)) <= set(words_of(one.title)):
        return "the file may be named after the worksheet, and not the student"
    # A redo replaces a lower mark. An old copy, sent by mistake, must not undo a higher one.
    if not is_set and (one.is_blank or mark < (number_in(had) or 0)):
        return "few students handed in this worksheet"
    return "nothing is answered in it" if had and one.is_blank else ""


def _decimal_point(file: CsvFile) -> str:
    """Whichever the file's own numbers have."""
    numbers = (re.fullmatch(r"\d+([.,])\d\d?", plain(cell)) for row in file.rows for cell in row)
    return next((number[1] for number in numbers if number), "," if file.delimiter == ";" else ".")


def _column_for(one: Result, roster: Roster) -> int | None:
    """A column is this worksheet's only if its heading has nothing else in it."""
    title = {word.lstrip("0") for word in words_of(one.title)}
    number = one.lesson.lstrip("0")
    short = {word for word in words_of(one.short_title) if not word.isdigit()}

    def fits(heading: str) -> bool:
        words = {word.lstrip("0") for word in _forms(heading)[1]}
        signs = [title - {"on"}, short or title]
        if number.isdigit():
            signs += [{"lesson", number}, {"exercises", number}]
        return words <= title | short | _FILLERS and any(words >= sign for sign in signs)

    found = [n for n, heading in enumerate(_headings(roster)) if fits(heading)]
    return found[0] if len(found) == 1 else None


def _maximum(roster: Roster, rows: list[list[str]], column: int, new: float | None) -> str:
    """What the gradebook says that this column is out of. A `new` column is given that."""
    if roster.platform is Platform.MOODLE:
        headings = [heading.lower() for heading in _headings(roster)]
        # In other languages it is known only by its place.
        place = headings.index("maximum grade") if "maximum grade" in headings else column + 1
        return "".join(rows[roster.students[0].row][place : place + 1])
    for row in rows[(roster.head or 0) + 1 : roster.students[0].row]:
        if holds_maximums(row):
            if new is not None:
                row[column] = str(figure(new))
            return plain("".join(row[column : column + 1]))
    return ""
