"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections.abc import Collection
from functools import cache
from math import sqrt
from typing import NamedTuple

from blackjack_kit import Chart, Round, Rules, Table
from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    RANKS,
    best_strategy,
    dealer_odds,
    exact,
    hand_odds,
    mimic_dealer,
    review,
)
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.common import VALUES
from blackjack_kit.content.pictures import after_the_round, chart_grid

from .question import SIXTEEN
from .tasks import MILESTONES, TARGET


class Moves(NamedTuple):
    hit: float
    stand: float


def _per_100(cards: str, upcard: int | str, rules: Rules = HOUSE) -> Moves:
    odds = hand_odds(rules, cards, upcard)
    return Moves(100 * odds.hit, 100 * odds.stand)


best_chart = best_strategy(HOUSE)
differences = best_chart.differences(best_strategy(CASINO))

# In 100 hands, or in chips per 100 bet.
busts_from_6 = round(100 * dealer_odds(HOUSE, 6, seen="10 6")["bust"])
busts_from_10 = round(100 * dealer_odds(HOUSE, 10, seen="10 6")["bust"], 1)
sixteen_loses = SIXTEEN.exact()
sixteen_v_10, sixteen_v_9 = _per_100("10 6", 10), _per_100("10 6", 9)
pushed_16_v_9 = _per_100("10 6", 9, HOUSE.replace(ties="push"))
seventeen_v_ace, eighteen_v_10 = _per_100("10 7", "A"), _per_100("10 8", 10)
thirteen_v_6 = _per_100("10 3", 6)
copier_loses = -100 * exact(HOUSE, mimic_dealer).ev
best_loses = -100 * exact(HOUSE, best_chart).ev
skill = 100 * review(HOUSE, mimic_dealer).cost
luck_in_ten = int(round(100 * sqrt(exact(HOUSE, best_chart).variance / 10), -1))

# The worksheet's hands, on a bet of 1 chip.
whim, judged = hand_odds(HOUSE, "10 10", 6), hand_odds(HOUSE, "10 3", 6)
after_doubling = [round(hand_odds(HOUSE, ["6", "5", rank], 10).stand, 2) for rank in RANKS]
milestones = list(MILESTONES)

# Real cards: 10-8 against a 10, from one deck. Of the 49 cards left, 37 bust it.
_ONE_DECK = HOUSE.replace(decks=1)
real_stand = hand_odds(_ONE_DECK, "10 8", 10).stand
real_hit = (sum(4 * hand_odds(_ONE_DECK, f"10 8 {rank}", 10).stand for rank in "A23") - 37) / 49

_LESSON = Cells(__file__)
UPCARDS = [*range(2, 11), "A"]
SOFT_LIMITS = range(15, 22)


@cache
def coached() -> list[Round]:
    table = Table(stack=_LESSON.stack("cell-04"), seed=printed.SEED)
    return [printed.play_to(table, 20) for _ in range(2)]


def advice() -> list[str]:
    return [hand_odds(HOUSE, game.hands[0].cards[:2], game.dealer[0]).best for game in coached()]


def _changed(cells: Collection[tuple[int, bool, int]]) -> Chart:
    """Copying the dealer, except in these cells."""
    return Chart(
        lambda total, soft, up: mimic_dealer(total, soft, up) != ((total, soft, up) in cells)
    )


@cache
def gain(total: int, soft: bool, upcard: int) -> float:
    return round(copier_loses + 100 * exact(HOUSE, _changed([(total, soft, upcard)])).ev, 2)


def gains(total: int, soft: bool = False) -> list[float]:
    return [gain(total, soft, upcard) for upcard in VALUES]


class Ringed(NamedTuple):
    """The chart that has every change on paper that gains, and its ten rounds."""

    chart: Chart
    changes: list[tuple[int, bool, int]]
    expected: float
    rounds: list[Round]
    net: int


@cache
def ringed() -> Ringed:
    rows = [*((total, False) for total in range(12, 18)), (17, True), (18, True)]
    changes = [(*row, upcard) for row in rows for upcard in VALUES if gain(*row, upcard) > 0]
    chart = _changed(changes)
    table = Table(strategies={0: chart}, seed=printed.SEED)
    rounds = [table.deal() for _ in range(10)]
    return Ringed(chart, changes, 100 * exact(HOUSE, chart).ev, rounds, int(table.chips[0]))


def my_strategy_code() -> str:
    return _LESSON.source("cell-15").removesuffix("review(HOUSE, my_strategy)").strip()


@cache
def soft_costs() -> dict[int, float]:
    """How far the lesson's my_strategy is behind the best chart, with each soft limit."""
    mine = _LESSON.run("cell-15")["my_strategy"]

    def cost(limit: int) -> float:
        chart = Chart(lambda total, soft, up: total < limit if soft else mine(total, soft, up))
        return 100 * review(HOUSE, chart).cost

    return {limit: cost(limit) for limit in SOFT_LIMITS}


def best_soft_limits() -> list[int]:
    return sorted(sorted(SOFT_LIMITS, key=soft_costs().__getitem__)[:2])
