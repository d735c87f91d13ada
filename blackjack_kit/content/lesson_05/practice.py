"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task


@task("05.diagonal", "Add up a diagonal", idea=Idea.TIES, practice=True)
def add_up_a_diagonal(random: Random) -> Problem:
    *ties, both_bust = (tenths / 10 for tenths in random.sample(range(11, 60), 4))
    right = sum(ties)
    return number(
        f"In a shorter card game, a hand ends on 19, 20 or 21, or busts. You both end on 19 in "
        f"{ties[0]:g}% of rounds, both on 20 in {ties[1]:g}%, and both on 21 in {ties[2]:g}%. You "
        f"both bust in {both_bust:g}%, and you go first. How many rounds in 100 are ties?",
        right,
        {
            "A double bust is not a tie. You bust first, and lose.": right + both_bust,
            Idea.CHANCES.mistake(
                "That is the cells' average. Any one of them is a tie, so add them."
            ): right / 3,
        },
        within=0.04,
        working="Leave out the double bust: you had lost before the dealer drew.\n"
        "A round cannot end in two of the other ways at once, so their chances add.\n"
        f"{' + '.join(f'{tie:g}' for tie in ties)} = {right:g} rounds in 100.",
        per_100=True,
    )


@task("05.price", "Price a rule", idea=Idea.PRICING, practice=True)
def price_a_rule(random: Random) -> Problem:
    often, ante = random.randint(3, 14), random.choice([20, 40, 50])
    taken = ante * random.choice([1, 2, 3, 4]) // 5
    share = taken / ante
    return number(
        f"The ante is {ante} chips. A new rule applies in {often}% of rounds, and takes {taken} "
        "chips from you each time. What does it cost, in chips per 100 bet?",
        often * share,
        {
            "That is how often. It takes only part of a bet each time.": often,
            Idea.UNITS.mistake(
                "That is for 100 rounds, in which you bet far more than 100 chips."
            ): often * taken,
        },
        working=f"How often: {often} rounds in 100.\n"
        f"How much: {taken} ÷ {ante} = {share:g} of your bet.\n"
        f"{often} × {share:g} = {often * share:g} chips per 100 bet.",
        per_100=True,
    )


@task("05.record", "Read a record", idea=Idea.BASELINE, practice=True)
def read_a_record(random: Random) -> Problem:
    rounds, ante = random.choice([200, 400, 500]), random.choice([5, 10, 20])
    right, base = random.randint(6, 12), random.choice([1, 2, 4, 5])
    bet = rounds * ante
    pushing, gap = bet * base // 100, bet * right // 100
    return number(
        f"Two tables get the same cards for {rounds} rounds, with an ante of {ante}. Where ties "
        f"push, you lose {pushing:,} chips. Where ties go to the house, you lose "
        f"{pushing + gap:,}. What did the rule cost, in chips per 100 bet?",
        right,
        {
            "That is the whole loss. Subtract what you lose where ties push.": right + base,
            Idea.UNITS.mistake("That is the gap in chips. Compare it with all that you bet."): gap,
            Idea.UNITS.mistake("That is per 100 rounds. Each round bets more than one chip."): right
            * ante,
        },
        working=f"The rule's part is the gap: {pushing + gap:,} − {pushing:,} = {gap:,} chips.\n"
        f"You bet {rounds} × {ante} = {bet:,} chips, which is {bet // 100} hundreds.\n"
        f"{gap:,} ÷ {bet // 100} = {right} chips per 100 bet.",
        per_100=True,
    )
