"""Practice questions."""

import math
from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task


def _written(value: float) -> str:
    return f"{value:g}".replace("-", "−")


@task("04.value", "An expected value", idea=Idea.AVERAGES, practice=True)
def an_expected_value(random: Random) -> Problem:
    prize = random.choice([2, 3, 5])
    wins, ties = random.randrange(6, 100 // (prize + 1) - 6), random.randrange(2, 15)
    losses = 100 - wins - ties
    right = wins * prize - losses
    return number(
        f"A game has an ante of 1 chip. You win {prize} chips in {wins}% of rounds, push in "
        f"{ties}%, and lose your ante in the rest. What is your return, in chips per 100 bet? "
        "A loss is negative.",
        right,
        {
            Idea.TIES.mistake("The pushes are being counted as losses. A push nets 0."): right
            - ties,
            f"Each win is worth {prize} chips, not 1.": wins - losses,
            "That is the wins alone. Take off the losses.": wins * prize,
        },
        working=f"Picture 100 rounds. You lose 100 − {wins} − {ties} = {losses} of them.\n"
        f"The wins bring in {wins} × {prize} = {wins * prize} chips. The pushes bring nothing.\n"
        f"{wins * prize} won − {losses} lost = {_written(right)} chips per 100 bet.",
        per_100=True,
    )


@task("04.spread", "A standard deviation", idea=Idea.MARGINS, practice=True)
def a_standard_deviation(random: Random) -> Problem:
    mean, near, far = random.choice([-3, -2, 2, 3]), random.randint(1, 3), random.randint(5, 9)
    distances = random.sample([-far, -near, near, far], 4)
    nets, squares = [mean + d for d in distances], [d**2 for d in distances]
    mean_square = sum(squares) / 4
    right = math.sqrt(mean_square)
    return number(
        f"Four evenings ended with nets of {', '.join(map(_written, nets))} chips. What is their "
        "standard deviation, in chips?",
        right,
        {
            "That is the mean of the squares. Its square root is the last step.": mean_square,
            "Divide the squares' total by 4 before you take the root.": 2 * right,
            "Square each distance before you average them.": (near + far) / 2,
            "Some books divide by one fewer. Here, divide by all 4.": right * math.sqrt(4 / 3),
        },
        within=0.006,
        working=f"The mean is {_written(sum(nets))} ÷ 4 = {_written(mean)}.\n"
        f"The distances from it are {', '.join(map(_written, distances))}.\n"
        f"Their squares have a mean of ({' + '.join(map(str, squares))}) ÷ 4 = {mean_square:g}.\n"
        f"The square root of that is {right:.2f} chips.",
    )


@task("04.interval", "The end of an interval", idea=Idea.MARGINS, practice=True)
def the_end_of_an_interval(random: Random) -> Problem:
    root, found = random.choice([10, 20, 25, 40, 50, 100]), -random.randint(4, 19)
    error = 100 / root
    right = found - 2 * error
    return number(
        f"After {root**2:,} rounds your return is {_written(found)} chips per 100 bet. One round "
        "has a standard deviation of 1 bet. What is the lower end of the 95% interval, in chips "
        "per 100 bet?",
        right,
        {
            "That goes down one standard error. A 95% interval goes two.": found - error,
            "That is the upper end.": found + 2 * error,
            "The square root is missing.": found - 200 / root**2,
        },
        working=f"The square root of {root**2:,} is {root}.\n"
        f"The standard error is 1 ÷ {root} of a bet, which is {error:g} chips per 100.\n"
        f"Two standard errors are {2 * error:g}.\n"
        f"{_written(found)} − {2 * error:g} = {_written(right)} chips per 100 bet.",
        per_100=True,
    )


@task("04.enough", "How many rounds?", idea=Idea.MARGINS, practice=True)
def how_many_rounds(random: Random) -> Problem:
    rounds, times = random.choice([100, 400, 625, 1600, 2500]), random.choice([2, 4, 5, 10])
    margin = 200 / math.sqrt(rounds)
    return number(
        f"With {rounds:,} rounds, your 95% interval is ± {margin:g} chips per 100 bet. How many "
        f"rounds in all would narrow it to ± {margin / times:g}?",
        rounds * times**2,
        {
            "The interval shrinks only with the square root of the rounds.": rounds * times,
            "A narrower interval needs more rounds, not fewer.": rounds / times**2,
        },
        working=f"You want it {margin:g} ÷ {margin / times:g} = {times} times narrower.\n"
        f"So the square root of the rounds must be {times} times bigger.\n"
        f"That takes {times} × {times} = {times**2} times the rounds.\n"
        f"{rounds:,} × {times**2} = {rounds * times**2:,} rounds.",
    )
