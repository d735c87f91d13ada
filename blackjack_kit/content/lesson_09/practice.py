"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task
from blackjack_kit.content.common import TIE_AS_PUSH, figure


@task("09.move", "What a move is worth", idea=Idea.AVERAGES, practice=True)
def what_a_move_is_worth(random: Random) -> Problem:
    wins, ties = random.choice([*range(18, 46), *range(54, 72)]), random.randint(5, 16)
    losses = 100 - wins - ties
    value = wins - ties - losses
    return number(
        f"At the house's table, out of 100 hands, a certain move wins {wins}, ties {ties} and is "
        "beaten in the rest. What is its expected value, in chips per 100 bet?",
        value,
        {
            TIE_AS_PUSH: wins - losses,
            "That is what the wins bring. Take off the chips that are lost.": wins,
            "That is what is lost. Add the wins.": -ties - losses,
        },
        within=0.05,
        per_100=True,
        working=f"Bet 1 chip on each hand. You are beaten in 100 − {wins} − {ties} = {losses}.\n"
        f"Ties go to the house, so you lose {losses} + {ties} = {losses + ties} chips.\n"
        f"The move is worth {wins} − {losses + ties} = {figure(value)} chips per 100 bet.",
    )


@task("09.mistake", "The cost of a mistake", idea=Idea.PRICING, practice=True)
def the_cost_of_a_mistake(random: Random) -> Problem:
    often, better, gap = random.randint(4, 30), random.randint(12, 45), random.randrange(10, 35, 5)
    worse, cost = better + gap, often * gap / 1000
    return number(
        f"A situation comes up in {often} rounds of every 1,000. In it, standing loses {better} "
        f"chips per 100 bet, and hitting loses {worse}. A player always hits. Over all their "
        "rounds, how many chips per 100 bet does that mistake cost?",
        cost,
        {
            "That is what it gives away when it comes up. Multiply by how often.": gap,
            Idea.BASELINE.mistake("Standing loses too. Only the difference is the mistake."): often
            * worse
            / 1000,
            Idea.UNITS.mistake("It comes up that often in 1,000 rounds, and not in 100."): 10
            * cost,
        },
        within=0.001,
        per_100=True,
        working=f"When it comes up, hitting gives away {worse} − {better} = {gap} per 100 bet.\n"
        f"It comes up in {often} ÷ 1,000 = {often / 1000:g} of all rounds.\n"
        f"How often times how much is {often / 1000:g} × {gap} = {cost:g} chips per 100 bet.",
    )


@task("09.luck", "Skill and luck", idea=Idea.LUCK, practice=True)
def skill_and_luck(random: Random) -> Problem:
    loses, rounds, ante = random.randint(13, 19), random.choice([20, 40, 50]), 10
    net = 2 * ante * random.choice([-9, -8, -7, -6, -5, -1, 1, 2, 3])
    bet = rounds * ante
    result = 100 * net / bet
    luck = result + loses
    return number(
        f"On average, a strategy loses {loses} chips per 100 bet. It plays {rounds} rounds at "
        f"{ante} chips each, and ends {abs(net)} chips {'ahead' if net > 0 else 'behind'}. What "
        "was its luck, in chips per 100 bet? Luck is the result minus what was expected.",
        luck,
        {
            "That is the whole result. Subtract what was expected.": result,
            "A loss was expected, so you are subtracting a negative number.": result - loses,
            Idea.UNITS.mistake("Turn the chips into chips per 100 bet first."): net + loses,
        },
        within=0.05,
        per_100=True,
        working=f"It bet {rounds} × {ante} = {bet} chips.\n"
        f"Its result is {figure(net)} ÷ {bet} × 100 = {figure(result)} per 100 bet.\n"
        f"Its luck is {figure(result)} − (−{loses}) = {figure(luck)}.",
    )
