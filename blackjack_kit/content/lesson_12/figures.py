"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections import Counter
from functools import cache
from math import comb, sqrt
from typing import Any

from blackjack_kit.authoring import CASINO, Estimate, exact, give_or_take, mimic_dealer
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_12.honest_looks import BETWEEN_LOOKS, LOOKS, VISITS
from blackjack_kit.content.lesson_12.mystery import HONEST, Mystery, true_returns
from blackjack_kit.content.lesson_12.plot import evidence_plot
from blackjack_kit.content.lesson_12.send_robot import Visit, send_robot
from blackjack_kit.content.pictures import INK, SKY, plot

from .question import GAP
from .tasks import FALSE_ALARM, LONG_RETURN, LONG_ROUNDS, SHORT_RETURN, SHORT_ROUNDS, TABLES

_honest = exact(CASINO, mimic_dealer)

# In chips per 100 bet. The gaps are between rounded figures, as the lesson prints them.
returns = true_returns()
claim, ties_lose, pays_even, pays_6_to_5, hits_soft_17 = returns.values()
gaps = [round(claim, 2) - round(true, 2) for name, true in returns.items() if name != HONEST]
rounds_needed = [(200 / gap) ** 2 for gap in gaps]

far_in_100 = GAP.exact()
four_losses = _honest.loss**4
any_false_alarm = 1 - (1 - FALSE_ALARM) ** TABLES


def margin(rounds: int) -> float:
    return 200 / sqrt(rounds)


def rounds_to_see(true: float) -> int:
    """To two significant figures."""
    return int(float(f"{(200 / (claim - true)) ** 2:.2g}"))


def p_of_losing(chips: int) -> float:
    """In 1,000 rounds."""
    ends = _honest.bankroll(1000)
    return float(ends.chances[ends.amounts <= -chips].sum())


def accused(reds: int) -> float:
    """The chance of 14 reds or fewer, in 40 draws from an envelope of 12 cards."""
    red = reds / 12
    return sum(comb(40, n) * red**n * (1 - red) ** (40 - n) for n in range(15))


@cache
def _looks() -> dict[str, Any]:
    return Cells(__file__).run("looks-shown")


def first_alarms() -> dict[int, int]:
    """{rounds played: the visits whose first alarm came then}"""
    firsts = Counter(looks.index("alarm") for looks in _looks()["visits"] if "alarm" in looks)
    return {BETWEEN_LOOKS * (look + 1): firsts[look] for look in range(LOOKS)}


def patient_share() -> float:
    return len(_looks()["patient"]) / VISITS


def hasty_share() -> float:
    return sum(first_alarms().values()) / VISITS


# Paper has one team's visits.
_TEAM, PAPER_ROUNDS = "Paper", 2500
_SLOT = 400  # Chips.


@cache
def visit() -> Visit:
    return send_robot(_TEAM, PAPER_ROUNDS)


def interval() -> Estimate:
    return give_or_take(100 * visit().net / visit().bet, margin(PAPER_ROUNDS))


def inside() -> list[str]:
    return [name for name, true in returns.items() if interval().covers(true)]


@cache
def _honest_nets() -> list[int]:
    return list(Cells(__file__).run("cell-08", visit=visit())["honest"])


def as_bad() -> int:
    return sum(net <= visit().net for net in _honest_nets())


def slots() -> list[dict[str, int]]:
    """The honest nets, tallied so that one slot ends at the team's own net."""
    nets = _honest_nets()
    first = min(nets) + (visit().net - min(nets)) % _SLOT
    return [
        {"low": top - _SLOT, "top": top, "visits": sum(top - _SLOT < net <= top for net in nets)}
        for top in range(first, max(nets) + _SLOT, _SLOT)
    ]


def histogram(alt: str, x: str, y: str, bars: str, line: str) -> str:
    def draw(axes: Any) -> None:
        axes.hist(_honest_nets(), bins=25, color=SKY, label=bars)
        axes.axvline(visit().net, color=INK, ls="--", label=line)

    return plot(draw, alt, x, y)


@cache
def mystery() -> Mystery:
    table = Mystery(_TEAM)
    for rounds in (1000, 30_000, 300_000, 300_000):
        table.visit(rounds)
    return table
