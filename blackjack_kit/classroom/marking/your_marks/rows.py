"""The form of your-marks.csv, and the kit's record of what it wrote there."""

import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

from blackjack_kit.classroom.csv_files import number_in, plain

FILE_NAME = "your-marks.csv"
RECORD = "sheet-record.json"
KITS_COLUMNS = ["question", "student", "found", "code", "kit_mark", "out_of", "file"]
HEAD = [*KITS_COLUMNS[:-1], "mark", "comment", "file", "stamp"]
STAMP = re.compile(r"|v1-[0-9a-f]{8}|v2(-[0-9a-f]{8}){3}")
_RECORD_VERSION = 1
_MOST_SLIPS_SHOWN = 10
Cells = dict[str, str]


class Stamp(NamedTuple):
    """The format's version, and then digests. Version 1 has only the first."""

    version: str = ""
    work: str = ""  # What the student had done.
    piece: str = ""  # Which worksheet or quiz paper that was.
    cells: str = ""  # What the kit wrote in the row.

    def __str__(self) -> str:
        return "-".join(filter(None, self))


@dataclass(eq=False)
class Row:
    cells: Cells
    number: int = 0  # As a spreadsheet counts. A row that has been put back has none.
    as_written: Cells | None = None  # By the kit, if the record has it.

    def __getitem__(self, column: str) -> str:
        return plain(self.cells.get(column, ""))

    def __str__(self) -> str:
        place = f"row {self.number}" if self.number else "a row that was deleted"
        return f"{place} ({self['question']}, {self['student']})"

    @property
    def question(self) -> str:
        """Without the name that a rubric's row has after its id, which may be reworded."""
        return " ".join(self["question"].lower().split()[:2])

    @property
    def kind(self) -> str:
        return self.question.partition(" ")[0]

    @property
    def place(self) -> str:
        return f"{self.question} in {self['file']}"

    @property
    def stamp(self) -> Stamp:
        return Stamp(*self["stamp"].lower().split("-"))

    @property
    def mark(self) -> float | None:
        return number_in(self["mark"])

    @property
    def out_of(self) -> float | None:
        return number_in(self["out_of"])

    @property
    def is_typed_in(self) -> bool:
        return any(self[name] for name in self.cells if name not in (*KITS_COLUMNS, "stamp"))


@dataclass
class Record:
    """It tells an edit from a spreadsheet's doing. Without it, the sheet still reads."""

    rows: dict[str, Cells] = field(default_factory=dict)  # By stamp, for an older sheet too.
    shown: dict[str, str] = field(default_factory=dict)  # {place: the stamp of its latest work}
    entries: list[Cells] = field(default_factory=list)  # The rows that were typed in.

    def as_bytes(self) -> bytes:
        return json.dumps({"version": _RECORD_VERSION, **asdict(self)}, indent=1).encode()

    @staticmethod
    def read(path: Path) -> "Record":
        if not path.exists():
            return Record()
        try:
            kept = json.loads(path.read_bytes())
            if kept["version"] == _RECORD_VERSION:
                entries = list(map(dict, kept["entries"]))
                return Record(dict(kept["rows"]), dict(kept["shown"]), entries)
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{path} is damaged. Delete it; your marks are not lost.") from None
        raise ValueError(f"{path} was written by a later kit. Upgrade this one to read it.")


@dataclass
class YourMarks:
    path: Path
    rows: list[Row] = field(default_factory=list)
    record: Record = field(default_factory=Record)
    delimiter: str = ","
    decimal_point: str = "."
    news: list[str] = field(default_factory=list)

    def refuse(self, slips: list[str]) -> None:
        """Stop, if there are any."""
        if slips:
            lines = [f"Nothing was changed. Put this right in {self.path}, and mark again:"]
            lines += slips[:_MOST_SLIPS_SHOWN]
            if slips[_MOST_SLIPS_SHOWN:]:
                lines.append(f"and {len(slips) - _MOST_SLIPS_SHOWN} more.")
            raise ValueError("\n  ".join(lines))
