"""Questions with new numbers each time."""

from random import Random

from blackjack_kit.authoring import RANKS, Hand, Idea, Problem, number, task
from blackjack_kit.content.common import ACE, COMPLEMENT, VALUES

_HOW = "Treat the 13 ranks as equally likely, and give a probability such as 2/13 or 0.15."


@task("02.total", "Count a hand", idea=Idea.HANDS, practice=True)
def count_a_hand(random: Random) -> Problem:
    ranks = ["A"] * random.randint(2, 3) + [random.choice(RANKS[1:]), random.choice(RANKS[1:8])]
    random.shuffle(ranks)
    hand = Hand(ranks)
    high = sum(card.value for card in hand)
    lowered = range(high - 10, hand.total - 1, -10)
    slips = {"No ace has been lowered.": high}
    if hand.is_soft:
        slips["Too many aces are lowered. One still has room to count 11."] = hand.total - 10
    else:
        slips["That is over 21, and there is still an ace to lower."] = hand.total + 10
    return number(
        f"You hold {'-'.join(ranks)}. What is the hand's total?",
        hand.total,
        slips,
        steps="Start with every ace at 11, and lower them one at a time while you are over 21.",
        working="\n".join(
            [
                f"With every ace at 11: {' + '.join(str(card.value) for card in hand)} = {high}.",
                *(f"That is over 21, so lower an ace: {n + 10} − 10 = {n}." for n in lowered),
                f"The hand is {'soft' if hand.is_soft else 'hard'} {hand.total}.",
            ]
        ),
    )


@task("02.bust", "The chance of a bust", idea=Idea.CHANCES, practice=True)
def the_chance_of_a_bust(random: Random) -> Problem:
    total = random.randint(13, 19)
    first = random.randint(total - 10, 10)
    hand = Hand([str(first), str(total - first)])
    busts = [rank for rank in RANKS if hand.plus(rank).is_bust]
    values = {Hand(rank).total for rank in busts}
    return number(
        f"You hold {first}-{total - first}, and hit. What is the chance that you bust? {_HOW}",
        len(busts) / len(RANKS),
        {
            COMPLEMENT: 1 - len(busts) / len(RANKS),
            Idea.HANDS.mistake(
                "One rank too many. An ace counts 1 here, and exactly 21 is safe."
            ): (len(busts) + 1) / len(RANKS),
            "Count ranks, not values: four ranks are worth 10.": len(values) / len(VALUES),
        },
        steps="Find how much room is left below 21, and count the ranks that are too big for it.",
        working=f"You have {total}, so there is room for 21 − {total} = {21 - total}."
        f"\nAn ace can count 1. The ranks that are too big are {', '.join(busts)}."
        f"\nThe chance is {len(busts)}/13 = {len(busts) / len(RANKS):.3f}.",
    )


@task("02.soft", "The chance of staying soft", idea=Idea.CHANCES, practice=True)
def the_chance_of_staying_soft(random: Random) -> Problem:
    second = random.randint(2, 4)
    ranks = ["A", str(second), str(random.randint(2, 8 - second))]
    random.shuffle(ranks)
    hand = Hand(ranks)
    soft = [rank for rank in RANKS if hand.plus(rank).is_soft]
    return number(
        f"You hold {'-'.join(ranks)}, and hit. What is the chance that the hand is still soft? "
        f"{_HOW}",
        len(soft) / len(RANKS),
        {
            COMPLEMENT: 1 - len(soft) / len(RANKS),
            Idea.HANDS.mistake(
                "One rank too few. A new ace can count 1, and soft 21 is still soft."
            ): (len(soft) - 1) / len(RANKS),
            Idea.HANDS.mistake(
                "It cannot bust, but the ace can drop to 1, and then the hand is hard."
            ): 1,
        },
        steps="Count the ranks that fit without taking the hand over 21 while its ace is 11.",
        working=f"With the ace at {ACE} you have {hand.total}, so there is room for "
        f"21 − {hand.total} = {21 - hand.total}."
        f"\nA new ace can count 1. The ranks that fit are {', '.join(soft)}."
        f"\nThe chance is {len(soft)}/13 = {len(soft) / len(RANKS):.3f}.",
    )
