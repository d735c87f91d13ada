"""Folding a lesson's answers away, for readers whose notebook has no Start button.

The folds are HTML. Jupyter's own collapsed outputs would not do: JupyterLab shows their first
line, and other viewers ignore them.
"""

import re
from html import escape
from typing import Any

from blackjack_kit.classroom.cells import ANSWER, WAITS

_FOLD = '<details class="bj-answer">\n<summary>{}</summary>\n\n{}\n\n</details>'
_FOLDED = re.compile(_FOLD.format("[^<]*", "(.*)"), re.S)


def unfolded(source: str) -> str:
    return found[1] if (found := _FOLDED.fullmatch(source)) else source


def fold_answers(notebook: Any) -> None:
    """Prose with the tag, and every saved output below the first cell that the lesson waits at."""
    asked = False
    for cell in notebook.cells:
        unfold(cell)
        tags = cell.metadata.get("tags", ())
        if cell.cell_type == "markdown" and ANSWER in tags:
            cell.source = _FOLD.format("Done the part above? Click to read on.", cell.source)
        for output in cell.get("outputs", ()) if asked else ():
            _fold_output(output)
        asked = asked or WAITS in tags


def _fold_output(output: Any) -> None:
    if output.output_type == "stream":
        del output["name"]
        output.update(output_type="display_data", data={"text/plain": output.pop("text")})
        output.update(metadata={"folded": "printed"})
    else:
        output.metadata.folded = "html" if "text/html" in output.data else "other"
    data = output.data
    if "image/png" in data:
        plain = f'<img src="data:image/png;base64,{data["image/png"].strip()}" alt="A chart">'
    else:
        plain = f"<pre>{escape(data.get('text/plain', ''))}</pre>"
    invitation = "Run the cell, or click to see what it gave last time."
    data["text/html"] = _FOLD.format(invitation, data.get("text/html", plain))


def unfold(cell: Any) -> None:
    """Put a cell back as it was written and run, for printing or for comparing with a new run."""
    if cell.cell_type == "markdown":
        cell.source = unfolded(cell.source)
    for output in cell.get("outputs", ()):
        was = output.get("metadata", {}).pop("folded", None)
        if was == "html":
            output.data["text/html"] = unfolded(output.data["text/html"])
        elif was == "other":
            del output.data["text/html"]
        elif was == "printed":
            del output["metadata"]
            output.update(
                output_type="stream", name="stdout", text=output.pop("data")["text/plain"]
            )
