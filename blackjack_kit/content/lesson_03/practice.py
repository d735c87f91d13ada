"""Questions with new numbers each time."""

from random import Random

from blackjack_kit.authoring import (
    HOUSE,
    RANKS,
    RIGHT,
    Hand,
    Idea,
    Problem,
    choice,
    dealer_odds,
    number,
    task,
)
from blackjack_kit.content.common import COMPLEMENT
from blackjack_kit.content.experiments import dealer_plays


def _bust_chance(upcard: int) -> float:
    return dealer_odds(HOUSE, upcard)["bust"]


def _dealt_to(random: Random, total: int) -> tuple[list[str], Hand]:
    """Six cards, and the dealer's hand from them: one with this total, an ace and a draw."""
    while True:
        ranks = ["A", *random.choices(RANKS, k=11)]
        ranks.insert(random.randrange(3), ranks.pop(0))
        hand = dealer_plays(ranks[0], Hand(ranks[1:]))
        if len(hand) in (3, 4) and hand.total == total != hand.plus(ranks[len(hand)]).total:
            return ranks[:6], hand


def _card_by_card(ranks: list[str]) -> str:
    so_far = [Hand(ranks[:count]) for count in range(2, len(ranks) + 1)]
    totals = ", then ".join(f"{'soft ' if hand.is_soft else ''}{hand.total}" for hand in so_far)
    return f"{'-'.join(ranks)} goes {totals}, and there the dealer stops."


@task("03.dealer", "Play the dealer's hand", idea=Idea.HANDS, practice=True)
def play_the_dealers_hand(random: Random) -> Problem:
    # The sum is chosen first, so that no answer is commoner than another.
    both, endings = random.randint(34, 49), range(17, 26)
    first = random.choice([total for total in endings if both - total in endings])
    deals = {"first": _dealt_to(random, first), "second": _dealt_to(random, both - first)}
    slips, rows, working = {}, [], []
    for name, (ranks, hand) in deals.items():
        early, late = (Hand(ranks[: len(hand) + extra]).total for extra in (-1, 1))
        rest = both - hand.total
        slips[f"The {name} hand stops too soon. The dealer must hit on 16 or less."] = rest + early
        slips[f"The {name} hand goes on too long. Stop on 17 or more, even with an ace."] = (
            rest + late
        )
        rows.append(f"For the {name} hand, the cards come {', '.join(ranks)}.")
        working.append(_card_by_card(ranks[: len(hand)]))
    return number(
        "The dealer plays two hands, taking cards in order for as long as the rule says to. "
        f"{' '.join(rows)} What do the two final totals add up to? (A total may be over 21.)",
        both,
        slips,
        steps="Count each hand afresh after every card, and stop as soon as it is 17 or more.",
        working="\n".join([*working, f"{first} + {both - first} = {both}."]),
    )


@task("03.given", "A chance, given the upcard", idea=Idea.CHANCES, practice=True)
def given_the_upcard(random: Random) -> Problem:
    upcards = [random.randint(2, 6), random.choice([7, 9, 10])]
    hands = random.sample([60, 70, 80, 90, 120, 150, 200], 2)
    busts = [
        round(n * _bust_chance(up)) + random.randint(-n // 12, n // 12)
        for n, up in zip(hands, upcards, strict=True)
    ]
    asked = random.randrange(2)
    up, seen, bust = upcards[asked], hands[asked], busts[asked]
    return number(
        f"You keep a tally. The dealer shows a {upcards[0]} in {hands[0]} hands, and busts in "
        f"{busts[0]} of them. The dealer shows a {upcards[1]} in {hands[1]} hands, and busts in "
        f"{busts[1]} of them. Estimate P(bust | {up}), the chance of a bust given a {up}, as a "
        "share from 0 to 1.",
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


# What was tallied, and two events. Each has a name, words for it, words for its opposite, and
# about how many times in 100 it happens, given the other.
_TALLIES = [
    (
        "hands",
        "a dealer's hands",
        ("bust", "ended in a bust", "did not bust", 42),
        ("upcard 6", "began with a 6", "did not begin with a 6", 12),
    ),
    (
        "parcels",
        "a firm's parcels",
        ("late", "arrived late", "arrived on time", 30),
        ("abroad", "went abroad", "did not go abroad", 65),
    ),
    (
        "students",
        "a school's students",
        ("choir", "sang in the choir", "were not in the choir", 35),
        ("piano", "played the piano", "did not play the piano", 60),
    ),
    (
        "emails",
        "an office's emails",
        ("junk", "were junk", "were not junk", 85),
        ("prize", "mentioned a prize", "mentioned no prize", 20),
    ),
]


@task("03.meaning", "What a conditional chance says", idea=Idea.CHANCES, practice=True)
def what_a_conditional_chance_says(random: Random) -> Problem:
    things, tallied, *events = random.choice(_TALLIES)
    (a, did_a, _, usual), (b, did_b, not_b, _) = random.sample(events, 2)
    in_100 = usual + random.randint(-3, 3)
    return choice(
        f"A long tally of {tallied} gives P({a} | {b}) = {in_100 / 100}. What does that tell you?",
        {
            f"Of the {things} that {did_b}, {in_100}% {did_a}.": RIGHT,
            f"Of the {things} that {did_a}, {in_100}% {did_b}.": (
                f"That is the reverse, P({b} | {a}). What you are given comes after the bar."
            ),
            f"Of all the {things}, {in_100}% {did_b} and {did_a}.": (
                f"That is P({a} and {b}). A conditional chance is out of only some of the {things}."
            ),
            f"Of all the {things}, {in_100}% {did_a}.": (
                f"That is plain P({a}), with nothing given. The bar narrows down the {things}."
            ),
            f"Of the {things} that {not_b}, {100 - in_100}% {did_a}.": (
                f"The figure says nothing about those. The other {100 - in_100}% are also {things} "
                f"that {did_b}."
            ),
        },
        working=f'Read the bar as "given". What follows it says which {things} to keep.'
        f"\nSo keep only the {things} that {did_b}.\nOf those, {in_100} in 100 {did_a}.",
        shuffle=random,
    )
