"""Marking a quiz: each notebook against its own paper, by its final answers."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from blackjack_kit.checks.faults import Place
from blackjack_kit.checks.task import Task
from blackjack_kit.checks.typed import read_number
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking.job import Attempt, Job, Run, Step
from blackjack_kit.classroom.marking.judging import in_detail, note_trouble, recalled
from blackjack_kit.classroom.marking.marks import Marked
from blackjack_kit.classroom.marking.notebook_files import Notebook, Unmarkable
from blackjack_kit.classroom.marking.reading import steps_in
from blackjack_kit.classroom.quiz.papers import KEY, Paper, Question, Quiz
from blackjack_kit.classroom.quiz.writing import GROUP, notebook_for
from blackjack_kit.classroom.rosters import Roster, Student, named

_ASSIGNMENT = re.compile(r"(?m)^(answer_\d+ *= *)([^#\n]*?) *(?:#.*)?$")
_BLANK = Verdict("not attempted", "No answer was found.")


def is_question(task: str) -> bool:
    return bool(re.fullmatch(rf"{GROUP}\.\d+", task))


def judge(one: Marked, notebook: Notebook, quiz: Quiz, execute: Callable[[Job], Run]) -> None:
    paper = _paper_of(notebook, quiz)
    questions = {f"{GROUP}.{number}": q for number, q in enumerate(paper.questions, 1)}
    names = {task: task.replace(f"{GROUP}.", "answer_") for task in questions}
    handed_out = Notebook.of(notebook_for(quiz, paper)).cells
    steps = steps_in(notebook.cells, handed_out)
    for step in steps:
        step.source = _ASSIGNMENT.sub(lambda line: _as_python(line, names, questions), step.source)
        step.looks = [task for task in names if re.search(rf"\b{names[task]}\b", step.source)]
    run = execute(job := Job(steps, names, is_quiz=True))
    one.lesson, one.title, one.paper = "quiz", quiz.title, paper.code
    given, prose = {}, {cell.source for cell in handed_out}
    edited = [cell for cell in notebook.cells if cell.source.strip() and cell.source not in prose]
    for task, question in questions.items():
        one.tasks.append(_as_task(task, question))
        one.workings[task] = question.working or f"The answer is {question.answer:,.6g}."
        attempts = [a for a in run.attempts.get(task, ()) if a.verdict.state == "right"]
        attempts.sort(key=lambda attempt: attempt.step)
        if (answer := _read(attempts[-1], question) if attempts else None) is not None:
            given[task] = answer
        one.verdicts[task] = _verdict(question, answer)
        failed = [f for n, f in run.failures.items() if task in (*steps[n].looks, steps[n].task)]
        answer_failed = any(task in steps[n].looks for n in run.failures)
        if _out_of_order(attempts, steps):
            one.doubt(f"Two cells answer {task}, and the upper one was run last.", task)
        elif one.verdicts[task].state == "right" and run.finished and not answer_failed:
            continue
        elif why := recalled(task, job):
            one.doubt(f"{why} Look at the notebook's saved output.", task)
        elif failed or not run.finished:
            what = in_detail(failed[0]) if failed else "may not have run."
            one.doubt(f"A cell of {task} {what}", task)
        elif answer is None and (attempts or _has_work(task, notebook, edited)):
            one.doubt(f"{task} has work in it, but {names[task]} is not a number.", task)
    _compare_with_classmates(one, paper, quiz, given)
    note_trouble(one, run)


def _paper_of(notebook: Notebook, quiz: Quiz) -> Paper:
    """By the code in its heading, which Colab keeps, or else by its metadata."""
    words = "\n".join(cell.source for cell in notebook.cells) + str(notebook.stamp.get("paper"))
    if found := [paper for paper in quiz.papers if paper.code in words]:
        return min(found, key=lambda paper: words.index(paper.code))
    raise Unmarkable("not an exercise", "It is none of this quiz's papers.")


def _as_python(
    line: re.Match[str], names: Mapping[str, str], questions: Mapping[str, Question]
) -> str:
    """31%, 0,31 and 1,000 are numbers to a student, though not to Python."""
    task = next((task for task, name in names.items() if line[1].rstrip(" =") == name), "")
    with suppress(ValueError, KeyError):
        if re.search("[%,−]", line[2]):
            return f"{line[1]}{float(_as_typed(line[2], questions[task]))!r}"
    return line[0]


def _as_typed(text: str, question: Question) -> float:
    """1,125 may be a little over one or over a thousand, so it gets the benefit of the doubt."""
    with suppress(ValueError):
        decimal = read_number(text.replace(",", "."), question.per_100)
        if question.problem.judge(decimal).state == "right":
            return decimal
    return read_number(text, question.per_100)


def _read(attempt: Attempt, question: Question) -> float | None:
    """As if it had been typed into a practice question, so that fair rounding is allowed."""
    value = attempt.value
    with suppress(ValueError):
        text = f"{value:.12g}" if isinstance(value, float) else str(value)
        return _as_typed(text, question)
    return value if isinstance(value, float) else None


def _verdict(question: Question, answer: float | None) -> Verdict:
    if answer is None:
        return _BLANK
    verdict = question.problem.judge(answer)
    return replace(verdict, message=f"You answered {answer:,.6g}. {verdict.diagnosis}".strip())


def _as_task(task: str, question: Question) -> Task:
    facts = ((), question.marks, False, "", "", False, Place(Path(KEY), 1))
    return Task(task, question.title, lambda: question.problem, *facts)


def _out_of_order(attempts: Sequence[Attempt], steps: Sequence[Step]) -> bool:
    last_run = max(attempts, key=lambda a: (steps[a.step].count, a.step), default=None)
    return bool(
        last_run and steps[attempts[-1].step].count and last_run.value != attempts[-1].value
    )


def _has_work(task: str, notebook: Notebook, edited: Sequence[object]) -> bool:
    section = ""
    for cell in notebook.cells:
        if (section := cell.task or section) == task and cell in edited:
            return True
    return False


def _compare_with_classmates(
    one: Marked, own: Paper, quiz: Quiz, given: Mapping[str, float]
) -> None:
    """Small numbers often coincide, so it takes most of the unexplained wrong answers."""
    wrong = {
        int(task.partition(".")[2]) - 1: answer
        for task, answer in given.items()
        if one.verdicts[task].state != "right" and not one.verdicts[task].diagnosis
    }
    matches = Counter(
        paper.student
        for paper in quiz.papers
        for n, answer in wrong.items()
        if paper.questions[n].problem.judge(answer).state == "right"
    )
    for student, count in matches.most_common(1):
        why = f"{count} of its {len(wrong)} unexplained wrong answers would be right on the paper "
        why += f"of {student}. Chance can do that, so ask before you conclude anything."
        if count >= min(2, len(own.questions)) and count > len(wrong) / 2:
            one.doubt(why)
        elif count == len(wrong) and list(matches.values()).count(count) == 1:
            one.notes.append(why)


def compare_with_senders(marked: Sequence[Marked], quiz: Quiz, roster: Roster | None) -> None:
    """A paper names its student. A download that names another is flagged."""
    papers = {paper.code: paper for paper in quiz.papers}
    students = [Student(n, p.student, tuple(p.ids), p.student) for n, p in enumerate(quiz.papers)]
    for one in (one for one in marked if one.paper):
        paper = papers[one.paper]
        owner = students[quiz.papers.index(paper)]
        sent_by = named(students, [one.listed.label, *one.listed.ids]) if one.listed else []
        sent_by = sent_by or named(students, one.sender.clues)
        others = {m.sender.key for m in marked if m.paper == one.paper} - {one.sender.key}
        if sent_by and owner not in sent_by:
            one.doubt(f"This is the paper of {paper.student}, but {one.student} handed it in.")
        elif not sent_by and others:
            one.doubt(f"This is the paper of {paper.student}, and so is another file.")
        elif not one.listed:
            found = named(roster.students, [paper.student, *paper.ids]) if roster else []
            one.student, one.listed = paper.student, found[0] if len(found) == 1 else None
            one.unmatched = one.unmatched if roster and not one.listed else ""
