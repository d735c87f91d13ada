"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, Verdict, choice, number, task


@task("11.streak", "A losing streak", idea=Idea.PAYOUTS, practice=True)
def a_losing_streak(random: Random) -> Problem:
    first, losses = random.choice([2, 3, 5, 15, 20, 25, 50]), random.randint(4, 7)
    bets = [first * 2**n for n in range(losses)]
    return number(
        f"You bet {first} chips, and double the bet after every loss. You lose {losses} rounds "
        "running. How many chips have you lost in all?",
        sum(bets),
        {
            "That is the last bet alone. The earlier ones were lost too.": bets[-1],
            "That is the next bet you would need. Add up those that you lost.": 2 * bets[-1],
            "That is the same bet every time. It doubles after each loss.": first * losses,
        },
        working=f"Write down {losses} bets, each twice the one before, and add them.\n"
        f"{' + '.join(f'{bet:,}' for bet in bets)} = {sum(bets):,} chips.",
    )


@task("11.loss", "A system's expected loss", idea=Idea.AVERAGES, practice=True)
def a_systems_expected_loss(random: Random) -> Problem:
    edge, chips = random.choice([2, 3, 5, 8, 11, 13]), random.choice([250, 350, 450])
    hundreds = random.randint(6, 18)
    loss = edge * hundreds
    return number(
        f"A table keeps {edge} chips per 100 bet. Players of a system each bring {chips} chips. "
        f"Counting every round, they bet {100 * hundreds:,} chips each on average. How many chips "
        "does the average player have left?",
        chips - loss,
        {
            "That is the loss. Take it from the chips that they brought.": loss,
            Idea.UNITS.mistake("The edge works on every chip bet, not on the chips brought."): chips
            * (1 - edge / 100),
        },
        working=f"They bet {hundreds} hundreds, and lose {edge} from each: {loss} chips.\n"
        f"{chips} − {loss} = {chips - loss} chips left.",
    )


@task("11.typical", "Median and mean", idea=Idea.AVERAGES, practice=True)
def median_and_mean(random: Random) -> Problem:
    low, middle, high = sorted(random.sample(range(210, 330, 10), 3))
    chips = random.sample([0, middle, high, low], 4)
    chips.insert(2, 0)  # So that the middle of the list is not the median.
    mean = sum(chips) // 5
    return number(
        f"Five doublers finish with these chips: {', '.join(map(str, chips))}. By how many chips "
        "is their median above their mean?",
        low - mean,
        {
            "That is the median. Now take the mean from it.": low,
            "That is the mean. Take it from the median.": mean,
            "Put the players in order before you pick the middle one.": -mean,
        },
        working=f"In order: 0, 0, {low}, {middle}, {high}. The median is {low}.\n"
        f"The mean is {sum(chips)} ÷ 5 = {mean}.\n"
        f"{low} − {mean} = {low - mean} chips.",
    )


# Who is in the group, what each began with, and whether the group as a whole could gain.
_GROUPS = [
    ("users of a betting system", "each began with", "chips", False),
    ("teams in a business game", "each began with", "points", True),
    ("ponds", "were each stocked with", "fish", True),
    ("new video channels", "each began the year with", "followers", True),
]


@task("11.meaning", "What a mean and a median say", idea=Idea.AVERAGES, practice=True)
def what_a_mean_and_a_median_say(random: Random) -> Problem:
    who, began, unit, could_gain = random.choice(_GROUPS)
    size, start = random.randrange(41, 100, 2), 100 * random.randint(3, 6)
    total_up = could_gain and random.choice([True, False])
    most_up = random.choice([not total_up, not total_up, total_up])
    median_gap, mean_gap = random.sample(range(20, 80, 10), 2)
    median = start + median_gap if most_up else start - median_gap
    mean = start + mean_gap if total_up else start - mean_gap
    middle = (
        f"The median is the one in the middle, and {median} is {'above' if most_up else 'below'} "
        f"{start}. So most of them {'gained' if most_up else 'lost'}."
    )
    shared = (
        f"The mean is the total shared out equally, and {mean} is "
        f"{'above' if total_up else 'below'} {start}. "
        f"So the total {'rose' if total_up else 'fell'}."
    )

    def claim(most: bool, total: bool) -> str:
        return (
            f"Most of them {'gained' if most else 'lost'}, {'and' if most == total else 'but'} "
            f"the group's total {'rose' if total else 'fell'}."
        )

    options: dict[str, str | Verdict] = {
        claim(most_up, total_up): RIGHT,
        claim(most_up, not total_up): f"How most of them did cannot settle the total. {shared}",
        claim(not most_up, total_up): f"The total cannot say how most of them did. {middle}",
        claim(not most_up, not total_up): f"Check what each figure tells you. {middle} {shared}",
        f"Most of them finished close to {mean} {unit}.": (
            "A mean need not be near anyone. A few very high or very low results can pull it away."
        ),
    }
    return choice(
        f"{size} {who} {began} {start} {unit}. Now their median is {median}, and their mean is "
        f"{mean}. Which must be true?",
        options,
        working=f"{middle}\n{shared}",
        shuffle=random,
    )
