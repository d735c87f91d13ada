"""A quiz's files: a notebook for each student, the same papers for print, and the key."""

import re
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit.checks.course import STAMP
from blackjack_kit.classroom.editions import VERSION
from blackjack_kit.classroom.files import replace_file
from blackjack_kit.classroom.pages import page, tag
from blackjack_kit.classroom.quiz.papers import KEY, Paper, Question, Quiz
from blackjack_kit.classroom.worksheets import KERNEL
from blackjack_kit.views.markup import counted, paragraph, table

GROUP = "paper"  # Its questions' ids are paper.1, paper.2 and so on.
_ROUNDING = "Round only at the end. Unless a question says how, keep four significant figures."
_INSTRUCTIONS = (
    "Your numbers are your own: each paper is different. Put each answer in place of the `...`, "
    "as a number or a calculation, such as `4 / 13`. You may add cells to work in. Nothing here "
    f"says whether you are right, and your final answer counts. {_ROUNDING}\n\n"
    "It is marked by running it from the top, so do that once, and save it before you hand it in."
)
_PRINT_STYLE = """
section + section { break-before: page; }
article { break-inside: avoid; }
h2 { font-size: 1rem; margin: 1rem 0 0; }
p { margin: 0.3rem 0; }
.room { height: 24mm; display: flex; align-items: end; justify-content: end; }
"""


def write_quiz(quiz: Quiz, out: Path) -> None:
    if (out / KEY).exists() or any((out / "students").glob("*")):
        raise ValueError(
            f"{out} already holds a quiz, whose key you may need. Choose a new folder."
        )
    replace_file(out / KEY, quiz.as_bytes())
    replace_file(out / "key.html", page("Key", _key(quiz), _PRINT_STYLE))
    papers = "".join(_on_paper(quiz, paper) for paper in quiz.papers)
    replace_file(out / "papers.html", page(quiz.title, papers, _PRINT_STYLE))
    for paper in quiz.papers:
        name = re.sub(r"[^\w(),'-]+", " ", paper.student).strip()[:60]
        path = out / "students" / f"{name} - quiz.ipynb"
        if (
            path.exists() or not name
        ):  # Two names can differ only in what a file's name cannot hold.
            path = path.with_stem(f"{name} - quiz {paper.code}")
        replace_file(path, nbformat.writes(notebook_for(quiz, paper)).encode())


def _heading(number: int, question: Question) -> str:
    return f"Question {number}" + f" ({question.marks} marks)" * (question.marks > 1)


def notebook_for(quiz: Quiz, paper: Paper) -> Any:
    name = re.sub(r"([\\`*_{}\[\]$#|~])", r"\\\1", escape(paper.student, quote=False))
    cells = [
        new_markdown_cell(f"# {quiz.title}\n\n**{name}** · Paper {paper.code}", id="title"),
        new_markdown_cell(_INSTRUCTIONS, id="instructions"),
    ]
    for number, question in enumerate(paper.questions, 1):
        words, name = f"## {_heading(number, question)}", f"task-{GROUP}-{number}"
        cells.append(new_markdown_cell(f"{words}\n\n{question.prompt}", id=name))
        cells.append(new_code_cell(f"answer_{number} = ...", id=f"{name}-answer"))
    stamp = {"version": VERSION, "paper": paper.code}
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL, STAMP: stamp})


def _on_paper(quiz: Quiz, paper: Paper) -> str:
    questions = "".join(
        f"<article>{tag('h2', _heading(number, question))}{paragraph(question.prompt)}"
        f'<div class="room">Answer: {"_" * 18}</div></article>'
        for number, question in enumerate(paper.questions, 1)
    )
    who = f"<p>{tag('strong', paper.student)} · Paper {paper.code}</p>"
    advice = paragraph(f"Show your working. {_ROUNDING}")
    return f"<section>{tag('h1', quiz.title)}{who}{advice}{questions}</section>"


def _key(quiz: Quiz) -> str:
    first = quiz.papers[0].questions
    head = ["Student", "Paper", *(str(number) for number in range(1, len(first) + 1))]
    rows = ([p.student, p.code, *(f"{q.answer:,.6g}" for q in p.questions)] for p in quiz.papers)
    kinds = "; ".join(f"{number}. {question.title}" for number, question in enumerate(first, 1))
    marks = counted(sum(question.marks for question in first), "mark")
    answers = tag("h1", f"Key: {quiz.title}") + paragraph(f"{marks}. The questions: {kinds}.")
    workings = "".join(
        tag("h2", f"{paper.student}, paper {paper.code}")
        + "".join(
            f"<article>{paragraph(f'{number}. {question.prompt}')}"
            f"{tag('blockquote', question.working or f'{question.answer:,.6g}')}</article>"
            for number, question in enumerate(paper.questions, 1)
        )
        for paper in quiz.papers
    )
    return (
        f"<section>{answers}{table(head, rows, 'll' + 'r' * len(first))}</section>"
        f"<section>{tag('h1', 'The working')}{workings}</section>"
    )
