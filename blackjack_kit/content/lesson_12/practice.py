"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task

_MARGIN = "The margin is 200 divided by the square root of the number of rounds."


@task("12.plan", "Plan an inspection", idea=Idea.MARGINS, practice=True)
def plan_an_inspection(random: Random) -> Problem:
    claim, gap = random.randint(2, 9), random.choice([0.4, 0.5, 0.8, 2, 2.5, 4, 5, 8])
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
    root, cost = random.choice([40, 50, 80, 100, 200]), random.randint(7, 16)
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
