"""A history as a table, with a link that downloads it."""

from base64 import b64encode
from html import escape

from blackjack_kit.engine.history import LIMIT_REACHED, History, Row
from blackjack_kit.engine.spreadsheet import csv_bytes
from blackjack_kit.views.markup import counted, paragraph, table

FILE_NAME = "rounds.csv"
# A link holds the whole file, at about 65 bytes a row, and a cell's output is saved.
MOST_ROWS_LINKED = 1000
_ROWS_AT_EACH_END = 5


def history_picture(history: History) -> str:
    if len(history) > MOST_ROWS_LINKED:
        return history_table(history) + paragraph(
            f'To download them all, add .to_csv("{FILE_NAME}") after history and run the cell. '
            f"Then right-click {FILE_NAME} in the file browser and choose Download."
        )
    # Jupyter empties the link in a saved notebook that it does not trust.
    return history_table(history) + download_link(history, " (If nothing happens, run the cell.)")


def history_table(history: History) -> str:
    if not history:
        return paragraph("No hands yet. Each hand gets a row here when its round ends.")
    ends, count = _ROWS_AT_EACH_END, counted(len(history), "hand")
    if len(history) <= 2 * ends + 2:
        rows, note = [*map(_cells, history)], f"{count}."
    else:
        gap = ["…"] * len(history.columns)
        rows = [*map(_cells, history[:ends]), gap, *map(_cells, history[-ends:])]
        note = f"{count}, of which these are the first {ends} and the last {ends}."
    note += " The nets are in chips."
    if history.is_full:
        note += f" This history is {LIMIT_REACHED}."
    return table(history.columns, rows, "rllrrrlrrr") + paragraph(note)


def download_link(history: History, note: str = "") -> str:
    if not history:
        return ""
    content = b64encode(csv_bytes(history.columns, history)).decode()
    return (
        f'<p><a download="{FILE_NAME}" href="data:text/csv;charset=utf-8;base64,{content}" '
        f'style="text-decoration:underline">Download {FILE_NAME}</a>{escape(note)}</p>'
    )


def _cells(row: Row) -> list[str]:
    """As Python prints them, so that the picture agrees with the learner's own code."""
    return [str(round(cell, 4) if isinstance(cell, float) else cell) for cell in row]
