"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task
from blackjack_kit.content.common import STAKE_AS_WINNINGS, figure


def _value(prompt: str, pays: int, wins: int, cases: int, first_step: str) -> Problem:
    """Ask for the expected value of a bet that wins in so many equally likely cases."""
    losses = cases - wins
    net = pays * wins - losses
    return number(
        f"{prompt} What is its expected value, in chips per 100 staked?",
        100 * net / cases,
        {
            STAKE_AS_WINNINGS: 100 * (net + wins) / cases,
            "That is what the wins bring. Take off the losses.": 100 * pays * wins / cases,
            "Each win brings more than 1 chip. Look at the payout.": 100 * (wins - losses) / cases,
        },
        within=0.05,
        per_100=True,
        working=f"{first_step}\n"
        f"Stake 1 chip on each of the {cases}: {wins} win, and {cases} − {wins} = {losses} lose.\n"
        f"The net is {wins} × {pays} − {losses} = {figure(net)} chips.\n"
        f"Per 100 staked, that is {figure(net)} ÷ {cases} × 100 = {figure(100 * net / cases)}.",
    )


@task("07.value", "The expected value of a bet", idea=Idea.AVERAGES, practice=True)
def the_value_of_a_bet(random: Random) -> Problem:
    pays, tickets = random.choice([2, 3, 4, 5, 6]), random.choice([40, 50, 80])
    wins = random.choice([n for n in range(3, 13) if abs((pays + 1) * n / tickets - 1) > 0.06])
    return _value(
        f"A bet pays {pays}:1 if you draw a red ticket from a hat. There are {wins} red tickets "
        f"among the {tickets}.",
        pays,
        wins,
        tickets,
        "Every ticket is equally likely, so picture drawing each one once.",
    )


@task("07.unseen", "Insurance after seeing some cards", idea=Idea.CARDS_LEFT, practice=True)
def insurance_after_some_cards(random: Random) -> Problem:
    tens = random.randint(2, 6)
    others = random.choice([n for n in range(2, 21) if n != 3 + 2 * tens])  # That one is fair.
    left, unseen = 16 - tens, 51 - tens - others
    return _value(
        f"One deck is in use, and the dealer shows an ace. Besides the ace, you have seen {tens} "
        f"cards worth 10 and {others} other cards. Insurance pays 2:1.",
        2,
        left,
        unseen,
        f"52 − 1 − {tens} − {others} = {unseen} cards are unseen, and 16 − {tens} = {left} of "
        "them are worth 10.",
    )


@task("07.even", "Where a bet breaks even", idea=Idea.AVERAGES, practice=True)
def where_a_bet_breaks_even(random: Random) -> Problem:
    stake = random.choice([2, 3, 4, 5])
    win = stake + random.randint(1, 15)
    even = 100 * stake / (win + stake)
    return number(
        f"With a certain bet, you either gain {win} chips or lose {stake}. How many times in 100 "
        "must it win to break even?",
        even,
        {
            "That compares wins with losses. Compare them with all the bets.": 100 * stake / win,
            "That is how often you can afford to lose.": 100 - even,
        },
        within=0.05,
        per_100=True,
        working=f"{stake} wins bring {stake} × {win} = {stake * win} chips.\n"
        f"{win} losses take {win} × {stake} = {stake * win} chips, so the two cancel.\n"
        f"That is {stake} wins in {stake} + {win} = {stake + win} bets.\n"
        f"Out of 100, it is {stake} ÷ {stake + win} × 100 = {figure(even)}.",
    )


@task("07.policy", "An insurance policy", idea=Idea.AVERAGES, practice=True)
def an_insurance_policy(random: Random) -> Problem:
    worth, stolen = random.randrange(300, 1000, 100), random.randint(2, 9)
    back = worth * stolen // 100
    price = back + random.randrange(12, 40, 2)
    return number(
        f"A bicycle is worth {worth} chips. Each year, {stolen} such bicycles in 100 are stolen. "
        f"A year's insurance costs {price} chips, and pays the full worth. What is the expected "
        "value of buying it, in chips?",
        back - price,
        {
            "That is what you get back on average. Take off what you pay.": back,
            "You pay the price in the years when it is stolen, too.": back
            - price * (1 - stolen / 100),
            "That is the price alone. Add what you get back on average.": -price,
        },
        within=0.05,
        working=f"On average the insurer pays you {worth} × {stolen} ÷ 100 = {back} chips.\n"
        f"You pay {price} whatever happens.\n"
        f"The expected value is {back} − {price} = {figure(back - price)} chips.",
    )
