"""Questions with new numbers each time."""

from random import Random

from blackjack_kit.authoring import HOUSE, RANKS, Hand, Idea, Problem, dealer_odds, number, task
from blackjack_kit.content.common import COMPLEMENT
from blackjack_kit.content.experiments import dealer_plays


def _bust_chance(upcard: int) -> float:
    return dealer_odds(HOUSE, upcard)["bust"]


@task("03.dealer", "Play the dealer's hand", idea=Idea.HANDS, practice=True)
def play_the_dealers_hand(random: Random) -> Problem:
    while True:
        ranks = random.choices(RANKS, k=12)
        hand = dealer_plays(ranks[0], Hand(ranks[1:]))
        early, late = Hand(ranks[: len(hand) - 1]).total, hand.plus(ranks[len(hand)]).total
        if len(hand) in (3, 4) and "A" in ranks[: len(hand)] and late != hand.total:
            break
    so_far = [Hand(ranks[:count]) for count in range(2, len(hand) + 1)]
    return number(
        f"The dealer takes these cards in order, for as long as the rule says to: "
        f"{', '.join(ranks[:6])}. On what total does the dealer finish? (It may be over 21.)",
        hand.total,
        {
            "The dealer cannot stop there, and must hit on 16 or less.": early,
            "That is one card too many. The dealer stops on 17 or more, even with an ace.": late,
        },
        steps="Count the hand afresh after each card, and stop as soon as it is 17 or more.",
        working="\n".join(
            f"{'-'.join(ranks[: len(held)])} is {'soft ' if held.is_soft else ''}{held.total}, "
            f"so the dealer {'stops' if len(held) == len(hand) else 'must hit'}."
            for held in so_far
        ),
    )


@task("03.given", "A chance, given the upcard", idea=Idea.CHANCES, practice=True)
def given_the_upcard(random: Random) -> Problem:
    upcards = [random.randint(2, 6), random.choice([7, 9, 10])]
    hands = random.sample([40, 50, 80, 120, 200], 2)
    busts = [round(n * _bust_chance(up)) for n, up in zip(hands, upcards, strict=True)]
    asked = random.randrange(2)
    up, seen, bust = upcards[asked], hands[asked], busts[asked]
    return number(
        f"You keep a tally. The dealer shows a {upcards[0]} in {hands[0]} hands, and busts in "
        f"{busts[0]} of them. The dealer shows a {upcards[1]} in {hands[1]} hands, and busts in "
        f"{busts[1]} of them. Estimate the chance of a bust given a {up}, as a share from 0 to 1.",
        bust / seen,
        {
            f"Given a {up}, divide only by the hands that began with a {up}.": bust / sum(hands),
            f"That mixes both upcards. Use only the hands from a {up}.": sum(busts) / sum(hands),
            COMPLEMENT: 1 - bust / seen,
        },
        steps="Keep only the hands with that upcard, and divide their busts by their number.",
        working=f"Given a {up} means that only the {seen} hands from a {up} matter."
        f"\nThe dealer bust in {bust} of those."
        f"\nThe share is {bust} ÷ {seen} = {bust / seen:.3f}.",
    )


@task("03.survive", "How often the dealer survives", idea=Idea.CHANCES, practice=True)
def the_dealer_survives(random: Random) -> Problem:
    upcard, hands = random.choice([2, 3, 4, 5, 6, 7, 9, 10]), 100 * random.randint(2, 9)
    bust = round(100 * _bust_chance(upcard))
    survives = (100 - bust) * hands // 100
    return number(
        f"From an upcard of {upcard}, the dealer busts {bust}% of the time. In {hands} hands from "
        "that upcard, in how many should you expect the dealer not to bust?",
        survives,
        {
            "Those are the busts. Count the other hands.": hands - survives,
            Idea.UNITS.mistake(f"That is for 100 hands, and there are {hands}."): 100 - bust,
            Idea.UNITS.mistake(
                f"{bust}% means {bust} in every 100 hands, not {bust} in all."
            ): hands - bust,
        },
        steps="Find how many survive in every 100 hands, then multiply by the hundreds.",
        working=f"In every 100 hands, the dealer survives about 100 − {bust} = {100 - bust}."
        f"\n{hands} hands are {hands // 100} hundreds."
        f"\nSo expect about {hands // 100} × {100 - bust} = {survives} hands.",
    )
