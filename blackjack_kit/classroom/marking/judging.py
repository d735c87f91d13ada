"""What a run of a worksheet comes to.

A student gets the mark that their own check gives for the code they handed in. Where marking
cannot be sure of that, it flags the file and says why.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from blackjack_kit.checks.course import Course
from blackjack_kit.checks.task import in_order
from blackjack_kit.checks.verdict import NOT_ATTEMPTED, Verdict
from blackjack_kit.classroom.marking import rubrics
from blackjack_kit.classroom.marking.failures import happened, in_detail
from blackjack_kit.classroom.marking.job import Attempt, Failure, Job, Run, Seen
from blackjack_kit.classroom.marking.marks import Marked
from blackjack_kit.classroom.marking.notebook_files import Notebook
from blackjack_kit.classroom.marking.reading import Sheet, Work, code_by_task, work_in

_ABSENT = Verdict("not attempted", "This task is not in the notebook.")
_SLIPS = 2  # Wrong numbers before the right one. More look like a search.


def judge(
    one: Marked, notebook: Notebook, sheet: Sheet, course: Course, execute: Callable[[Job], Run]
) -> None:
    work = work_in(notebook, sheet)
    run, prompts = execute(work.job), sheet.parts("prompt")
    one.lesson, one.title, one.written = sheet.lesson, sheet.title, work.written
    one.short_title = sheet.name
    one.questions = {t: re.sub(r"\*\*|`", "", text) for t, text in sheet.parts("question").items()}
    one.code = code_by_task(notebook.cells, sheet.cells, sheet.answer_names)
    one.tasks = [course.tasks[task] for task in sheet.tasks if task in course.tasks]
    rubrics.gather(one, notebook, sheet, work.job, run)
    one.verdicts = verdicts_of(work, run)
    revised = {t.id: t.revision for t in one.tasks if t.revision != work.revisions.get(t.id, 1)}
    one.prompts = {task: words for task, words in prompts.items() if task not in revised}
    for task in sheet.answer_names:
        if task in run.faults:
            one.trouble = "task file at fault"
            why = f"{task} was not checked. {run.faults[task]}"
            one.doubt(why, task if task in course.tasks else "")
        elif task in revised and task not in work.absent:
            # Even a hit is in doubt: today's right letter may have been a wrong one on their copy.
            one.doubt(
                f"The notebook has revision {work.revisions[task]} of {task}, and the course has "
                f"revision {revised[task]}. Their answers differ, so give this mark yourself.",
                task,
            )
        elif run.is_right(task):
            _look_at_a_right_answer(one, task, work.job, run.attempts[task])
        elif why := _doubt_about_a_miss(task, work, run):
            one.doubt(why, task)
        elif any(attempt.verdict.state == "right" for attempt in run.attempts.get(task, ())):
            name = sheet.answer_names[task]
            one.doubt(f"{name} is right for {task}, but was set under another task.", task)
    others = sorted(work.other_tasks | (set(sheet.rubric) - set(course.tasks)), key=in_order)
    if unknown := ", ".join(task for task in others if task not in course.tasks):
        one.doubt(f"The course has no task {unknown}. If it is yours, mark with --course.")
    if known := ", ".join(task for task in others if task in course.tasks):
        one.notes.append(f"Not marked, as they are not on this worksheet: {known}.")
    note_trouble(one, run)


def note_trouble(one: Marked, run: Run) -> None:
    one.trouble = run.trouble or one.trouble
    if run.trouble:
        one.notes.append(f"The notebook did not run to its end: {run.trouble}.")
    _note_refusals(one, run)
    if one.is_blank:
        one.notes.append("Nothing is answered in it. It may not have been saved.")
    if run.skipped_an_install:
        one.notes.append("It tries to install a package. That line was skipped.")


def _note_refusals(one: Marked, run: Run) -> None:
    """They cost a right answer nothing. Beside any other, they may be the cause."""
    actions = dict.fromkeys(action for found in run.refusals.values() for action in found)
    if actions:
        one.notes.append(f"Marking refused to let it {'; '.join(list(actions)[:10])}.")
    doubted = {part.id for part, _ in one.doubts}
    for task, verdict in one.verdicts.items():
        if verdict.state != "right" and run.refusals.get(task) and task not in doubted:
            why = f"A cell of {task} was not allowed to {run.refusals[task][0]}."
            one.doubt(f"{why} It may have worked on the student's computer.", task)


def verdicts_of(work: Work, run: Run) -> dict[str, Verdict]:
    """For each task that was reached: a right attempt, or else the last, with any error."""
    verdicts = {}
    for task in work.sheet.answer_names:
        if task in run.faults or not (run.finished or task in run.attempts):
            continue
        tried = [attempt.verdict for attempt in _tried(run.attempts.get(task, []))]
        blank = [attempt.verdict for attempt in run.attempts.get(task, [])[:1]]
        verdict = [_ABSENT if task in work.absent else [*blank, NOT_ATTEMPTED][0], *tried][-1]
        verdict = next((each for each in tried if each.state == "right"), verdict)
        if verdict.state != "right" and (why := recalled(task, work.job)):
            verdict = Verdict("not yet", why)
        elif verdict.state != "right" and (failures := failures_in(task, work.job, run)):
            message = f"A cell of this task {in_detail(failures[0])}"
            failed = Verdict("not yet", message, diagnosis=f"A cell {happened(failures[0])}.")
            verdict = replace(verdict, details=(message,)) if tried else failed
        verdicts[task] = verdict
    return verdicts


def failures_in(task: str, job: Job, run: Run) -> list[Failure]:
    return [failure for n, failure in sorted(run.failures.items()) if job.steps[n].task == task]


def recalled(task: str, job: Job) -> str:
    """Why a task cannot be marked, if its answer is an earlier cell's output."""
    for step in job.steps:
        if step.recalls and task in (step.task, *step.checks, *step.looks):
            name = "Out[…]" if step.recalls == "Out" else step.recalls
            return (
                f"{task} takes an earlier cell's output as “{name}”, which marking cannot repeat."
            )
    return ""


def _tried(attempts: list[Attempt]) -> list[Attempt]:
    return [
        attempt
        for attempt in attempts
        if attempt.verdict.state != "not attempted" and attempt.seen is not Seen.ELSEWHERE
    ]


def _look_at_a_right_answer(one: Marked, task: str, job: Job, attempts: list[Attempt]) -> None:
    """A function cannot be found by trying them all. A letter or a number can."""
    tried = _tried(attempts)
    right = [attempt for attempt in tried if attempt.verdict.state == "right"]
    # A number on the way to the answer, or an experiment after its check, is not an answer.
    last = [] if any(attempt.seen is Seen.IN_A_CHECK for attempt in right) else tried[-1:]
    wrong = [
        attempt
        for attempt in tried
        if attempt not in right and not right[0].is_function
        if attempt.seen is Seen.IN_A_CHECK or isinstance(attempt.value, str) or attempt in last
        if not _is_another_tasks(attempt, right[0])
    ]
    # Correcting a number in a new cell is as fair as editing the old cell.
    is_corrected = isinstance(right[0].value, float) and len({a.value for a in wrong}) <= _SLIPS
    if wrong and not (is_corrected and tried.index(wrong[-1]) < tried.index(right[0])):
        values = dict.fromkeys(a.value for a in tried if a.value is not None and a in right + wrong)
        shown = ", ".join(f"{v:g}" if isinstance(v, float) else repr(v) for v in list(values)[:6])
        shown = f" ({shown})" if len(values) > 1 else ""
        one.doubt(f"{task} has conflicting answers{shown}, some right and some wrong.", task)
    if any(step.was_text and step.task == task for step in job.steps):
        one.notes.append(f"Code for {task} is in a cell that has been turned into text.")


def _is_another_tasks(attempt: Attempt, right: Attempt) -> bool:
    """A number passed to the check of a letter is a slip, and no guess."""
    return isinstance(right.value, str) and not isinstance(attempt.value, str)


def _doubt_about_a_miss(task: str, work: Work, run: Run) -> str:
    if not run.finished:
        return "Some tasks were not checked to the end."
    if task in work.absent:
        return f"{task} is not in the notebook. If you took it out, mark with --leave-out {task}."
    if why := recalled(task, work.job):
        return f"{why} Look at the notebook's saved output."
    # A cell elsewhere matters if this task then lacked something that it might have made.
    own = failures_in(task, work.job, run)
    lacking = own or any(attempt.verdict.details for attempt in run.attempts.get(task, ()))
    for failure in own + [failure for _, failure in sorted(run.failures.items()) if lacking]:
        if failure.out_of_time or failure.needs_the_student:
            advice = "It may have worked on the student's computer."
            return f"A cell that {task} may need {in_detail(failure)} {advice}"
    if task in work.job.saved_right:
        return f"The saved check calls {task} right, but the code handed in does not give that."
    return ""
