"""Who sits at the table."""

from dataclasses import dataclass

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.strategy import Strategy

MOST_SEATS = 7


@dataclass(frozen=True)
class Seat:
    """One seat as a round begins."""

    name: str
    chips: Chips  # The running net, when chips are unlimited.
    limited: bool
    strategy: Strategy | None

    def can_cover(self, amount: Chips) -> bool:
        return not self.limited or self.chips >= amount


def default_names(count: int) -> tuple[str, ...]:
    return ("Player",) if count == 1 else tuple(f"Player {n + 1}" for n in range(count))
