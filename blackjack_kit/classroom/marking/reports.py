"""The files that marking writes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.files import replace_file, set_aside
from blackjack_kit.classroom.marking import entries
from blackjack_kit.classroom.marking.feedback_pages import feedback
from blackjack_kit.classroom.marking.gradebook import Filled
from blackjack_kit.classroom.marking.marks import Marked, figure
from blackjack_kit.classroom.marking.summary import STYLE, summary
from blackjack_kit.classroom.pages import page
from blackjack_kit.classroom.rosters import Platform
from blackjack_kit.engine.spreadsheet import csv_bytes

_GRADES = ["student", "file", "lesson", "score", "out_of", "status", "so_far", "notes"]
_TASKS = ["student", "file", "task", "mark", "state", "feedback"]


def write_reports(
    marked: Sequence[Marked], out: Path, filled: Filled | None, unused: Sequence[entries.Row]
) -> None:
    """Whatever a teacher may have typed in is kept, under another name."""
    tasks = ([m.student, str(m.file.name), t.id, *_task(m, t)] for m in marked for t in m.tasks)
    files = {
        entries.FILE_NAME: entries.sheet(marked, unused),
        "grades.csv": csv_bytes(_GRADES, map(_grade, marked)),
        "tasks.csv": csv_bytes(_TASKS, tasks),
        "gradebook.csv": filled and filled.content,
    }
    for name, content in files.items():
        if not ((out / name).is_file() and (out / name).read_bytes() == content):
            set_aside(out / name)
            if content:
                replace_file(out / name, content)
    set_aside(out / "feedback")
    pages = []
    for number, one in enumerate(marked, start=1):
        name = re.sub(r"\W+", "_", one.student).strip("_")[:40]
        pages.append(f"feedback/{number:03}_{name}.html")
        replace_file(out / pages[-1], page("Feedback", feedback(one)))
    for platform in Platform:
        _write_zip(out / f"feedback-{platform.value.lower()}.zip", marked, platform)
    overview = summary(marked, pages, filled, unused)
    replace_file(out / "summary.html", page("How the class did", overview, STYLE))


def _grade(one: Marked) -> list[object]:
    out_of, so_far = (figure(one.out_of), figure(one.so_far)) if one.tasks else ("", "")
    who = [one.student, str(one.file.name), one.lesson]
    return [*who, figure(one.score), out_of, one.status, so_far, one.remarks]


def _task(one: Marked, task: Task) -> list[object]:
    if (verdict := one.verdicts.get(task.id)) is None:
        return ["", "not run", ""]
    return [figure(one.mark(task)), verdict.state, verdict.message]


def _write_zip(path: Path, marked: Sequence[Marked], platform: Platform) -> None:
    """Each platform finds the student by the numbers in the name that it gave the download."""
    pages = defaultdict[str, str](str)
    for one in marked:
        if one.sender.platform is platform and one.tasks and not one.set_aside:
            pages[one.sender.return_as] += feedback(one)
    path.unlink(missing_ok=True)
    if pages:
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, body in pages.items():
                archive.writestr(name, page("Feedback", body))
        replace_file(path, packed.getvalue())
