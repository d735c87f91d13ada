"""The exercises."""

from blackjack_kit.authoring import (
    Idea,
    Problem,
    Verdict,
    as_list,
    as_number,
    function,
    hand_of,
    number,
    task,
)
from blackjack_kit.content.common import ACE, VALUES, every_hand, the_hand

_ONE_ACE = "Only one ace is being lowered. Keep lowering aces while the hand is over 21."


def lowers_one_ace(values: list[int]) -> int:
    return sum(values) - 10 if sum(values) > 21 and ACE in values else sum(values)


def _aces_low(values: list[int]) -> int:
    return sum(values) - 10 * values.count(ACE)


def _lowers(values: list[int], aces: int, until: int) -> int:
    total = sum(values)
    for _ in range(aces):
        if total > until:
            total -= 10
    return total


def _fixes_each_ace(values: list[int]) -> int:
    total = 0
    for value in values:
        total += 1 if value == ACE and total + ACE > 21 else value
    return total


def _leaves_no_room(values: list[int]) -> int:
    return _fixes_each_ace(sorted(values))


@task(
    "02.1",
    "Count by hand",
    idea=Idea.HANDS,
    hints=["Start with both aces at 11.", "Lower one ace. Still over 21?"],
    label="warm-up",
)
def count_by_hand() -> Problem:
    values = [ACE, 5, ACE, 10]
    return number(
        "",
        hand_of(values).total,
        {"No ace has been lowered.": sum(values), _ONE_ACE: lowers_one_ace(values)},
        steps="Add it up with both aces at 11. While that is over 21, lower an ace to 1.",
    )


@task(
    "02.2",
    "Write total",
    idea=Idea.HANDS,
    hints=[
        "Begin with sum(values), and count the aces with values.count(11).",
        "Use while, as in only_aces. This time you can also run out of aces to lower.",
        "Fill the gaps.\n"
        "points = sum(values)\n"
        "aces = values.count(11)\n"
        "while ... and ...:\n"
        "    points = ...\n"
        "    aces = ...\n"
        "return points",
    ],
)
def write_total() -> Problem:
    return function(
        "",
        lambda values: hand_of(values).total,
        every_hand(),
        {
            _ONE_ACE: lowers_one_ace,
            "Aces are always counting 11. Lower them when the hand is over 21.": sum,
            "Aces are always counting 1. One should count 11 when there is room.": _aces_low,
            "All the aces drop at once. Lower them one at a time.": lambda v: (
                sum(v) if sum(v) <= 21 else _aces_low(v)
            ),
            "One ace is being lowered again and again. Count the aces you have left.": lambda v: (
                _lowers(v, len(v) if ACE in v else 0, until=21)
            ),
            "21 is not a bust, so no ace need drop there.": lambda v: _lowers(
                v, v.count(ACE), until=20
            ),
            "Each ace is fixed as it arrives, but a later card can bring it down.": _fixes_each_ace,
            "An ace counts 11 whenever it fits, which can leave no room for the other aces. "
            "They still need 1 each.": _leaves_no_room,
        },
        draw=the_hand,
    )


@task(
    "02.3",
    "Break their function",
    idea=Idea.HANDS,
    hints=[
        "What kinds of hand do their tests cover? Try a kind that they leave out.",
        "Aces are the awkward cards. Try more of them, along with some big cards.",
    ],
)
def break_their_function() -> Problem:
    def judge(answer: object) -> Verdict:
        cards = [as_number(card) for card in as_list(answer) or []]
        values = [int(card) for card in cards if card and card in VALUES]
        if not 2 <= len(values) == len(cards) <= 21:
            return Verdict("not yet", "Give a list of card values from 2 to 11, such as [10, 6].")
        theirs, worth = lowers_one_ace(values), hand_of(values).total
        if theirs != worth:
            return Verdict("right", f"That breaks it. It gives {theirs}, and the hand is {worth}.")
        why = (
            "A hand with no ace is easy to count."
            if ACE not in values
            else "Try a hand that is less like their tests."
        )
        return Verdict("not yet", f"It gives {theirs}, which is correct. {why}", the_hand(values))

    # Their code is kept back, because it is most of an answer to 02.2.
    return Problem("", judge)


@task(
    "02.4",
    "Spot a blackjack",
    idea=Idea.HANDS,
    hints=[
        "Is 7-7-7 a blackjack?",
        "Two things must both be true.\nreturn len(values) == ... and ...",
    ],
)
def spot_a_blackjack() -> Problem:
    drawn = "A drawn 21 is being called blackjack. A blackjack has exactly two cards."
    return function(
        "",
        lambda values: hand_of(values).is_blackjack,
        every_hand(),
        {
            drawn: lambda values: sum(values) == 21,
            f"{drawn} Count them.": lambda values: ACE in values and 10 in values,
            "Only the first two cards are looked at. Are there any more?": lambda values: (
                sum(values[:2]) == 21
            ),
            "The ace can come first or second.": lambda values: values == [ACE, 10],
        },
        draw=the_hand,
    )


@task(
    "02.5",
    "Soft or hard",
    idea=Idea.HANDS,
    hints=[
        "Count every ace as 1 first.",
        "It is soft if there is an ace, and room to add 10.",
        "Fill the gaps.\nlowest = sum(values) - 10 * ...\nreturn ... in values and ... <= 21",
    ],
    label="stretch",
)
def soft_or_hard() -> Problem:
    return function(
        "",
        lambda values: hand_of(values).is_soft,
        every_hand(),
        {
            "Holding an ace is not enough. It must be able to count 11.": lambda v: ACE in v,
            "With several aces, one can still count 11 after the others drop.": lambda v: (
                ACE in v and sum(v) <= 21
            ),
        },
        draw=the_hand,
    )
