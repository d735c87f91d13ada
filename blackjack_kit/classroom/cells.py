"""What a notebook's cells are for. It needs no nbformat, so it works on the site too."""

import re
from typing import Any

from blackjack_kit.checks.calls import CheckCall, cells_check

# The tags that authors use. docs/teaching/lesson-texts.md says what each means.
STEP, WAITS, ANSWER, YOURS, SHOW_CODE = "lesson-step", "waits", "answer", "yours", "show-code"
SCREEN_ONLY, LEARNER_ONLY, CELL_BY_CELL = "screen-only", "learner-only", "cell-by-cell"
PAPER_ONLY, PROJECTOR_ONLY = "paper-only", "projector-only"
FRONT, BACK, NEW_PAGE, OUTPUT_ONLY = "front", "back", "new-page", "output-only"
WORKED, WRITTEN = "worked", "written"
HOME = "home"  # The extension shows where the learner stands, in place of this cell.
MAY_FAIL = "raises-exception"  # Jupyter's own: an error here does not stop Run All.
PAPER_TAGS = {FRONT, BACK, NEW_PAGE, OUTPUT_ONLY}
TAGS = PAPER_TAGS | {STEP, WAITS, ANSWER, YOURS, SHOW_CODE, WORKED, WRITTEN, MAY_FAIL}
TAGS |= {SCREEN_ONLY, LEARNER_ONLY, CELL_BY_CELL, PAPER_ONLY, PROJECTOR_ONLY, HOME}

INTERACTIVE = "interactive"  # Metadata of a cell that showed a widget when it was built.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def tags(cell: Any) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


def check_in(cell: Any) -> CheckCall | None:
    return cells_check("".join(cell["source"])) if cell["cell_type"] == "code" else None


def is_interactive(cell: Any) -> bool:
    shown = (output.get("data", {}) for output in cell.get("outputs", ()))
    return INTERACTIVE in cell["metadata"] or any(WIDGET_VIEW in data for data in shown)


def takes_an_answer(cell: Any) -> bool:
    """Whether a cell, as it is handed out, is one for a learner to type in."""
    if check_in(cell) or (cell["cell_type"] == "code" and "..." in "".join(cell["source"])):
        return True
    # Some answer in words just under the question, where marking finds that too.
    is_question = re.fullmatch("task-.*-question", cell.get("id", ""))
    return bool(is_question or "solves" in cell["metadata"] or YOURS in tags(cell))
