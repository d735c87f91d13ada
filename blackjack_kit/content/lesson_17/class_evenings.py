"""A class's evenings, against the binomial."""

from collections import Counter
from functools import partial

from blackjack_kit.content.lesson_17.binomial import exactly
from blackjack_kit.content.lesson_17.evening import CLASS, ROUNDS, chance_of, made_up_class
from blackjack_kit.content.lesson_17.plots import class_plot
from blackjack_kit.content.pooled_games import Game, read_codes
from blackjack_kit.engine.inputs import seed_or_none, whole_number
from blackjack_kit.engine.rules import HOUSE
from blackjack_kit.store import Memory
from blackjack_kit.views.markup import counted
from blackjack_kit.widgets.dice import Dice
from blackjack_kit.widgets.kept import Parts
from blackjack_kit.widgets.panel import Panel
from blackjack_kit.widgets.pool import Pool

_THINGS = {"blackjack": "paid blackjack", "tie": "tie"}
_SEED_BITS = 32


def class_evenings(
    text: str = "", *, seed: int | None = None, remember: str | None = None
) -> Panel:
    """Count the blackjacks and ties in the games whose codes, from `play`, are in any text.

    remember: a name to keep the codes under. The rest of the text is never kept.
    """
    return ClassEvenings(text, seed_or_none(seed), Memory(remember, "class evenings"))


class ClassEvenings(Pool[Game]):
    def __init__(self, text: str, seed: int | None, memory: Memory) -> None:
        super().__init__(partial(read_codes, rules=HOUSE), text, memory)
        self._random, self._robots = Dice(seed), list[Counter[str]]()
        self._robots_seed: int | None = None
        self._part = f"made up {seed}"  # The codes do not depend on the seed, but these do.
        self._outcome = self.menu(
            "Count", {f"{thing.capitalize()}s": outcome for outcome, thing in _THINGS.items()}
        )
        made_up = self.switch(f"Make up a class of {CLASS}", False, self._make_up)
        self.remember(self._written, self._read, self._paste.given)
        self.show(outcome=self._outcome, made_up=made_up)

    def _make_up(self, on: bool) -> None:
        self._seat_robots(self._random.getrandbits(_SEED_BITS) if on else None)

    def _seat_robots(self, seed: int | None) -> None:
        self._robots_seed, self._robots = seed, [] if seed is None else made_up_class(seed)

    def _written(self) -> Parts:
        return {self._part: [self._robots_seed, self._random.written()]}

    def _read(self, parts: Parts) -> None:
        seed, dice = parts[self._part]
        self._seat_robots(None if seed is None else whole_number("seed", seed, 0, 2**_SEED_BITS))
        self._random.read(dice)

    def _counts(self) -> list[int]:
        """The real evenings first. Robots take only the seats that are left."""
        games = [*self.found, *self._robots[len(self.found) :]]
        return [game[self._outcome.value] for game in games]

    def say(self) -> str:
        counts, outcome = self._counts(), self._outcome.value
        if not counts:
            return f"No codes yet. The grey bars show what to expect from a class of {CLASS}."
        evenings = counted(len(counts), "evening")
        if made_up := len(counts) - len(self.found):
            evenings += f", {made_up} of them made up"
        expected = len(counts) * exactly(0, ROUNDS, chance_of(outcome))
        return (
            f"{evenings}. {counts.count(0)} had no {_THINGS[outcome]}, and the binomial expects "
            f"{expected:.1f}."
        )

    def picture(self) -> str:
        outcome = self._outcome.value
        return class_plot(_THINGS[outcome], self._counts(), len(self.found), chance_of(outcome))
