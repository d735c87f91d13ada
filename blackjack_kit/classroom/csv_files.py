"""Reading a CSV file however a spreadsheet saved it, and writing it back the same way."""

import codecs
import csv
import re
from collections import Counter
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from bs4 import UnicodeDammit

LARGEST = 20_000_000
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DECLARED = re.compile(r"sep=(.)\r?\n")  # Excel's own first line.


@dataclass
class CsvFile:
    rows: list[list[str]]
    delimiter: str
    line_end: str
    encoding: str
    opening: bytes  # Its byte order mark, and any line that declares the delimiter.

    @staticmethod
    def read(path: Path) -> "CsvFile":
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise ValueError(f"{path} is over {LARGEST // 10**6} MB, too large for a class's list.")
        if content.startswith(_WORKBOOKS):
            raise ValueError(f"{path} is a workbook. In your spreadsheet, save it as CSV.")
        decoded = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"])
        text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
        opening = next(filter(content.startswith, _MARKS), b"")
        if declared := _DECLARED.match(text):
            text, opening = text[declared.end() :], opening + declared[0].encode(encoding)
        line_end = re.search(r"\r\n?|\n|$", text)
        try:
            delimiter = declared[1] if declared else max("\t;,", key=lambda d: _fit(text, d))
            rows = _rows(text, delimiter)
        except csv.Error as error:
            raise ValueError(f"{path} cannot be read as CSV: {error}.") from None
        return CsvFile(rows, delimiter, (line_end and line_end[0]) or "\r\n", encoding, opening)

    def as_bytes(self) -> bytes:
        text = StringIO()
        csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end).writerows(
            self.rows
        )
        return self.opening + text.getvalue().encode(self.encoding, errors="replace")


def _rows(text: str, delimiter: str) -> list[list[str]]:
    return list(csv.reader(StringIO(text, newline=""), delimiter=delimiter))


def _fit(text: str, delimiter: str) -> int:
    """How many rows it splits into the same number of columns. Names alone take commas."""
    widths = Counter(len(row) for row in _rows(text[:100_000], delimiter) if len(row) > 1)
    return max(widths.values(), default=int(delimiter == ","))


def plain(cell: str) -> str:
    """Without stray spaces, or the apostrophe that keeps a cell from being a formula."""
    return re.sub(r"^'(?=[=+@\d-])", "", " ".join(cell.replace("\u200b", "").split()))


def number_in(cell: str) -> float | None:
    """A mark, with a decimal point or a decimal comma."""
    found = re.fullmatch(r"\d{1,6}([.,]\d*)?|[.,]\d+", plain(cell), re.A)
    return float(found[0].replace(",", ".")) if found else None
