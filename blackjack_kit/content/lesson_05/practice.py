"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task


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
    often, ante = random.randint(3, 19), random.choice([20, 40, 50])
    taken = ante * random.randint(2, 9) // 10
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
    ties, base = random.randint(rounds // 20, rounds // 8), random.choice([1, 2, 3, 4])
    right, bet = 100 * ties / rounds, rounds * ante
    pushing, gap = bet * base // 100, ties * ante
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
        f"{gap:,} ÷ {bet // 100} = {right:g} chips per 100 bet.",
        per_100=True,
    )


# A story, and what it counts.
_SMALL_PRINT = [
    (
        "A card table costs you {before:g} chips per 100 bet. It adds a rule that turns some "
        "pushes into losses, so that each takes one whole bet.",
        "round",
    ),
    (
        "A courier's extra charges cost your shop {before:g} chips per 100 parcels. It adds a new "
        "charge of {each} chips, for a missed delivery.",
        "parcel",
    ),
    (
        "A bank's fees cost you {before:g} chips per 100 payments. It adds a new fee of {each} "
        "chips, for a payment that it has to check.",
        "payment",
    ),
]


@task("05.meaning", "Read the small print", idea=Idea.PRICING, practice=True)
def read_the_small_print(random: Random) -> Problem:
    story, thing = random.choice(_SMALL_PRINT)
    each, unit = (1, "bet") if thing == "round" else (random.randint(2, 6), f"{thing}s")
    one_in, times = random.choice([10, 20, 25, 50]), random.choice([0.25, 0.5, 2, 3])
    often = 100 // one_in
    added, before = often * each, often * each * times
    price = f"{often} × {each} = {added} chips per 100 {unit}"
    compare = f"It adds {price}. Compare that with the {before:g} that you paid before."
    return choice(
        f"{story.format(before=before, each=each)} Its advertisement says, truthfully, “This "
        f"affects only one {thing} in {one_in}!” In the long run, what happens to your cost of "
        f"{before:g}?",
        {
            "It rises to more than double what it was.": RIGHT
            if added > before
            else f"A rare charge can do that, but this one does not. {compare}",
            "It rises, but to less than double what it was.": RIGHT
            if added < before
            else f"“Only one in {one_in}” makes it sound small. {compare}",
            f"It rises by {often}% of what it was, as {often}% of {thing}s are affected.": (
                Idea.BASELINE.mistake(
                    f"{often}% is a share of the {thing}s, and not of your old cost. Price the "
                    "change first, and then compare it with what you paid before."
                )
            ),
            f"It stays the same, as a typical {thing} is not affected.": Idea.AVERAGES.mistake(
                f"Most {thing}s are not, but a long-run cost counts every {thing}, the rare "
                "ones too."
            ),
            f"You cannot tell without knowing which {thing}s it will hit.": Idea.LUCK.mistake(
                "Luck decides which ones. In the long run, you need to know only how often, "
                "and how much."
            ),
        },
        working=f"The advertisement gives only how often: one in {one_in} is {often} in 100.\n"
        f"How often × how much is {price}.\n"
        f"Your cost goes from {before:g} to {before:g} + {added} = {before + added:g}, which is "
        f"{'more' if added > before else 'less'} than double.",
        shuffle=random,
    )
