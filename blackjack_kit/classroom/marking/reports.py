"""What marking writes: two CSV files, a page for each student and one for the teacher."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from blackjack_kit.checks.feedback import Feedback, boxed
from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.files import set_aside
from blackjack_kit.engine.spreadsheet import csv_bytes
from blackjack_kit.views.markup import SANS, paragraph, table

MARKED = "marked"
_STYLE = (
    f"body{{font-family:{SANS};max-width:52rem;margin:2rem auto;padding:0 1rem;line-height:1.45}}"
    "table{border-collapse:collapse}td,th{padding:4px 10px;border-bottom:1px solid #ccc}"
    "tbody th{font-weight:400}"
)


@dataclass
class Marked:
    student: str
    file: str
    status: str
    reason: str = ""
    lesson: str = ""
    tasks: list[Task] = field(default_factory=list)
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    written: dict[str, str] = field(default_factory=dict)

    @property
    def out_of(self) -> int:
        return sum(task.marks for task in self.tasks if not task.optional)

    def mark(self, task: Task) -> int:
        verdict = self.verdicts.get(task.id)
        return task.marks if verdict and verdict.state == "right" and not task.optional else 0

    @property
    def score(self) -> int | str:
        """Blank unless every task was judged, so that a crash never passes for a low mark."""
        return sum(map(self.mark, self.tasks)) if self.status == MARKED else ""


def write_reports(marked: Sequence[Marked], out: Path) -> None:
    set_aside(out / "feedback")
    (out / "feedback").mkdir()
    pages = []
    for number, one in enumerate(marked, start=1):
        name = re.sub(r"\W+", "_", one.student).strip("_")[:40]
        pages.append(f"feedback/{number:03}_{name}.html")
        _write_page(out / pages[-1], f"Feedback for {one.student}", _feedback(one))
    _write_csv(
        out / "grades.csv",
        ["student", "file", "lesson", "score", "out_of", "status"],
        (
            [m.student, m.file, m.lesson, m.score, m.out_of if m.tasks else "", m.status]
            for m in marked
        ),
    )
    _write_csv(
        out / "tasks.csv",
        ["student", "file", "task", "mark", "state", "feedback"],
        ([m.student, m.file, task.id, *_task_mark(m, task)] for m in marked for task in m.tasks),
    )
    _write_page(out / "summary.html", "How the class did", _summary(marked, pages))


def _task_mark(one: Marked, task: Task) -> list[object]:
    if (verdict := one.verdicts.get(task.id)) is None:
        return ["", "not run", ""]
    return [one.mark(task), verdict.state, verdict.message]


def _write_csv(path: Path, head: list[str], rows: Iterable[list[object]]) -> None:
    set_aside(path)
    path.write_bytes(csv_bytes(head, rows))


def _write_page(path: Path, title: str, body: str) -> None:
    path.write_text(
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{_STYLE}</style><h1>{escape(title)}</h1>{body}</html>",
        encoding="utf-8",
        errors="replace",
    )


def _feedback(one: Marked) -> str:
    if one.status == MARKED:
        page = paragraph(f"{one.file}: {one.score} out of {one.out_of}. {one.reason}")
    else:
        page = paragraph(f"{one.file} could not be marked in full: {one.status}. {one.reason}")
    for task in one.tasks:
        page += f"<h2>{escape(task.heading)}</h2>"
        if task.id in one.verdicts:
            page += Feedback(task.id, one.verdicts[task.id])._repr_html_()
        else:
            page += boxed("Not run.", "This task was not checked.", "#767676")
    return page


def _summary(marked: Sequence[Marked], pages: Sequence[str]) -> str:
    states: dict[str, Counter[str]] = defaultdict(Counter)
    mistakes: dict[tuple[str, str], set[str]] = defaultdict(set)
    written: dict[str, list[list[str]]] = defaultdict(list)
    for one in marked:
        for task, verdict in one.verdicts.items():
            states[task][verdict.state] += 1
            if verdict.diagnosis:
                mistakes[task, verdict.diagnosis].add(one.student)
        for task, answer in one.written.items():
            written[task].append([one.student, answer or "(none found)"])
    titles = {task.id: task.title for one in marked for task in one.tasks}
    problems = [
        [m.student, m.file, f"{m.status}. {m.reason}"]
        for m in marked
        if m.status != MARKED or m.reason
    ]
    hardest = [
        [f"{task} {titles[task]}", *(str(n[s]) for s in ("right", "not yet", "not attempted"))]
        for task, n in sorted(states.items(), key=lambda item: item[1]["right"] / item[1].total())
    ]
    ranked = sorted(mistakes.items(), key=lambda item: -len(item[1]))[:15]
    common = [[task, str(len(students)), why] for (task, why), students in ranked]
    sections = [
        ("Files to look at", ["Student", "File", "Status"], problems, ""),
        ("Tasks, hardest first", ["Task", "Right", "Not yet", "Not attempted"], hardest, "lrrr"),
        ("Commonest mistakes", ["Task", "Students", "Diagnosis"], common, "lrl"),
        *(
            (f"Written answers: {t}", ["Student", "Answer"], rows, "")
            for t, rows in sorted(written.items())
        ),
    ]
    links = "".join(
        f'<li><a href="{escape(page)}">{escape(one.student)}</a>, {escape(one.file)}</li>'
        for one, page in zip(marked, pages, strict=True)
    )
    return (
        paragraph(f"{sum(m.status == MARKED for m in marked)} of {len(marked)} files were marked.")
        + "".join(
            f"<h2>{title}</h2>{table(head, rows, align)}"
            for title, head, rows, align in sections
            if rows
        )
        + f"<h2>Feedback pages</h2><ul>{links}</ul>"
    )
