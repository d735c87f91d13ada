"""The files that marking writes."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile

from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.files import check_replaceable, spare_name
from blackjack_kit.classroom.marking.gradebook import Filled
from blackjack_kit.classroom.marking.handing_back import feedback, feedback_zip
from blackjack_kit.classroom.marking.marks import AWAITING, MARKED, Marked, Part, figure
from blackjack_kit.classroom.marking.record import MARKS, record_bytes, result_of
from blackjack_kit.classroom.marking.summary import summary
from blackjack_kit.classroom.marking.your_marks.rows import FILE_NAME, RECORD, Row
from blackjack_kit.classroom.quiz.papers import Quiz
from blackjack_kit.classroom.rosters import Platform, Roster
from blackjack_kit.engine.spreadsheet import csv_bytes
from blackjack_kit.engine.whole_files import Content, replace_files

_GRADES = ["student", "file", "lesson", "score", "out_of", "status", "so_far", "notes"]
_TASKS = ["student", "file", "task", "mark", "state", "feedback"]
_SHEETS = [FILE_NAME, "grades.csv", "tasks.csv", "gradebook.csv"]
_ZIPS = {platform: f"feedback-{platform.value.lower()}.zip" for platform in Platform}


def check_writable(out: Path) -> None:
    """So that a file that is open in a spreadsheet is found before the class is marked."""
    names = [*_SHEETS, RECORD, MARKS, "summary.html", *_ZIPS.values()]
    check_replaceable([*(out / name for name in names), *_files_in(out / "feedback")])
    for folder in filter(Path.exists, (out, out / "feedback")):
        try:
            TemporaryFile(dir=folder).close()
        except OSError as error:
            raise ValueError(f"Cannot write in {folder}: {error.strerror}.") from None


def write_reports(
    marked: Sequence[Marked],
    out: Path,
    filled: Filled | None,
    sheet_files: Mapping[str, bytes],
    unused: Sequence[Row],
    *,
    roster: Roster | None,
    quiz: Quiz | None,
) -> None:
    tasks = ([m.student, str(m.file.name), t.id, *_task(m, t)] for m in marked for t in m.tasks)
    sheets = {**sheet_files, "grades.csv": csv_bytes(_GRADES, map(_grade, marked))}
    files: dict[str, bytes | None] = {
        **sheets,
        "tasks.csv": csv_bytes(_TASKS, tasks),
        "gradebook.csv": filled.content if filled else None,
        MARKS: record_bytes([result_of(one, roster, quiz) for one in marked], sheets, out),
    }
    pages = {}
    for number, one in enumerate(marked, start=1):
        name = re.sub(r"\W+", "_", one.student).strip("_")[:40]
        pages[one] = f"feedback/{number:03}_{name}.html"
        files[pages[one]] = feedback([one])
    files |= {name: feedback_zip(marked, platform) for platform, name in _ZIPS.items()}
    files["summary.html"] = summary(pages, filled, unused)
    _put_in_place({out / name: content for name, content in files.items()}, out)


def _put_in_place(files: Mapping[Path, bytes | None], out: Path) -> None:
    """Whatever a teacher may have typed in is first copied, under another name."""
    old_pages = _files_in(out / "feedback")
    # Old pages go before new ones come, as a disk may take 001_ana and 001_Ana for one name.
    changes: dict[Path, Content] = {path: None for path in old_pages if path not in files}
    for path, content in files.items():
        if _content(path) != content or (path.parent != out and path not in old_pages):
            changes[path] = content
    sheets = [path for name in _SHEETS if (path := out / name) in changes and path.exists()]
    copies: dict[Path, Content] = {spare_name(path, out): path for path in sheets}
    if not changes.keys().isdisjoint(old_pages):
        folder = spare_name(out / "feedback", out)
        copies |= {folder / path.relative_to(out / "feedback"): path for path in old_pages}
    check_writable(out)  # A file may have been opened while the class was being marked.
    replace_files(copies | changes)


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _grade(one: Marked) -> list[object]:
    out_of, so_far = (
        (figure(one.out_of), figure(one.so_far)) if one.tasks or one.out_of else ("", "")
    )
    who = [one.student, str(one.file.name), one.lesson]
    return [*who, figure(one.score), out_of, one.status, so_far, one.remarks]


def _task(one: Marked, task: Task) -> list[object]:
    if task.levels:
        mark = one.entered(Part("task", task.id))
        return [figure(mark), AWAITING if task in one.awaited else MARKED, one.seen[task.id]]
    if (verdict := one.verdicts.get(task.id)) is None:
        return ["", "not run", ""]
    return [figure(one.mark(task)), verdict.state, verdict.message]
