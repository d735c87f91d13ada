"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task
from blackjack_kit.content.common import figure

# Who advertises, what they give away, and what each chance of it comes with.
_ADVERTS = [
    ("blackjack table", "chips", "round"),
    ("supermarket", "points", "visit"),
    ("phone game", "gems", "level"),
    ("bus company", "free miles", "journey"),
]


@task("16.gift", "Price a gift", idea=Idea.PRICING, practice=True)
def price_a_gift(random: Random) -> Problem:
    winners, losers = random.sample(range(11, 60), 2)
    prize = random.randint(2, 5)
    hands, on_winners, on_losers = winners + losers, winners * (prize - 1), losers * (prize + 1)
    gain = on_winners + on_losers
    return number(
        f"A new rule pays {prize}:1 on a special hand, whatever the dealer has. In 1,000 rounds "
        f"that hand comes {hands} times. Without the rule, {winners} of those would win 1:1, and "
        "the rest would lose. What is the rule worth, in chips per 100 bet?",
        gain / 10,
        {
            Idea.BASELINE.mistake(
                "That is all that those hands win. Count the change from what they got before."
            ): (hands * prize / 10),
            "The hands that were winning anyway gain less than the others.": (
                hands * (prize + 1) / 10
            ),
            Idea.UNITS.mistake("That is the gain on 1,000 chips bet. Divide by 10."): gain,
        },
        within=0.02,
        per_100=True,
        working=f"Bet 1 chip a round. {winners} hands go from +1 to +{prize}, and gain "
        f"{winners} × {prize - 1} = {on_winners}.\n"
        f"The other {losers} go from −1 to +{prize}, and gain "
        f"{losers} × {prize + 1} = {on_losers}.\n"
        f"That is {gain} on 1,000 chips bet, or {figure(gain / 10)} per 100.",
    )


@task("16.fair", "Make it fair", idea=Idea.PRICING, practice=True)
def make_it_fair(random: Random) -> Problem:
    edge, wait = random.randint(3, 14), random.choice([200, 300, 400, 500, 800])
    taken = edge * wait // 100
    return number(
        f"A table takes {edge} chips per 100 bet. One losing hand comes once in {wait} rounds, and "
        "a new rule will make it win a prize. You bet 1 chip a round, and play as before. How many "
        "chips must that hand win, to make the table fair?",
        taken - 1,
        {
            "That is how much the hand must gain. It starts from −1, not from 0.": taken,
            "The hand no longer loses its chip, so the prize can be less, not more.": taken + 1,
        },
        within=0.05,
        working=f"In {wait} rounds the table takes {wait} × {edge} ÷ 100 = {taken} chips.\n"
        f"The hand comes once in that time, so it must gain all {taken}.\n"
        f"It used to net −1, so it must now win −1 + {taken} = {taken - 1} chips.",
    )


@task("16.meaning", "What a price means", idea=Idea.PRICING, practice=True)
def what_a_price_means(random: Random) -> Problem:
    edge, worth = random.randint(81, 139) / 10, random.randint(11, 39) / 10
    rounds, ante = random.choice([40, 60, 80, 120]), random.choice([5, 10, 25])
    hundreds, left = rounds * ante // 100, edge - worth
    return number(
        f"A table takes {figure(edge)} chips per 100 bet. It then adds a gift, and advertises "
        f"truthfully that the gift is “worth {figure(worth)} chips per 100 bet”. You play {rounds} "
        f"rounds there, with an ante of {ante}. How many chips should you expect to lose?",
        left * hundreds,
        {
            "That is what the gift saves you. The table still takes the rest.": worth * hundreds,
            "That is the loss without the gift.": edge * hundreds,
            "A gift makes the loss smaller, not bigger.": (edge + worth) * hundreds,
            Idea.UNITS.mistake("That is the loss on 100 chips. How many do you bet in all?"): left,
        },
        within=0.05,
        working="A gift's worth is how much less you lose. It is not what you win.\n"
        f"The table now takes {figure(edge)} − {figure(worth)} = {figure(left)} per 100 bet.\n"
        f"You bet {rounds} × {ante} = {rounds * ante:,} chips, which is {hundreds} hundreds.\n"
        f"Expect to lose {hundreds} × {figure(left)} = {figure(left * hundreds)} chips.",
    )


@task("16.poster", "Read the poster", idea=Idea.PRICING, practice=True)
def read_the_poster(random: Random) -> Problem:
    place, prizes, go = random.choice(_ADVERTS)
    small, often = random.randint(2, 5), random.choice([20, 50, 100])
    times = random.choice([200, 500, 1000])
    big, level = small * times, often * times  # Once in `level`, the two would be worth the same.
    seldom = random.choice([level // 5, level // 2, level, level * 2, level * 5, level * 10])
    is_told = random.random() < 0.75

    big_wins = "On average, the big prize is the better gift."
    small_wins = "On average, the small bonus is the better gift."
    same = "On average, the two gifts are worth the same."
    unknown = "Nothing here tells you which gift is better."
    options = {
        big_wins: "A poster shouts how much. A gift's worth also depends on how often.",
        small_wins: "Coming often is not enough. You need how often × how much, for both gifts.",
        same: "Rare and big need not balance common and small. Can you price each one?",
        unknown: "You have how often and how much for both, and that is all that a price needs.",
    }
    working = f"In 100 {go}s, the bonus is worth 100 × {small} ÷ {often} = "
    working += f"{figure(100 * small / often)} {prizes}.\n"
    if is_told:
        right = same if seldom == level else big_wins if seldom < level else small_wins
        small_print = f"The small print says that it comes once in {seldom:,} {go}s."
        working += f"The big prize is worth 100 × {big:,} ÷ {seldom:,} = "
        working += f"{figure(100 * big / seldom)} {prizes}."
    else:
        right = unknown
        small_print = f"The small print says that any {go} could be the lucky one."
        working += f"The poster counts the winners, but not the {go}s that it took to get them.\n"
        working += "Without how often, the big prize cannot be priced."
    return choice(
        f"A {place} puts up a poster: “Win {big:,} {prizes}! {random.randint(3, 19)} winners so "
        f"far!” {small_print} A rival gives a bonus of {small} {prizes}, once in {often} {go}s. "
        "In every other way the two are alike. What can you say about their gifts?",
        options | {right: RIGHT},
        working=working,
        shuffle=random,
    )
