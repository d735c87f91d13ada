"""The exact spread of a player's chips after many rounds."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.inputs import whole_number
from blackjack_kit.odds.grid import Floats

MOST_ROUNDS = 10_000
MOST_AMOUNTS = 400_000

# Given the chips a player has beyond the ante, {net in chips: chance} for one round.
Steps = Callable[[Chips], dict[Chips, float]]


@dataclass(frozen=True, eq=False, repr=False)
class Bankroll(Drawable):
    rounds: int
    start: float
    amounts: Floats  # Every amount a player can end on, lowest first,
    chances: Floats  # and the chance of each.
    ruin: float  # The chance of ending unable to cover the ante.

    @property
    def ahead(self) -> float:
        """The chance of ending with more than at the start."""
        return float(self.chances[self.amounts > self.start].sum())

    @property
    def mean(self) -> float:
        return float(self.amounts @ self.chances)

    @property
    def median(self) -> float:
        return self.quantile(0.5)

    def quantile(self, share: float) -> float:
        """The lowest amount that at least this share of players do not pass."""
        if not 0 <= share <= 1:
            raise ValueError(f"share must be from 0 to 1, not {share!r}.")
        return float(self.amounts[np.searchsorted(self.chances.cumsum()[:-1], share)])

    def __repr__(self) -> str:
        return (
            f"<Bankroll after {self.rounds} rounds: mean={self.mean:.1f}, "
            f"ahead={self.ahead:.4f}, ruin={self.ruin:.4f}>"
        )


def bankroll_after(rounds: int, chips: Chips | None, ante: Chips, steps: Steps) -> Bankroll:
    rounds = whole_number("rounds", rounds, 1, MOST_ROUNDS)
    start, usual = chips or 0, steps(ante)
    # Just above the ante, a player who insures cannot afford the full stake.
    stake_can_shrink = chips is not None and steps(0) != usual
    unit = _common_unit([ante, *usual, *([start] if stake_can_shrink else [])])
    lowest, highest = (int(net / unit) for net in (min(*usual, -ante), max(*usual, ante)))
    if rounds * (highest - lowest) > MOST_AMOUNTS:
        raise ValueError(
            f"These payouts lead to over {MOST_AMOUNTS:,} different amounts in {rounds:,} rounds. "
            "Use fewer rounds, or a simpler ratio such as 6:5."
        )

    def in_units(nets: dict[Chips, float]) -> list[tuple[int, float]]:
        return [(int(net / unit), chance) for net, chance in nets.items()]

    # chances[n] is the chance of holding start + (n - home) * unit.
    home = -lowest * (rounds + 1)
    chances = np.zeros(home + highest * (rounds + 1) + 1)
    chances[home] = 1
    can_bet = 0 if chips is None else max(0, home + math.ceil((ante - start) / unit))
    short = range(can_bet, can_bet + math.ceil(ante / unit) if stake_can_shrink and can_bet else 0)
    moves = {n: in_units(steps(start + (n - home) * unit - ante)) for n in short}
    usual_moves, low, high = in_units(usual), home, home + 1
    for _ in range(rounds):
        low = max(low, can_bet)
        if low >= high:
            break
        before, chances[low:high] = chances[low:high].copy(), 0
        for n in range(low, min(high, short.stop)):
            for step, chance in moves[n]:
                chances[n + step] += chance * before[n - low]
            before[n - low] = 0
        for step, chance in usual_moves:
            chances[low + step : high + step] += chance * before
        # Chances below 1e-300 are at the edge of what a float holds, and very slow to multiply.
        held = np.flatnonzero(chances[low + lowest : high + highest] > 1e-300) + low + lowest
        low, high = (int(held[0]), int(held[-1]) + 1) if held.size else (0, 0)
    reached = np.flatnonzero(chances)
    amounts = float(start) + (reached - home) * float(unit.numerator) / unit.denominator
    ruin, chances = float(chances[:can_bet].sum()), chances[reached]
    if chips is not None and amounts[0] < 0:  # Nobody loses more than they have.
        left = amounts > 1e-9
        amounts, chances = np.r_[0, amounts[left]], np.r_[chances[~left].sum(), chances[left]]
    return Bankroll(rounds, float(start), amounts, chances, ruin)


def _common_unit(amounts: list[Chips]) -> Fraction:
    """The largest amount that all of these are whole multiples of."""
    denominator = math.lcm(*(amount.denominator for amount in amounts))
    return Fraction(math.gcd(*(int(amount * denominator) for amount in amounts)), denominator)
