"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task

_MARGIN = "The margin is 200 divided by the square root of the number of rounds."
# Each divides 200 a whole number of times.
_GAPS = [0.1, 0.2, 0.25, 0.4, 0.5, 0.8, 1, 1.25, 1.6, 2, 2.5, 4, 5, 8, 10, 12.5]


@task("12.plan", "Plan an inspection", idea=Idea.MARGINS, practice=True)
def plan_an_inspection(random: Random) -> Problem:
    claim, gap = random.randint(2, 9), random.choice(_GAPS)
    root = round(200 / gap)
    return number(
        f"A table should cost {claim} chips per 100 bet, but you suspect that it costs "
        f"{claim + gap:g}. {_MARGIN} How many rounds make the margin as small as that gap?",
        root**2,
        {
            "That is the square root of the number of rounds. Square it.": root,
            "The gap is the difference between the two costs.": (200 / (claim + gap)) ** 2,
        },
        within=1,
        working=f"The gap is {claim + gap:g} − {claim} = {gap:g} chips per 100 bet.\n"
        f"The square root of the rounds must be 200 ÷ {gap:g} = {root}.\n"
        f"{root} × {root} = {root**2:,} rounds.",
    )


@task("12.least", "The least that fits", idea=Idea.MARGINS, practice=True)
def the_least_that_fits(random: Random) -> Problem:
    root, cost = random.choice([40, 50, 80, 100, 200, 250, 400]), random.randint(7, 22)
    rounds, margin = root**2, 200 / root
    lost = rounds * cost // 10
    return number(
        f"A robot bets 10 chips in each of {rounds:,} rounds, and loses {lost:,} chips. {_MARGIN} "
        "What is the smallest loss in its 95% interval, in chips per 100 bet?",
        cost - margin,
        {
            "That is the measured loss. Now take the margin from it.": cost,
            "That is the other end: the largest loss that fits.": cost + margin,
            "That takes off one standard error. The margin is two.": cost - margin / 2,
        },
        within=0.01,
        working=f"It bet {10 * rounds:,} chips, so it lost 100 × {lost:,} ÷ {10 * rounds:,} = "
        f"{cost} per 100 bet.\n"
        f"The square root of {rounds:,} is {root}, so the margin is 200 ÷ {root} = {margin:g}.\n"
        f"{cost} − {margin:g} = {cost - margin:g} chips per 100 bet.",
        per_100=True,
    )


@task("12.surprise", "A p-value by hand", idea=Idea.EVIDENCE, practice=True)
def a_p_value_by_hand(random: Random) -> Problem:
    visits = random.choice([200, 250, 500])
    worse, same = random.randint(5, 40), random.randint(2, 4)
    as_bad = worse + same
    return number(
        f"You simulate {visits} visits to an honest table. Of these, {visits - as_bad} do better "
        f"than your robot did, {same} do exactly the same, and {worse} do worse. What is your "
        "p-value, as a fraction or a decimal?",
        as_bad / visits,
        {
            "A visit exactly as bad counts too.": worse / visits,
            "That is the share that did better. Count those as bad or worse.": 1 - as_bad / visits,
            "That is a count. Divide by the number of visits.": as_bad,
        },
        working=f"As bad or worse: {same} + {worse} = {as_bad} visits.\n"
        f"{as_bad} ÷ {visits} = {as_bad / visits:g}.",
    )


# What was tested, the null hypothesis, and what was seen.
_TESTS = [
    ("a card table, where your robot lost chips", "the table is honest", "a loss this big"),
    ("a coin, which gave extra heads", "the coin is fair", "this many heads"),
    (
        "a courier, whose parcels ran late",
        "the courier is as punctual as it claims",
        "this many delays",
    ),
    ("a cereal, whose boxes seemed light", "the label is right", "a shortfall this big"),
]


@task("12.meaning", "What a p-value means", idea=Idea.EVIDENCE, practice=True)
def what_a_p_value_means(random: Random) -> Problem:
    tested, null, seen = random.choice(_TESTS)
    percent = random.choice([random.randint(1, 4), random.randint(8, 40)])
    wrong = {
        f"Given what you saw, there is a {percent}% chance that {null}.": (
            f"The p-value was worked out by assuming that {null}, so it cannot be the chance of it."
        ),
        f"The truth differs from the claim by about {percent}%.": (
            "A p-value says how surprising a gap is, not how big it is."
        ),
    }
    reject = "Reject the null hypothesis, though this could be a false alarm."
    keep = "Do not reject the null hypothesis, though it could still be false."
    if percent < 5:
        verdict, decision = reject, "below 0.05, so you reject it, and risk a Type I error"
        wrong[keep] = "The smaller the p-value, the stronger the evidence. This is below 0.05."
        wrong[f"Reject the null hypothesis: the test has ruled out for certain that {null}."] = (
            "A small p-value is evidence, not proof. A true null hypothesis sometimes gives one."
        )
    else:
        verdict, decision = keep, "above 0.05, so you keep it, and risk a Type II error"
        wrong[reject] = "It is a small p-value that counts against it. This is above 0.05."
        wrong[f"Do not reject the null hypothesis: the result of the test shows that {null}."] = (
            "A large p-value does not show that. The test may have been too short to tell."
        )
    meaning = f"If {null}, {percent}% of such tests see {seen}, or more."
    return choice(
        f"You test {tested}. The null hypothesis is that {null}, and the significance level is "
        f"0.05. Your p-value is {percent / 100:g}. Which of these can you say?",
        {meaning if percent % 2 else verdict: RIGHT, **wrong},
        working=f"A p-value starts by assuming the null hypothesis.\n{meaning}\n"
        f"{percent / 100:g} is {decision}.",
        shuffle=random,
    )
