"""Reading your-marks.csv, however it has been sorted, cut down or saved."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from blackjack_kit.classroom.csv_files import CsvFile, heading, unguarded
from blackjack_kit.classroom.marking.your_marks import slips
from blackjack_kit.classroom.marking.your_marks.rows import (
    FILE_NAME,
    HEAD,
    RECORD,
    Record,
    Row,
    YourMarks,
)

_SIGNS = {"question", "student"}  # Of the header, wherever it is.
_NEEDED = ["out_of", "mark", "comment", "stamp"]
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


def read_your_marks(folder: Path) -> YourMarks:
    """A slip in any row stops marking before anything changes."""
    if not (path := folder / FILE_NAME).exists():
        return YourMarks(path)
    for book in map(path.with_suffix, _WORKBOOKS):
        if book.exists() and book.stat().st_mtime > path.stat().st_mtime:
            raise ValueError(f"{book} is newer than {path.name}. Save it as CSV, over that file.")
    file = CsvFile.read(path)
    sheet = YourMarks(path, list(_rows(file, path)), Record.read(folder / RECORD))
    for row in sheet.rows:
        row.as_written = sheet.record.rows.get(row["stamp"].lower())
    sheet.refuse([f"{row}: {slip}" for row in sheet.rows for slip in slips.in_cells(row)])
    _keep_its_style(sheet, file)
    for row in sheet.rows:
        _mend(row, sheet.record)
    sheet.rows += _deleted_entries(sheet)
    _settle_what_answers_are_out_of(sheet)
    sheet.refuse(slips.too_high(sheet.rows))
    return sheet


def _rows(file: CsvFile, path: Path) -> Iterator[Row]:
    """Sorting can put the header anywhere, so rows above it count too."""
    header = next((line for line in file.rows if set(map(heading, line)) >= _SIGNS), None)
    if header is None:
        raise ValueError(
            f"{path} has lost its header, which was: {','.join(HEAD)}. If your spreadsheet shows "
            "it all in one column, import it as text that is separated by commas."
        )
    padded = header + [""] * (max(map(len, file.rows)) - len(header))
    names = [
        heading(cell) if heading(cell) in HEAD else unguarded(cell) or f"column {number}"
        for number, cell in enumerate(padded, 1)
    ]
    for name in [*_NEEDED, *names]:
        if name not in names:
            raise ValueError(f"{path} has lost its column “{name}”. Put it back, and mark again.")
        if names.count(name) > 1:
            raise ValueError(f"{path} has two columns called “{name}”. Rename one of them.")
    for number, line in enumerate(file.rows, 1):
        row = Row(dict(zip(names, map(unguarded, line), strict=False)), number)
        if line != header and (row["student"] or row["stamp"] or row.is_typed_in):
            yield row


def _keep_its_style(sheet: YourMarks, file: CsvFile) -> None:
    """A spreadsheet that saves 1,5 would open 1.5 as the first of May."""
    numbers = "".join(row["mark"] + row["out_of"] for row in sheet.rows)
    if file.delimiter == ";":
        sheet.delimiter = ";"
    if "," in numbers or (file.delimiter == ";" and "." not in numbers):
        sheet.decimal_point = ","


def _mend(row: Row, record: Record) -> None:
    """Undo what saving did to names and numbers, such as ?? for 李明, or 7 for 007."""
    if row.as_written:
        row.cells |= row.as_written | {"out_of": row["out_of"] or row.as_written["out_of"]}
    elif not row["stamp"]:  # That vouches for the work last shown, and for none that came since.
        row.cells["stamp"] = record.shown.get(row.place, "")


def _deleted_entries(sheet: YourMarks) -> list[Row]:
    """A sheet that was filtered and then saved can lack rows that had marks."""
    present = {(row.place, row.stamp.piece) for row in sheet.rows}
    return [
        Row(cells, as_written=sheet.record.rows.get(row["stamp"]))
        for cells in sheet.record.entries
        if present.isdisjoint({((row := Row(cells)).place, row.stamp.piece), (row.place, "")})
    ]


def _settle_what_answers_are_out_of(sheet: YourMarks) -> None:
    """A written question is out of one number for everybody, and any of its rows can change it."""
    questions = defaultdict(list)
    for row in sheet.rows:
        if row.kind == "written":
            questions[row.question].append(row)
    for question, rows in questions.items():
        changed = {row.out_of: row for row in rows if _changes_out_of(row, rows)}
        if len(changed) > 1:
            why = "but a question is out of the same number for everybody."
            sheet.refuse([f"{row}: out_of is {n:g}, {why}" for n, row in changed.items()])
        for most, changer in changed.items():
            if any(row.out_of != most for row in rows):
                sheet.news.append(f"Everybody's {question} is now out of {most:g}.")
            for row in rows:
                row.cells["out_of"] = changer["out_of"]


def _changes_out_of(row: Row, rows: list[Row]) -> bool:
    if row.out_of is None:
        return False
    if row.as_written:
        return row.out_of != Row(row.as_written).out_of
    if row.out_of != 1:
        return True
    # With no record, a 1 beside a mark may have been left, or lowered from what most rows have.
    return row.mark is not None and 2 * sum(other.out_of == 1 for other in rows) < len(rows)
