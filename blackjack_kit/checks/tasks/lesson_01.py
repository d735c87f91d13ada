"""Take a seat."""

from collections.abc import Callable
from itertools import product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    STAKE_AS_WINNINGS,
    TIE_AS_PUSH,
    net_of,
)
from blackjack_kit.checks.values import choice, number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.chips import Chips
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.settlement import OUTCOMES, payout

_EVENINGS = [
    (list(rounds),) for count in (1, 2, 3, 0) for rounds in product(OUTCOMES, repeat=count)
]


def _paid(rules: Rules, **changes: int) -> Callable[[list[str]], Chips]:
    return lambda rounds: sum(changes.get(end, 10 * payout(rules, end)) for end in rounds)


@task("Settle a round", "Add up both hands first.", "What does this house do with equal totals?")
def task_1() -> Judge:
    return number(
        net_of(HOUSE, "K 10 9 9"),
        {TIE_AS_PUSH: 0, "That is in antes. Give it in chips.": -1},
    )


@task("Pay a blackjack", "3:2 means 3 chips won for every 2 bet.", "How many lots of 2 are in 20?")
def task_2() -> Judge:
    right = net_of(CASINO, "A 9 K 9", ante=20)
    return number(
        right, {STAKE_AS_WINNINGS: right + 20, "That is the house's 1:1. This is a casino.": 20}
    )


@task(
    "Tally an evening",
    "Start with net = 0, and go through the list with a for loop.",
    'Two of the five words add 10. Try: if outcome == "win" or outcome == "blackjack".',
    "Put the return after the loop, not inside it.",
)
def task_3() -> Judge:
    return function(
        _paid(HOUSE),
        _EVENINGS,
        {
            TIE_AS_PUSH: _paid(HOUSE, tie=0),
            "A blackjack is being paid 3:2. The house pays 1:1.": _paid(HOUSE, blackjack=15),
            "A bust is being left out. It loses the ante.": _paid(HOUSE, bust=0),
            "A blackjack is a win too.": _paid(HOUSE, blackjack=-10),
            "Those are a casino's payouts. Here ties lose, and blackjack pays 1:1.": _paid(CASINO),
            'Every round counts as a win. Each side of "or" needs its own ==.': lambda rounds: (
                10 * len(rounds)
            ),
            STAKE_AS_WINNINGS: _paid(HOUSE, win=20, blackjack=20),
            "Only the first round counts. Is the return inside the loop?": lambda r: _paid(HOUSE)(
                r[:1]
            ),
        },
    )


@task("Luck or skill", "Remember the 100 identical robots.", "What would the best robot do next?")
def task_4() -> Judge:
    return choice(
        "c",
        {
            "a": "Identical robots finish far apart too, so a big win need not mean skill.",
            "b": "The cards do not know who won last time. Nobody is due a loss.",
        },
    )


@task(
    "What the rules took",
    "Only two outcomes are paid differently at a casino.",
    'outcomes.count("tie") counts the ties. What does each one cost? And each blackjack?',
)
def task_5() -> Judge:
    def gap(casino: Callable[[list[str]], Chips]) -> Callable[[list[str]], Chips]:
        return lambda rounds: casino(rounds) - _paid(HOUSE)(rounds)

    return function(
        gap(_paid(CASINO)),
        _EVENINGS,
        {
            "The smaller blackjack payout is missing.": gap(_paid(CASINO, blackjack=10)),
            "A tie would be a push at a casino, not a win.": gap(_paid(CASINO, tie=10)),
            "Count only the bonus on a blackjack, not the whole win.": gap(
                _paid(CASINO, blackjack=25)
            ),
        },
    )
