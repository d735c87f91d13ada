"""The form that sets up a new game."""

import math
from collections.abc import Callable

import ipywidgets as w

from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.engine.inputs.rule_values import MOST_DECKS
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.seats import MOST_SEATS, default_names
from blackjack_kit.engine.strategy import Strategy, strategy_name
from blackjack_kit.engine.table import Table
from blackjack_kit.typed.numbers import Unclear, Unit, read_number
from blackjack_kit.widgets.panel import Panel, labelled, row, set_shown
from blackjack_kit.widgets.playback import Playback
from blackjack_kit.widgets.setup import Setup


class NewGameForm:
    def __init__(
        self,
        panel: Panel,
        table: Table,
        players: list[Strategy | None],
        start: Callable[["NewGameForm"], None],
    ) -> None:
        counts = range(1, MOST_SEATS + 1)
        decks = [*((str(n), n) for n in range(1, MOST_DECKS + 1)), ("endless", math.inf)]
        self._panel = panel
        self.seats = panel.watch(
            labelled(w.Dropdown, "Seats", 120, options=counts, value=len(table.names))
        )
        self.decks = labelled(w.Dropdown, "Decks", 170, options=decks, value=table.rules.decks)
        self.ante = labelled(w.Text, "Ante", 130, value=str(table.ante))
        self.chips = labelled(
            w.Text,
            "Chips each",
            200,
            value=str(table.starting_chips or ""),
            placeholder="unlimited",
        )
        self._strategies = players
        choices = [
            (strategy_name(s) if s else "a person", n) for n, s in enumerate(self._strategies)
        ]
        self.names, self.players = [], []
        named = table.names != default_names(len(table.names))
        for seat in range(MOST_SEATS):
            name = table.names[seat] if named and seat < len(table.names) else ""
            self.names.append(
                labelled(w.Text, f"Seat {seat + 1}", 260, value=name, placeholder="name")
            )
            player = self._strategies.index(table.strategies.get(seat))
            self.players.append(
                labelled(w.Dropdown, "played by", 260, options=choices, value=player)
            )
        self._rows = [row(*pair) for pair in zip(self.names, self.players, strict=True)]
        self.start = panel.button(
            "Start new game",
            lambda: start(self),
            "Fresh cards and an empty tally",
            main=True,
            hand_on=True,
            once=True,
        )
        self.parts = [
            row(self.seats, self.decks),
            *self._rows,
            row(self.ante, self.chips, self.start),
        ]

    def refresh(self, playback: Playback) -> None:
        self._panel.grey_out(self.start, playback.why_not_between_rounds)
        for seat, line in enumerate(self._rows):
            set_shown(line, seat < self.seats.value)

    def setup(self, rules: Rules) -> Setup:
        """A game as the form describes it."""
        defaults = default_names(self.seats.value)
        chosen = [self._strategies[player.value] for player in self.players[: len(defaults)]]
        return Setup(
            rules.replace(decks=self.decks.value),
            names=tuple(
                box.value.strip() or name for box, name in zip(self.names, defaults, strict=False)
            ),
            ante=_typed_chips("The ante", self.ante.value),
            chips=_typed_chips("Chips each", self.chips.value)
            if self.chips.value.strip()
            else None,
            strategies={seat: strategy for seat, strategy in enumerate(chosen) if strategy},
        ).afresh()


def _typed_chips(name: str, typed: str) -> Chips:
    refused = ValueError(refusal(name, "a number above 0, such as 10 or 2.5", typed))
    try:
        amount = read_number(typed, Unit.AMOUNT).exact
    except Unclear as question:
        raise ValueError(f"{name}: {question}") from None
    except ValueError:
        raise refused from None
    if amount <= 0:
        raise refused
    return tidy(amount)
