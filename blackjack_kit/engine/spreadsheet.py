"""CSV that a spreadsheet opens as it was meant."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

_FORMULA = re.compile(r"\s*[=+@-]|[\t\r]")


def csv_bytes(head: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Numbers stay numbers. Text that would run as a formula gets an apostrophe in front."""
    file = StringIO()
    writer = csv.writer(file)
    writer.writerow(head)
    writer.writerows(map(_never_a_formula, row) for row in rows)
    # The byte order mark is what tells Excel that this is UTF-8.
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _never_a_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
