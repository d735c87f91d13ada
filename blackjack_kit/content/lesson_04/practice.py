"""Practice questions."""

import math
from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task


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
    mean, near, far = random.choice([-3, -2, 2, 3]), random.randint(1, 5), random.randint(7, 13)
    distances = random.sample([-far, -near, near, far], 4)
    nets, squares = [mean + d for d in distances], [d**2 for d in distances]
    mean_square = sum(squares) / 4
    right = math.sqrt(mean_square)
    return number(
        f"Four evenings ended with nets of {', '.join(map(_written, nets))} chips. What is their "
        "standard deviation, in chips? Divide by all four, as the lesson does.",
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
    rounds, times = 50 * random.randint(2, 30), random.randint(2, 5)
    wanted = random.randint(2, 6)
    margin = wanted * times
    return number(
        f"At a new game, {rounds:,} rounds give a 95% interval of ± {margin} chips per 100 bet. "
        f"How many rounds should you plan, for an interval of ± {wanted}?",
        rounds * times**2,
        {
            "The interval shrinks only with the square root of the rounds.": rounds * times,
            "A narrower interval needs more rounds, not fewer.": rounds / times**2,
        },
        working=f"You want it {margin} ÷ {wanted} = {times} times narrower.\n"
        f"So the square root of the rounds must be {times} times bigger.\n"
        f"That takes {times} × {times} = {times**2} times the rounds.\n"
        f"{rounds:,} × {times**2} = {rounds * times**2:,} rounds.",
    )


# What X is, one try, several tries, and the unit.
_AVERAGED = [
    ("At a card table, X is your net in one round", "round", "rounds", "chips"),
    ("At a fairground wheel, X is your net in one spin", "spin", "spins", "tokens"),
    ("In a quiz, X is your score for one blind guess", "guess", "guesses", "points"),
    ("In a board game, X is how far one card moves you", "card", "cards", "squares"),
]


@task("04.meaning", "What an expected value means", idea=Idea.AVERAGES, practice=True)
def what_an_expected_value_means(random: Random) -> Problem:
    setting, one, many, unit = random.choice(_AVERAGED)
    value = random.choice([-1, 1]) * random.choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.75])
    count = random.choice([2000, 4000, 5000, 8000])
    mean, total = f"{value:+g}".replace("-", "−"), f"{count * value:+,.0f}".replace("-", "−")
    side, other_side = ("below", "above") if value < 0 else ("above", "below")
    right = f"Over {count:,} {many}, the mean is likely to be near {mean} {unit}."
    if count > 4000:
        right = f"The total of {count:,} {many} is {total} {unit}, on average."
    wrong = {
        f"The most likely result of one {one} is {mean} {unit}.": (
            f"An expected value is an average. It need not be a result that one {one} can give."
        ),
        f"Over {count:,} {many}, the total is bound to be {total} {unit}.": (
            "That is the total on average. Luck will move any one total above or below it."
        ),
        f"More than half of all {many} must give a result {side} zero.": (
            f"How often is only half of the story. A few large results can pull the mean {side} "
            f"zero while most are {other_side} it."
        ),
        f"After a bad run, the next {many} will tend to average above {mean}.": Idea.LUCK.mistake(
            "Luck is never paid back. A bad run is just outnumbered by what comes after it."
        ),
        f"Over more and more {many}, the mean tends to close in on zero.": (
            "Luck does fade, but what it leaves is the expected value, and that is not zero."
        ),
    }
    return choice(
        f"{setting}. The {many} are independent, and E(X) is {mean} {unit}. You plan "
        f"{count:,} of them. Which of these follows?",
        {right: RIGHT, **dict(random.sample(list(wrong.items()), 3))},
        working=f"E(X) is the long-run mean: {mean} {unit} for each {one}.\n"
        f"So {count:,} {many} come to {count:,} × {mean} = {total} on average.\n"
        f"It makes no promise about any one {one}, or about the exact total.",
        shuffle=random,
    )


# The sample, what it measures, the unit, and what the single results are.
_SAMPLED = [
    ("evenings at a card table", "mean loss", "chips", "evenings"),
    ("parcels, picked at random", "mean delay", "minutes", "parcels"),
    ("bags of rice, picked at random", "mean shortfall", "grams", "bags"),
    ("bus journeys, picked at random", "mean lateness", "seconds", "journeys"),
]


@task("04.promise", "What a 95% interval means", idea=Idea.MARGINS, practice=True)
def what_an_interval_means(random: Random) -> Problem:
    sample, measure, unit, many = random.choice(_SAMPLED)
    count, margin = random.choice([400, 900, 1600, 2500]), random.randint(4, 9)
    found = margin + random.choice([-3, -2, -1, 2, 3, 5])
    low, high = _written(found - margin), found + margin
    wrong = {
        f"About 95% of single {many} give a result from {low} to {high}.": (
            f"The interval is about the mean. Single {many} vary far more than their mean does."
        ),
        f"The true {measure} is certain to be from {low} to {high}.": (
            "About 1 interval in 20 misses the truth, and you cannot tell whether yours has."
        ),
        f"With twice as many {many}, the interval would be about half as wide.": (
            "The margin shrinks with the square root. Halving it takes four times as many."
        ),
    }
    fits_zero = f"A true {measure} of 0 would fit the data, and so would {high - 1}."
    above_zero = f"This is good evidence that the true {measure} is above 0."
    if found < margin:
        verdict, zero = fits_zero, "Zero is inside this interval, so it is not ruled out."
        wrong[above_zero] = f"Luck alone could have lifted the sample's mean that far. {zero}"
        wrong[f"The data show that the true {measure} is 0."] = Idea.EVIDENCE.mistake(
            "The interval includes 0, and many other values too. It cannot tell them apart."
        )
    else:
        verdict, zero = above_zero, "All of this interval is above zero, so zero fits badly."
        wrong[fits_zero] = f"The means that fit are those inside the interval. {zero}"
        wrong[f"The true {measure} is {found}, since that is the middle."] = (
            "That is the sample's mean. Another sample would give another, so we need a margin."
        )
    method = "Of intervals made in this way, about 95 in 100 hold the true mean."
    right = method if margin % 2 else verdict
    return choice(
        f"You decide to measure {count:,} {sample}. The 95% interval for the {measure} runs from "
        f"{low} to {high} {unit}. Which of these can you say?",
        {right: RIGHT, **dict(random.sample(list(wrong.items()), 4))},
        working=f"The interval gives the true means that fit the sample.\n{method}\n{zero}",
        shuffle=random,
    )
