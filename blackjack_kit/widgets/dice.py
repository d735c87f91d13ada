"""Random numbers that can carry on tomorrow from where they stopped."""

from random import Random
from typing import Any

from blackjack_kit.engine.inputs import seed_or_none, whole_number
from blackjack_kit.widgets.setup import fresh_seed

_WORD = 32  # The generator makes this many bits at a time.
_MOST_WORDS = 50_000_000


class Dice(Random):
    """The same numbers as Random(seed). It counts them, since its own state is thousands long."""

    def __init__(self, seed: int | None) -> None:
        seed = seed_or_none(seed)
        self._seed, self._words = fresh_seed() if seed is None else seed, 0
        super().__init__(self._seed)

    def random(self) -> float:
        self._words += 2
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        self._words += (k + _WORD - 1) // _WORD
        return super().getrandbits(k)

    def written(self) -> list[int]:
        return [self._seed, self._words]

    def read(self, written: Any) -> None:
        seed, words = written
        self._seed, self._words = int(seed), 0
        self.seed(self._seed)
        self.getrandbits(_WORD * whole_number("words", words, 0, _MOST_WORDS))
