"""When each answer is judged, and what its verdicts and errors come to."""

import json
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import in_order
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking import running
from blackjack_kit.classroom.marking.reading import Work, sets
from blackjack_kit.classroom.marking.reports import MARKED
from blackjack_kit.classroom.marking.running import INSIDE
from blackjack_kit.engine.hands import Hand


def run(work: Work, course: Course) -> tuple[str, dict[str, Verdict], list[str]]:
    """The notebook's status, a verdict for each task that was reached, and anything that the
    teacher and the student should know besides."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / "work").mkdir()
        (results := folder / "results.jsonl").touch()
        script = _script(work, results, course)
        status, errors = running.execute([source for _, source in script], folder)
        verdicts, faults = _read_verdicts(results)
    tasks = [task for task in work.sheet.answer_names if task not in faults]
    missed = [task for task in tasks if task not in verdicts or verdicts[task].state != "right"]
    notes = [f"{task} was not checked. {fault}" for task, fault in faults.items()]
    status = "task file at fault" if faults and status == MARKED else status
    for index, (kind, detail) in errors.items():
        task = script[index][0]
        if kind == "MemoryError":
            status = "out of memory"
        stopped = f"was stopped after {running.CELL_SECONDS} seconds"
        what = stopped if kind == "KeyboardInterrupt" else f"raised {kind}"
        detail = re.sub(r"\(\d+\.py, ", "(", detail)  # The kernel's name for the cell.
        message = f"A cell of this task {what}. {detail}".strip()
        if task not in missed:
            if missed and not task:
                notes.append(f"A cell outside the tasks {what}.")
        elif task not in verdicts or verdicts[task].state == "not attempted":
            verdicts[task] = Verdict("not yet", message, diagnosis=f"A cell {what}.")
        else:
            verdicts[task] = replace(verdicts[task], details=(message,))
    if unreached := [task for task in missed if task not in verdicts]:
        notes.append(f"It stopped before {unreached[0]} was checked.")
        status = "checks did not run" if status == MARKED else status
    notes += [
        f"A check cell was edited, and may hold the answer to {task}. Check cells are not run."
        for task in missed
        if task in work.edited_checks
    ]
    if others := ", ".join(sorted(work.other_tasks, key=in_order)):
        notes.append(f"Not marked, as they are not on this worksheet: {others}.")
    return status, verdicts, list(dict.fromkeys(notes))


def _script(work: Work, results: Path, course: Course) -> list[tuple[str, str]]:
    """(task, source) for each cell to run. An answer is judged as soon as it is given, so later
    code can neither spoil it nor take it down in a crash."""
    names, sections = work.sheet.answer_names, {section for section, _ in work.code}

    def judging(task: str, step: str = "record") -> tuple[str, str]:
        variables = f"{names[task]!r}, globals(), {work.using.get(task, '')!r}"
        return task, f"{INSIDE}.{step}({str(results)!r}, {task!r}, {variables})"

    def answers(task: str, source: str) -> bool:
        """For a cell outside the task. A variable of the same name there may be mere scratch."""
        redone = re.search(rf"^def {names[task]}\b|check\(.{re.escape(task)}\b", source, re.M)
        return bool(redone) or (task not in sections and sets(names[task], source))

    prepare = f"{INSIDE}.prepare(get_ipython(), {str(course.folder or '')!r})"
    script = [("", prepare), ("", work.sheet.imports)]
    for section, source in work.code:
        script.append((section, source))
        script += [judging(task) for task in names if task == section or answers(task, source)]
    return script + [judging(task, "retry" if task in sections else "record") for task in names]


def _read_verdicts(path: Path) -> tuple[dict[str, Verdict], dict[str, str]]:
    """Each task's last attempt; none follows a right one. Then the tasks whose own file failed."""
    verdicts: dict[str, Verdict] = {}
    faults = {}
    for line in path.read_text(encoding="utf-8").split("\n")[:-1]:  # A kill can cut the last one.
        entry = json.loads(line)
        task = entry.pop("task")
        if "fault" in entry:
            faults[task] = entry["fault"]
            continue
        hands = tuple((name, Hand(cards)) for name, cards in entry["hands"])
        if task not in verdicts or entry["state"] != "not attempted":
            verdicts[task] = Verdict(**entry | {"hands": hands, "details": tuple(entry["details"])})
    return {task: one for task, one in verdicts.items() if task not in faults}, faults
