"""All that decides a game before its first card, and how that is written down."""

import math
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from blackjack_kit.engine.cards import Card
from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.strategy import Strategy
from blackjack_kit.engine.table import Table
from blackjack_kit.odds.simple_play import mimic_dealer, never_bust


def fresh_seed() -> int:
    return secrets.randbits(52)  # Any reader of JSON holds this many bits exactly.


def fresh_id() -> str:
    return secrets.token_hex(5)


@dataclass(frozen=True)
class Setup:
    rules: Rules
    names: tuple[str, ...]
    ante: Chips
    chips: Chips | None
    strategies: Mapping[int, Strategy]
    seed: int | None = None
    stack: tuple[Card, ...] = ()
    id: str = field(default_factory=fresh_id)  # Tells apart two games with the same cards.

    def table(self) -> Table:
        return Table(
            self.rules,
            players=self.names,
            ante=self.ante,
            chips=self.chips,
            seed=self.seed,
            stack=self.stack,
            strategies=self.strategies,
        )

    def afresh(self) -> "Setup":
        """Another game like this one, with a seed even if this has none."""
        return replace(self, seed=fresh_seed() if self.seed is None else self.seed, id=fresh_id())

    @property
    def players(self) -> list[Strategy | None]:
        """Who may play a seat in a new game at this table. None is a person."""
        players: list[Strategy | None] = [None, mimic_dealer, never_bust]
        for strategy in self.strategies.values():
            if strategy not in players:
                players.append(strategy)
        return players

    def written(self, cell: "Setup") -> dict[str, Any]:
        """As plain JSON, given the set-up that the cell asked for."""
        game = {"id": self.id, "seed": self.seed}
        if self == replace(cell, id=self.id, seed=self.seed):
            return game
        return game | {
            "rules": written_rules(self.rules, cell.rules),
            "names": list(self.names),
            "ante": str(self.ante),
            "chips": self.chips and str(self.chips),
            "players": [cell.players.index(self.strategies.get(n)) for n in range(len(self.names))],
        }

    @staticmethod
    def read(entry: Any, cell: "Setup") -> "Setup":
        setup = replace(cell, id=str(entry["id"]), seed=int(entry["seed"]))
        if "names" in entry:  # It came from the New game form.
            players = [cell.players[number] for number in entry["players"]]
            setup = replace(
                setup,
                rules=read_rules(entry["rules"], cell.rules),
                names=tuple(entry["names"]),
                ante=read_chips(entry["ante"]),
                chips=entry["chips"] and read_chips(entry["chips"]),
                strategies={seat: player for seat, player in enumerate(players) if player},
                stack=(),
            )
        setup.table()  # The engine checks every value.
        return setup


def version_of(*tables: Rules) -> str:
    """For filing work that measures one version of a rule, so that an edited one starts afresh."""
    digests = "".join(rule.digest for rules in tables for rule in rules.own_rules)
    return repr(tables if tables[1:] else tables[0]) + digests


def written_rules(rules: Rules, base: Rules) -> dict[str, Any]:
    """Only those that differ from `base`. JSON has no infinity, and own rules are kept apart."""
    changed = {n: getattr(rules, n) for n in rules.differences(base) if n != "own_rules"}
    return {name: None if value == math.inf else value for name, value in changed.items()}


def read_rules(changes: Any, base: Rules) -> Rules:
    if not changes:
        return base
    return base.replace(**{name: math.inf if v is None else v for name, v in changes.items()})


def read_chips(written: str) -> Chips:
    if not re.fullmatch(r"\d+(/\d+)?", written):
        raise ValueError(f"{written!r} is not an amount of chips.")
    return tidy(Fraction(written))
