"""Practice questions."""

from random import Random

from blackjack_kit.authoring import RIGHT, Idea, Problem, choice, number, task
from blackjack_kit.content.common import STAKE_AS_WINNINGS, WITH_REPLACEMENT


@task("06.orders", "Both orders", idea=Idea.CHANCES, practice=True)
def both_orders(random: Random) -> Problem:
    aces, tens, others = random.randint(2, 8), random.randint(4, 12), random.randint(1, 12)
    cards = aces + tens + others
    ways, deals = aces * tens, cards * (cards - 1)
    return number(
        f"A pile of {cards} cards holds {aces} aces and {tens} tens. You are dealt two cards from "
        "it. What is the chance of a blackjack, as a fraction or a decimal?",
        2 * ways / deals,
        {
            "That counts one order only. The ten can come first, too.": ways / deals,
            WITH_REPLACEMENT: 2 * ways / cards**2,
        },
        working=f"Ace, then ten: {aces}/{cards} × {tens}/{cards - 1} = {ways}/{deals}.\n"
        f"Ten, then ace: {tens}/{cards} × {aces}/{cards - 1} = {ways}/{deals}.\n"
        f"Either will do, so add them: {2 * ways}/{deals}, which is {2 * ways / deals:.3f}.",
    )


@task("06.cut", "Price a smaller payout", idea=Idea.PRICING, practice=True)
def price_a_smaller_payout(random: Random) -> Problem:
    often = random.randint(3, 12)
    a, b = random.choice([(3, 2), (2, 1), (5, 2), (3, 1)])
    c, d = random.choice([(6, 5), (5, 4), (7, 5)])
    old, new = a / b, c / d
    return number(
        f"In a card game, a special hand is paid in {often}% of rounds. The house cuts its payout "
        f"from {a}:{b} to {c}:{d}. What does that cost you, in chips per 100 bet?",
        often * (old - new),
        {
            "That is what the hand is still paid. The cost is the part that went.": often * new,
            "That is the whole of the old payout. Only part of it has gone.": often * old,
            "That is how much it takes each time. Multiply by how often.": old - new,
        },
        working=f"For each chip bet, {a}:{b} wins {old:g} and {c}:{d} wins {new:g}.\n"
        f"How much: {old:g} − {new:g} = {old - new:g} of a bet.\n"
        f"How often × how much: {often} × {old - new:g} = {often * (old - new):g} chips per 100.",
        per_100=True,
    )


@task("06.fair", "Make it fair", idea=Idea.PRICING, practice=True)
def make_it_fair(random: Random) -> Problem:
    often, pays = random.choice([2, 4, 5, 8]), random.randint(2, 9)
    extra = random.choice([0.25, 0.5, 0.75, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3])
    loss = often * extra
    return number(
        f"A card game costs you {loss:g} chips per 100 bet. Its special hand is paid in {often}% "
        f"of rounds, and wins {pays} chips for each chip bet. How many chips would it have to win, "
        "for each chip bet, to make the game fair?",
        pays + extra,
        {
            "That is the increase. Add what the hand is paid already.": extra,
            STAKE_AS_WINNINGS: pays + extra + 1,
            "The hand comes several times in 100 rounds. Share the loss among them.": pays + loss,
        },
        working=f"In 100 rounds at 1 chip each, you need {loss:g} chips back.\n"
        f"The hand comes {often} times, so each must pay {loss:g} ÷ {often} = {extra:g} more.\n"
        f"It pays {pays} already: {pays} + {extra:g} = {pays + extra:g} chips for each chip bet.",
        payout=True,
    )


# A story, and what it counts.
_SWAPS = [
    (
        "You bet 1 chip a round. Your table pays a bonus of {small} chips, on a hand that comes "
        "once in {often} rounds. It offers to swap that for a prize of {big} chips, on a hand that "
        "comes once in {rare:,}.",
        "rounds",
    ),
    (
        "A café's scratch cards give you {small} chips back, with a chance of 1 in {often} at each "
        "visit. Its poster offers a swap: “Win {big} chips instead!” The chance of that is 1 in "
        "{rare:,}.",
        "visits",
    ),
    (
        "A shop puts a voucher for {small} chips in one parcel in {often}, at random. It offers to "
        "swap that for a golden ticket worth {big} chips, in one parcel in {rare:,}.",
        "parcels",
    ),
]


@task("06.meaning", "A big prize, or a small one?", idea=Idea.PRICING, practice=True)
def a_big_prize_or_a_small_one(random: Random) -> Problem:
    story, tries = random.choice(_SWAPS)
    small, often = random.choice([2, 3, 4]), random.choice([10, 20, 25])
    rare, times = random.choice([200, 400, 500]), random.choice([0.2, 0.5, 1, 2])
    big = round(times * small * rare / often)
    old, new = 100 * small / often, 100 * big / rare
    unit = "per 100 bet" if tries == "rounds" else f"per 100 {tries}"
    prices = f"The old offer is worth {old:g} chips {unit}, and the new one {new:g}."
    return choice(
        f"{story.format(small=small, often=often, big=big, rare=rare)} Which of these is true?",
        {
            "The new offer is better on average: its size outweighs its rarity.": RIGHT
            if new > old
            else f"A big prize catches the eye, but multiply it by how often it comes. {prices}",
            "The old offer is better on average: its little wins add up to more.": RIGHT
            if old > new
            else f"Winning more often is not enough. How much counts too. {prices}",
            "On average, the two offers are worth the same.": RIGHT
            if old == new
            else f"A bigger prize and a smaller chance need not cancel. {prices}",
            f"With the new offer, you are sure of a prize within {rare:,} {tries}.": (
                Idea.LUCK.mistake(
                    f"Once in {rare:,} is an average, and not a timetable. You might get two "
                    f"prizes in that many {tries}, or none."
                )
            ),
            "The new prize is so rare that it adds nothing to your average.": (
                Idea.AVERAGES.mistake(
                    f"You will seldom see it, but it still counts. It adds {new:g} chips {unit}."
                )
            ),
        },
        working=f"Price each offer as how often × how much, in 100 {tries}.\n"
        f"The old one comes 100 ÷ {often} = {100 / often:g} times: {100 / often:g} × {small} = "
        f"{old:g} chips.\n"
        f"The new one comes 100 ÷ {rare} = {100 / rare:g} times: {100 / rare:g} × {big} = "
        f"{new:g} chips.\n"
        "Compare those two prices, and not the prizes or the chances alone.",
        shuffle=random,
    )
