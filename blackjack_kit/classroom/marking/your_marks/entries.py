"""Giving each file the marks and comments that the teacher entered for that very work."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from blackjack_kit.classroom.csv_files import number_in, plain
from blackjack_kit.classroom.editions import short_hash
from blackjack_kit.classroom.marking.marks import Entry, Marked, Part
from blackjack_kit.classroom.marking.your_marks.rows import FILE_NAME, HEAD, Row, Stamp, YourMarks
from blackjack_kit.classroom.marking.your_marks.slips import above, not_yours

Place = tuple[Marked, Part]


@dataclass
class Entered:
    rows: dict[Place, Row] = field(default_factory=dict)  # Those that were typed in.
    held: dict[Place, str] = field(default_factory=dict)  # Why an entry is not used yet.
    unused: list[Row] = field(default_factory=list)  # They fit no file, and are kept.


def enter(marked: Sequence[Marked], sheet: YourMarks) -> Entered:
    _weigh_written_questions(marked, sheet.rows)
    placed, unplaced = _placed(marked, sheet.rows)
    entered = Entered(unused=[row for row in unplaced if row.is_typed_in])
    slips: list[str] = []
    for place, found in placed.items():
        rows = [row for row in found if row.number] or found  # The sheet outranks the record.
        current = [row for row in rows if _is_about(row, *place)]
        slips += _slips(current, *place, sheet)
        if typed := [row for row in rows if row.is_typed_in]:
            entered.rows[place] = row = next((r for r in typed if r in current), typed[0])
            entered.unused += [other for other in typed if other not in (row, *current)]
            _enter(row, *place, entered)
    sheet.refuse(slips)
    for one in marked:
        _look_over(one, entered)
    return entered


def stamp_for(one: Marked, part: Part) -> Stamp:
    """A task's mark means something else once the task is worth more or less."""
    worth = f"{one.most(part):g}" if part.kind == "task" else ""
    work = one.written[part.id] if part.kind == "written" else f"{one.fingerprint} {worth}"
    return Stamp("v2", short_hash(work), _piece(one))


def _piece(one: Marked) -> str:
    return short_hash(one.paper or one.short_title)


def _is_about(row: Row, one: Marked, part: Part) -> bool:
    if row.stamp.version == "v1" and part.kind != "written":
        return row.stamp.work == one.edition
    return row.stamp.work in ("", stamp_for(one, part).work)


def _may_be_for(row: Row, one: Marked, part: Part) -> bool:
    """Every quiz has a question 1, and one quiz's marks are no use to the next."""
    return row.stamp.piece in ("", _piece(one)) or _is_about(row, one, part)


def _weigh_written_questions(marked: Sequence[Marked], rows: Sequence[Row]) -> None:
    """One counts for everybody once anybody has a mark for it."""
    written, pieces = [row for row in rows if row.kind == "written"], defaultdict(list)
    for one in marked:
        for task in one.written:
            pieces[_piece(one), Part("written", task)].append(one)
    for (_, part), files in pieces.items():
        own = [row for row in written if row.question == str(part)]
        own = [row for row in own if any(_may_be_for(row, one, part) for one in files)]
        most = max((row.out_of for row in own if row.out_of), default=1)
        counts = any(row["mark"] for row in own)
        for one in files:
            (one.written_out_of if counts else one.not_yet_counted)[part.id] = most


def _placed(
    marked: Sequence[Marked], rows: Sequence[Row]
) -> tuple[dict[Place, list[Row]], list[Row]]:
    """By the file's name, or else by the student's, since work can be handed in again."""
    places = defaultdict[tuple[str, str], list[Place]](list)
    for one in marked:
        for part in one.parts:
            for who in {plain(one.student), plain(one.sender.name), plain(str(one.file.name))}:
                places[str(part), who].append((one, part))
    placed, unplaced = defaultdict[Place, list[Row]](list), list[Row]()
    for row in rows:
        named = [places[row.question, row[column]] for column in ("file", "student") if row[column]]
        choices = [
            [place for place in found if fits(row, *place)]
            for fits in (_is_about, _may_be_for)
            for found in named
        ]
        place = next((found[0] for found in choices if len(found) == 1), None)
        (placed[place] if place else unplaced).append(row)
    return placed, unplaced


def _slips(rows: Sequence[Row], one: Marked, part: Part, sheet: YourMarks) -> Iterator[str]:
    """Those that show only once the work is marked."""
    most, typed = one.most(part), [row for row in rows if row.is_typed_in]
    for row in typed:
        if (row.mark or 0) > max(most, (row.out_of or 0) if part.kind == "total" else 0):
            yield above(row, most)
        if _entry(row) != _entry(typed[0]):
            yield f"{row}: row {typed[0].number} is for the same thing. Keep only one of them."
    for row in rows:
        if not row.as_written and (column := _edited(row, one, part, sheet)):
            yield f"{row}: {not_yours(row, column)}"


def _entry(row: Row) -> tuple[object, ...]:
    own = {name: row[name] for name in row.cells if name not in HEAD and row[name]}
    return row.mark, row["comment"], own


def _edited(row: Row, one: Marked, part: Part, sheet: YourMarks) -> str:
    """With no record of a row, its kit_mark may be an earlier kit's, and not the teacher's."""
    if part.kind == "task" and row.out_of not in (None, one.most(part)):
        return "out_of"
    if not row["kit_mark"] or (given := number_in(row["kit_mark"])) == one.kit_mark(part):
        return ""
    if part.kind == "task":
        for_state = {"right": one.most(part), "not yet": 0, "not attempted": 0, "not run": 0}
        as_judged = for_state.get(row["found"].partition(".")[0])
        return "" if given is not None and given == as_judged else "kit_mark"
    tasks = (r for r in sheet.rows if r.kind == "task" and r["file"] == row["file"])
    return "" if given == sum(number_in(r["kit_mark"]) or 0 for r in tasks) else "kit_mark"


def _enter(row: Row, one: Marked, part: Part, entered: Entered) -> None:
    if not row.number:
        one.notes.append(
            f"Your entry for {part} had gone from {FILE_NAME}, and was put back. "
            "To withdraw it, empty its cells."
        )
    if row.mark is None and not row["comment"]:
        return
    if not _is_about(row, one, part):
        why = f"Your entry for {part} was made for earlier work. Check it, and empty its stamp."
    elif part == one.total and row["mark"] and row.out_of not in (None, one.out_of):
        why = f"Your total is out of {row.out_of:g}, but the work is now out of {one.out_of:g}. "
        why += f"Check it, and put {one.out_of:g} under out_of."
    else:
        one.entries[part] = Entry(row.mark, row.cells.get("comment", ""))
        return
    entered.held[one, part] = why
    if row.mark is None:
        one.notes.append(why)
    else:
        one.doubts.append((part, why))


def _look_over(one: Marked, entered: Entered) -> None:
    for task in one.written_out_of:
        if one.set_aside or one.entered(part := Part("written", task)) is not None:
            continue
        if (one, part) in entered.held and entered.rows[one, part]["mark"]:
            continue
        if one.written[task]:
            one.doubts.append((part, f"The written answer to {task} has no mark yet."))
        else:
            one.notes.append(f"No written answer to {task} was found, so it earns 0.")
    given = [part for part in one.entries if one.entered(part) is not None]
    if one.total in given and len(given) > 1:
        one.notes.append("Your total replaces the other marks that you entered for this file.")
