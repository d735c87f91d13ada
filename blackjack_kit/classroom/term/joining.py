"""The `term` command: from marks folders to term.csv, the pages and a gradebook."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.marking.gradebook import Filled, chosen_columns, fill_in, first_few
from blackjack_kit.classroom.marking.handing_back import upload_advice
from blackjack_kit.classroom.marking.record import Person
from blackjack_kit.classroom.rosters import Roster, read_roster
from blackjack_kit.classroom.term.folders import NOT_APPLIED, read_folders
from blackjack_kit.classroom.term.likeness import likenesses
from blackjack_kit.classroom.term.reports import reports
from blackjack_kit.classroom.term.students import students_in
from blackjack_kit.classroom.term.work import Term, term_of
from blackjack_kit.classroom.term.writing import WRITTEN, check_destination, write
from blackjack_kit.engine.inputs import either, quoted
from blackjack_kit.views.markup import counted


@dataclass(frozen=True)
class Options:
    gradebook: Path | None = None
    columns: Sequence[str] = ()
    who: Sequence[str] = ()


def join(paths: Sequence[Path], out: Path, course: Course, options: Options) -> list[str]:
    """Write the term's files, and give the lines for the terminal."""
    if (out / WRITTEN).exists():  # `term * --out term` names it the second time.
        paths = [path for path in paths if path.resolve() != out.resolve()]
    check_destination(out, paths, options.gradebook)
    roster = read_roster(options.gradebook) if options.gradebook else None
    columns = chosen_columns(roster, options.columns) if roster else {}
    folders, news = read_folders(paths, course)
    term = term_of(folders, students_in(folders, roster, options.who))
    if not term.pieces:
        raise ValueError("Those folders hold no marked worksheet or quiz.")
    filled = _fill(term, roster, columns) if roster else None
    alike = likenesses(term.lines, course)
    kept = write(reports(term, course, alike, filled), out)
    news += [f"{path} is not as term left it, so it is kept as {to}." for path, to in kept.items()]
    news += _news(term)
    if alike:  # With no names, as a terminal may be on the projector.
        news.append(f"Work is alike in {counted(len(alike), 'group')} of students: see term.html.")
    return [*news, *(filled.told if filled else [])]


def _fill(term: Term, roster: Roster, columns: dict[str, int]) -> Filled:
    names = [piece.name.lower() for piece in term.pieces]
    for name in columns:
        if name not in names and (name or names[1:]):
            wrong = (
                f"There is no piece of work {quoted(name)}." if name else "Say which work it is."
            )
            example = f'--column "{names[0]}=HEADING"'
            raise ValueError(f"{wrong} Give {either(names)} before the heading, as in {example}.")
    titles, results = Counter(piece.title for piece in term.pieces), []
    for line in term.lines:
        people = [Person(line.student.name, row=line.student.row)]
        for piece, cell in line.cells.items():
            if go := cell.go or cell.unread:
                one = replace(go.result, people=people, lesson=piece.name.lower())
                if piece.is_quiz:
                    title = piece.title + (f" ({piece.name})" if titles[piece.title] > 1 else "")
                    one.title, one.short_title = title, piece.name
                results.append(one)
    lessons = list(dict.fromkeys(one.lesson for one in results if one.counts))
    lessons.sort(key=names.index)
    filled = fill_in(roster, results, columns, lessons)
    if absent := [line.student.label for line in term.lines if line.student.row is None]:
        filled.news.append(f"Not matched to {roster.path.name}: {'; '.join(absent)}.")
    if filled.content != roster.file.as_bytes():
        filled.news += upload_advice([], roster)
    return filled


def _news(term: Term) -> Iterator[str]:
    names = ", ".join(piece.name for piece in term.pieces)
    yield f"{counted(len(term.lines), 'student')}, and their marks for {names}."
    cells = [(line, *item) for line in term.lines for item in line.cells.items()]
    redone, warnings = [], []
    for line, piece, cell in cells:
        about = f"{line.student.label}, in {piece.name}:"
        if cell.go and (others := [go for go in cell.others if not go.result.is_blank]):
            old = either([go.told for go in others], "and")
            redone.append(f"{about} {cell.go.told} replaces {old}.")
        warnings += [f"{about} {warning}" for warning in cell.warnings]
    yield from [*first_few(redone), *first_few(warnings)]
    for folder in term.folders:
        yield from (f"{folder.name}: {warning}" for warning in folder.warnings)
        if any(one.status == NOT_APPLIED for one in folder.results):
            yield f"You have typed in {folder.name} since it was marked. Run grade on it again."
    if unmarked := Counter(cell.status for _, _, cell in cells if cell.score is None):
        listed = "; ".join(f"{status}: {count}" for status, count in unmarked.most_common())
        yield f"Left out of the totals, and not given 0: {listed}."
    if unsure := [line.student.label for line in term.lines if line.student.may_be]:
        listed = "; ".join(first_few(unsure))
        yield f"Kept apart, as a name is not enough: {listed}. See “Who is who” in term.html."
    if term.strays:
        yield f"Files that are in nobody's total: {len(term.strays)}."
