"""Questions with new numbers each time."""

from collections.abc import Callable
from random import Random

from blackjack_kit.authoring import RANKS, RIGHT, Hand, Idea, Problem, Verdict, choice, number, task
from blackjack_kit.content.common import ACE, COMPLEMENT

_HOW = "Give a probability, such as 2/7 or 0.286."
_NOT_13 = "Divide by the number of cards in this pile, not by the 13 ranks."


def _with_aces(random: Random, total: int) -> list[str]:
    """A hand with this total and several aces, which was still in play before its last card."""
    while True:
        ranks = ["A"] * random.randint(2, 3) + random.choices(RANKS[1:], k=random.randint(1, 3))
        random.shuffle(ranks)
        if Hand(ranks).total == total and Hand(ranks[:-1]).total < 21:
            return ranks


def _pile(random: Random, hand: Hand, fits: Callable[[Hand], bool]) -> list[str]:
    """Cards to draw from, in order. An ace and the card that makes 21 are always among them."""
    small = [rank for rank in RANKS if fits(hand.plus(rank))]
    big = [rank for rank in RANKS if rank not in small]
    size = random.choice([7, 8, 9, 10, 11, 12, 14])
    # Never half of the pile, where an event and its complement have the same chance.
    fitting = random.choice([count for count in range(2, size) if 2 * count != size])
    pile = ["A", str(21 - hand.total), *random.sample(4 * small, fitting - 2)]
    return sorted(pile + random.sample(4 * big, size - fitting), key=RANKS.index)


def _hit_from(ranks: list[str], pile: list[str]) -> str:
    return (
        f"You hold {'-'.join(ranks)}, and hit. Your card is drawn at random from a pile of "
        f"{len(pile)} cards: {', '.join(pile)}."
    )


@task("02.total", "Count a hand", idea=Idea.HANDS, practice=True)
def count_a_hand(random: Random) -> Problem:
    ranks = _with_aces(random, random.randint(12, 27))
    hand = Hand(ranks)
    high = sum(card.value for card in hand)
    lowered = range(high - 10, hand.total - 1, -10)
    kind = "soft" if hand.is_soft else "bust, with" if hand.is_bust else "hard"
    slips = {"No ace has been lowered.": high}
    if hand.is_soft:
        slips["Too many aces are lowered. One still has room to count 11."] = hand.total - 10
    else:
        slips["That is over 21, and there is still an ace to lower."] = hand.total + 10
    return number(
        f"You hold {'-'.join(ranks)}. What is the hand's total? (It may be over 21.)",
        hand.total,
        slips,
        steps="Start with every ace at 11, and lower them one at a time while you are over 21.",
        working="\n".join(
            [
                f"With every ace at 11: {' + '.join(str(card.value) for card in hand)} = {high}.",
                *(f"That is over 21, so lower an ace: {n + 10} − 10 = {n}." for n in lowered),
                f"The hand is {kind} {hand.total}.",
            ]
        ),
    )


@task("02.bust", "The chance of a bust", idea=Idea.CHANCES, practice=True)
def the_chance_of_a_bust(random: Random) -> Problem:
    total = random.randint(12, 17)
    first = random.randint(total - 10, 10)
    ranks = [str(first), str(total - first)]
    hand, room = Hand(ranks), 21 - total
    pile = _pile(random, hand, lambda new: not new.is_bust)
    busts = [rank for rank in pile if hand.plus(rank).is_bust]
    chance = len(busts) / len(pile)
    return number(
        f"{_hit_from(ranks, pile)} What is the chance that you bust? {_HOW}",
        chance,
        {
            COMPLEMENT: 1 - chance,
            Idea.HANDS.mistake("Too many cards. An ace counts 1 here, and exactly 21 is safe."): (
                chance + pile.count("A") / len(pile)
            ),
            Idea.HANDS.mistake("Too many cards. Exactly 21 is safe, and so is an ace."): (
                chance + pile.count(str(room)) / len(pile)
            ),
            _NOT_13: len(busts) / len(RANKS),
        },
        steps="Find how much room is left below 21, and count the cards that are too big for it.",
        working=f"You have {total}, so there is room for 21 − {total} = {room}."
        f"\nAn ace can count 1. Too big for that room: {', '.join(busts)}."
        f"\nSo P(bust) = {len(busts)}/{len(pile)} = {chance:.3f}.",
    )


@task("02.soft", "The chance of staying soft", idea=Idea.CHANCES, practice=True)
def the_chance_of_staying_soft(random: Random) -> Problem:
    second = random.randint(2, 4)
    ranks = ["A", str(second), str(random.randint(2, 6 - second))]
    random.shuffle(ranks)
    hand = Hand(ranks)
    room = 21 - hand.total
    pile = _pile(random, hand, lambda new: new.is_soft)
    soft = [rank for rank in pile if hand.plus(rank).is_soft]
    chance = len(soft) / len(pile)
    return number(
        f"{_hit_from(ranks, pile)} What is the chance that the hand is still soft? {_HOW}",
        chance,
        {
            COMPLEMENT: 1 - chance,
            Idea.HANDS.mistake(
                "Too few cards. A new ace can count 1, and soft 21 is still soft."
            ): (chance - pile.count("A") / len(pile)),
            Idea.HANDS.mistake("Too few cards. Soft 21 is still soft, and a new ace fits too."): (
                chance - pile.count(str(room)) / len(pile)
            ),
            Idea.HANDS.mistake(
                "It cannot bust, but the ace can drop to 1, and then the hand is hard."
            ): 1,
            _NOT_13: len(soft) / len(RANKS),
        },
        steps="Count the cards that fit without taking the hand over 21 while its ace is 11.",
        working=f"With the ace at {ACE} you have {hand.total}, so there is room for "
        f"21 − {hand.total} = {room}."
        f"\nA new ace can count 1. The cards that fit are {', '.join(soft)}."
        f"\nSo P(soft) = {len(soft)}/{len(pile)} = {chance:.3f}.",
    )


# An event, one try at it, many tries, what happens, and its opposite.
_EVENTS = [
    ("a hit busts a certain hand", "hit", "hits", "bust", "be safe"),
    ("a firm's parcel arrives late", "parcel", "parcels", "be late", "be on time"),
    ("a seed of a certain kind sprouts", "seed", "seeds", "sprout", "fail"),
    ("a netball player's shot goes in", "shot", "shots", "go in", "miss"),
]


@task("02.meaning", "What a probability says", idea=Idea.CHANCES, practice=True)
def what_a_probability_says(random: Random) -> Problem:
    event, one, many, happen, opposite = random.choice(_EVENTS)
    in_100 = round(100 * random.choice([4, 5, 8, 9]) / len(RANKS))
    about, count, do, other = random.choice(
        [
            ("that event", in_100, happen, opposite),
            ("its complement", 100 - in_100, opposite, happen),
        ]
    )
    return choice(
        f"The probability that {event} is {in_100 / 100}. What can you say about {about}?",
        {
            f"Over many {many}, about {count} in 100 will {do}.": RIGHT,
            f"Over many {many}, about {count} in 100 will {other}.": (
                "That swaps the event with its complement. Their chances add up to 1."
            ),
            f"Of the next 100 {many}, exactly {count} will {do}.": Idea.LUCK.mistake(
                "A probability promises no exact count. Luck moves it from one hundred to the next."
            ),
            f"The next {one} will {happen if in_100 > 50 else opposite}, as that is more likely.": (
                "More likely is not certain. The other result will often come up too."
            ),
            f"About {count} {many} will {do} for every 100 that will not.": (
                "A probability is out of all the tries, and not out of those that go the other way."
            ),
        },
        working="A probability is a share of many tries, and makes no promise about a few."
        f"\n{in_100 / 100} means that about {in_100} {many} in 100 will {happen}."
        f"\nThe complement is the rest: about 100 − {in_100} = {100 - in_100} will {opposite}.",
        shuffle=random,
    )


# What holds them, what one of them is called, and the three kinds.
_MIXTURES = [
    ("A pile of cards has", "card", ("kings", "queens", "jacks")),
    ("A bag of sweets has", "sweet", ("toffees", "mints", "chocolates")),
    ("A shelf of books has", "book", ("novels", "atlases", "dictionaries")),
]


@task("02.equal", "Equally likely?", idea=Idea.CHANCES, practice=True)
def equally_likely(random: Random) -> Problem:
    holder, one, kinds = random.choice(_MIXTURES)
    others = random.randint(5, 9)
    asked = others + random.choice([-1, 0, 1]) * random.randint(2, 3)
    size = asked + 2 * others
    count = f"The {kinds[0]} are {asked} of the {size}, and a third of {size} is {size / 3:.3g}."
    fair = "Sam is right, since the kinds are equally likely here."
    more = "Sam is wrong: the probability is more than 1/3."
    less = "Sam is wrong: the probability is less than 1/3."
    options: dict[str, str | Verdict] = {
        fair: f"Each {one} is equally likely, but each kind is not. {count}",
        more: f"That would need more than a third of them. {count}",
        less: f"That would need fewer than a third of them. {count}",
        "Sam is right, since any three outcomes have 1/3 each.": (
            "Counting outcomes works only when they are equally likely, and that has to be checked."
        ),
        "Sam is wrong: it happens or it does not, so it is 1/2.": (
            "An event and its complement need not be equally likely. Count what is in each."
        ),
    }
    options[fair if asked == others else more if asked > others else less] = RIGHT
    return choice(
        f"{holder} {asked} {kinds[0]}, {others} {kinds[1]} and {others} {kinds[2]}. You pick one "
        f'{one} at random. Sam says, "There are three kinds, so the probability of getting one of '
        f'the {kinds[0]} is 1/3." What do you say?',
        options,
        working=f"Count in a sample space whose outcomes are equally likely: the {size} {one}s."
        f"\n{count}\nSo the probability is {asked}/{size} = {asked / size:.3f}.",
        shuffle=random,
    )
