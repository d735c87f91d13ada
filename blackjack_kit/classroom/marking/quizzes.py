"""Marking a quiz: each notebook against its own paper, by its final answers."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from blackjack_kit.checks.faults import Place
from blackjack_kit.checks.ideas import stored_idea
from blackjack_kit.checks.task import Task
from blackjack_kit.checks.verdict import Verdict
from blackjack_kit.classroom.marking.downloads import Unmarkable
from blackjack_kit.classroom.marking.failures import in_detail
from blackjack_kit.classroom.marking.job import Attempt, Job, Run, Step
from blackjack_kit.classroom.marking.judging import note_trouble, recalled
from blackjack_kit.classroom.marking.marks import Marked
from blackjack_kit.classroom.marking.notebook_files import Notebook, with_sections
from blackjack_kit.classroom.marking.quiz_answers import AnswerLines
from blackjack_kit.classroom.marking.reading import code_by_task, steps_in
from blackjack_kit.classroom.quiz.papers import KEY, Paper, Question, Quiz
from blackjack_kit.classroom.quiz.writing import GROUP, notebook_for
from blackjack_kit.classroom.rosters import Roster, Student, named

_BLANK = Verdict("not attempted", "No answer was found.")


def is_question(task: str) -> bool:
    return bool(re.fullmatch(rf"{GROUP}\.\d+", task))


def judge(one: Marked, notebook: Notebook, quiz: Quiz, execute: Callable[[Job], Run]) -> None:
    paper = _paper_of(notebook, quiz)
    questions = {f"{GROUP}.{number}": q for number, q in enumerate(paper.questions, 1)}
    names = {task: task.replace(f"{GROUP}.", "answer_") for task in questions}
    handed_out = Notebook.of(notebook_for(quiz, paper)).cells
    steps = steps_in(notebook.cells, handed_out)
    lines = AnswerLines({names[task]: question.problem for task, question in questions.items()})
    for step in steps:
        step.source = lines.as_python(step.source)
        step.looks = [task for task in names if re.search(rf"\b{names[task]}\b", step.source)]
    run = execute(job := Job(steps, names, is_quiz=True))
    one.lesson, one.title, one.paper = "quiz", quiz.title, paper.code
    one.code = code_by_task(notebook.cells, [], names)
    given, blank = {}, {"", *(cell.source.strip() for cell in handed_out)}
    begun = {t for t, cell in with_sections(notebook.cells) if cell.source.strip() not in blank}
    for task, question in questions.items():
        one.tasks.append(_as_task(task, question))
        one.prompts[task] = f"\n{question.asked}"
        one.workings[task] = question.solution
        attempts = [a for a in run.attempts.get(task, ()) if a.verdict.state == "right"]
        attempts.sort(key=lambda attempt: attempt.step)
        answer, unclear = lines.read(names[task], attempts[-1].value if attempts else None)
        if answer is not None:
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
        elif unclear:
            one.doubt(f"{task} is unclear: {unclear}", task)
        elif answer is None and (attempts or task in begun):
            wanted = "one of its letters" if question.options else "a number"
            one.doubt(f"{task} has work in it, but {names[task]} is not {wanted}.", task)
    _compare_with_classmates(one, paper, quiz, given)
    note_trouble(one, run)


def _paper_of(notebook: Notebook, quiz: Quiz) -> Paper:
    """By the code in its heading, which Colab keeps, or else by its metadata."""
    words = "\n".join(cell.source for cell in notebook.cells) + str(notebook.stamp.get("paper"))
    if found := [paper for paper in quiz.papers if paper.code in words]:
        return min(found, key=lambda paper: words.index(paper.code))
    raise Unmarkable("not an exercise", "It is none of this quiz's papers.")


def _verdict(question: Question, answer: float | str | None) -> Verdict:
    if answer is None:
        return _BLANK
    verdict = question.problem.judge(answer)
    if verdict.diagnosis in question.mistakes:  # Its message has the answer, and suggests that.
        return verdict
    said = f"You answered {question.written(answer)}. {verdict.diagnosis}"
    return replace(verdict, message=said.strip())


def _as_task(task: str, question: Question) -> Task:
    facts = ((), question.marks, False, "", "", False, 1, Place(Path(KEY), 1))
    return Task(
        task, question.title, lambda: question.problem, *facts, idea=stored_idea(question.idea)
    )


def _out_of_order(attempts: Sequence[Attempt], steps: Sequence[Step]) -> bool:
    last_run = max(attempts, key=lambda a: (steps[a.step].count, a.step), default=None)
    return bool(
        last_run and steps[attempts[-1].step].count and last_run.value != attempts[-1].value
    )


def _compare_with_classmates(
    one: Marked, own: Paper, quiz: Quiz, given: Mapping[str, float | str]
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
