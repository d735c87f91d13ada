"""CSV that a spreadsheet opens as it was meant, and the delimiter of one that it has saved."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from io import StringIO

_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")


def csv_bytes(head: Sequence[str], rows: Iterable[Iterable[object]], delimiter: str = ",") -> bytes:
    """Numbers stay numbers. Text that would run as a formula gets an apostrophe in front."""
    file = StringIO()
    writer = csv.writer(file, delimiter=delimiter)
    writer.writerow(map(_never_a_formula, head))
    writer.writerows(map(_never_a_formula, row) for row in rows)
    # The byte order mark is what tells Excel that this is UTF-8.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def delimiter_of(text: str) -> str:
    """The one that gives most rows the same number of cells. A single column takes commas."""
    lines = re.sub(r'"[^"]*"', "", text).splitlines()  # A cell in quotes may be full of others.

    def even_rows(mark: str) -> int:
        widths = Counter(line.count(mark) for line in lines if mark in line)
        return max(widths.values(), default=int(mark == ","))

    return max("\t;,", key=even_rows)


def _never_a_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
