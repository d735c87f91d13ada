"""A robot's notes, and the loop in which it practises."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from blackjack_kit.content.lesson_15 import learner
from blackjack_kit.content.lesson_15.dealing import Dealer
from blackjack_kit.engine.inputs import quoted
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.strategy import situation
from blackjack_kit.odds.chart import CELLS, Cell, Chart

# Each cell's two moves, as the notes name them: "hit on hard 16 against 10".
MOVES: dict[tuple[int, bool, int], tuple[str, str]] = {
    cell: (f"hit on {situation(*cell)}", f"stand on {situation(*cell)}") for cell in CELLS
}
_NAMES = [name for pair in MOVES.values() for name in pair]


@dataclass(frozen=True)
class Notes:
    """All that a robot knows: how often it has tried each move, and the chips that came of it."""

    rounds: int = 0
    tries: dict[str, int] = field(default_factory=lambda: dict.fromkeys(_NAMES, 0))
    chips: dict[str, float] = field(default_factory=lambda: dict.fromkeys(_NAMES, 0))

    def __post_init__(self) -> None:
        for name, book in (("tries", self.tries), ("chips", self.chips)):
            numbers = all(isinstance(n, int | float) and math.isfinite(n) for n in book.values())
            if not numbers or book.keys() != set(_NAMES):
                raise ValueError(f"{name} must hold a number for every move, and nothing else.")

    def met(self, cell: Cell) -> int:
        return sum(self.tries[move] for move in MOVES[cell])

    def written(self) -> list[Any]:
        return [
            self.rounds,
            *([book[name] for name in _NAMES] for book in (self.tries, self.chips)),
        ]

    @staticmethod
    def read(written: list[Any]) -> "Notes":
        rounds, tries, chips = written
        books = (dict(zip(_NAMES, book, strict=True)) for book in (tries, chips))
        return Notes(max(0, int(rounds)), *books)


@dataclass(frozen=True)
class Robot:
    """A way of learning. It has no memory of its own: it is handed notes, and hands back more."""

    worth: Callable[..., Any] = learner.worth
    learn: Callable[..., Any] = learner.learn
    choose: Callable[..., Any] = learner.choose

    def practise(self, notes: Notes, rounds: int, rules: Rules, random: Random) -> Notes:
        """The notes after some more rounds. It works on a copy, so an error spoils nothing."""
        tries, chips, dealer = dict(notes.tries), dict(notes.chips), Dealer(rules, random)
        moves: list[str] = []

        def wants_card(total: int, soft: bool, upcard: int) -> bool:
            hit, stand = MOVES[total, soft, upcard]
            move = self.choose(
                self.worth(tries[hit], chips[hit]),
                self.worth(tries[stand], chips[stand]),
                random.random(),
            )
            if move not in ("hit", "stand"):
                raise ValueError(f'choose gave {quoted(move)}. It must give "hit" or "stand".')
            moves.append(hit if move == "hit" else stand)
            return bool(move == "hit")

        for _ in range(rounds):
            moves = []
            net = dealer.play(wants_card)
            self.learn(tries, chips, moves, net)
        return replace(notes, rounds=notes.rounds + rounds, tries=tries, chips=chips)

    def chart(self, notes: Notes) -> Chart:
        """Its favourites, with no exploring. Where the two moves are level, it stands."""

        def worth(move: str) -> Any:
            return self.worth(notes.tries[move], notes.chips[move])

        return Chart.hitting(c for c in CELLS if worth(MOVES[c][0]) > worth(MOVES[c][1]))
