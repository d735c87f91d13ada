"""Reading the folders that `grade` wrote, and noticing what a teacher has typed in them since."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.csv_files import number_in, plain
from blackjack_kit.classroom.marking.record import MARKS, Result, read_marks
from blackjack_kit.classroom.marking.your_marks.reading import read_your_marks
from blackjack_kit.classroom.marking.your_marks.rows import FILE_NAME, Row, YourMarks
from blackjack_kit.classroom.term.earlier_kits import GRADES, match_quizzes, results_in, table_in

NOT_APPLIED = "your marks not applied"


@dataclass(eq=False)
class Folder:
    name: str
    results: list[Result]
    warnings: list[str] = field(default_factory=list)


def read_folders(paths: Sequence[Path], course: Course) -> tuple[list[Folder], list[str]]:
    """Each once, in the order given, and a line about each that was given again."""
    folders, news = dict[object, Folder](), []
    for path, name in zip(paths, _names(paths), strict=True):
        folder = _read(path, name, course)
        held = [(r.student, r.file, r.status, r.score, r.edition, r.quiz) for r in folder.results]
        answers = [(a.text, a.mark, a.comment) for r in folder.results for a in r.answers]
        first = folders.setdefault((*held, *answers, *folder.warnings), folder)
        if first is not folder:
            again = "is given twice" if name == first.name else f"is a copy of {first.name}"
            news.append(f"{path} {again}, and counts once.")
    match_quizzes([folder.results for folder in folders.values()])
    return list(folders.values()), news


def _names(paths: Sequence[Path]) -> list[str]:
    """As short as tells them apart, such as week1/marks and week2/marks."""
    parts = [path.resolve().parts for path in paths]
    length = next(n for n in range(1, 999) if len({p[-n:] for p in parts}) == len(set(parts)))
    return ["/".join(each[-length:]) for each in parts]


def _read(path: Path, name: str, course: Course) -> Folder:
    if not path.exists():
        raise ValueError(f"There is no folder called {path}.")
    if not path.is_dir():
        raise ValueError(f"{path} is a file. Give the folders that grade --out wrote.")
    if not (path / MARKS).is_file() and not (path / GRADES).is_file():
        raise ValueError(f"{path} has no {GRADES}. Give the folders that grade --out wrote.")
    if not (path / MARKS).is_file():
        sheet = read_your_marks(path)
        folder = Folder(name, results_in(path, sheet, course))
        _compare_with_sheet(folder, sheet)
        return folder
    marks = read_marks(path)
    folder = Folder(name, marks.results)
    if not marks.is_as_written(path / GRADES):
        _compare_with_grades(folder, path)
    # Marks may also have been typed in a workbook beside it, such as your-marks.xlsx.
    sheets = (each for each in path.iterdir() if each.stem == Path(FILE_NAME).stem)
    if not all(map(marks.is_as_written, sheets)):
        _compare_with_sheet(folder, read_your_marks(path))
    return folder


def _hold(one: Result, why: str) -> None:
    one.score, one.status, one.remarks = None, NOT_APPLIED, why


def _compare_with_grades(folder: Folder, path: Path) -> None:
    rows = table_in(path / GRADES, "file", "lesson", "score") if (path / GRADES).exists() else []
    rows = [row for row in rows if row["lesson"] or row["file"]]  # Not a row of averages.
    if len(rows) > len(folder.results):
        folder.warnings.append(
            f"Rows that you added to {GRADES} do not count. To give a mark for work on paper, "
            f"add a blank worksheet in that student's name, and enter its total in {FILE_NAME}."
        )
    scores = defaultdict(list)
    for row in rows:
        scores[row["file"], row["lesson"].lstrip("0")].append(number_in(row["score"]))
    for one in folder.results:
        found = scores[one.file, one.lesson.lstrip("0")]
        if one.counts and found and (one.score and round(one.score, 2)) not in found:
            why = f"Its score in {GRADES} has been changed. Put that total in {FILE_NAME}"
            _hold(one, f"{why}, and run grade again.")


def _compare_with_sheet(folder: Folder, sheet: YourMarks) -> None:
    """Only `grade` can work a typed mark in. Until it has, the old score must not pass for it."""
    by_work, by_student = defaultdict(list), defaultdict(list)
    for one in (one for one in folder.results if one.counts):
        by_work[plain(one.file)].append(one)
        by_student[plain(one.student)].append(one)
    rows = defaultdict(list)
    for row in sheet.rows:
        for one in by_work[row["file"]] or by_student[row["student"]]:
            if row.question.partition(" ")[2] in {one.lesson, *(a.task for a in one.answers)}:
                rows[one].append(row)
    if sheet.record.rows:
        before = [Row(cells) for cells in sheet.record.entries]
        changed = _marks(sheet.rows) ^ _marks(before)
        places = {place for place, *_ in changed}
        behind = [one for one in rows if any(row.place in places for row in rows[one])]
        if not behind and (changed or _comments(sheet.rows) != _comments(before)):
            folder.warnings.append(f"{FILE_NAME} has new entries. Run grade again to apply them.")
    else:
        behind = [one for one in rows if not _adds_up(one, rows[one])]
    for one in behind:
        _hold(one, f"You have typed in {FILE_NAME} since this was marked. Run grade again.")


def _marks(rows: Iterable[Row]) -> set[tuple[str, float, float | None]]:
    return {(row.place, row.mark, row.out_of) for row in rows if row.mark is not None}


def _comments(rows: Iterable[Row]) -> set[tuple[str, str]]:
    return {(row.place, row["comment"]) for row in rows if row["comment"]}


def _adds_up(one: Result, rows: Sequence[Row]) -> bool:
    """With no record of the sheet, the score itself shows whether its marks are in it."""
    typed = [row for row in rows if row.mark is not None]
    if totals := [row for row in typed if row.kind == "total"]:
        return totals[0].mark == one.score
    tasks = {f"task {a.task}": a for a in one.answers if not a.is_written}
    if any(row.question in tasks and row.mark != tasks[row.question].mark for row in typed):
        return False
    written = [row for row in typed if row.kind == "written"]
    earned = sum(a.mark or 0 for a in tasks.values()) + sum(row.mark or 0 for row in written)
    most = sum(a.out_of for a in tasks.values()) + sum(row.out_of or 1 for row in written)
    return not written or (abs(earned - one.so_far) < 0.01 and most <= one.out_of)
