"""Finding a written answer, wherever near its question it was typed.

The worksheet may have been reworded since it was handed out, and Colab removes the cells' names.
So a task's cells are lined up with the worksheet's, and each is known by the place that it takes.
"""

import ast
import re
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import takewhile

from blackjack_kit.checks.calls import check_calls
from blackjack_kit.checks.solutions import MARKERS
from blackjack_kit.classroom.marking.notebook_files import (
    Cell,
    fingerprint_of,
    shortened,
    with_sections,
)
from blackjack_kit.typed.python import parsed

LONGEST_ANSWER = 10_000
_LONGEST_QUESTION = 2000
_SENTENCE_END = re.compile(r"(?m)[.?!][*)]*|$")
_MARKUP = re.compile(r"[^\w\s]*")


def written_answer(
    cells: Sequence[Cell], handed_out: Sequence[Cell], began_with: Set[str], task: str
) -> str:
    """Whatever words the student put between the question and the next task. With none there,
    any others that may be theirs, under a label.

    began_with: the fingerprints of cells that were handed out, in any edition.
    """
    question = next(cell for cell in handed_out if (cell.task, cell.part) == (task, "question"))
    section, places = _section(cells, question), _section(handed_out, question)
    closing = list(takewhile(lambda cell: not cell.task, reversed(handed_out)))[::-1]
    if section and section[-1] is cells[-1]:  # It may lack the worksheet's later tasks.
        places += [cell for cell in closing if cell not in places]
    below, above, unsure = list[str](), list[str](), list[str]()
    asked = closed = False
    for cell, place in zip(section, _lined_up(section, places), strict=True):
        asked = asked or place in places[places.index(question) :]
        closed = closed or (place in closing and _resembles(cell, place))
        text, doubtful = _without_the_worksheets(cell, place, began_with)
        for given in handed_out:
            text = text if given.kind == "code" else text.replace(given.source, "")
        words = words_in(text) if "code" in (cell.kind, place and place.kind) else text
        if cell.part == "written" or (asked and not closed):
            below.append(words.strip())
            unsure.append(doubtful)
        elif not asked and cell.part != "prompt":
            above += [line for line in words.splitlines() if _is_new(line, places)]
    answer = "\n\n".join(filter(None, below))
    for label, found in (("Above the question", above), ("Perhaps the worksheet's words", unsure)):
        if any(found) and not answer:
            answer = "\n".join([f"[{label}:]", *filter(None, found)])
    return shortened(answer, LONGEST_ANSWER)


def _section(cells: Sequence[Cell], question: Cell) -> list[Cell]:
    """The task's cells. If its heading has gone, they start at its check or its question."""
    task = question.task

    def starts_it(cell: Cell) -> bool:
        checked = (call.task for call in check_calls(cell.source))
        return task in checked or question.source in cell.source

    if not any(cell.task == task for cell in cells):
        cells = [replace(cell, task=task) if starts_it(cell) else cell for cell in cells]
    return [cell for section, cell in with_sections(cells) if section == task]


def _lined_up(cells: Sequence[Cell], places: Sequence[Cell]) -> list[Cell | None]:
    """Each cell's place, if it has one. As in a diff, they keep their order and fit best in all."""
    # best[n] is for the cells so far and the first n places: the fit, and {cell's number: place}.
    best: list[tuple[float, dict[int, Cell]]] = [(0, {})] * (len(places) + 1)
    for number, cell in enumerate(cells):
        before, best = best, best[:1]
        for n, place in enumerate(places):
            fit, pairs = before[n]
            paired = fit + _fit(cell, place), pairs | {number: place}
            best.append(max(before[n + 1], best[n], paired, key=lambda way: way[0]))
    return [best[-1][1].get(number) for number in range(len(cells))]


def _fit(cell: Cell, place: Cell) -> float:
    """In doubt, a cell is taken for the answer, since that must not be lost."""
    if cell.name == place.name != "" or (place.part and place.source in cell.source):
        return 9
    if cell.kind != place.kind or not cell.source.strip():
        return 0
    if place.part == "written":
        return 4
    if place.part == "question":
        return 5 if _resembles(cell, place) else 3
    if _repeats(cell.source, place.source):
        return 5
    return 3 + _share(cell.source, place.source) if _resembles(cell, place) else 1


def _resembles(cell: Cell, place: Cell) -> bool:
    """By its words, or by its opening markup, such as ## or **, which rewording tends to keep."""
    own, given = (_MARKUP.findall(each.source)[0] for each in (cell, place))
    return own == given != "" or _repeats(cell.source, place.source)


def _share(text: str, given: str) -> float:
    """Of its words, those that were given. One or two in common could be chance."""
    own, known = (set(re.findall(r"\w+", each.lower())) for each in (text, given))
    return len(own & known) / max(len(own), min(len(known), 4), 1)


def _repeats(text: str, given: str) -> bool:
    return _share(text, given) >= 0.75


def _is_new(line: str, places: Sequence[Cell]) -> bool:
    code = (place.source for place in places if place.kind == "code")
    return not any(line.strip() in source or _repeats(line, source) for source in code)


def _without_the_worksheets(
    cell: Cell, place: Cell | None, began_with: Set[str]
) -> tuple[str, str]:
    """What follows the words that the cell came with, and those words if they are in doubt."""
    source = cell.source
    if fingerprint_of(source) in began_with:
        return "", ""
    if cell.kind == "code":
        return source, ""
    for end in reversed(list(_SENTENCE_END.finditer(source[:_LONGEST_QUESTION]))):
        if fingerprint_of(source[: end.end()]) in began_with:
            return source[end.end() :], ""
    if place is None or place.kind == "code" or place.source in source:
        return source, ""
    if place.part == "written":
        is_stub = _repeats(source, place.source) and place.source.strip("*") not in source
        return "" if is_stub else source, ""
    paragraphs, count = source.strip().split("\n\n"), len(place.source.strip().split("\n\n"))
    # A cell that still has its name, and nothing else of the question, was typed over.
    is_sure = _resembles(cell, place) or (place.part == "question" and cell.name != place.name)
    return "\n\n".join(paragraphs[count:]), "" if is_sure else "\n\n".join(paragraphs[:count])


def words_in(code: str) -> str:
    """Its comments and its sentences in quotes. What is not Python at all is all words."""
    code = MARKERS.sub("", code)
    if (tree := parsed(code)) is None:
        return re.sub(r"(?m)^ *#+ ?", "", code)
    texts = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    sentences = [text for text in texts if isinstance(text, str) and len(text.split()) > 2]
    return "\n".join(re.findall(r"(?m)(?:^|\s)#+ ?(.*)", code) + sentences)
