"""A form's responses, from its CSV file or from cells copied out of a sheet."""

import csv
import re
from collections import Counter
from collections.abc import Callable
from io import StringIO
from typing import NamedTuple

from blackjack_kit.engine.spreadsheet import delimiter_of
from blackjack_kit.pooling.chats import STAMP, Message, split_name

_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")


class Form(NamedTuple):
    columns: dict[str, list[Message]]  # Those that hold answers, by their titles.
    answers: int  # In the fullest of them.
    titled: bool


def _rows(text: str) -> list[list[str]]:
    mark = delimiter_of(text)
    try:
        rows = list(csv.reader(StringIO(text, newline=None), delimiter=mark, skipinitialspace=True))
    except csv.Error:  # A chat with an unclosed quote.
        return []
    rows = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()]
    if not rows:
        return []
    [(width, count)] = Counter(map(len, rows)).most_common(1)
    if width == 1 or 2 * count <= len(rows):
        return []
    return [row + [""] * (width - len(row)) for row in rows]


def read_form(text: str, is_answer: Callable[[str], object]) -> Form:
    rows = _rows(text)
    start = next((n for n, row in enumerate(rows) if _is_response(row, is_answer)), None)
    if start is None:
        return Form({}, 0, False)
    # Above the responses are the titles, and above those perhaps the sheet's own heading.
    titles = max(rows[:start], key=lambda row: sum(map(bool, row)), default=[])
    cells = list(zip(*rows[start:], strict=False))
    titled = len(titles) == len(cells) and all(titles[-1:])
    titled = titled and not split_name(titles[0], is_answer)[0]
    senders = next(filter(lambda c: _mostly(_ADDRESS.fullmatch, c), cells), [""] * len(cells[0]))
    places = [n for n, column in enumerate(cells) if _mostly(is_answer, column)]
    # Microsoft Forms numbers its responses, ahead of their times.
    times = next((n for n, column in enumerate(cells) if _mostly(STAMP.search, column)), -1)
    places = [n for n in places if n > times] or places
    # A row with no time, such as a total, is no response. With this note, it reads as no answer.
    notes = ["" if times < 0 or STAMP.search(time) else " (no time)" for time in cells[times]]
    columns = {
        f"{n + 1}. {titles[n] if n < len(titles) else ''}".strip(): [
            Message(sender.casefold() if "@" in sender else "", " ".join(cell.split()) + note, True)
            for sender, note, cell in zip(senders, notes, cells[n], strict=True)
        ]
        for n in places
    }
    answers = max((sum(bool(is_answer(cell)) for cell in cells[n]) for n in places), default=0)
    return Form(columns, answers, bool(columns) and titled)


def _is_response(row: list[str], is_answer: Callable[[str], object]) -> bool:
    return any(is_answer(cell) or STAMP.match(cell) for cell in row)


def _mostly(test: Callable[[str], object], column: tuple[str, ...]) -> bool:
    filled = list(filter(None, column))
    return bool(filled) and 2 * sum(bool(test(cell)) for cell in filled) >= len(filled)
