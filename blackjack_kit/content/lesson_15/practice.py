"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task
from blackjack_kit.content.common import TIE_AS_PUSH, figure

# Learners that score +1 or −1 for each try, and the two things that each can try.
_LEARNERS = [
    ("On one hand, a robot scores +1 for a win and −1 for a loss.", "hitting", "standing"),
    ("A music app scores +1 if you hear a song out, and −1 if you skip it.", "jazz", "folk"),
    ("A robot scores +1 if its penalty goes in, and −1 if not.", "going low", "going high"),
    ("A delivery van scores +1 if it is on time, and −1 if not.", "the bridge", "the tunnel"),
]


@task("15.notes", "Bring the notes up to date", idea=Idea.AVERAGES, practice=True)
def bring_the_notes_up_to_date(random: Random) -> Problem:
    after, wins, ties = random.choice([20, 25, 40, 50]), random.randint(1, 3), random.randint(1, 3)
    tries, down = after - wins - ties, random.randint(7, 12)
    chips = -down + wins - ties
    return number(
        f"At the house's table, a robot has tried a move {tries} times, and is {down} chips down "
        f"on it. It tries the move some more: it wins {wins} and ties {ties}, at one chip a round. "
        "What is the move worth now, in chips per 100 bet?",
        100 * chips / after,
        {
            TIE_AS_PUSH: 100 * (wins - down) / after,
            "The new rounds are tries too. Add them before you divide.": 100 * chips / tries,
            "That is its total. Divide by the tries, and multiply by 100.": chips,
        },
        within=0.05,
        per_100=True,
        working=f"Its tries are now {tries} + {wins} + {ties} = {after}.\n"
        f"A tie loses, so its chips are −{down} + {wins} − {ties} = {figure(chips)}.\n"
        f"The move is worth 100 × {figure(chips)} ÷ {after} = {figure(100 * chips / after)}.",
    )


@task("15.exploring", "The price of exploring", idea=Idea.PRICING, practice=True)
def the_price_of_exploring(random: Random) -> Problem:
    every = random.choice([4, 5, 10, 20])
    good, gap = random.randint(11, 40), random.randint(12, 48)
    bad = good + gap
    return number(
        f"In one situation, the better move loses {good} chips per 100 bet, and the other loses "
        f"{bad}. A robot knows which is which, but explores: one time in {every}, it makes the "
        "other move. How many chips per 100 bet does exploring cost it there?",
        gap / every,
        {
            "That is what it gives away when it explores. Multiply by how often.": gap,
            Idea.BASELINE.mistake(
                "The better move loses too. Only the difference is the cost."
            ): bad / every,
            Idea.BASELINE.mistake(
                "That is all that it loses there. How much of it is due to exploring?"
            ): good + gap / every,
        },
        within=0.005,
        per_100=True,
        working=f"When it explores, it gives away {bad} − {good} = {gap} chips per 100 bet.\n"
        f"It does so one time in {every}.\n"
        f"How often times how much is {gap} ÷ {every} = {figure(gap / every)} chips per 100 bet.",
    )


@task("15.patience", "How long until it knows?", idea=Idea.MARGINS, practice=True)
def how_long_until_it_knows(random: Random) -> Problem:
    margin, rare = random.choice([4, 5, 10, 20, 25, 40]), random.choice([200, 300, 500, 800, 900])
    root = 200 // margin
    tries = root**2
    return number(
        f"A robot meets a situation once in {rare} rounds. It tries the move that it likes less in "
        "one of every 10 meetings. A move's margin is 200 ÷ √tries, in chips per 100 bet. After "
        f"how many rounds is that move's margin down to {margin}?",
        tries * 10 * rare,
        {
            "That is the tries that it needs. How many rounds does each one take?": tries,
            "It tries that move in only one meeting of every 10.": tries * rare,
            "200 ÷ the margin is the square root of the tries. Square it.": root * 10 * rare,
        },
        within=0.5,
        working=f"√tries must be 200 ÷ {margin} = {root}, so it needs {root} × {root} = "
        f"{tries:,} tries.\n"
        f"It gets one try in every 10 × {rare} = {10 * rare:,} rounds.\n"
        f"That takes {tries:,} × {10 * rare:,} = {tries * 10 * rare:,} rounds.",
    )


@task("15.meaning", "What the notes show", idea=Idea.MARGINS, practice=True)
def what_the_notes_show(random: Random) -> Problem:
    scoring, *moves = random.choice(_LEARNERS)
    usual, other = random.sample(moves, 2)
    tries = random.choice([16, 25, 36, 900, 1600, 2500, 3600])
    wins = round(tries * random.uniform(0.35, 0.65))
    worth, margin = round(100 * (2 * wins - tries) / tries), round(200 / tries**0.5)
    gap = random.randint(15, 20)
    usual_worth = worth + random.choice([-gap, gap])
    ahead, behind = (usual, other) if usual_worth > worth else (other, usual)
    is_clear = gap > margin

    too_early = "It is too early to say which of the two is the better."
    leads = f"The better of the two is very likely {ahead}."
    options = {
        too_early: f"Work out the margin for {other}. Could luck of that size make this gap?",
        leads: f"It is ahead so far. But with so few tries of {other}, how wide is the margin?",
        f"The better of the two is very likely {behind}.": (
            "That one has been worth less so far. Compare the worths, and then the margins."
        ),
        "The two are equally good, and the gap is nothing but luck.": (
            "Notes can never show that two things are exactly equal. At most they leave it open."
        ),
        f"Next time, {behind} is due some good luck, to even things up.": Idea.LUCK.mistake(
            "Nothing is ever due. More tries only make a worth more trustworthy."
        ),
    }
    return choice(
        f"{scoring} After 10,000 tries, {usual} has been worth {figure(usual_worth)} per 100. "
        f"After {tries:,} tries, {other} has been worth {figure(worth)} per 100. A worth's margin "
        "is 200 ÷ √tries. What do these notes show?",
        options | {leads if is_clear else too_early: RIGHT},
        working=f"The margin is 200 ÷ √10,000 = 2 for {usual}, and 200 ÷ √{tries:,}, or about "
        f"{margin}, for {other}.\n"
        + (
            f"The gap is {gap}, which is well beyond both together. Luck will not explain it."
            if is_clear
            else f"The gap is only {gap}, so it could be luck. It needs more tries of {other}."
        ),
        shuffle=random,
    )
