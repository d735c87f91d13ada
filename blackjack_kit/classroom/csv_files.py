"""Reading a CSV file however a spreadsheet saved it, and writing it back the same way."""

import csv
import re
from dataclasses import dataclass
from io import StringIO
from pathlib import Path

from blackjack_kit.engine.saved_text import encoding_of, text_of
from blackjack_kit.engine.spreadsheet import delimiter_of

LARGEST = 20_000_000
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DECLARED = re.compile(r"sep=(.)\r?\n")  # Excel's own first line.


@dataclass
class CsvFile:
    rows: list[list[str]]
    delimiter: str
    line_end: str
    encoding: str
    opening: str  # Any line that declares the delimiter.

    @staticmethod
    def read(path: Path) -> "CsvFile":
        with path.open("rb") as file:
            content = file.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise ValueError(f"{path} is over {LARGEST // 10**6} MB, too large for a class's list.")
        if content.startswith(_WORKBOOKS):
            raise ValueError(f"{path} is a workbook. In your spreadsheet, save it as CSV.")
        text, encoding = text_of(content), encoding_of(content)
        if encoding == "cp1252" and "\ufffd" in text:
            raise ValueError(f"{path} has letters that cannot be read. Save it as “CSV UTF-8”.")
        declared = _DECLARED.match(text)
        opening, delimiter = declared.group(0, 1) if declared else ("", delimiter_of(text))
        try:
            rows = list(csv.reader(StringIO(text[len(opening) :], newline=""), delimiter=delimiter))
        except csv.Error as error:
            raise ValueError(f"{path} cannot be read as CSV: {error}.") from None
        line_end = re.search(r"\r\n?|\n", text[len(opening) :])
        return CsvFile(rows, delimiter, line_end[0] if line_end else "\r\n", encoding, opening)

    def as_bytes(self) -> bytes:
        text = StringIO()
        writer = csv.writer(text, delimiter=self.delimiter, lineterminator=self.line_end)
        writer.writerows(self.rows)
        return (self.opening + text.getvalue()).encode(self.encoding, errors="replace")


def plain(cell: str) -> str:
    """Without stray spaces, or the apostrophe that keeps a cell from being a formula."""
    return re.sub(r"^'(?=[=+@\d-])", "", " ".join(cell.replace("\u200b", "").split()))


def unguarded(cell: str) -> str:
    """As `plain`, for text whose lines and quotation marks matter."""
    return re.sub(r"^'(?=\s*[=+@-])", "", cell.strip())


def heading(cell: str) -> str:
    return plain(cell).lower().replace(" ", "_")


def number_in(cell: str) -> float | None:
    """A mark, with a decimal point or a decimal comma."""
    found = re.fullmatch(r"\d{1,6}([.,]\d*)?|[.,]\d+", plain(cell), re.A)
    return float(found[0].replace(",", ".")) if found else None
