"""A prediction, as far as a course needs to know it."""

from dataclasses import dataclass

from blackjack_kit.engine.inputs import refusal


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
