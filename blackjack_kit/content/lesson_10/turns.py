"""The lesson's "Your turn" cells."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean
from typing import Any

from blackjack_kit.authoring import Idea, Problem, conclusive, function, not_ready, number, task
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
