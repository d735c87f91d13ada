"""What a learner is asked to predict. A prediction is never marked."""

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from numbers import Real
from random import Random

from blackjack_kit.engine.inputs import refusal
from blackjack_kit.odds.estimates import Estimate, share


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
class Topic:
    """What a Question and a Ranking share."""

    topic: str  # A short name. The learner's guess is kept under it.
    text: str

    def __post_init__(self) -> None:
        for name, words in (("topic", self.topic), ("text", self.text)):
            if not isinstance(words, str) or not words.strip():
                raise TypeError(refusal(f"A question's {name}", "some words in quotes", words))
        object.__setattr__(self, "topic", " ".join(self.topic.lower().split()))


@dataclass(frozen=True)
class Question(Topic):
    """A number to guess. `answer` is the exact one, or a function that works it out.

    A guess below `lowest` or above `highest` is impossible, and is refused.
    """

    answer: float | Callable[[], float]
    _: KW_ONLY
    experiment: Experiment | None = None
    unit: str = "Times in 100"
    lowest: float = 0
    highest: float = 100

    def __post_init__(self) -> None:
        super().__post_init__()
        if not callable(self.answer):
            self.exact()

    def allows(self, guess: float) -> bool:
        return self.lowest <= guess <= self.highest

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

    def exact(self) -> list[str]:
        return sorted(self.parts, key=lambda name: -self.parts[name].exact())
