"""Practice questions."""

from random import Random

from blackjack_kit.authoring import Idea, Problem, number, task
from blackjack_kit.content.common import STAKE_AS_WINNINGS, WITH_REPLACEMENT


@task("06.orders", "Both orders", idea=Idea.CHANCES, practice=True)
def both_orders(random: Random) -> Problem:
    aces, tens, others = random.randint(2, 4), random.randint(5, 8), random.randint(1, 4)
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
    often = random.randint(3, 9)
    (a, b), (c, d) = random.choice([(3, 2), (2, 1), (5, 2)]), random.choice([(6, 5), (7, 5)])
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
    often, pays = random.choice([2, 4, 5, 8]), random.choice([2, 3, 4])
    extra = random.choice([0.5, 0.75, 1.25, 1.5, 2.25, 2.5])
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
