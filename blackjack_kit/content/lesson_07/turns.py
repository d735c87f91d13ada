"""The lesson's "Your turn" cells."""

from blackjack_kit.authoring import CASINO, Idea, Problem, dealer_odds, number, task
from blackjack_kit.content.common import COMPLEMENT, STAKE_AS_WINNINGS, insurance_value


def _chance_of_ten() -> float:
    return dealer_odds(CASINO, "A")["blackjack"]


@task(
    "07.a",
    "The chance of a ten",
    idea=Idea.CARDS_LEFT,
    hints=[
        "One deck has four suits, with four cards worth 10 in each. How many are in six decks?",
        "Divide by the number of cards that you cannot see: all of them, except the ace.",
    ],
)
def the_chance_of_a_ten() -> Problem:
    return number(
        "",
        _chance_of_ten(),
        {
            "The dealer's ace is showing, so it cannot be the face-down card.": 96 / 312,
            "You have not looked at your own two cards, so they are unseen too.": 96 / 309,
            "The ace is not worth 10, so all the tens are still unseen.": 95 / 311,
            "Jacks, queens and kings are worth 10 too.": 24 / 311,
            "That is for one deck. This table has six.": 16 / 51,
            COMPLEMENT: 1 - _chance_of_ten(),
        },
        steps="Count the cards worth 10 in six decks, count the unseen cards, and divide.",
    )


@task(
    "07.b",
    "What insurance is worth",
    idea=Idea.AVERAGES,
    hints=[
        "Copy the die's line. The chance is now 96 / 311, and a win brings 2.",
        "Multiply the whole sum by 100. Fill in the gaps:\n"
        "ten = 96 / 311\n"
        "value = 100 * (ten * ... + (1 - ten) * ...)",
    ],
)
def what_insurance_is_worth() -> Problem:
    wins = 100 * _chance_of_ten()
    losses = 100 - wins
    return number(
        "",
        100 * insurance_value(_chance_of_ten()),
        {
            "That is what the wins bring. Take off the stakes that are lost.": 2 * wins,
            STAKE_AS_WINNINGS: 3 * wins - losses,
            "Each win brings 2 chips, and the 1 is lost only when the bet loses.": wins - losses,
            Idea.PYTHON.mistake(
                "Only the wins are multiplied by 100. Put brackets round the whole sum."
            ): 2 * wins - losses / 100,
            Idea.PAYOUTS.mistake(
                "That is how many chips come back. Compare it with the 100 you staked."
            ): 3 * wins,
        },
        within=0.1,
        per_100=True,
        steps="Multiply 2 by the chance of a ten, and −1 by the chance of any other card. Add "
        "the two, and multiply by 100. Do not round the chance.",
    )


@task(
    "07.c",
    "The break-even",
    idea=Idea.AVERAGES,
    hints=[
        "One win brings 2 chips. How many lost bets does that pay for?",
        "Count that win and those losses together. The chance is 1 out of that many bets.",
    ],
)
def the_break_even() -> Problem:
    return number(
        "",
        1 / 3,
        {
            "One win pays for two losses. So how many bets is that in all?": 1 / 2,
            "That is the share of bets you can afford to lose.": 2 / 3,
            "That is the chance it really has. What chance would it need?": _chance_of_ten(),
            "33 wins in 100 still lose a chip. Try 60 bets in place of 100.": 0.33,
            "34 wins in 100 come out 2 chips ahead. Try 60 bets in place of 100.": 0.34,
            Idea.PAYOUTS.mistake("That is for a bet that pays 3:1. Insurance pays 2:1."): 1 / 4,
        },
        steps="Find how many losses one win pays for. Add the win itself, and divide 1 by that.",
    )
