"""What cannot be meant in a row of your-marks.csv, or would be undone if marking went on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from blackjack_kit.classroom.csv_files import number_in
from blackjack_kit.classroom.marking.your_marks.rows import KITS_COLUMNS, STAMP, Row
from blackjack_kit.engine.inputs import quoted

_FORMULA_ERROR = re.compile(r"#¿?[A-ZА-Я/0]+[?!]|Err:\d+")  # noqa: RUF001


def in_cells(row: Row) -> Iterator[str]:
    for column in ("mark", "out_of"):
        if row[column] and (why := _not_a_mark(row[column])):
            yield f"{column} is {quoted(row[column])}, {why}"
    if row.kind == "written" and row.out_of == 0:
        yield "out_of is 0. To give only a comment, leave the mark empty."
    if _FORMULA_ERROR.fullmatch(row["comment"]):
        yield f"the comment has become {row['comment']}. Type it again, with ' in front."
    if not STAMP.fullmatch(row["stamp"].lower()):
        yield "its stamp is not one that this kit wrote."
    if row.as_written:
        for column in KITS_COLUMNS:
            if _is_edited(row, Row(row.as_written), column):
                yield not_yours(row, column)
    elif row["kit_mark"] and row.kind == "written":
        yield not_yours(row, "kit_mark")


def not_yours(row: Row, column: str) -> str:
    changed = f"{column} was changed to {quoted(row[column])}."
    if column in ("question", "student", "file"):
        return f"{changed} Put it back. If you sorted only some of the columns, undo that."
    advice = {
        "kit_mark": "Your mark goes under mark, not kit_mark.",
        "out_of": "Only a written answer's can be set here.",
    }.get(column, "Type under mark or comment, or in a column of your own.")
    return f"{changed} {advice} Empty that cell."


def _not_a_mark(typed: str) -> str:
    if re.fullmatch(r"[-\u2212] ?[\d.,]+", typed):
        return "which is below 0."
    if number_in(typed) is None:
        return "not a number. Type a half as 0.5 or 0,5: a spreadsheet may make a date of 1/2."
    return "which may have lost its decimal point." if re.match(r"0\d", typed) else ""


def _is_edited(row: Row, written: Row, column: str) -> bool:
    if not row[column]:
        return False
    if column == "out_of":  # Beside a total that is given, it says what that was out of.
        is_yours = row.kind == "written" or (row.kind == "total" and bool(row["mark"]))
        return not is_yours and row.out_of not in (None, written.out_of)
    if column == "question":
        return row.question != written.question
    if column == "kit_mark":
        return not written[column] or number_in(row[column]) != number_in(written[column])
    return not _may_be_resaved(row[column].lower(), written[column].lower())


def _may_be_resaved(cell: str, was: str) -> bool:
    """Saving can turn 1/2 into a date, and one foreign letter into a few others."""
    if re.fullmatch(r"[\W\d]*\d[\W\de]*|true|false", was):
        return not re.search(r"[^\W\d]{6}", cell)
    now = Counter(filter(str.isalnum, cell))
    kept = Counter(letter for letter in was if letter.isalnum() and letter.isascii())
    return kept <= now and (now - kept).total() <= 4 * sum(not c.isascii() for c in was)


def too_high(rows: Sequence[Row]) -> list[str]:
    """Written marks that are new in this sheet may raise what a total is out of."""
    written = {r.question: r.out_of or 1 for r in rows if r.kind == "written" and r["mark"]}
    room = {"total": sum(written.values())}
    return [
        above(row, row.out_of)
        for row in rows
        if row.mark and row.out_of is not None and row.mark > row.out_of + room.get(row.kind, 0)
    ]


def above(row: Row, most: float) -> str:
    advice = " If the question is worth more, change out_of." if row.kind == "written" else ""
    return f"{row}: mark is {row['mark']}, but it is out of {most:g}.{advice}"
