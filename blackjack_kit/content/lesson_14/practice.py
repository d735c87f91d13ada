"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task

# What a solver might work out, and the least and the most that it might come to.
_SOLVED = [
    ("what hitting on one blackjack hand is worth, in chips per 100 bet", -55, -15),
    ("how many games in 100 the first player wins, in a board game", 52, 66),
    ("how many seconds a lift keeps you waiting, on average", 30, 70),
    ("how many packets it takes to fill a sticker album, on average", 80, 140),
]


def _signed(value: float) -> str:
    return f"{value:g}".replace("-", "−")


@task("14.tree", "One step of a tree", idea=Idea.CHANCES, practice=True)
def one_step_of_a_tree(random: Random) -> Problem:
    at_once, again = random.sample(range(2, 6), 2)
    later = random.choice([20, 30, 40, 60, 70, 80])
    right = 10 * at_once + again * later / 10
    return number(
        f"In a small game there are 10 equally likely cards. {at_once} of them bust the dealer at "
        f"once. {again} lead to a hand that goes on to bust {later} times in 100. The rest stop "
        "the dealer safely. How many times in 100 does the dealer bust?",
        right,
        {
            "That is the first card alone. Add the branches that go on.": 10 * at_once,
            "The branches that go on do not always bust.": 10 * (at_once + again),
        },
        working=f"At once: {at_once} cards in 10, which is {10 * at_once} times in 100.\n"
        f"Later: {again}/10 × {later} = {again * later / 10:g} times in 100.\n"
        f"{10 * at_once} + {again * later / 10:g} = {right:g} times in 100.",
        per_100=True,
    )


@task("14.stand", "What standing is worth", idea=Idea.AVERAGES, practice=True)
def what_standing_is_worth(random: Random) -> Problem:
    lower, bust, equal = random.randint(10, 19), random.randint(21, 38), random.randint(7, 14)
    wins, higher = lower + bust, 100 - lower - bust - equal
    right = wins - higher - equal
    return number(
        f"You stand. In 100 such rounds the dealer ends lower than you {lower} times, busts {bust} "
        f"times, equals you {equal} times, and beats you in the rest. Ties go to the house. What "
        "is standing worth, in chips per 100 bet? A loss is negative.",
        right,
        {
            Idea.TIES.mistake("That lets the ties push. Here they lose."): right + equal,
            "That is the wins alone. Take off the losses.": wins,
        },
        working=f"You win {lower} + {bust} = {wins} times.\n"
        f"Everything else loses, ties included: 100 − {wins} = {100 - wins} times.\n"
        f"{wins} − {100 - wins} = {_signed(right)} chips per 100 bet.",
        per_100=True,
    )


@task("14.best", "The better move", idea=Idea.AVERAGES, practice=True)
def the_better_move(random: Random) -> Problem:
    busts, after = random.randint(4, 7), random.choice([20, 30, 40, 50, 60])
    hit = (10 - busts) * after / 10 - 10 * busts
    stand = hit + random.choice([-9, -7, -5, -3, 3, 5, 7, 9])
    right = max(hit, stand)
    return number(
        f"Standing is worth {_signed(stand)} chips per 100 bet. If you hit, {busts} of 10 equally "
        f"likely cards bust you, and the others leave a hand that is worth {after} chips per 100. "
        "What is your hand worth with the best play, in chips per 100 bet?",
        right,
        {
            "That is the worse move. You may choose the better one.": min(hit, stand),
            "You choose your move, so do not average the two.": (hit + stand) / 2,
        },
        working=f"A bust is worth −100, so hitting is worth {busts}/10 × −100 + {10 - busts}/10 × "
        f"{after} = {_signed(hit)}.\n"
        f"Standing is worth {_signed(stand)}.\n"
        f"The larger is {_signed(right)} chips per 100 bet.",
        per_100=True,
    )


@task("14.meaning", "A solver and a simulation", idea=Idea.MARGINS, practice=True)
def a_solver_and_a_simulation(random: Random) -> Problem:
    what, least, most = random.choice(_SOLVED)
    solved, gap = random.randint(least, most), random.randint(3, 6)
    simulated = solved + random.choice([-gap, gap])
    margin = random.choice([0.5, 1, gap + 2, gap + 4])
    fits = gap < margin

    luck = "Luck in the simulation could easily make a gap of this size."
    fault = "One of the two programs very likely has a mistake in it."
    options = {
        luck: "Hold the gap against the margin. Luck seldom takes a simulation beyond that.",
        fault: "A simulation hardly ever lands on the exact answer. Is the gap within its margin?",
        f"The true value is {_signed(simulated)}, since the simulation really tried it.": (
            "A simulation tries only a sample of what can happen, so its answer has luck in it."
        ),
        "The true value is halfway between, since each has some luck in it.": (
            "A solver has no luck in it. It weighs every possibility by its chance."
        ),
        "The simulation's next tries will lean the other way, to close the gap.": (
            Idea.LUCK.mistake("Each try starts afresh. Nothing makes up for the earlier ones.")
        ),
    }
    return choice(
        f"A solver goes through every possibility to work out {what}. It gets exactly "
        f"{_signed(solved)}. A simulation of the same thing gets {_signed(simulated)}, with a 95% "
        f"interval that reaches {margin} each way. What should you conclude?",
        options | {luck if fits else fault: RIGHT},
        working="Only the simulation has luck in it, and its margin says how much.\n"
        f"The gap is {gap}, which is {'within' if fits else 'far beyond'} the margin of {margin}.\n"
        + (
            "So the two agree, as closely as this simulation can tell."
            if fits
            else "So luck will not explain it. Check that both have the same rules, and no bug."
        ),
        shuffle=random,
    )
