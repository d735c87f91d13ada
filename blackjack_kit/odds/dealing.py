"""One round at thousands of tables at once. Each hand comes to a cell of its paytable's `nets`,
taken flat. The insured half takes every round in which an ace shows."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack_kit.engine.finished import Draws
from blackjack_kit.engine.rules import HOUSE, Rules
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.drawing import BLACKJACK, SPACING, Drawer, opening_codes, places_in, upcards
from blackjack_kit.odds.exact import hits_by_hand
from blackjack_kit.odds.grid import ACE_INDEX, DEALER_FINALS, VALUES, Bools, Ints, player_finals
from blackjack_kit.odds.hand_lists import finished_hands
from blackjack_kit.odds.paytable import Paytable, paytable
from blackjack_kit.odds.shoes import Shoes
from blackjack_kit.odds.solver import Solver

_CARDS = len(VALUES)


class ByTotal:
    """A player who follows a chart, at a table that pays by totals alone. It is the quicker."""

    def __init__(self, chart: Chart) -> None:
        pays = paytable(HOUSE)
        self._drawer, self._columns = Drawer(chart), places_in(DEALER_FINALS)
        rows = places_in(player_finals(pays.draws)) * len(DEALER_FINALS)
        self._rows: Ints = rows + (upcards() == ACE_INDEX) * len(pays.endings)

    def play(self, upcard: Ints, pair: Ints, peeked: Bools | None, shoes: Shoes, at: Ints) -> Ints:
        hand = opening_codes().take(upcard.astype(np.int16) * SPACING + pair)
        if peeked is None:
            return self._rows.take(self._drawer.play(hand, shoes, at))
        # Where the peek ended the round, a hand that draws nothing stands in.
        played = self._drawer.play(np.where(peeked, BLACKJACK, hand), shoes, at)
        return self._rows.take(np.where(peeked, hand, played))

    def cells(self, rows: Ints, dealer: Ints) -> Ints:
        rows += self._columns.take(dealer)
        return rows


class ByCards:
    """A player whose very cards are followed. A hand and its upcard are a two-part number."""

    def __init__(self, hits: Bools, pays: Paytable) -> None:
        self._after = finished_hands().after.ravel() * _CARDS
        self._hits = np.zeros(len(finished_hands().total) * _CARDS, dtype=bool)
        self._hits[: hits.size] = hits.ravel()
        pairs = {values: n for n, values in enumerate(finished_hands().values[: _CARDS**2])}
        self._opening = np.array([pairs[min(a, b), max(a, b)] for a in VALUES for b in VALUES])
        busts = np.resize(pays.bust_kind, len(finished_hands().bust_counts))
        kinds = np.append(pays.kind, busts)
        rows = np.add.outer(kinds * _CARDS, np.arange(_CARDS))
        self._rows: Ints = rows.ravel() * len(pays.columns)
        insured = (np.arange(_CARDS) == ACE_INDEX)[:, None] * len(pays.endings)
        self._cells: Ints = (pays.ending_of + insured).ravel()
        self._columns = places_in(pays.columns)

    def play(self, upcard: Ints, pair: Ints, peeked: Bools | None, shoes: Shoes, at: Ints) -> Ints:
        hand = self._opening.take(pair) * _CARDS
        hits = self._hits.take(hand + upcard)
        live = (hits if peeked is None else hits & ~peeked).nonzero()[0]
        while live.size:
            place = at.take(live)
            now = self._after.take(hand.take(live) + shoes.take_one(place))
            hand[live], at[live] = now, place + shoes.stride
            live = live.compress(self._hits.take(now + upcard.take(live)))
        return np.asarray(self._rows.take(hand + upcard))

    def cells(self, rows: Ints, dealer: Ints) -> Ints:
        rows += self._columns.take(dealer)
        return self._cells.take(rows)


@dataclass(frozen=True, eq=False)
class Plan:
    player: ByTotal | ByCards
    dealer: Drawer
    hole_card: str


def plan_for(rules: Rules, chart: Chart | None) -> Plan:
    """With no chart, play is the best for the very cards. Tables that differ only in what ties
    and blackjacks pay can share a plan, so that their rounds are dealt once."""
    pays = paytable(rules)
    if chart is not None and pays.columns == DEALER_FINALS:
        return _plan_by_total(chart, pays.draws, rules.hole_card)
    hits = Solver.at(rules).best_hits() if chart is None else hits_by_hand(chart)
    return Plan(ByCards(hits, pays), _dealer(pays.draws), rules.hole_card)


@lru_cache(maxsize=32)
def _plan_by_total(chart: Chart, draws: Draws, hole_card: str) -> Plan:
    return Plan(ByTotal(chart), _dealer(draws), hole_card)


@lru_cache(maxsize=8)
def _dealer(draws: Draws) -> Drawer:
    return Drawer(lambda total, soft, _: (total, soft) in draws)


def play_round(shoes: Shoes, plan: Plan, seats: int) -> tuple[Ints, Ints]:
    """[seat, table]: each hand's cell. Then where each table's cards ended."""
    european, peeks = plan.hole_card == "european", plan.hole_card == "peek"
    dealt = shoes.take(shoes.start, 2 * seats + (1 if european else 2))
    place = shoes.start + len(dealt) * shoes.stride
    upcard, hole = dealt[seats], dealt[-1]
    peeked = opening_codes().take(upcard * _CARDS + hole) == BLACKJACK if peeks else None
    rows = np.empty((seats, len(place)), dtype=np.intp)
    for seat in range(seats):
        pair = dealt[seat] * _CARDS + dealt[seats + 1 + seat]
        rows[seat] = plan.player.play(upcard, pair, peeked, shoes, place)
    if european:
        hole = shoes.take_one(place)
        place += shoes.stride
    dealer = plan.dealer.play(opening_codes().take(upcard * _CARDS + hole), shoes, place)
    return plan.player.cells(rows, dealer), place
