"""The exercises."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    OUTCOMES,
    RIGHT,
    Idea,
    Problem,
    Rules,
    choice,
    function,
    number,
    payout,
    task,
)
from blackjack_kit.content.common import (
    STAKE_AS_WINNINGS,
    TIE_AS_PUSH,
    net_of,
)

BLACKJACK_BET = 20
_EVENINGS = [
    *(list(rounds) for count in (1, 2, 3, 0) for rounds in product(OUTCOMES, repeat=count)),
    list(OUTCOMES) * 4,
]


def _paid(rules: Rules, **changes: int) -> Callable[[list[str]], Fraction | int]:
    return lambda rounds: sum(changes.get(end, 10 * payout(rules, end)) for end in rounds)


@task(
    "01.1",
    "Settle a round",
    idea=Idea.PAYOUTS,
    hints=["Add up both hands first.", "What does this house do with equal totals?"],
    label="warm-up",
)
def settle_a_round() -> Problem:
    return number(
        "",
        net_of(HOUSE, "K 10 9 9"),
        {TIE_AS_PUSH: 0, Idea.UNITS.mistake("That is in antes. Give it in chips."): -1},
        steps="Count each hand, name the outcome, then look up what this house pays for it.",
    )


@task(
    "01.2",
    "Pay a blackjack",
    idea=Idea.PAYOUTS,
    hints=["3:2 means 3 chips won for every 2 bet.", f"How many lots of 2 are in {BLACKJACK_BET}?"],
)
def pay_a_blackjack() -> Problem:
    right = net_of(CASINO, "A 9 K 9", ante=BLACKJACK_BET)
    return number(
        "",
        right,
        {
            STAKE_AS_WINNINGS: right + BLACKJACK_BET,
            "That is the house's 1:1. This is a casino.": BLACKJACK_BET,
        },
        steps="Find how many lots of 2 you bet. Each of them wins 3.",
    )


@task(
    "01.3",
    "Tally an evening",
    idea=Idea.PAYOUTS,
    hints=[
        "Keep a running total: start with net = 0, and go through the list with a for loop.",
        'Two of the five words add 10. Try: if outcome == "win" or outcome == "blackjack".',
        "Fill the gaps. The return goes after the loop, not inside it.\n"
        "net = 0\n"
        "for outcome in outcomes:\n"
        "    if ... or ...:\n"
        "        net = ...\n"
        "    else:\n"
        "        net = ...\n"
        "return net",
    ],
)
def tally_an_evening() -> Problem:
    return function(
        "",
        _paid(HOUSE),
        _EVENINGS,
        {
            TIE_AS_PUSH: _paid(HOUSE, tie=0),
            "A blackjack is being paid 3:2. The house pays 1:1.": _paid(HOUSE, blackjack=15),
            "A bust is being left out. It loses the ante.": _paid(HOUSE, bust=0),
            "A blackjack is a win too.": _paid(HOUSE, blackjack=-10),
            "Those are a casino's payouts. Here ties lose, and blackjack pays 1:1.": _paid(CASINO),
            Idea.PYTHON.mistake(
                'Every round counts as a win. Each side of "or" needs its own ==.'
            ): lambda rounds: 10 * len(rounds),
            STAKE_AS_WINNINGS: _paid(HOUSE, win=20, blackjack=20),
            Idea.PYTHON.mistake(
                "Only the first round counts. Is the return inside the loop?"
            ): lambda r: _paid(HOUSE)(r[:1]),
        },
    )


@task(
    "01.4",
    "Luck or skill",
    idea=Idea.LUCK,
    hints=["Remember the 100 identical robots.", "What would the best robot do next?"],
)
def luck_or_skill() -> Problem:
    return choice(
        "",
        {
            "Another win, since they have shown that they are good.": (
                "Identical robots finish far apart too, so a big win need not mean skill."
            ),
            "An unusually big loss, to even things out.": (
                "The cards do not know who won last time. Nobody is due a loss."
            ),
            "Much the same as anyone who plays the same way: probably a loss.": RIGHT,
        },
    )


@task(
    "01.5",
    "What the rules took",
    idea=Idea.BASELINE,
    hints=[
        "Only two outcomes are paid differently at a casino.",
        'outcomes.count("tie") counts the ties. What does each one cost? And each blackjack?',
        "Fill in what each one costs, and what to count.\n"
        'return ... * outcomes.count("tie") + ... * outcomes.count(...)',
    ],
    label="stretch",
)
def what_the_rules_took() -> Problem:
    def gap(casino: Callable[[list[str]], Fraction | int]) -> Callable[[list[str]], Fraction | int]:
        return lambda rounds: casino(rounds) - _paid(HOUSE)(rounds)

    return function(
        "",
        gap(_paid(CASINO)),
        _EVENINGS,
        {
            Idea.PAYOUTS.mistake("The smaller blackjack payout is missing."): gap(
                _paid(CASINO, blackjack=10)
            ),
            Idea.TIES.mistake("A tie would be a push at a casino, not a win."): gap(
                _paid(CASINO, tie=10)
            ),
            Idea.PAYOUTS.mistake("Count only the bonus on a blackjack, not the whole win."): gap(
                _paid(CASINO, blackjack=25)
            ),
        },
    )
