"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task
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
    stake = random.randint(2, 7)
    win = stake + random.randint(1, 25)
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
    price = back + random.randint(11, 45)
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


# A story, then how one try could end well, and badly.
_OPTIONS = [
    (
        "A card table shuffles before every round, and offers a side bet. For every 100 chips "
        "staked on it, {back} come back on average, counting returned stakes.",
        "{name} tries it once, and wins.",
        "{name} tries it once, and loses.",
    ),
    (
        "A courier sells cover for lost parcels. For every 100 chips spent on it, {back} come "
        "back in claims, on average.",
        "{name} covers one parcel. It is lost, and the cover pays out.",
        "{name} covers one parcel. It arrives safely, so the cover pays nothing.",
    ),
    (
        "A club holds a raffle every week. For every 100 chips spent on tickets, {back} come "
        "back in prizes, on average.",
        "{name} buys one ticket, and wins a prize.",
        "{name} buys one ticket, and wins nothing.",
    ),
]


@task("07.meaning", "What does one result show?", idea=Idea.AVERAGES, practice=True)
def what_one_result_shows(random: Random) -> Problem:
    story, went_well, went_badly = random.choice(_OPTIONS)
    name = random.choice(["Ana", "Ben", "Chen", "Dara", "Femi"])
    value = random.choice([-1, 1]) * random.randint(4, 25)
    back, paid_off = 100 + value, random.random() < (0.75 if value < 0 else 0.25)
    result = (went_well if paid_off else went_badly).format(name=name)
    worth = f"The expected value is {back} − 100 = {figure(value)} chips per 100 spent."
    return choice(
        f"{story.format(back=back)} {result} Which of these is true?",
        {
            f"In the long run, {name} would lose chips by doing this every time.": RIGHT
            if value < 0
            else f"A good bet can often lose. Go by the average, and not by one try. {worth}",
            f"In the long run, {name} would gain chips by doing this every time.": RIGHT
            if value > 0
            else f"A poor bet can pay off now and then, but less comes back than goes in. {worth}",
            f"This shows that the figure of {back} is too {'low' if paid_off else 'high'}.": (
                Idea.EVIDENCE.mistake(
                    "The figure is an average that already counts results like this one. A "
                    "single try cannot show that it is wrong."
                )
            ),
            f"The next try is now {'less' if paid_off else 'more'} likely to pay off, to bring "
            "the average back.": Idea.LUCK.mistake(
                "Chance keeps no account. The next try has the same chances as the last. An "
                "average settles because one result is swamped by many more."
            ),
            f"After spending 100 chips, {name} is sure to have had {back} back.": (
                f"{back} is a long-run average, and not a promise. After 100 chips, {name} could "
                "be well above it or well below."
            ),
        },
        working=f"{worth}\n"
        f"That is {'below' if value < 0 else 'above'} zero, so in the long run it "
        f"{'loses' if value < 0 else 'gains'} chips.\n"
        "One result, good or bad, changes neither that average nor the chances next time.",
        shuffle=random,
    )
