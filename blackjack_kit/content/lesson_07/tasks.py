"""The exercises."""

from fractions import Fraction

from blackjack_kit.authoring import CASINO, Idea, Problem, dealer_odds, function, number, task
from blackjack_kit.content.common import (
    STAKE_AS_WINNINGS,
    insurance_value,
    net_of,
)

# A phone's cost, its chance of being destroyed, and the price of insuring it.
PHONE, BREAKS, PRICE = 600, 0.08, 90


@task(
    "07.1",
    "An insured round",
    idea=Idea.PAYOUTS,
    hints=["Settle the hand and the side bet separately.", "2:1 on a stake of 5 wins how much?"],
    label="warm-up",
)
def an_insured_round() -> Problem:
    return number(
        "",
        net_of(CASINO, "K A Q J", insure=5),
        {
            STAKE_AS_WINNINGS: 5,
            "Insurance pays 2:1, not 1:1.": -5,
            "That is the hand alone. Add the insurance.": -10,
            "That is the insurance alone. The hand still loses.": 10,
        },
        steps="Find the hand's net, then the side bet's net, and add the two.",
    )


@task(
    "07.2",
    "The value of insurance",
    idea=Idea.AVERAGES,
    hints=[
        "The chance of winning is tens / unseen.",
        "You win 2 with that chance, and lose 1 otherwise. Fill in the gaps:\n"
        "def insurance_value(tens, unseen):\n"
        "    chance = ...\n"
        "    return chance * ... + (1 - chance) * ...",
    ],
)
def the_value_of_insurance() -> Problem:
    return function(
        "",
        lambda tens, unseen: insurance_value(tens / unseen),
        [(96, 311)]
        + [(tens, tens + others) for tens in range(16, -1, -1) for others in range(35, 0, -1)],
        {
            STAKE_AS_WINNINGS: lambda tens, unseen: 4 * tens / unseen - 1,
            "The stake that is lost when there is no ten is missing.": lambda t, unseen: (
                2 * t / unseen
            ),
            Idea.PAYOUTS.mistake("Insurance pays 2:1, not 1:1."): lambda tens, unseen: (
                2 * tens / unseen - 1
            ),
        },
    )


@task(
    "07.3",
    "Fix the break-even",
    idea=Idea.AVERAGES,
    hints=[
        "At 2:1, the lesson found one in three. What does this give?",
        "One win pays for how many losses? So how many rounds in all?",
        "The chance is one win out of all those rounds. Fill in the gap:\n"
        "def break_even(pays):\n"
        "    rounds = ...\n"
        "    return 1 / rounds",
    ],
)
def fix_the_break_even() -> Problem:
    return function(
        "",
        lambda pays: Fraction(1) / (pays + 1),
        [(pays,) for pays in (2, 3, 4, 5, 10, 35, 1)],
        {
            "That is the share of rounds you can afford to lose.": lambda pays: pays / (pays + 1),
            STAKE_AS_WINNINGS: lambda pays: 1 / (pays + 2),
        },
        starter=lambda pays: 1 / pays,
    )


@task(
    "07.4",
    "Phone insurance",
    idea=Idea.AVERAGES,
    hints=[
        "What does the insurer pay out in an average year?",
        "You pay the price whether or not the phone breaks.",
    ],
)
def phone_insurance() -> Problem:
    paid_back = BREAKS * PHONE
    return number(
        "",
        paid_back - PRICE,
        {
            "That is what you get back on average. Take off what you pay.": paid_back,
            "You pay the price in the years when it breaks, too.": paid_back - (1 - BREAKS) * PRICE,
        },
        steps="Multiply the payout by its chance, then take off the price.",
        within=0.05,
    )


@task(
    "07.5",
    "Insuring a blackjack",
    idea=Idea.PAYOUTS,
    hints=[
        "Work out the net when the dealer has blackjack, and when not.",
        "Two blackjacks push. Compare your two answers.",
    ],
    label="stretch",
)
def insuring_a_blackjack() -> Problem:
    chance = dealer_odds(CASINO, "A", seen="A K")["blackjack"]
    right = chance * net_of(CASINO, "A A K K", insure=5) + (1 - chance) * net_of(
        CASINO, "A A K 7", insure=5
    )
    return number(
        "",
        right,
        {
            "That is the blackjack's win alone. Insurance changes it.": 15,
            "That is the average without insurance.": 15 * (1 - chance),
            Idea.TIES.mistake("At a casino, two blackjacks push; the hand does not lose."): 10
            * (1 - chance),
        },
        steps="Add the hand and the side bet when the dealer has blackjack. Do the same for "
        "when the dealer does not. Then weigh each net by its chance.",
        within=0.05,
    )
