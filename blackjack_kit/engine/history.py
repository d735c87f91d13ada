"""The hands played at a table, as plain rows to calculate with."""

import warnings
from collections import namedtuple
from collections.abc import Iterator, Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, overload

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.round import Round
from blackjack_kit.engine.rules import CASINO, HOUSE
from blackjack_kit.engine.settlement import payout
from blackjack_kit.engine.spreadsheet import csv_bytes
from blackjack_kit.engine.whole_files import save_as

MOST_ROWS = 200_000
LIMIT_REACHED = f"full: the limit is {MOST_ROWS:,} rows, so later rounds are left out"


class Row(NamedTuple):
    """One hand, in ordinary numbers and text. The nets are in chips."""

    round: int  # Counted from 1.
    player: str
    cards: str
    total: int  # Above 21 for a bust.
    upcard: int  # 2 to 11, as a strategy sees it.
    dealer_total: int
    outcome: str
    net: float  # What was really won or lost, insurance included.
    house_net: float  # What the ante alone wins or loses under house rules,
    casino_net: float  # and under casino rules.

    def __deepcopy__(self, memo: object) -> "Row":
        return self  # A row never changes, so copies of a table can share it.


# At a table with rules of one's own, one more column names the rule that decided the hand, if any.
RuledRow = namedtuple("RuledRow", (*Row._fields, "rule"))  # type: ignore[misc]


def ruled(row: Any, rule: str = "") -> Any:
    return row if isinstance(row, RuledRow) else RuledRow._make((*row, rule))


def rows_of(game: Round, number: int) -> Iterator[Row]:
    for result in game.results:
        hand = game.hands[result.seat]
        row = Row(
            number,
            game.seats[result.seat].name,
            str(hand),
            hand.total,
            game.dealer[0].value,
            game.dealer.total,
            result.outcome,
            *row_nets(game.ante, result.outcome, result.net),
        )
        yield ruled(row, result.rule) if game.rules.own_rules else row


@lru_cache
def row_nets(ante: Chips, outcome: str, net: Chips) -> tuple[float, float, float]:
    """A row's last three columns."""
    house, casino = (ante * payout(rules, outcome) for rules in (HOUSE, CASINO))
    return _plain(net), _plain(house), _plain(casino)


def _plain(amount: Chips) -> float:
    """An int if it is whole, and otherwise a float: pandas and plots cannot use a Fraction."""
    return amount.numerator if amount.denominator == 1 else float(amount)


class Recorder:
    """Writes down each round once it is over, until the next would not fit."""

    def __init__(self, rows: Sequence[Row] = ()) -> None:
        self.rows = list(rows)
        self.full = self.warned = False
        self.waiting = False  # A screen sets this until it has shown how the round ended.
        self._latest: tuple[Round, int] | None = None

    def follow(self, game: Round, number: int) -> None:
        self.waiting = False
        self.catch_up()
        self._latest = None if self.full else (game, number)

    def catch_up(self) -> None:
        if self._latest and self._latest[0].is_over and not self.waiting:
            rows, self._latest = list(rows_of(*self._latest)), None
            self.full = len(self.rows) + len(rows) > MOST_ROWS
            if not self.full:
                self.rows += rows
                if len(self.rows[0]) != len(rows[0]):  # The table has gained or lost its own rules.
                    start = 0 if isinstance(rows[0], RuledRow) else -len(rows)
                    self.rows[start:] = map(ruled, self.rows[start:])

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"waiting": False}  # A copy has no screen to wait for.


class History(Drawable, Sequence[Row]):
    """One row for each hand played. It reads like a list, and grows as rounds end.

    >>> table = Table(stack="K 10 Q J")  # 20 against 20.
    >>> table.deal().stand()
    >>> row = table.history[0]
    >>> row.outcome, row.house_net, row.casino_net
    ('tie', -10, 0)
    >>> [row.net for row in table.history]
    [-10]
    """

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    @property
    def is_full(self) -> bool:
        """Whether rounds have been left out. A history keeps its first 200,000 rows at most."""
        self._recorder.catch_up()
        return self._recorder.full

    @property
    def columns(self) -> tuple[str, ...]:
        rows = self._rows()
        return (rows[0] if rows else Row)._fields

    def to_csv(self, path: str | PathLike[str]) -> None:
        """Write the rows to a file that a spreadsheet opens, in place of any with that name."""
        if not isinstance(path, str | PathLike):
            raise TypeError(refusal("path", 'a file name, such as "rounds.csv"', path))
        save_as(Path(path).expanduser(), csv_bytes(self.columns, self._rows()))

    def _rows(self) -> list[Row]:
        # The reader is warned, not the player: a long game that never looks here loses nothing.
        if self.is_full and not self._recorder.warned:
            self._recorder.warned = True
            warnings.warn(f"This history is {LIMIT_REACHED}.", stacklevel=3)
        return self._recorder.rows

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "History": ...
    def __getitem__(self, index: int | slice) -> "Row | History":
        rows = self._rows()
        if isinstance(index, slice):
            return History(Recorder(rows[index]))
        try:
            return rows[index]
        except IndexError:
            has = f"its rows are 0 to {len(rows) - 1}" if rows else "no hand has been played yet"
            raise IndexError(f"The history has no row {index}: {has}.") from None
        except TypeError:
            allowed = "a whole number, as in history[0].net"
            raise TypeError(refusal("A row's place in the history", allowed, index)) from None

    def __getattr__(self, name: str) -> NoReturn:
        problem = f"A history has no {name!r}."
        if name in Row._fields:
            problem += f" Each row has one: try [row.{name} for row in history]."
        raise AttributeError(problem)

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows()[:])  # A copy, so that a loop that plays more rounds still ends.

    def __len__(self) -> int:
        return len(self._rows())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History | list | tuple) and self._rows() == list(other)

    def __repr__(self) -> str:
        full = f"; {LIMIT_REACHED}" if self.is_full else ""
        count = len(self._recorder.rows)
        return f"<History: {count:,} {'hand' if count == 1 else 'hands'}{full}>"
