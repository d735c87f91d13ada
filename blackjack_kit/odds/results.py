"""What `exact` and `simulate` return. Every figure is a weighted sum over the grid of finals."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from blackjack_kit.engine.chips import Chips, positive_chips
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.hands import Final
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import FULL_INSURANCE, OUTCOMES
from blackjack_kit.odds.bankroll import Bankroll, bankroll_after
from blackjack_kit.odds.grid import (
    DEALER_FINALS,
    OUTCOME_GRID,
    PLAYER_FINALS,
    Floats,
    exact_nets,
    net_grid,
)


class Finals(Drawable, dict[tuple[Final, Final], float]):
    """{(player's final, dealer's final): chance}. A player's 16 means 16 or less."""

    def __repr__(self) -> str:
        return f"<Finals: {len(PLAYER_FINALS)} player's hands by {len(DEALER_FINALS)} dealer's>"


@dataclass(frozen=True, eq=False, repr=False)
class Odds(Drawable):
    """The results of one hand. Amounts are in antes.

    >>> odds = exact(HOUSE)
    >>> round(odds.win + odds.tie + odds.loss, 9)
    1.0
    >>> round(odds.ev, 4), round(odds.win - odds.tie - odds.loss, 4)  # Here a tie loses too.
    (-0.1289, -0.1289)
    """

    rules: Rules
    _grid: Floats

    @property
    def ev(self) -> float:
        """The expected value: the average net per hand."""
        return float((self._grid * net_grid(self.rules)).sum())

    @property
    def variance(self) -> float:
        return float((self._grid * (net_grid(self.rules) - self.ev) ** 2).sum())

    @property
    def outcomes(self) -> dict[str, float]:
        return {name: float(self._grid[:, name == OUTCOME_GRID].sum()) for name in OUTCOMES}

    @property
    def win(self) -> float:
        """The chance of any win, blackjacks included."""
        return self.outcomes["win"] + self.outcomes["blackjack"]

    @property
    def tie(self) -> float:
        return self.outcomes["tie"]

    @property
    def loss(self) -> float:
        """The chance of a loss or a bust. A tie is not one, whoever is paid for it."""
        return self.outcomes["loss"] + self.outcomes["bust"]

    @property
    def finals(self) -> Finals:
        pairs = [(player, dealer) for player in PLAYER_FINALS for dealer in DEALER_FINALS]
        return Finals(zip(pairs, self._grid.sum(axis=0).ravel().tolist(), strict=True))

    @property
    def payouts(self) -> dict[Chips, float]:
        """{net: chance}, lowest net first."""
        return self._payouts(FULL_INSURANCE)

    def bankroll(
        self, rounds: int, *, chips: Chips | float | None = None, ante: Chips | float = 10
    ) -> Bankroll:
        """Where a player ends after this many independent rounds. None never runs out."""
        bet = positive_chips("ante", ante)
        start = None if chips is None else positive_chips("chips", chips)

        def steps(spare: Chips) -> dict[Chips, float]:
            stake = min(FULL_INSURANCE, Fraction(spare) / bet)
            return {net * bet: chance for net, chance in self._payouts(stake).items()}

        return bankroll_after(rounds, start, bet, steps)

    def _payouts(self, stake: Chips) -> dict[Chips, float]:
        chances: dict[Chips, float] = defaultdict(float)
        for net, chance in zip(exact_nets(self.rules, stake), self._grid.flat, strict=True):
            if chance > 0:
                chances[net] += float(chance)
        return dict(sorted(chances.items()))

    def _shares(self) -> str:
        return f"win={self.win:.4f}, tie={self.tie:.4f}, loss={self.loss:.4f}"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Odds) or type(other) is not type(self):
            return NotImplemented
        return self.rules == other.rules and bool((self._grid == other._grid).all())

    def __hash__(self) -> int:
        return hash(self.rules)

    def __repr__(self) -> str:
        return f"<Odds: ev={self.ev:.5f}, {self._shares()}>"


@dataclass(frozen=True, eq=False, repr=False)
class Simulation(Odds):
    """The same figures as shares of the hands played, and how far the average can be trusted."""

    rounds: int
    players: int
    stderr: float
    margin: float  # Half the width of the 95% interval.
    nets: Floats | None  # [round, seat], with keep_rounds=True.

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% confidence interval for `ev`."""
        return self.ev - self.margin, self.ev + self.margin

    def __repr__(self) -> str:
        return f"<Simulation: ev={self.ev:.5f}, stderr={self.stderr:.5f}, {self._shares()}>"
