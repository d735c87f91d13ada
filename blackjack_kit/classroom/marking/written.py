"""Finding a written answer, wherever near its question it was typed."""

import ast
import re
from collections.abc import Sequence
from itertools import takewhile

from blackjack_kit.checks.learner import MARKERS
from blackjack_kit.classroom.marking.notebook_files import Cell

_LONGEST = 10_000


def written_answer(cells: Sequence[Cell], handed_out: Sequence[Cell], task: str) -> str:
    """Whatever words the student put between the question and the next task."""
    question = next(c.source for c in handed_out if (c.task, c.part) == (task, "question"))
    closing = {cell.source for cell in takewhile(lambda cell: not cell.task, handed_out[::-1])}
    parts, answering = [], False
    for cell in cells:
        if (cell.task, cell.part) == (task, "question") or question in cell.source:
            answering = cell.task in ("", task)
        elif cell.task not in ("", task) or cell.source in closing:
            answering = False
        if answering or (cell.task, cell.part) == (task, "written"):
            text = cell.source
            for given in handed_out:
                text = text.replace(given.source, "") if given.kind != "code" else text
            parts.append((_words_in(text) if cell.kind == "code" else text).strip())
    answer = "\n\n".join(filter(None, parts)) or _above_the_question(cells, handed_out, task)
    return answer[:_LONGEST] + " [The rest is in the notebook.]" * (len(answer) > _LONGEST)


def _above_the_question(cells: Sequence[Cell], handed_out: Sequence[Cell], task: str) -> str:
    """Words among the task's code may be the answer, so the teacher should see them."""
    given = {line.strip() for cell in handed_out for line in cell.source.splitlines()}
    section, parts = "", []
    for cell in takewhile(lambda cell: (cell.task, cell.part) != (task, "question"), cells):
        if (section := cell.task or section) == task and cell.part != "prompt":
            lines = _words_in(MARKERS.sub("", cell.source)).splitlines()
            parts += [line for line in lines if not any(line.strip() in old for old in given)]
    return "\n".join(["[Above the question:]", *parts]) if parts else ""


def _words_in(code: str) -> str:
    """Its comments and its sentences in quotes. What is not Python at all is all words."""
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return re.sub(r"(?m)^ *#+ ?", "", code)
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    sentences = [text for text in texts if isinstance(text, str) and len(text.split()) > 2]
    return "\n".join(re.findall(r"(?m)(?:^|\s)#+ ?(.*)", code) + sentences)
