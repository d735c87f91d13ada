"""The exercises."""

import statistics
from itertools import product

from blackjack_kit.authoring import (
    CASINO,
    HOUSE,
    OUTCOMES,
    RIGHT,
    Idea,
    Problem,
    Rules,
    Verdict,
    choice,
    exact,
    function,
    number,
    payout,
    task,
)

TARGET_EDGE = 5  # In chips per 100 bet.


@task(
    "08.1",
    "Price a new rule",
    idea=Idea.PRICING,
    hints=[
        "Change that one rule, and compare the new table with the casino.",
        "exact(CASINO).ev is the average net on 1 chip. Find it for "
        'CASINO.replace(blackjack_pays="6:5") too, and subtract.',
    ],
    label="warm-up",
)
def price_a_new_rule() -> Problem:
    def cost(pays: str) -> float:
        return exact(CASINO).ev - exact(CASINO.replace(blackjack_pays=pays)).ev

    right = cost("6:5")
    whole_edge = right - exact(CASINO).ev
    return number(
        "",
        right,
        {
            "That is how much it takes. Multiply by how often it applies.": 1.5 - 1.2,
            "That is the cost of 1:1.": cost("1:1"),
            Idea.BASELINE.mistake("That is the gap from 6:5 down to 1:1. Start from 3:2."): (
                cost("1:1") - right
            ),
            Idea.BASELINE.mistake("That is the whole edge at 6:5, not the rule's part."): (
                whole_edge
            ),
            Idea.UNITS.mistake("That is per 100 chips bet. Divide by 100."): 100 * right,
            Idea.UNITS.mistake(
                "That is in chips per 100 bet. Divide by 100, and give the cost as a positive "
                "number."
            ): -100 * right,
            Idea.BASELINE.mistake(
                "That is the whole edge at 6:5, in chips per 100 bet. Subtract the casino's, then "
                "divide by 100."
            ): 100 * whole_edge,
        },
        steps="Find the casino's .ev, then the .ev with a 6:5 payout, and subtract the second "
        "from the first.",
    )


@task(
    "08.2",
    "A paired comparison",
    idea=Idea.BASELINE,
    hints=[
        "sum(before) is the total net before the change. How much did the total change?",
        "Share that change among the rounds. Fill in the gaps:\n"
        "def average_gap(before, after):\n"
        "    change = ... - ...\n"
        "    return change / ...",
    ],
)
def a_paired_comparison() -> Problem:
    def gap(before: list[float], after: list[float]) -> float:
        return statistics.fmean(after) - statistics.fmean(before)

    evenings = [rounds for count in (2, 3) for rounds in product(OUTCOMES, repeat=count)]
    evenings += [("win", "tie", "blackjack", "bust", "tie") * count for count in (1, 3)]
    return function(
        "",
        gap,
        [
            tuple([float(payout(rules, end)) for end in rounds] for rules in change)
            for change in [(CASINO, HOUSE), (HOUSE, CASINO)]
            for rounds in evenings
        ],
        {
            "The subtraction is the wrong way round: it is after − before.": lambda b, a: gap(a, b),
            Idea.AVERAGES.mistake(
                "That is the total gap. Divide by the number of rounds."
            ): lambda b, a: gap(b, a) * len(a),
            "A change can help the player too, and then the gap is positive.": lambda b, a: (
                -abs(gap(b, a))
            ),
            "A change that hurts the player should come out negative.": lambda b, a: abs(gap(b, a)),
        },
    )


@task(
    "08.3",
    "Why pairing works",
    idea=Idea.BASELINE,
    hints=[
        "In a round that is a plain win, what is the gap?",
        "Which rounds leave anything after subtracting?",
    ],
)
def why_pairing_works() -> Problem:
    return choice(
        "",
        {
            "The luck is the same at both tables, so it cancels when you subtract.": RIGHT,
            "It takes the luck out of each table's own result.": (
                "Each table is just as lucky or unlucky as before. It is the gap that steadies."
            ),
            "It doubles the number of rounds played.": (
                "Both experiments played the same number of rounds at each table."
            ),
        },
    )


@task(
    "08.4",
    "Design a table",
    idea=Idea.PRICING,
    hints=[
        "Start from CASINO.replace(...), and print -100 * exact(my_table).ev as you go.",
        "Make one big change to get near, then small ones. The payout can be any ratio at all.",
    ],
    label="stretch",
)
def design_a_table() -> Problem:
    target = TARGET_EDGE / 100

    def judge(answer: object) -> Verdict:
        if not isinstance(answer, Rules):
            return Verdict("not yet", "That is not a set of rules. Use CASINO.replace(...).")
        edge = -exact(answer).ev
        said = f"That table's edge is {edge:.2%}, or {100 * edge:.2f} chips per 100 bet."
        if abs(edge - target) <= 0.0025:
            return Verdict("right", said)
        return Verdict("not yet", f"{said} That is too {'high' if edge > target else 'low'}.")

    return Problem("", judge)
