"""A lesson on paper: its questions with room to write, and then its answers, from a new page."""

from collections.abc import Sequence
from typing import Any

from blackjack_kit.checks.course import Course
from blackjack_kit.classroom.handouts.pieces import pieces_of
from blackjack_kit.classroom.handouts.typesetting import NAME, kept_together
from blackjack_kit.classroom.texts.drafts import Group
from blackjack_kit.views.markup import paragraph

_HOW_TO_USE = paragraph(
    "You need a pencil, and a calculator helps. Grey boxes hold Python, with what it prints "
    "underneath. The answers are at the back: read each when you are sent to it, and cover the "
    "rest.",
    "note",
)


def lesson_html(cells: Sequence[tuple[Any, Group]], course: Course) -> str:
    body, answers, answering = list[str](), list[str](), False
    for piece in (piece for cell, group in cells for piece in pieces_of(cell, group, course)):
        if not piece.is_answer:
            body.append(f"<div>{piece.html}</div>" if piece.belongs_above else piece.html)
        elif answering:  # Answers with nothing between them are read as one.
            answers[-1] += piece.html
        else:
            answers.append(piece.html)
            body.append(paragraph(f"→ Now read answer {len(answers)}, at the back.", "pointer"))
        answering = piece.is_answer
    if not answers:
        return kept_together("".join(body))
    body[0] += _HOW_TO_USE
    front = kept_together("".join(body).replace("</h1>", f"</h1>{NAME}", 1))
    back = "".join(f"<h3>Answer {n}</h3>{answer}" for n, answer in enumerate(answers, 1))
    return f'{front}<section class="bj-answers"><h2>Answers</h2>{kept_together(back)}</section>'
