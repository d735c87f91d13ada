"""What a made rule is worth, where that comes from, and the payout that makes its table fair."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

import numpy as np

from blackjack_kit.content.lesson_16.made_rule import FINEST, MadeRule
from blackjack_kit.engine.chips import Chips, tidy
from blackjack_kit.engine.own_rules import MOST_ANTES
from blackjack_kit.engine.rules import Rules
from blackjack_kit.odds.best import best_strategy
from blackjack_kit.odds.exact import hits_by_hand
from blackjack_kit.odds.grid import VALUES, Bools
from blackjack_kit.odds.results import Odds
from blackjack_kit.odds.solver import Solver

UNSEEN = 0.005  # Chips per 100 bet. Any less shows as 0.00.
_NOISE = 1e-12
_MOST_CARD_MOVES = 3
# In antes a round: the least gain worth a mention, and the loss that makes a chart's cell mislead.
_LEAST_GAIN, _MISLEADING = 1e-5, 1e-4
_SIMPLE = (1, 2, 3, 4, 5, 10, 100, FINEST)  # Denominators, in the order that people like them.


@dataclass(frozen=True)
class CardMove:
    """A new best move that depends on the very cards, so that no chart can show it."""

    move: str
    values: tuple[int, ...]
    upcards: tuple[int, ...]


@dataclass(frozen=True)
class Price:
    """In chips per 100 bet, for the best play off a fresh shoe."""

    before: float  # The table's return without the rule,
    unadapted: float  # with the rule but the old best play,
    after: float  # and with the new.
    how_often: float  # Hands in 100 whose payout it changes, with the old play.
    variance: float  # Of one round's net at the new table, in antes.
    card_moves: tuple[CardMove, ...]

    @property
    def worth(self) -> float:
        return self.after - self.before

    @property
    def how_much(self) -> float:
        """The average change in those hands, in antes."""
        return self.how_often and (self.unadapted - self.before) / self.how_often

    @property
    def changes_nothing(self) -> bool:
        return self.how_often < _NOISE and abs(self.worth) < _NOISE


@lru_cache(maxsize=128)
def price_of(rule: MadeRule) -> Price:
    rules, (old_hits, before) = rule.rules, _best_play(rule.base)
    solver = Solver.at(rules)
    hits = solver.best_hits()
    unadapted, after = _odds(rules, solver, old_hits), _odds(rules, solver, hits)
    effect = unadapted.effects[rule.name]
    # An effect counts changes from the usual payouts, which an earlier rule may have replaced.
    how_often = effect.applies if rule.base.own_rules else effect.how_often
    return Price(
        100 * before.ev,
        100 * unadapted.ev,
        100 * after.ev,
        100 * how_often,
        after.variance,
        _card_moves(rules, solver, old_hits, hits),
    )


@lru_cache(maxsize=16)
def _best_play(rules: Rules) -> tuple[Bools, Odds]:
    solver = Solver.at(rules)
    hits = solver.best_hits()
    return hits, _odds(rules, solver, hits)


def _odds(rules: Rules, solver: Solver, hits: Bools) -> Odds:
    """Off a fresh shoe, the best play never insures."""
    grid = np.zeros_like(solver.pays.nets)
    grid[0] = solver.endings(hits, solver.opening())
    return Odds(rules, solver.pays, grid)


def _card_moves(rules: Rules, solver: Solver, old: Bools, new: Bools) -> tuple[CardMove, ...]:
    """The changes that gain the most, among those that the chart misses or blurs."""
    hands, opening, (stand, hit) = solver.hands, solver.opening(), solver.values()
    regrets = abs(hit - stand)
    off_chart = new != hits_by_hand(best_strategy(rules))
    lost_by_chart = np.zeros((2, 22, len(VALUES)))
    cells = hands.soft, hands.total
    np.add.at(lost_by_chart, cells, solver.reach(new, opening) * regrets * off_chart)
    changed = (new != old) & (off_chart | (lost_by_chart[cells] > _MISLEADING))
    gains = solver.reach(old, opening) * regrets * changed
    moves = []
    for hand in np.argsort(-gains.sum(axis=1).round(12), kind="stable")[:_MOST_CARD_MOVES]:
        if gains[hand].sum() > _LEAST_GAIN:
            hits = new[hand, gains[hand].argmax()]
            upcards = np.array(VALUES)[(new[hand] == hits) & (old[hand] != hits)]
            values = np.repeat(VALUES, hands.counts[hand])
            move = "hit" if hits else "stand on"
            moves.append(CardMove(move, tuple(values.tolist()), tuple(upcards.tolist())))
    return tuple(moves)


def fair_payout(rule: MadeRule) -> Chips | None:
    """The simplest payout that leaves neither side an edge, or else the nearest in thousandths.
    None if there is none within the limit.

    With the play fixed, the return is a straight line in the payout. So solve that line, let the
    play adapt, and repeat. Adapting only ever helps the player, so this closes in from above.
    """
    pays, tried = Fraction(rule.pays), set()
    while pays not in tried:
        tried.add(pays)
        _, odds = _best_play(replace(rule, pays=tidy(pays)).rules)
        slope = odds.effects[rule.name].applies
        # Where the best play never meets the rule, only a far bigger prize can change anything.
        root = float(pays) - odds.ev / max(slope, _NOISE)
        pays = Fraction(round(FINEST * min(max(root, -MOST_ANTES), MOST_ANTES)), FINEST)
    if abs(root) > MOST_ANTES:
        return None
    near = (Fraction(round(root * parts), parts) for parts in _SIMPLE)
    for simple in (tidy(p) for p in near if 100 * slope * abs(p - root) < UNSEEN):
        if abs(price_of(replace(rule, pays=simple)).after) < UNSEEN:
            return simple
    return tidy(pays)
