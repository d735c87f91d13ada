"""Writing your-marks.csv anew, with all that the teacher has typed in it."""

from collections.abc import Sequence

from blackjack_kit.checks.task import in_order
from blackjack_kit.classroom.csv_files import number_in
from blackjack_kit.classroom.editions import short_hash
from blackjack_kit.classroom.marking.marks import Marked, Part
from blackjack_kit.classroom.marking.your_marks.entries import Entered, stamp_for
from blackjack_kit.classroom.marking.your_marks.rows import (
    FILE_NAME,
    HEAD,
    KITS_COLUMNS,
    RECORD,
    Record,
    Row,
    YourMarks,
)
from blackjack_kit.engine.spreadsheet import csv_bytes

_KINDS = ("written", "task", "total")


def sheet_files(marked: Sequence[Marked], sheet: YourMarks, entered: Entered) -> dict[str, bytes]:
    """The record comes first, since it is also true of the sheet that is there now."""
    places = sorted(
        ((one, part) for one in marked for part in one.parts),
        key=lambda place: _order(place[0], place[1], entered),
    )
    rows = [_row(one, part, entered) for one, part in places] + entered.unused
    record = Record(dict(sheet.record.rows), dict(sheet.record.shown))
    for row in rows:
        _record(row, record)
    for row, place in zip(rows, places, strict=False):
        record.shown[row.place] = str(stamp_for(*place))
    head = list(dict.fromkeys([*HEAD, *(name for row in rows for name in row.cells if row[name])]))
    lines = ([_cell(row, name, sheet.decimal_point) for name in head] for row in rows)
    return {RECORD: record.as_bytes(), FILE_NAME: csv_bytes(head, lines, sheet.delimiter)}


def _order(one: Marked, part: Part, entered: Entered) -> tuple[object, ...]:
    """Question by question, with what is flagged at the top."""
    is_clear = not _flags(one, part, entered)
    return is_clear, _KINDS.index(part.kind), in_order(part.id), one.student.lower()


def _flags(one: Marked, part: Part, entered: Entered) -> list[str]:
    """A written answer that only waits for its mark stays among the others."""
    flags = [why for about, why in one.doubts if about == part and part.kind != "written"]
    return list(filter(None, dict.fromkeys([*flags, entered.held.get((one, part), "")])))


def _found(one: Marked, part: Part, flags: Sequence[str]) -> str:
    flagged = " ".join(["FLAGGED:", *flags]) if flags else ""
    if part.kind == "written":
        return f"{flagged}\n{one.written[part.id] or '(none found)'}".strip()
    if one.rubric_row(part):
        notes = [f"[{note}]" for note in (one.shared, one.seen[part.id]) if note]
        return "\n".join([flagged, *notes, one.for_rubric[part.id] or "(none found)"]).strip()
    if flagged or part.kind == "total":
        return flagged
    verdict = one.verdicts.get(part.id)
    return f"{verdict.state}. {verdict.message}" if verdict else "not run"


def _row(one: Marked, part: Part, entered: Entered) -> Row:
    typed, is_held = entered.rows.get((one, part), Row({})), (one, part) in entered.held
    kit_mark, named = one.kit_mark(part), one.rubric_row(part)
    cells = typed.cells | {
        "question": f"{part} {named.title}" if named else str(part),
        "student": one.student,
        "found": _found(one, part, _flags(one, part, entered)),
        "code": one.code.get(part.id, "") if part.kind == "task" else "",
        "kit_mark": "" if kit_mark is None else str(kit_mark),
        "out_of": f"{one.most(part):g}",
        "file": str(one.file.name),
        "stamp": typed["stamp"] if is_held and typed["stamp"] else str(stamp_for(one, part)),
    }
    if is_held and part.kind == "total" and typed["mark"] and typed["out_of"]:
        cells["out_of"] = typed["out_of"]
    return Row(cells)


def _record(row: Row, record: Record) -> None:
    if row.stamp.piece:
        written = {name: row.cells.get(name, "") for name in KITS_COLUMNS}
        row.cells["stamp"] = str(row.stamp._replace(cells=short_hash(ascii(written))))
        record.rows[row["stamp"]] = written
    if row.is_typed_in:
        record.entries.append(row.cells)


def _cell(row: Row, column: str, decimal_point: str) -> str:
    if column in ("mark", "out_of") and number_in(row[column]) is not None:
        return row[column].replace(",", ".").replace(".", decimal_point)
    return row.cells.get(column, "")
