"""A quiz's files: a notebook for each student, the same papers for print, and the key."""

import re
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from blackjack_kit.checks.course import STAMP
from blackjack_kit.checks.rounding import ADVICE
from blackjack_kit.classroom.editions import VERSION
from blackjack_kit.classroom.pages import page
from blackjack_kit.classroom.quiz.papers import KEY, Paper, Question, Quiz
from blackjack_kit.classroom.worksheets import KERNEL
from blackjack_kit.engine.whole_files import replace_files
from blackjack_kit.quiz import LETTER
from blackjack_kit.views.dollars import plain_dollars

GROUP = "paper"  # Its questions' ids are paper.1, paper.2 and so on.
_INSTRUCTIONS = (
    "Your numbers are your own: each paper is different. Put each answer in place of the `...`, "
    "as a number or a calculation, such as `4 / 13`. You may add cells to work in. Nothing here "
    f"says whether you are right, and your final answer counts. {ADVICE}\n\n"
    "It is marked by running it from the top, so do that once, and save it before you hand it in."
)
_FIRST_CELL = """\
# Run this first. It lets you answer with the likes of 62% or 0,62, which Python alone cannot read.
try:
    from blackjack_kit.quiz import read_answers

    read_answers("{}")
except ImportError:
    print("Here, write each answer in Python: 0.62 or 31 / 50, with no % sign and no comma.")"""


def write_quiz(quiz: Quiz, out: Path) -> None:
    if (out / KEY).exists() or any((out / "students").glob("*")):
        raise ValueError(
            f"{out} already holds a quiz, whose key you may need. Choose a new folder."
        )
    files = {
        out / KEY: quiz.as_bytes(),
        out / "key.html": page("quiz/key.html", quiz=quiz),
        out / "papers.html": page("quiz/papers.html", quiz=quiz, heading=_heading, advice=ADVICE),
    }
    for paper in quiz.papers:
        name = re.sub(r"[^\w(),'-]+", " ", paper.student).strip()[:60]
        path = out / "students" / f"{name} - quiz.ipynb"
        # Two names can differ only in capitals, or in what a file's name cannot hold.
        if not name or path.name.casefold() in (taken.name.casefold() for taken in files):
            path = path.with_stem(f"{name} - quiz {paper.code}")
        files[path] = nbformat.writes(notebook_for(quiz, paper)).encode()
    replace_files(files)


def _heading(number: int, question: Question) -> str:
    marks = f" ({question.marks} marks)" if question.marks > 1 else ""
    return f"Question {number}{marks}"


def notebook_for(quiz: Quiz, paper: Paper) -> Any:
    name = re.sub(r"([\\`*_{}\[\]$#|~])", r"\\\1", escape(paper.student, quote=False))
    units = " ".join(LETTER if q.options else q.problem.unit.name.lower() for q in paper.questions)
    cells = [
        new_markdown_cell(f"# {quiz.title}\n\n**{name}** · Paper {paper.code}", id="title"),
        new_markdown_cell(_INSTRUCTIONS, id="instructions"),
        new_code_cell(_FIRST_CELL.format(units), id="first"),
    ]
    for number, question in enumerate(paper.questions, 1):
        words, name = f"## {_heading(number, question)}", f"task-{GROUP}-{number}"
        cells.append(
            new_markdown_cell(f"{words}\n\n{plain_dollars(question.problem.prompt)}", id=name)
        )
        cells.append(new_code_cell(f"answer_{number} = ...", id=f"{name}-answer"))
    stamp = {"version": VERSION, "paper": paper.code}
    return new_notebook(cells=cells, metadata={"kernelspec": KERNEL, STAMP: stamp})
