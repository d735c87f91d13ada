"""Counting a hand."""

from blackjack_kit.checks.functions import function
from blackjack_kit.checks.strategies import hand_of
from blackjack_kit.checks.tasks.common import (
    every_hand,
    the_hand,
)
from blackjack_kit.checks.values import as_number, number
from blackjack_kit.checks.verdict import Judge, Verdict, task
from blackjack_kit.engine.cards import ACE
from blackjack_kit.odds.grid import VALUES

_ONE_ACE = "Only one ace is being lowered. Keep lowering aces while the hand is over 21."


def _lowers_one_ace(values: list[int]) -> int:
    return sum(values) - 10 * (sum(values) > 21 and ACE in values)


def _aces_low(values: list[int]) -> int:
    return sum(values) - 10 * values.count(ACE)


def _lowers(values: list[int], aces: int, until: int) -> int:
    total = sum(values)
    for _ in range(aces):
        total -= 10 * (total > until)
    return total


def _fixes_each_ace(values: list[int]) -> int:
    total = 0
    for value in values:
        total += 1 if value == ACE and total + ACE > 21 else value
    return total


@task("Count by hand", "Start with both aces at 11.", "Lower one ace. Still over 21?")
def task_1() -> Judge:
    values = [ACE, 5, ACE, 10]
    return number(
        hand_of(values).total,
        {"No ace has been lowered.": sum(values), _ONE_ACE: _lowers_one_ace(values)},
    )


@task(
    "Write total",
    "Begin with sum(values), and count the aces with values.count(11).",
    "Lowering an ace takes 10 off. You may need to do it more than once, so use while.",
)
def task_2() -> Judge:
    return function(
        lambda values: hand_of(values).total,
        every_hand(),
        {
            _ONE_ACE: _lowers_one_ace,
            "Aces are always counting 11. Lower them when the hand is over 21.": sum,
            "Aces are always counting 1. One should count 11 when there is room.": _aces_low,
            "All the aces drop at once. Lower them one at a time.": lambda v: (
                sum(v) if sum(v) <= 21 else _aces_low(v)
            ),
            "One ace is being lowered again and again. Count the aces you have left.": lambda v: (
                _lowers(v, len(v) * (ACE in v), until=21)
            ),
            "21 is not a bust, so no ace need drop there.": lambda v: _lowers(
                v, v.count(ACE), until=20
            ),
            "Each ace is fixed as it arrives, but a later card can bring it down.": _fixes_each_ace,
        },
        draw=the_hand,
    )


@task("Break their function", "How many aces can it lower?", "Build a hand that needs two lowered.")
def task_3() -> Judge:
    def judge(answer: object) -> Verdict:
        cards = [as_number(card) for card in answer] if isinstance(answer, list | tuple) else []
        values = [int(card) for card in cards if card and card in VALUES]
        if not 2 <= len(values) == len(cards) <= 21:
            return Verdict("not yet", "Give a list of card values from 2 to 11, such as [10, 6].")
        if _lowers_one_ace(values) != hand_of(values).total:
            return Verdict("right", "That hand breaks it: it can lower only one ace.")
        why = (
            "With no ace, plain adding is enough."
            if ACE not in values
            else "Lowering one ace at most is enough there."
        )
        return Verdict("not yet", f"Their function gets {values} right. {why}", the_hand(values))

    return judge


@task("Spot a blackjack", "Is 7-7-7 a blackjack?", "Two things must be true. len(values) is one.")
def task_4() -> Judge:
    drawn = "A drawn 21 is being called blackjack. A blackjack has exactly two cards."
    return function(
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
    "Soft or hard",
    "Count every ace as 1 first.",
    "It is soft if there is an ace, and room to add 10.",
)
def task_5() -> Judge:
    return function(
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
