"""No insurance."""

from fractions import Fraction

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.tasks.common import (
    STAKE_AS_WINNINGS,
    net_of,
)
from blackjack_kit.checks.values import number
from blackjack_kit.checks.verdict import Judge, task
from blackjack_kit.engine.rules import CASINO
from blackjack_kit.odds.coach import insurance_value
from blackjack_kit.odds.exact import dealer_odds


@task(
    "An insured round",
    "Settle the hand and the side bet separately.",
    "2:1 on a stake of 5 wins how much?",
)
def task_1() -> Judge:
    return number(
        net_of(CASINO, "K A Q J", insure=5),
        {
            STAKE_AS_WINNINGS: 5,
            "Insurance pays 2:1, not 1:1.": -5,
            "That is the hand alone. Add the insurance.": -10,
            "That is the insurance alone. The hand still loses.": 10,
        },
    )


@task(
    "The value of insurance",
    "The chance of winning is tens / unseen.",
    "You win 2 with that chance, and lose 1 otherwise.",
)
def task_2() -> Judge:
    return function(
        lambda tens, unseen: insurance_value(tens / unseen),
        [(96, 311)]
        + [(tens, tens + others) for tens in range(16, -1, -1) for others in range(35, 0, -1)],
        {
            STAKE_AS_WINNINGS: lambda tens, unseen: 4 * tens / unseen - 1,
            "The stake that is lost when there is no ten is missing.": lambda t, unseen: (
                2 * t / unseen
            ),
            "Insurance pays 2:1, not 1:1.": lambda tens, unseen: 2 * tens / unseen - 1,
        },
    )


@task(
    "Fix the break-even",
    "At 2:1, the lesson found one in three. What does this give?",
    "One win pays for how many losses? So how many rounds in all?",
)
def task_3() -> Judge:
    return function(
        lambda pays: Fraction(1) / (pays + 1),
        [(pays,) for pays in (2, 3, 4, 5, 10, 35, 1)],
        {
            "That is the share of rounds you can afford to lose.": lambda pays: pays / (pays + 1),
            STAKE_AS_WINNINGS: lambda pays: 1 / (pays + 2),
        },
        starter=lambda pays: 1 / pays,
    )


@task(
    "Phone insurance",
    "What does the insurer pay out in an average year?",
    "You pay the price whether or not the phone breaks.",
)
def task_4() -> Judge:
    repair, chance, price = 600, 0.08, 90
    return number(
        chance * repair - price,
        {
            "That is what you get back on average. Take off what you pay.": chance * repair,
            "You pay the price in the years when it breaks, too.": chance * repair
            - (1 - chance) * price,
        },
        within=0.05,
    )


@task(
    "Insuring a blackjack",
    "Work out the net when the dealer has blackjack, and when not.",
    "Two blackjacks push. Compare your two answers.",
)
def task_5() -> Judge:
    chance = dealer_odds(CASINO, "A", seen="A K")["blackjack"]
    right = chance * net_of(CASINO, "A A K K", insure=5) + (1 - chance) * net_of(
        CASINO, "A A K 7", insure=5
    )
    return number(
        right,
        {
            "That is the blackjack's win alone. Insurance changes it.": 15,
            "That is the average without insurance.": 15 * (1 - chance),
            "At a casino, two blackjacks push; the hand does not lose.": 10 * (1 - chance),
        },
        within=0.05,
    )
