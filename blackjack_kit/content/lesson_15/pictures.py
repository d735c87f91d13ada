"""A robot's chart as it fills in, and its notes on one cell."""

from collections.abc import Collection

from blackjack_kit.content.lesson_15.learner import worth
from blackjack_kit.content.lesson_15.robot import MOVES, Notes
from blackjack_kit.engine.strategy import situation
from blackjack_kit.odds.chart import TOTALS, Cell, Chart
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.views.grids import (
    PALE_BLUE,
    PALE_GREY,
    PALE_ORANGE,
    box,
    grid,
    tight,
    upcard_text,
)
from blackjack_kit.views.markup import paragraph
from blackjack_kit.views.numbers import signed


def learned_grid(
    notes: Notes, chart: Chart, wrong: Collection[Cell], meetings: bool = False, beside: str = ""
) -> str:
    """meetings: show how often each cell was met, in place of its move.
    beside: what goes in the room that the soft totals leave under them."""

    def one(cell: Cell) -> str:
        met, hit = notes.met(cell), chart(*cell)
        if not met:
            return box("·", PALE_GREY)
        words = _short(met) if meetings else "H" if hit else "S"
        return box(words, PALE_ORANGE if hit else PALE_BLUE, cell in wrong)

    def half(soft: bool) -> str:
        rows = [
            (str(total), [one(Cell(total, soft, up)) for up in VALUES])
            for total, softness in TOTALS
            if softness == soft
        ]
        return tight(grid("Soft" if soft else "Hard", [upcard_text(up) for up in VALUES], rows))

    inside = "Numbers are times met, and k is 1,000." if meetings else "H is hit and S is stand."
    key = (
        f"Rows are its total, and columns the upcard. {inside} Dark cells differ from the best "
        "chart. A dot is a hand that it has not met."
    )
    return (
        f'<div style="display:flex;flex-wrap:wrap"><div>{half(False)}</div>'
        f'<div style="flex:1 1 380px">{half(True)}{paragraph(key, "note")}{beside}</div></div>'
    )


def _short(count: int) -> str:
    return str(count) if count < 1000 else f"{count / 1000:.0f}k"


def notes_on(notes: Notes, cell: Cell) -> str:
    def one(word: str, move: str) -> str:
        tries = notes.tries[move]
        value = signed(worth(tries, notes.chips[move]), 0)
        return f"{word} is worth {value}, after {tries:,} {'try' if tries == 1 else 'tries'}"

    hit, stand = MOVES[cell]
    return f"{situation(*cell)}. By its notes, {one('hit', hit)}, and {one('stand', stand)}."
