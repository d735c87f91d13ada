"""Folding a lesson's answers away, for readers whose notebook has no Start button."""

import re
from typing import Any

from blackjack_kit.classroom.worksheets import tags

ANSWER = "answer"  # The tag of a cell of prose that gives an answer away.
WAITS = "waits"  # The tag of a cell that a lesson waits at. The first is its prediction.
_FOLD = '<details class="bj-answer">\n<summary>{}</summary>\n\n{}\n\n</details>'
_FOLDED = re.compile(_FOLD.format("[^<]*", "(.*)"), re.S)


def unfolded(source: str) -> str:
    return found[1] if (found := _FOLDED.fullmatch(source)) else source


def fold_answers(notebook: Any) -> None:
    """Prose goes in a fold. Outputs below the prediction are collapsed, until their cell is run."""
    asked = False
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = unfolded(cell.source)
            if ANSWER in tags(cell):
                cell.source = _FOLD.format("Done the part above? Click to read on.", cell.source)
        elif asked and cell.outputs:
            cell.metadata.update(collapsed=True, jupyter={"outputs_hidden": True})
        else:
            cell.metadata.pop("collapsed", None)
            cell.metadata.pop("jupyter", None)
        asked = asked or WAITS in tags(cell)
