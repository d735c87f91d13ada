"""What a teacher needs beside each row of a rubric, and one mark for a pair's two copies."""

from collections import defaultdict
from collections.abc import Container, Sequence

from blackjack_kit.checks.task import Task
from blackjack_kit.classroom.marking.failures import in_detail
from blackjack_kit.classroom.marking.job import Job, Run
from blackjack_kit.classroom.marking.marks import Entry, Marked, Part
from blackjack_kit.classroom.marking.notebook_files import (
    Cell,
    Notebook,
    fingerprint_of,
    shortened,
    with_sections,
)
from blackjack_kit.classroom.marking.reading import Sheet
from blackjack_kit.classroom.marking.written import LONGEST_ANSWER
from blackjack_kit.classroom.stubs import OPENING

_LONGEST_CODE = 6000
_LONGEST_OUTPUT = 500
_MOST_ERRORS = 3


def gather(one: Marked, notebook: Notebook, sheet: Sheet, job: Job, run: Run) -> None:
    """All that the student has under a row's heading goes beside that row."""
    given = [*sheet.cells, *sheet.namesakes]
    began_with = {fingerprint_of(cell.source) for cell in given}
    if "answers" not in notebook.stamp:  # The worked example began with its answers.
        began_with |= set(map(str, notebook.stamp["cells"].values()))
    cells = [(task, cell) for task, cell in with_sections(notebook.cells) if cell.source.strip()]
    for task in one.rubric:
        own = [cell for section, cell in cells if section == task.id]
        new = [cell for cell in own if fingerprint_of(cell.source) not in began_with]
        words = (_without(given, cell.source) for cell in new if cell.kind != "code")
        one.for_rubric[task.id] = shortened("\n\n".join(filter(None, words)), LONGEST_ANSWER)
        shown = [cell for _, cell in cells] if task.about_running else own
        code = (_with_output(cell, began_with) for cell in shown if cell.kind == "code")
        one.code[task.id] = shortened("\n\n".join(code), _LONGEST_CODE)
        seen = [_how_it_ran(task, job, run)]
        if not any(cell.part == "prompt" for cell in own):
            seen.append("Its heading has gone, so its work may be in the row before.")
        one.seen[task.id] = " ".join(filter(None, seen))


def _without(given: Sequence[Cell], text: str) -> str:
    """An answer may be typed at the end of its question's cell."""
    for cell in given:
        if cell.kind != "code" and not cell.part.startswith("written"):
            text = text.replace(cell.source, "")
    return OPENING.sub(r"\1", text).strip()


def _with_output(cell: Cell, began_with: Container[str]) -> str:
    lines = [cell.source.strip()]
    if fingerprint_of(cell.source) in began_with:
        lines.insert(0, "# [As handed out.]")
    if printed := shortened(cell.printed.strip(), _LONGEST_OUTPUT):
        lines += ["# [Saved output:]", *(f"# {line}" for line in printed.splitlines())]
    return "\n".join(lines)


def _how_it_ran(task: Task, job: Job, run: Run) -> str:
    errors = [
        f"A cell of {job.steps[step].task or 'the opening'} {in_detail(failure)}"
        for step, failure in sorted(run.failures.items())
        if task.about_running or job.steps[step].task == task.id
    ][:_MOST_ERRORS]
    if task.about_running and not run.finished:
        errors.append(f"The notebook did not run to its end: {run.trouble}.")
    if task.about_running and not errors:
        return "The notebook ran from top to bottom without an error."
    return " ".join(errors)


def share_between_twins(marked: Sequence[Marked], held: Container[tuple[Marked, Part]]) -> None:
    """Where students hand in the very same cells, a row that is left empty follows the others.

    held: rows whose own entry is waiting to be checked.
    """
    alike = defaultdict(list)
    for one in marked:
        if one.counts and any(one.for_rubric.values()):
            alike[one.lesson, one.fingerprint].append(one)
    for twins in (found for found in alike.values() if len(found) > 1):
        typed = {one: dict(one.entries) for one in twins}
        for one in twins:
            one.twins = [other.student for other in twins if other is not one]
            for part in (Part("task", task.id) for task in one.rubric):
                entries = [typed[twin][part] for twin in twins if part in typed[twin]]
                marked_ones = [entry for entry in entries if entry.mark is not None]
                if one.entered(part) is not None or (one, part) in held:
                    continue
                if len({entry.mark for entry in marked_ones}) == 1:
                    comment = typed[one].get(part, marked_ones[0]).comment
                    one.entries[part] = Entry(marked_ones[0].mark, comment)
