"""What `exact` and `simulate` return. Every figure is a weighted sum over the endings."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

import numpy as np

from blackjack_kit.engine.chips import Chips, positive_chips
from blackjack_kit.engine.drawable import Drawable
from blackjack_kit.engine.hands import Final
from blackjack_kit.engine.rules import Rules
from blackjack_kit.engine.settlement import FULL_INSURANCE, OUTCOMES
from blackjack_kit.odds.bankroll import Bankroll, bankroll_after
from blackjack_kit.odds.grid import Floats, dealer_finals, player_finals
from blackjack_kit.odds.paytable import Ending, Paytable


class Finals(Drawable, dict[tuple[Final, Final], float]):
    """{(player's final, dealer's final): chance}. A player's lowest stands for all below it too."""

    def __repr__(self) -> str:
        players, dealers = (len(set(side)) for side in zip(*self, strict=True))
        return f"<Finals: {players} player's hands by {dealers} dealer's>"


@dataclass(frozen=True, repr=False)
class Effect:
    """What one rule of one's own does, against the table without any."""

    applies: float  # The chance that it decides a hand,
    how_often: float  # and that the hand is then paid something else.
    how_much: float  # The average change in those hands, in antes.

    @property
    def worth(self) -> float:
        return self.how_often * self.how_much

    def __repr__(self) -> str:
        return f"<Effect: how_often={self.how_often:.5f}, how_much={self.how_much:+.4f}>"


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
    _pays: Paytable
    _grid: Floats  # [insured, ending]

    @property
    def ev(self) -> float:
        """The expected value: the average net per hand."""
        return float((self._grid * self._pays.nets).sum())

    @property
    def variance(self) -> float:
        return float((self._grid * (self._pays.nets - self.ev) ** 2).sum())

    @property
    def outcomes(self) -> dict[str, float]:
        outcomes = np.array([ending.outcome for ending in self._pays.endings])
        return {name: float(self._grid[:, outcomes == name].sum()) for name in OUTCOMES}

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
        pairs = product(player_finals(self._pays.draws), dealer_finals(self._pays.draws))
        finals = Finals(dict.fromkeys(pairs, 0.0))
        for ending, chance in self._endings():
            finals[ending.player, ending.dealer] += chance
        return finals

    @property
    def effects(self) -> dict[str, Effect]:
        """{name: how often × how much} for each rule of your own, with this way of playing."""
        return {rule.name: self._effect(rule.name) for rule in self.rules.own_rules}

    def _effect(self, name: str) -> Effect:
        moved = [(end.net - end.usual, p) for end, p in self._endings() if end.rule == name]
        how_often = sum((chance for change, chance in moved if change), 0.0)
        worth = sum(float(change) * chance for change, chance in moved)
        applies = sum((chance for _, chance in moved), 0.0)
        return Effect(applies, how_often, how_often and worth / how_often)

    def _endings(self) -> Iterator[tuple[Ending, float]]:
        return zip(self._pays.endings, self._grid.sum(axis=0).tolist(), strict=True)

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
        for net, chance in zip(self._pays.exact_nets(stake), self._grid.flat, strict=True):
            if chance > 0:
                chances[net] += float(chance)
        return dict(sorted(chances.items()))

    def _shares(self) -> str:
        return f"win={self.win:.4f}, tie={self.tie:.4f}, loss={self.loss:.4f}"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Odds) or type(other) is not type(self):
            return NotImplemented
        return self.rules == other.rules and np.array_equal(self._grid, other._grid)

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
