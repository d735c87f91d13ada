"""Worked runs, data and empty charts, for the lessons' paper versions."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from blackjack_kit.engine.chips import chips_text
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.twins import Twins
from blackjack_kit.views.cards import cards_image
from blackjack_kit.views.line_plots import twins_plot
from blackjack_kit.views.markup import paragraph, table
from blackjack_kit.views.plots import BLUE, plot
from blackjack_kit.views.twins import table_names
from blackjack_kit.views.words import hand_text

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SEED = 3
ONE_RUN = paragraph("This is one run, dealt by the computer. Another shuffle would differ.", "note")
# A lesson's prose can use these without naming them in its figures.py.
FOR_PROSE = ["ONE_RUN", "across", "box", "columns", "listed", "tally"]
_LINE_MM = 8  # Ruled paper's.


def box(lines: int = 3, label: str = "") -> str:
    """Room to write in."""
    return f'<div class="bj-space" style="height:{_LINE_MM * lines + 3}mm">{escape(label)}</div>'


def _text(value: object) -> str:
    return re.sub(r"^-(?=\d)", "−", str(value))


def columns(data: Mapping[str, Iterable[object]]) -> str:
    """A table with a column for each entry. An empty one is left for the student to fill in."""
    filled = [[_text(value) for value in column] for column in data.values()]
    rows = zip(*(column or [""] * len(filled[0]) for column in filled), strict=True)
    return table(list(data), list(rows))


def across(data: Mapping[str, Iterable[object]]) -> str:
    """The same table on its side."""
    head, *rows = ([name, *map(_text, values)] for name, values in data.items())
    return table(
        head, [row + [""] * (len(head) - len(row)) for row in rows], "l" + "r" * len(head[1:])
    )


def listed(values: Sequence[object], wide: int = 10) -> str:
    """In rows, to be counted and crossed off."""
    cells = "".join(f"<span>{_text(value)}</span>" for value in values)
    return f'<div class="bj-data" style="grid-template-columns:repeat({wide},1fr)">{cells}</div>'


def play_to(game_table: Table, limit: int = 17, insure: bool = False) -> Round:
    """One round, hitting on any total below the limit."""
    game = game_table.deal()
    if "insure" in game.moves:
        game.insure(game.insurance_limit(0) if insure else 0)
    while not game.is_over:
        if game.hands[0].total < limit:
            game.hit()
        else:
            game.stand()
    return game


def both_hands(game: Round) -> str:
    hands = {"Player": game.hands[0], "Dealer": game.dealer}
    return '<div class="bj-hands">{}</div>'.format(
        "".join(
            f"<div>{cards_image(hand.cards)}{paragraph(f'{who}: {hand_text(hand)}')}</div>"
            for who, hand in hands.items()
        )
    )


def hands_of(games: Sequence[Round]) -> dict[str, Iterable[object]]:
    """The first columns of a table of rounds."""
    return {
        "Round": range(1, len(games) + 1),
        "Your cards": [f"{game.hands[0]} ({hand_text(game.hands[0])})" for game in games],
        "Dealer's cards": [f"{game.dealer} ({hand_text(game.dealer)})" for game in games],
    }


def nets_of(games: Iterable[Round]) -> list[str]:
    return [chips_text(game.results[0].net, signed=True) for game in games]


class TwinsRun(Twins):
    """Two tables that a robot has played, with the same cards and moves."""

    def __init__(self, left: Rules, right: Rules, stack: str | None, rounds: int = 1000) -> None:
        super().__init__(left, right, SEED, stack)
        self.played: list[list[Round]] = []  # A history does not keep the dealer's cards.
        chart = best_strategy(left)
        for _ in range(rounds):
            self.play_round(chart, insure=False)
            self.played.append(self.games)


def differences(twins: TwinsRun, count: int) -> dict[str, Iterable[object]]:
    """The first rounds that paid differently, as columns."""
    numbers = twins.differing[:count]
    games = [twins.played[number - 1] for number in numbers]
    names = enumerate(table_names(twins))
    nets = {f"Net: {name}": nets_of(pair[side] for pair in games) for side, name in names}
    return {**hands_of([pair[0] for pair in games]), "Round": numbers, **nets}


def two_lines(twins: Twins) -> str:
    return twins_plot(twins, table_names(twins))


class Drawing(NamedTuple):
    """A chart for the student to draw."""

    figures: str
    empty: str
    drawn: str


def bars(names: Sequence[object], counts: Sequence[int], x: str, y: str) -> Drawing:
    def chart(drawn: bool) -> str:
        def draw(axes: "Axes") -> None:
            axes.bar([str(name) for name in names], counts, color=BLUE, visible=drawn)
            _rule(axes, max(counts))

        return _chart(draw, counts if drawn else None, x, y)

    return Drawing(across({x: names, y: counts}), chart(False), chart(True))


def tally(name: str, values: Sequence[object], counted: str) -> str:
    """A table for the student to tally in."""
    return across({name: values, "Tally": [], counted: []})


def heap(values: Sequence[float], edges: Sequence[float], reach: float, x: str, y: str) -> Drawing:
    """A histogram on axes from -reach to reach. A slot includes its lower edge."""
    counts = np.histogram(np.round(values, 9), edges)[0].tolist()
    if sum(counts) != len(values):
        raise ValueError(f"Some values are outside the slots, which run {edges[0]} to {edges[-1]}.")

    def chart(drawn: bool) -> str:
        def draw(axes: "Axes") -> None:
            axes.bar(edges[:-1], counts, np.diff(edges), align="edge", color=BLUE, visible=drawn)
            axes.set_xlim(-reach, reach)
            axes.set_xticks(edges)
            axes.tick_params("x", labelsize=9)
            _rule(axes, max(counts))

        return _chart(draw, counts if drawn else None, x, y)

    used = np.flatnonzero(counts)
    kept = slice(used[0], used[-1] + 1)
    lows, highs = zip(*list(pairwise(f"{edge:g}" for edge in edges))[kept], strict=True)
    return Drawing(
        across({"From": lows, "Up to": highs, y: counts[kept]}), chart(False), chart(True)
    )


def _chart(draw: Callable[["Axes"], None], counts: Sequence[int] | None, x: str, y: str) -> str:
    """Empty axes are printed at full size."""
    chart = plot(draw, f"{x}: {counts or 'empty axes'}", x, y, height=2.6)
    return chart if counts else f'<div class="bj-to-draw">{chart}</div>'


def _rule(axes: "Axes", tallest: int) -> None:
    axes.set(ylim=(0, 1.2 * tallest), axisbelow=True)
    axes.locator_params("y", nbins=7, integer=True, steps=[1, 2, 5, 10])
    axes.yaxis.minorticks_on()
    axes.grid(color="#999999")
    axes.grid(which="minor", color="#cccccc", lw=0.5)
