"""The strategy chart and the grid of final hands. Saved notebooks keep only literal colours."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape
from itertools import groupby

from blackjack_kit.engine.hands import Final
from blackjack_kit.engine.settlement import outcome
from blackjack_kit.odds.chart import TOTALS, Cell, Chart
from blackjack_kit.odds.grid import VALUES
from blackjack_kit.views.markup import paragraph

PALE_BLUE, PALE_ORANGE, PALE_GREY, LIT = "#cfe6f7", "#fbe3c0", "#f0f0f0", "#7a2e00"
_USUAL_SHORTFALL = 0.0006  # No chart falls further short under the kit's own rules.
_PADDING = "padding:2px 7px"


def box(words: str, fill: str, lit: bool = False) -> str:
    """One cell. A lit one is dark and bold, so it stands out without its colour."""
    look = (
        f"background:{LIT};color:#fff;font-weight:700" if lit else f"background:{fill};color:#111"
    )
    look += f";text-align:center;{_PADDING};border:1px solid #fff"
    return f'<td style="{look}">{escape(words)}</td>'


def grid(corner: str, head: Sequence[str], rows: Iterable[tuple[str, Iterable[str]]]) -> str:
    """A table of `box` cells under column and row headings."""

    def heading(words: str, side: str) -> str:
        look = f"text-align:{side};{_PADDING};border:0;white-space:nowrap"
        return f'<th style="{look}">{escape(words)}</th>'

    top = heading(corner, "right") + "".join(heading(name, "center") for name in head)
    body = "".join(f"<tr>{heading(name, 'right')}{''.join(cells)}</tr>" for name, cells in rows)
    return (
        '<table style="display:inline-table;vertical-align:top;width:auto;margin:0 16px 6px 0;'
        f'font-size:14px"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'
    )


def tight(drawn: str) -> str:
    """A `grid` with its rows pressed together, so that 17 of them fit on a small screen."""
    return drawn.replace(_PADDING, "padding:0 3px;min-width:27px")


def upcard_text(value: int) -> str:
    return "A" if value == VALUES[-1] else str(value)


def chart_grid(chart: Chart, lit: Collection[Cell] = (), lit_means: str = "") -> str:
    """Hard and soft totals side by side. Neighbouring rows that are the same are joined."""

    def cells(total: int, soft: bool) -> list[str]:
        moves = [(chart(total, soft, up), (total, soft, up) in lit) for up in VALUES]
        return [box("H", PALE_ORANGE, on) if hit else box("S", PALE_BLUE, on) for hit, on in moves]

    def half(soft: bool) -> str:
        rows = []
        totals = [total for total, softness in TOTALS if softness == soft]
        for boxes, group in groupby(totals, key=lambda total: cells(total, soft)):
            same = list(group)
            rows.append((f"{same[0]}–{same[-1]}" if same[1:] else str(same[0]), boxes))
        return grid("Soft" if soft else "Hard", [upcard_text(up) for up in VALUES], rows)

    key = "Rows are your total and columns the dealer's upcard. H is hit and S is stand."
    note = paragraph(f"{key} Dark cells {lit_means}." if lit else key, "note")
    return f"<div>{half(False)}{half(True)}</div>{note}{shortfall_note(chart.shortfall)}"


def shortfall_note(shortfall: float) -> str:
    if shortfall <= _USUAL_SHORTFALL:
        return ""
    return paragraph(
        "A chart sees only your total, and here the cards in it matter too. The best chart loses "
        f"{100 * shortfall:.2f} chips per 100 bet more than the best play, which the coach gives.",
        "note",
    )


def finals_grid(finals: Mapping[tuple[Final, Final], float]) -> str:
    def cell(player: Final, dealer: Final) -> str:
        ending = outcome(player, dealer)
        fill = PALE_BLUE if ending in ("win", "blackjack") else PALE_GREY
        mark = {"tie": "= ", "win": "▲ ", "blackjack": "▲ "}.get(ending, "")
        return box(f"{mark}{100 * finals[player, dealer]:.2f}", fill, lit=ending == "tie")

    players, dealers = (list(dict.fromkeys(side)) for side in zip(*finals, strict=True))
    names = [f"{players[0]} or less", *map(str, players[1:])]
    rows = [(n, [cell(p, d) for d in dealers]) for n, p in zip(names, players, strict=True)]
    return grid("You ↓  Dealer →", [str(dealer) for dealer in dealers], rows) + paragraph(
        "Each cell is a percentage of all rounds. ▲ you win; = a tie; otherwise you lose.", "note"
    )
