"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, Verdict, choice, number, task
from blackjack_kit.content.common import figure
from blackjack_kit.content.lesson_18 import slips
from blackjack_kit.content.lesson_18.games import STANDARD

# One of them, many of them, and their unit.
_AMOUNTS = [
    ("The net from one round of a card game", "rounds", "chips"),
    ("The mass of one apple", "apples", "grams"),
    ("The length of one call to a help desk", "calls", "seconds"),
]


@task("18.width", "The width of a total", idea=Idea.MARGINS, practice=True)
def the_width_of_a_total(random: Random) -> Problem:
    one, many, unit = random.choice(_AMOUNTS)
    sigma, root = random.randint(11, 39), random.choice([4, 5, 6, 7, 8, 9, 12, 15, 20, 30])
    return number(
        f"{one} has a standard deviation of {sigma} {unit}. What is the standard deviation of the "
        f"total for {root**2} independent {many}, in {unit}?",
        sigma * root,
        {
            slips.NO_ROOT: sigma * root**2,
            slips.OF_AN_AVERAGE: sigma / root,
            "That is the variance. Take its square root.": (sigma * root) ** 2,
        },
        working=f"Multiply by the square root of {root**2}, which is {root}.\n"
        f"{sigma} × {root} = {sigma * root:,} {unit}.",
    )


@task("18.z", "A z-score", idea=Idea.MARGINS, practice=True)
def a_z_score(random: Random) -> Problem:
    edge, bet = random.choice([2, 4, 6, 8, 12]), random.choice([25, 50])
    sigma, root = random.choice([bet, 2 * bet]), random.choice([10, 20, 30])
    z = random.choice([-1, 1]) * random.randint(11, 29) / 10
    rounds, sd = root**2, sigma * root
    mean = -rounds * bet * edge // 100
    total = round(mean + z * sd)
    return number(
        f"A game keeps {edge} chips per 100 bet. You bet {bet} chips a round, and one round's "
        f"standard deviation is {sigma} chips. After {rounds} rounds your total is {figure(total)} "
        "chips. What is its z-score?",
        z,
        {
            slips.NO_MEAN: total / sd,
            slips.MEANS_SIGN: (total + mean) / sd,
            slips.NOT_DIVIDED: total - mean,
            slips.NO_ROOT: z / root,
            slips.JUST_ONE: z * root,
        },
        working=f"You bet {rounds * bet:,} chips in all, and lose {edge} of each 100 on average. "
        f"The mean is {figure(mean)}.\n"
        f"The standard deviation is {sigma} × √{rounds} = {sd}.\n"
        f"z = ({figure(total)} − ({figure(mean)})) ÷ {sd} = {figure(z)}.",
    )


@task("18.tail", "A tail of the bell", idea=Idea.CHANCES, practice=True)
def a_tail_of_the_bell(random: Random) -> Problem:
    what, unit = random.choice(
        [
            ("A table's takings in a week", "chips"),
            ("The masses of a lorry's loads", "kg"),
            ("A help desk's daily totals of time on calls", "minutes"),
        ]
    )
    mean, sd = random.randrange(2000, 4000, 100), random.choice([40, 50, 60, 80, 120, 150])
    tenths = sorted(random.sample(range(2, 25), 4))
    table = {tenth / 10: round(STANDARD.cdf(tenth / 10), 4) for tenth in tenths}
    z, side, is_tail = random.choice(list(table)), random.choice([-1, 1]), random.random() < 0.8
    cut = round(mean + side * z * sd)
    word = "above" if (side > 0) == is_tail else "below"
    right = 100 * (1 - table[z] if is_tail else table[z])
    listed = "; ".join(f"Φ({each}) = {share:.4f}" for each, share in table.items())
    mirror = f"The bell is symmetrical, so look up {z}." if side < 0 else f"Look up {z}."
    part = f"the smaller part: 1 − {table[z]:.4f}" if is_tail else "the larger part"
    return number(
        f"{what} are close to normal, with mean {mean:,} {unit} and standard deviation {sd}. "
        f"How many times in 100 are they {word} {cut:,}? The bell is symmetrical, and Φ(z) is "
        f"the share of it below z: {listed}.",
        right,
        {slips.OTHER_SIDE: 100 - right},
        within=0.005,
        working=f"z = ({cut:,} − {mean:,}) ÷ {sd} = {figure(side * z)}. {mirror}\n"
        f"You want {part}.\nThat is {right / 100:.4f}, or {right:.2f} in 100.",
        per_100=True,
    )


@task("18.cut", "Where to cut the bell", idea=Idea.CHANCES, practice=True)
def where_to_cut_the_bell(random: Random) -> Problem:
    bet, rounds = random.choice([2, 4, 5, 10, 20, 25]), random.choice([50, 80, 100, 200])
    total = 2 * bet * random.choice([-9, -8, -7, -6, -5, -4, -3, -2, 2, 3, 4, 5])
    # Which way each wording moves the cut.
    sides = {"more than": 1, "at least": -1, "less than": -1, "at most": 1}
    words, side = random.choice(list(sides.items()))
    neighbour, cut = total + 2 * side * bet, total + side * bet
    wanted, left_out = (total, neighbour) if words.startswith("at") else (neighbour, total)
    return number(
        f"Every round wins or loses {bet} chips. You want the chance that the total of {rounds} "
        f"rounds is {words} {figure(total)} chips. With a continuity correction, at what total "
        "do you cut the bell?",
        cut,
        {
            "That is the middle of a bar. Cut between two possible totals.": total,
            "That is the wrong edge of the bar. Is that total itself wanted?": total - side * bet,
            "Half a chip would suit totals 1 apart. These are two bets apart.": total + side / 2,
            "Half a bet is not enough, since totals are two bets apart.": total + side * bet / 2,
        },
        working=f"Turning a loss into a win adds {2 * bet}, so totals are {2 * bet} apart.\n"
        f"You want {figure(wanted)}, and do not want {figure(left_out)}.\n"
        f"Cut halfway between them, at {figure(cut)}.",
    )


@task("18.meaning", "What a z-score says", idea=Idea.MARGINS, practice=True)
def what_a_z_score_says(random: Random) -> Problem:
    totals, one, unit = random.choice(
        [
            ("A table's weekly takings", "Last week's", "chips"),
            ("The total masses of a van's daily loads", "Today's", "kg"),
            ("A café's monthly sales of coffee", "Last month's", "cups"),
            ("The total times of a courier's daily rounds", "Yesterday's", "minutes"),
        ]
    )
    is_rare, sign = random.random() < 0.5, random.choice([-1, 1])
    size = (random.randint(31, 39) if is_rare else random.randint(3, 9)) / 10
    side, other = ("above", "below") if sign > 0 else ("below", "above")
    usual, rare = "by a distance that is quite usual", "by a distance that is very rare"
    fits, does_not = (rare, usual) if is_rare else (usual, rare)
    rule = (
        "99.7% of a bell is within 3 standard deviations of its mean, and this is further out."
        if is_rare
        else "This is within 1 standard deviation of the mean, like 68% of all results."
    )
    options: dict[str, str | Verdict] = {
        f"It is {side} the mean, {fits}.": RIGHT,
        f"It is {side} the mean, {does_not}.": rule,
        f"It is {other} the mean, {fits}.": (
            "z is the result minus the mean, over the standard deviation. Look at its sign."
        ),
        f"It is {side} the mean, by a distance of {size} {unit}.": Idea.UNITS.mistake(
            f"A z-score counts standard deviations, and not {unit}."
        ),
        f"It is {side} the mean, and the chance of such a result is {size}%.": (
            Idea.CHANCES.mistake("A z-score is a distance. A table or cdf turns it into a chance.")
        ),
    }
    return choice(
        f"{totals} are close to normal. {one} figure has a z-score of {figure(sign * size)}. "
        "What does that tell you about it?",
        options,
        working=f"It is {size} standard deviations {side} the mean.\n{rule}",
        shuffle=random,
    )


_ENOUGH = "Yes: there are enough independent amounts to smooth out the shape."
_TOO_FEW = "No: there are too few amounts for something so lopsided."
_LINKED = "No: the amounts rise and fall together, as one event decides them."


@task("18.fits", "Does the bell fit?", idea=Idea.LUCK, practice=True)
def does_the_bell_fit(random: Random) -> Problem:
    each, apart, together = random.choice(
        [
            (
                "A casino takes {:,} bets. Each has a 1 in {} chance of a big prize",
                "Each is on a fresh shuffle.",
                "They are all on the very same card.",
            ),
            (
                "A firm insures {:,} homes. Each has a 1 in {} chance of a big claim",
                "Each claim is for an accident that affects no other home.",
                "They share one valley, and a flood reaches all of them or none.",
            ),
            (
                "A shop sends {:,} parcels. Each has a 1 in {} chance of a big refund for lateness",
                "Each has its own journey, which affects no other.",
                "They are all on one ship, and arrive together.",
            ),
        ]
    )
    right = random.choice([_ENOUGH, _TOO_FEW, _LINKED])
    count, one_in = random.randrange(20_000, 90_000, 10_000), random.choice([20, 40, 50])
    if right == _TOO_FEW:
        count, one_in = random.choice([35, 40, 50]), random.choice([200, 250, 500])
    why = {
        _ENOUGH: f"They are independent, and about {count // one_in:,} of them will pay. "
        "That is plenty for a bell.",
        _TOO_FEW: "They are independent, but most of the time not one of them pays. "
        "The total is still lopsided.",
        _LINKED: "Either all of them pay or none does. The total is one big gamble.",
    }[right]
    options: dict[str, str | Verdict] = {
        _ENOUGH: f"A bell needs independence, and enough amounts for their shape. {why}",
        _TOO_FEW: f"The number of them is not a problem here. {why}",
        _LINKED: f"No one event decides these. {why}",
        "No: lopsided amounts can never add up to a bell, however many there are.": (
            "They can. The long shot's totals took longer to make a bell, but they made one."
        ),
        "Yes: any total of 30 or more amounts is close to normal.": (
            "No one number is always enough. It depends on their shape, and on independence."
        ),
    }
    return choice(
        f"{each.format(count, one_in)}, and otherwise nothing is paid. "
        f"{together if right == _LINKED else apart} Is the total that is paid close to normal? "
        "Choose the right answer with the right reason.",
        options | {right: RIGHT},
        working=why,
        shuffle=random,
    )
