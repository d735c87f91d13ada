"""What a learner is asked to predict. A prediction is never marked."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from random import Random

from blackjack_kit.checks.topic import Topic
from blackjack_kit.engine.inputs import refusal
from blackjack_kit.odds.estimates import Estimate, share
from blackjack_kit.typed.numbers import Typed, Unit, read_number

# An environment variable. While it is set, an answer can be shown with no guess made.
NO_GUESS_NEEDED = "BLACKJACK_KIT_NO_GUESS_NEEDED"
_OUT_OF_100 = re.compile(r"(?i)\b(?:in|per|of) (?:every |a )?(?:100(?!,?\d)|hundred)|%|per ?cent")


@dataclass(frozen=True)
class Experiment:
    """A simulation. `run` takes a seed, or None, and gives its result in the question's unit."""

    size: str  # How much is simulated, such as "10,000 shuffles".
    run: Callable[[int | None], Estimate]


def how_often(
    trial: Callable[[Random], object], times: int = 10_000, of: str = "trials"
) -> Experiment:
    """How many times in 100 `trial` comes out true. It is given a `random.Random`."""

    def run(seed: int | None) -> Estimate:
        random = Random(seed)
        return share(sum(bool(trial(random)) for _ in range(times)), times).times(100)

    return Experiment(f"{times:,} {of}", run)


@dataclass(frozen=True)
class Question(Topic):
    """A number to guess. `answer` is the exact one, or a function that works it out.

    A guess below `lowest` or above `highest` is impossible, and is refused.
    `unit` labels the plot. If it says "in 100", "per 100" or "%", a typed 8% means 8; to decide
    that yourself, give `per_100`. With `payout`, a typed 3:2 means 1.5.
    """

    answer: float | Callable[[], float]
    _: KW_ONLY
    experiment: Experiment | None = None
    unit: str = "Times in 100"
    lowest: float = 0
    highest: float = 100
    per_100: bool | None = None
    payout: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if not callable(self.answer):
            self.exact()

    def allows(self, guess: float) -> bool:
        return self.lowest <= guess <= self.highest

    def fits(self, kept: object) -> bool:
        """Whether something from a progress file is a guess at this question."""
        return isinstance(kept, float) and self.allows(kept)

    def read(self, typed: str) -> Typed:
        """A typed guess, in this question's unit. It may yet be impossible."""
        if self.payout:
            unit = Unit.PAYOUT
        elif _OUT_OF_100.search(self.unit) if self.per_100 is None else self.per_100:
            unit = Unit.PER_100
        else:
            unit = Unit.SHARE if self.highest <= 1 else Unit.AMOUNT
        return read_number(typed, unit, self.allows)

    def exact(self) -> float:
        answer = self.answer() if callable(self.answer) else self.answer
        if not isinstance(answer, Real) or not math.isfinite(answer):
            raise TypeError(refusal("A question's answer", "a number", answer))
        if not self.allows(float(answer)):
            allowed = f"from lowest={self.lowest:g} to highest={self.highest:g}"
            raise ValueError(refusal("A question's answer", allowed, answer))
        return float(answer)


@dataclass(frozen=True)
class Ranking(Topic):
    """Two to four things to put in order, largest first. Each has a Question that measures it."""

    parts: Mapping[str, Question]

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 2 <= len(self.parts) <= 4:
            raise ValueError(f"A ranking needs 2 to 4 parts, not {len(self.parts)}.")

    def fits(self, kept: object) -> bool:
        return isinstance(kept, list) and sorted(kept, key=str) == sorted(self.parts)

    def exact(self) -> list[str]:
        return sorted(self.parts, key=lambda name: -self.parts[name].exact())
