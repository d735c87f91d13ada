"""Three rules, one bill."""

import statistics
from itertools import product

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.values import choice, number
from blackjack_kit.checks.verdict import Judge, Verdict, task
from blackjack_kit.engine.inputs import quoted
from blackjack_kit.engine.rules import CASINO, HOUSE, Rules
from blackjack_kit.engine.settlement import OUTCOMES, payout
from blackjack_kit.odds.exact import exact


@task(
    "Price a new rule",
    "Cost = how often × how much.",
    "3:2 is 1.5 antes and 6:5 is 1.2. Or subtract one exact return from another.",
)
def task_1() -> Judge:
    def cost(pays: str) -> float:
        return exact(CASINO).ev - exact(CASINO.replace(blackjack_pays=pays)).ev

    return number(
        cost("6:5"),
        {
            "That is how much it takes. Multiply by how often it applies.": 1.5 - 1.2,
            "That is the cost of 1:1.": cost("1:1"),
            "That is the gap from 6:5 down to 1:1. Start from 3:2.": cost("1:1") - cost("6:5"),
            "That is the whole edge at 6:5, not the rule's part.": cost("6:5") - exact(CASINO).ev,
        },
    )


@task(
    "A paired comparison",
    "zip(before, after) gives the two nets of each round together.",
    "Add up after − before, then divide by the number of rounds.",
)
def task_2() -> Judge:
    def gap(before: list[float], after: list[float]) -> float:
        return statistics.fmean(after) - statistics.fmean(before)

    evenings = [rounds for count in (2, 3) for rounds in product(OUTCOMES, repeat=count)]
    return function(
        gap,
        [
            tuple([float(payout(rules, end)) for end in rounds] for rules in (CASINO, HOUSE))
            for rounds in evenings
        ],
        {
            "The subtraction is the wrong way round: it is after − before.": lambda b, a: gap(a, b),
            "That is the total gap. Divide by the number of rounds.": lambda b, a: (
                gap(b, a) * len(a)
            ),
        },
    )


@task(
    "Why pairing works",
    "In a round that is a plain win, what is the gap?",
    "Which rounds leave anything after subtracting?",
)
def task_3() -> Judge:
    return choice(
        "a",
        {
            "b": "Each table is just as lucky or unlucky as before. It is the gap that steadies.",
            "c": "Both experiments played the same number of rounds at each table.",
        },
    )


@task(
    "Design a table",
    "Start from CASINO.replace(...), and print -exact(my_table).ev as you go.",
    "Make one big change to get near, then small ones. The payout can be any ratio at all.",
)
def task_4() -> Judge:
    def judge(answer: object) -> Verdict:
        if not isinstance(answer, Rules):
            return Verdict(
                "not yet", f"{quoted(answer)} is not a set of rules. Use CASINO.replace(...)."
            )
        edge = -exact(answer).ev
        said = f"The house's edge at that table is {edge:.2%}."
        if abs(edge - 0.05) <= 0.0025:
            return Verdict("right", said)
        return Verdict("not yet", f"{said} That is too {'high' if edge > 0.05 else 'low'}.")

    return judge
