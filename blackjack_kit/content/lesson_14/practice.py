"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task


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
