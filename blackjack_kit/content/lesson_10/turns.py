"""The lesson's "Your turn" cells."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean
from typing import Any

from blackjack_kit.authoring import (
    Idea,
    Problem,
    Verdict,
    conclusive,
    function,
    not_ready,
    number,
    task,
)
from blackjack_kit.content.common import VALUES, WITH_REPLACEMENT
from blackjack_kit.content.lesson_10.counting import GOOD_COUNT, HIGH, LOW, running_count
from blackjack_kit.content.verdicts import telling

from .question import DUE


@task(
    "10.a",
    "Ten cards later",
    idea=Idea.CARDS_LEFT,
    hints=["None of the 96 tens has gone.", "Ten of the 312 cards have gone."],
)
def ten_cards_later() -> Problem:
    right = DUE.exact() / 100
    problem = number(
        "",
        right,
        {
            WITH_REPLACEMENT: 96 / 312,
            "None of the cards that went was a ten, so all the tens are left.": 86 / 302,
            "It is the other cards that have gone, and not the tens.": 86 / 312,
            "That is for one deck. The shoe holds six.": 16 / 42,
        },
        steps="Count the tens that are left, then all the cards that are left, and divide.",
    )
    return telling(problem, f"It comes to {right:.3f}, or {100 * right:.1f} times in 100.")


def _each_of(parts: dict[str, Problem], found: str) -> Problem:
    """A list of chances. The first that is missing or wrong gets the feedback, under its name."""

    def judge(chances: Any) -> Verdict:
        if not isinstance(chances, list | tuple) or len(chances) != len(parts):
            return Verdict(
                "not yet", f"Give check a list of {len(parts)} chances, as the cell did."
            )
        if all(chance is ... for chance in chances):
            return Verdict("not attempted", "Replace each ... with a chance, and run this cell.")
        for (name, part), chance in zip(parts.items(), chances, strict=True):
            if chance is ...:
                return Verdict("not yet", f"{name}: this one is still to do.")
            if (verdict := part.judge(chance)).state != "right":
                return replace(verdict, message=f"{name}: {verdict.message}")
        return Verdict("right", found)

    return Problem("", judge)


@task(
    "10.e",
    "A ten, given a ten",
    idea=Idea.CARDS_LEFT,
    hints=[
        "The deck had 16 tens among 52 cards, and one of those tens has gone.",
        "The machine had 96 tens among 312 cards. What has it got, once the card is back in?",
    ],
)
def a_ten_given_a_ten() -> Problem:
    steps = "Count the tens that could come next, then all the cards that could, and divide."
    both = "That is the chance of two tens. Here you already know that the first is one."
    deck = number(
        "",
        15 / 51,
        {
            WITH_REPLACEMENT: 16 / 52,
            "The card that has gone was a ten, so the top changes too.": 16 / 51,
            "The card that has gone must come off the total as well.": 15 / 52,
            "That is for six decks. This is a single deck of 52.": 95 / 311,
            both: 16 / 52 * 15 / 51,
        },
        steps=steps,
    )
    machine = number(
        "",
        96 / 312,
        {
            "The first card has gone back in, so nothing is missing.": 95 / 311,
            both: (96 / 312) ** 2,
        },
        steps=steps,
    )
    return _each_of(
        {"The deck": deck, "The machine": machine},
        f"P(A | B) is {deck.answer:.3f} for the deck, and {machine.answer:.3f} for the machine. "
        f"Compare each with P(A), which is {16 / 52:.3f}.",
    )


@task(
    "10.f",
    "Two tens",
    idea=Idea.CHANCES,
    hints=[
        "In each row, divide the ways in which both are tens by all the ways. Type the numbers "
        "without their commas.",
        "For the short cut, multiply 16 / 52 by itself.",
    ],
)
def two_tens() -> Problem:
    ten = 16 / 52
    steps = "Divide the ways in which both are tens by all the ways to deal two cards."
    deck = number(
        "",
        ten * 15 / 51,
        {
            "That is P(A) × P(B). Use the deck's own row of the table.": ten * ten,
            "That is P(A | B), which takes the first ten for granted.": 15 / 51,
        },
        steps=steps,
    )
    machine = number("", ten * ten, {"That is the chance of one ten.": ten}, steps=steps)
    short_cut = number(
        "",
        ten * ten,
        {
            "That adds the two chances. Multiply them.": ten + ten,
            "That uses P(A | B). The short cut uses plain P(A).": deck.answer,
        },
        steps="Multiply the chance that the first card is a ten by the chance that the second is.",
    )
    return _each_of(
        {"The deck": deck, "The machine": machine, "The short cut": short_cut},
        f"P(A and B) is {deck.answer:.4f} for the deck, and {machine.answer:.4f} for the machine. "
        f"P(A) × P(B) is {short_cut.answer:.4f}.",
    )


def _what_if(record: Any, table: str, other: str) -> Problem:
    def played(nets: Sequence[float], lowest: int = GOOD_COUNT) -> list[float]:
        return [net for count, net in zip(record.counts, nets, strict=True) if count >= lowest]

    if not hasattr(record, "counts") or not played(record.house, GOOD_COUNT + 1):
        return not_ready("Record more rounds, so that some of them have a high count.")
    nets = getattr(record, table)
    good = played(nets)
    right = 100 * fmean(good)
    problem = number(
        "",
        right,
        {
            "That is every round. Keep only those with a high count.": 100 * fmean(nets),
            f"Those are the {other}'s nets.": 100 * fmean(played(getattr(record, other))),
            f"A count of exactly {GOOD_COUNT} is played too: use >=.": 100
            * fmean(played(nets, GOOD_COUNT + 1)),
            "Divide by the rounds that were played. Sitting out bets nothing.": 100
            * sum(good)
            / len(nets),
            "That is the total. Divide by the rounds played, and multiply by 100.": sum(good),
        },
        within=0.05,
        steps="Keep the nets whose count is high enough, find their mean, and multiply by 100.",
        per_100=True,
    )
    problem = conclusive(problem, "Record more rounds, then run this cell again.")
    found = f"{right:+.1f}".replace("-", "−")
    return telling(problem, f"{len(good):,} rounds played, at {found} chips per 100 bet.")


@task(
    "10.c",
    "A counter at the casino",
    idea=Idea.AVERAGES,
    hints=[
        "Copy the line that makes poor, and change the test at its end.",
        "The return is 100 * sum(played) / len(played).",
    ],
)
def a_counter_at_the_casino(using: Any) -> Problem:
    return _what_if(using, "casino", "house")


@task(
    "10.d",
    "A counter at the house",
    idea=Idea.AVERAGES,
    hints=["The counts are the same. Only the nets change: use record.house."],
)
def a_counter_at_the_house(using: Any) -> Problem:
    return _what_if(using, "house", "casino")


@task(
    "10.b",
    "Keep a running count",
    idea=Idea.CARDS_LEFT,
    hints=[
        "A card of 6 or less adds 1. A card of 10 or more takes 1 off. Others change nothing.",
        "Inside the loop, use if and elif. After it, return count.\n"
        "if card <= 6:\n    count = ...\nelif ...:\n    count = ...",
    ],
)
def keep_a_running_count() -> Problem:
    piles = [list(cards) for size in (1, 2) for cards in product(VALUES, repeat=size)]
    return function(
        "",
        running_count,
        [*piles, [5, 10, 3, 8, 2], [11, 10, 10, 4, 9, 10, 7], [6] * 12, []],
        {
            "The signs are swapped. A low card leaving is good news, so it adds 1.": lambda cards: (
                -running_count(cards)
            ),
            "An ace, written 11, is a high card too.": lambda cards: running_count(
                card for card in cards if card != 11
            ),
            "A 6 is a low card too.": lambda cards: running_count(c for c in cards if c != 6),
            "A 7, 8 or 9 leaves the count as it was.": lambda cards: sum(
                1 if card in LOW else -1 for card in cards
            ),
            "High cards must take 1 off.": lambda cards: running_count(
                card for card in cards if card not in HIGH
            ),
            Idea.PYTHON.mistake(
                "It stops after one card. Put return after the loop, not inside it."
            ): lambda cards: running_count(cards[:1]),
        },
    )
