"""What lesson.md, worksheet.md and guide.md quote by name."""

from functools import cache
from itertools import accumulate
from statistics import mean, median
from typing import Any, NamedTuple

from blackjack_kit.authoring import HOUSE, exact
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.experiments import played_rounds
from blackjack_kit.content.lesson_11.betting import ANTE, CHIPS, Paths, exact_ending, follow
from blackjack_kit.content.lesson_11.evenings import evenings
from blackjack_kit.content.lesson_11.plot import bankrolls_plot
from blackjack_kit.content.pictures import BLUE, INK, plot

from .tasks import RUIN_CHIPS, RUIN_PLAYERS, RUIN_ROUNDS

_odds = exact(HOUSE)
edge = -100 * _odds.ev
lose_one = 1 - _odds.win
lose_four = lose_one**4
six_losses = sum(ANTE * 2**losses for losses in range(6))
real_edge = (9 - 7) / 16  # A pile of nine black cards and seven red.


class Evening(NamedTuple):
    """Twenty rounds, worked out exactly: two chances, and then averages in whole chips."""

    ahead: float
    ruined: float
    bet: int
    lost: int
    left: int


def _evening(doubling: bool) -> Evening:
    ends = exact_ending(_odds, 20, doubling)
    left = sum(chips * chance for chips, chance in ends.items())
    ahead = sum(chance for chips, chance in ends.items() if chips > CHIPS)
    lost = CHIPS - left
    return Evening(ahead, ends[0], round(100 * lost / edge), round(lost), round(left))


steady, doubler = _evening(doubling=False), _evening(doubling=True)


def ruin(rounds: int, chips: int = CHIPS) -> float:
    return _odds.bankroll(rounds, chips=chips).ruin


def ahead(ends: list[int]) -> int:
    return sum(chips > CHIPS for chips in ends)


def ruined(ends: list[int]) -> int:
    return sum(chips < ANTE for chips in ends)


@cache
def doublers_ends() -> list[int]:
    return list(Cells(__file__).run("doubler")["ends"])


def five_doublers() -> dict[str, int]:
    chips = Cells(__file__).run("cell-09")["chips"]
    return {"mean": mean(chips), "median": median(chips)}


@cache
def _fifty_walks() -> list[list[int]]:
    names = Cells(__file__).run("our-walk")
    return [names["walk"](CHIPS, nets) for nets in names["fifty"]]


def fifty_ends() -> list[int]:
    return [path[-1] for path in _fifty_walks()]


def fifty_chart(alt: str, x: str, y: str) -> str:
    def draw(axes: Any) -> None:
        for path in _fifty_walks():
            axes.plot(path, color=BLUE, lw=0.7, alpha=0.7)
        axes.axhline(CHIPS, color=INK, ls="--", lw=1)

    return plot(draw, alt, x, y)


@cache
def thousand(rounds: int, doubling: bool) -> Paths:
    """The players that paper has in place of the interactive, with the same cards every time."""
    return follow(played_rounds(HOUSE, 1000, 300, printed.SEED)[:, :rounds], doubling)


def thousand_ends(rounds: int, doubling: bool) -> list[int]:
    return [int(chips) for chips in thousand(rounds, doubling).chips[:, -1]]


def lowest_chips() -> list[int]:
    """The worksheet's forty players, who may play on credit."""
    played = evenings(40, rounds=RUIN_ROUNDS, seed=printed.SEED)
    return [min(accumulate(nets, initial=RUIN_CHIPS)) for nets in played]
