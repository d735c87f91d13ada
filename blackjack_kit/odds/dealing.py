"""One round at thousands of tables at once, through lookup tables built by asking the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from blackjack_kit.engine.hands import Final, add_card, final
from blackjack_kit.engine.rules import Rules
from blackjack_kit.odds.chart import TOTALS, Chart
from blackjack_kit.odds.grid import ACE_INDEX, DEALER_FINALS, SHAPE, VALUES, Bools, Ints, row_of
from blackjack_kit.odds.shoes import Shoes

State = tuple[int, bool] | Final  # A (total, soft), or "blackjack" or "bust".
STATES: tuple[State, ...] = (*TOTALS, (21, False), "blackjack", "bust")
_CARDS = len(VALUES)


def _code(upcard: int, total: int, soft: bool, card_count: int) -> int:
    """A hand and the upcard as one number, spaced so that code + card indexes a flat table."""
    end = final(total, card_count)
    return (
        upcard * len(STATES) + STATES.index(end if isinstance(end, str) else (total, soft))
    ) * _CARDS


def _by_code(answer: Callable[[int, State], object]) -> np.typing.NDArray[np.generic]:
    return np.repeat([answer(up, state) for up in range(_CARDS) for state in STATES], _CARDS)


@cache
def _tables() -> tuple[Ints, Ints, Ints, Ints]:
    """The code of two cards; the code after a draw; a code's place in the grid, for a player and
    for the dealer. The grid's insured half takes every round in which an ace shows."""
    pairs = [
        _code(up, *add_card(*add_card(0, False, first), second), 2)
        for up in range(_CARDS)
        for first in VALUES
        for second in VALUES
    ]
    after = [
        _code(up, *add_card(*state, value), 3) if isinstance(state, tuple) else 0
        for up in range(_CARDS)
        for state in STATES
        for value in VALUES
    ]
    rows = _by_code(
        lambda up, state: ((up == ACE_INDEX) * SHAPE[1] + row_of(_end(state))) * SHAPE[2]
    )
    columns = _by_code(lambda _, s: DEALER_FINALS.index(_end(s)) if _end(s) in DEALER_FINALS else 0)
    return np.array(pairs), np.array(after), rows.astype(np.intp), columns.astype(np.intp)


def _end(state: State) -> Final:
    return state[0] if isinstance(state, tuple) else state


@dataclass(frozen=True, eq=False)
class Plan:
    """All that decides which cards are drawn. Payouts play no part in it."""

    player_hits: Bools
    dealer_hits: Bools
    hole_card: str


def plan_for(rules: Rules, chart: Chart) -> Plan:
    return _plan(
        chart, Rules(dealer_hits_soft_17=rules.dealer_hits_soft_17, hole_card=rules.hole_card)
    )


@lru_cache
def _plan(chart: Chart, rules: Rules) -> Plan:
    player = _by_code(lambda up, state: isinstance(state, tuple) and chart(*state, VALUES[up]))
    dealer = _by_code(lambda _, state: isinstance(state, tuple) and rules.dealer_hits(*state))
    return Plan(player.astype(bool), dealer.astype(bool), rules.hole_card)


def play_round(shoes: Shoes, plan: Plan, seats: int) -> tuple[Ints, Ints]:
    """[seat, table]: each hand's cell in the flat grid. Then where each table's cards ended."""
    pairs, after, rows, columns = _tables()
    place = shoes.start.copy()

    def deal() -> Ints:
        cards = shoes.take(place)
        np.add(place, shoes.stride, out=place)
        return cards

    def draw_out(codes: Ints, hits: Bools, drawing: Bools) -> None:
        live = drawing.nonzero()[0]
        at, now = place.take(live), codes.take(live)
        while live.size:
            now += shoes.take(at)
            now = after.take(now)
            at += shoes.stride
            codes[live], place[live] = now, at
            going = hits.take(now).nonzero()[0]
            live, at, now = live.take(going), at.take(going), now.take(going)

    firsts = [deal() for _ in range(seats)]
    upcard = deal()
    hundreds = upcard * np.int16(_CARDS**2)
    hands = [pairs.take(hundreds + (first * _CARDS + deal())) for first in firsts]
    if plan.hole_card != "european":
        dealer = pairs.take(upcard * _CARDS + deal())
    playing = dealer != _code(0, 21, True, 2) if plan.hole_card == "peek" else None
    for hand in hands:
        wants = plan.player_hits.take(hand)
        draw_out(hand, plan.player_hits, wants if playing is None else wants & playing)
    if plan.hole_card == "european":
        dealer = pairs.take(upcard * _CARDS + deal())
    draw_out(dealer, plan.dealer_hits, plan.dealer_hits.take(dealer))
    cells = rows.take(hands)
    cells += columns.take(dealer)
    return cells, place
