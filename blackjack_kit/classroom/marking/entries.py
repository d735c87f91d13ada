"""The sheet in which a teacher enters marks and comments. Marking reads it and writes it anew."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from blackjack_kit.checks.task import in_order
from blackjack_kit.classroom.csv_files import CsvFile, number_in, plain
from blackjack_kit.classroom.editions import digest
from blackjack_kit.classroom.marking.marks import Entry, Marked, Part, figure
from blackjack_kit.engine.spreadsheet import csv_bytes

FILE_NAME = "your-marks.csv"
# `stamp` is the format's version, and a digest of the work that a row was about.
_HEAD = ["question", "student", "found", "kit_mark", "out_of", "mark", "comment", "file", "stamp"]
_NEEDED = {"question", "student", "mark"}
_VERSION = "v1"
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_KINDS = ("written", "task", "total")
Row = dict[str, str]


def read_entries(path: Path) -> list[Row]:
    """The rows that have been typed in. A slip in one stops marking before anything changes."""
    if not path.exists():
        return []
    for book in map(path.with_suffix, _WORKBOOKS):
        if book.exists() and book.stat().st_mtime > path.stat().st_mtime:
            raise ValueError(f"{book} is newer than {path.name}. Save it as CSV, over that file.")
    lines = CsvFile.read(path).rows
    heads = ([plain(cell).lower() for cell in line] for line in lines)
    start, head = next(((n, h) for n, h in enumerate(heads) if set(h) >= _NEEDED), (0, []))
    if not head:
        raise ValueError(f"{path} has lost its header, which was: {','.join(_HEAD)}")
    rows = []
    for number, line in enumerate(lines[start + 1 :], start + 2):
        cells = dict.fromkeys(_HEAD, "") | dict(zip(head, line, strict=False))
        row = {name: plain(cell) for name, cell in cells.items()}
        for name in ("mark", "out_of"):
            if row[name] and number_in(row[name]) is None:
                raise ValueError(f"{path}, row {number}: {name} is {row[name]!r}, not a number.")
        if row["kit_mark"] and row["question"].startswith("written"):
            raise ValueError(f"{path}, row {number}: your mark goes under mark, not kit_mark.")
        if row["stamp"] and not row["stamp"].startswith(f"{_VERSION}-"):
            raise ValueError(f"{path}, row {number}: its stamp is not one that this kit wrote.")
        if row["mark"] or row["comment"]:
            text = {name: cells[name].strip() for name in ("found", "comment")}
            rows.append(row | {name: cell.removeprefix("'") for name, cell in text.items()})
    return rows


def enter(marked: Sequence[Marked], rows: Sequence[Row]) -> list[Row]:
    """Give each file its entries. Returns the rows that fit no file, which are kept."""
    places = defaultdict(list)
    for one in marked:
        for part in _parts(one):
            for who in {plain(one.student), plain(one.sender.name), plain(str(one.file.name))}:
                places[" ".join(part), who].append((one, part))
        # A written question counts for everybody once anybody has a mark for it.
        for task in one.written:
            given = [r for r in rows if r["question"].lower() == f"written {task}" and r["mark"]]
            if given:
                one.written_out_of[task] = max(number_in(row["out_of"]) or 1 for row in given)
    unused = []
    for row in rows:
        question = row["question"].lower()
        found = places[question, row["file"]] or places[question, row["student"]]
        if len(found) != 1 or found[0][1] in found[0][0].entries:
            unused.append(row)
        else:
            _enter(*found[0], row)
    for one in marked:
        _look_over(one)
    return unused


def _enter(one: Marked, part: Part, row: Row) -> None:
    mark, why = number_in(row["mark"]), ""
    out_of = number_in(row["out_of"]) if part == one.total and mark is not None else None
    if row["stamp"] not in ("", _stamp(one, part)):
        why = f"Your entry for {' '.join(part)} was made for earlier work. "
        why += "Check it, and empty its stamp."
    elif out_of not in (None, most := figure(one.out_of)):
        why = f"Your total is out of {figure(out_of)}, but the work is now out of {most}. "
        why += f"Check it, and put {most} under out_of."
    one.entries[part] = Entry(mark, row["comment"], row["stamp"], bool(why), out_of)
    if why and mark is not None:
        one.doubts.append((part, why))
    elif why:
        one.notes.append(why)


def _look_over(one: Marked) -> None:
    for task in one.written_out_of:
        if one.set_aside or one.entered(part := Part("written", task)) is not None:
            continue
        if one.written[task]:
            one.doubts.append((part, f"The written answer to {task} has no mark yet."))
        else:
            one.notes.append(f"No written answer to {task} was found, so it earns 0.")
    for part, (_, _, most) in _parts(one).items():
        if (mark := one.entered(part)) is not None and mark > most:
            one.notes.append(f"You gave {mark:g} for {' '.join(part)}, which is out of {most:g}.")
        if mark is not None and part != one.total and one.entered(one.total) is not None:
            one.notes.append("Your total replaces the other marks that you entered for this file.")


def _parts(one: Marked) -> dict[Part, tuple[str, float | None, float]]:
    """{part: (what was found, the kit's mark, the most that it can earn)}"""
    if not one.tasks or one.set_aside:
        return {}
    parts: dict[Part, tuple[str, float | None, float]] = {
        Part("written", task): (answer or "(none found)", None, one.written_out_of.get(task, 1))
        for task, answer in one.written.items()
    }
    for task in one.tasks:
        verdict = one.verdicts.get(task.id)
        found = f"{verdict.state}. {verdict.message}" if verdict else "not run"
        parts[Part("task", task.id)] = (found, one.earned(task), 0 if task.optional else task.marks)
    return parts | {one.total: ("", sum(map(one.earned, one.tasks)), one.out_of)}


def _stamp(one: Marked, part: Part) -> str:
    return f"{_VERSION}-{digest(one.written[part.id]) if part.kind == 'written' else one.edition}"


def sheet(marked: Sequence[Marked], unused: Sequence[Row]) -> bytes:
    """Question by question, with what is flagged at the top."""
    rows = sorted((row for one in marked for row in _rows(one)), key=lambda row: row[0])
    kept = [[row[name] for name in _HEAD] for row in unused]
    return csv_bytes(_HEAD, [cells for _, cells in rows] + kept)


def _rows(one: Marked) -> Iterator[tuple[tuple[object, ...], Sequence[object]]]:
    for part, (found, earned, out_of) in _parts(one).items():
        entry = one.entries.get(part, Entry(None, ""))
        doubts = [why for about, why in one.doubts if about == part and part.kind != "written"]
        found = " ".join(["FLAGGED:", *dict.fromkeys(doubts)]) if doubts else found
        marks = map(figure, (earned, entry.out_of or out_of, entry.mark))
        stamp = entry.stamp or _stamp(one, part)
        cells = [
            " ".join(part),
            one.student,
            found,
            *marks,
            entry.comment,
            str(one.file.name),
            stamp,
        ]
        yield (not doubts, _KINDS.index(part.kind), in_order(part.id), one.student.lower()), cells
