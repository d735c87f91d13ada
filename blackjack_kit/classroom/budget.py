"""How long a built lesson takes, by the budget that docs/teaching/lesson-texts.md gives."""

import re
from dataclasses import dataclass
from math import ceil
from typing import Any

from blackjack_kit.classroom.cells import check_in, is_interactive
from blackjack_kit.home.syllabus import boxes_in, exit_boxes_in

PERIOD_MINUTES = 40  # Of 50: the rest is for settling in, talking and packing up.
WORDS_A_MINUTE, TURN_MINUTES, WRITING_MINUTES, INTERACTIVE_MINUTES = 150, 3, 2, 3
_UNREAD = re.compile(r"\]\([^)]*\)|</?[a-z][^>]*>")  # A link's address, and HTML's tags.


@dataclass
class Work:
    words: int = 0
    turns: int = 0
    written: int = 0
    interactives: int = 0

    def add(self, cell: Any) -> None:
        """Code that only has to be run is read, like prose."""
        source = "".join(cell["source"])
        if check_in(cell) or "solution" in cell["metadata"]:
            self.turns += 1
        elif cell["cell_type"] == "code" and (boxes := boxes_in(source)):
            self.written += len(boxes)
        elif is_interactive(cell):
            self.interactives += 1
        else:
            self.words += sum(bool(re.search(r"\w", w)) for w in _UNREAD.sub(" ", source).split())

    @property
    def minutes(self) -> int:
        return (
            ceil(self.words / WORDS_A_MINUTE)
            + TURN_MINUTES * self.turns
            + WRITING_MINUTES * self.written
            + INTERACTIVE_MINUTES * self.interactives
        )

    def __str__(self) -> str:
        return (
            f"{self.minutes} minutes (words: {self.words:,}, turns: {self.turns}, "
            f"written answers: {self.written}, interactives: {self.interactives})"
        )


def periods_of(notebook: Any) -> tuple[list[Work], Work]:
    """Each period ends with its exit question. What follows the last is for those with time."""
    parts = [Work()]
    for cell in notebook["cells"]:
        parts[-1].add(cell)
        if exit_boxes_in(cell):
            parts.append(Work())
    return parts[:-1], parts[-1]


def estimate(notebook: Any) -> list[str]:
    """A line for each period, and one for the rest unless that is only the links onward."""
    periods, rest = periods_of(notebook)
    lines = []
    for number, work in enumerate(periods, 1):
        over = work.minutes - PERIOD_MINUTES
        name = f"Period {number}" if len(periods) > 1 else "The period"
        warning = f" That is {over} over the budget of {PERIOD_MINUTES}." if over > 0 else ""
        lines.append(f"{name}: {work}.{warning}")
    if rest.minutes > 1:
        lines.append(f"{'If you have time' if periods else 'In all'}: {rest}.")
    return lines
