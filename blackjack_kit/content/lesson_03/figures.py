"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections import Counter
from functools import cache
from random import Random
from typing import Any

from blackjack_kit.authoring import HOUSE, RANKS, Hand, dealer_odds
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.experiments import dealer_plays, top_cards, unseen
from blackjack_kit.content.lesson_03.plot import dealer_plot

from .question import HOLE_CARD

UPCARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
BY_HAND = 50  # How many of the thousand hands a student tallies on paper.

# The dealer shows a 6.
ten_in_the_hole = HOLE_CARD.exact() / 100
unseen_cards = len(unseen("6"))
unseen_tens = sum(card.value == 10 for card in unseen("6"))
from_a_six = dealer_odds(HOUSE, "6")
ENDINGS = [str(ending) for ending in from_a_six]

ranks_that_bust_16 = sum(Hand("10 6").plus(rank).is_bust for rank in RANKS)


def busts(upcard: str | None = None, decks: float = HOUSE.decks) -> float:
    """The dealer's chance of a bust, from this upcard or over all of them."""
    return dealer_odds(HOUSE.replace(decks=decks), upcard)["bust"]


@cache
def thousand() -> dict[str, Any]:
    """The lesson's own `hands`, `holes` and `finals`."""
    return Cells(__file__).run("cell-08", "cell-10", "finals")


def five_hands() -> list[Hand]:
    return list(thousand()["hands"][2:7])


def tens_in_five() -> int:
    return sum(hand[1].value == 10 for hand in five_hands())


def tens(hands: int) -> int:
    """Among the hole cards of the first so many hands."""
    return int(thousand()["holes"][:hands].count(10))


def tens_that_bust() -> int:
    """Among all the thousand hands."""
    return sum(hand[1].value == 10 and hand.is_bust for hand in thousand()["hands"])


def ending_counts(hands: int) -> list[int]:
    return [thousand()["finals"][:hands].count(ending) for ending in ENDINGS]


@cache
def ending_bars(x: str, y: str) -> printed.Drawing:
    return printed.bars(ENDINGS, ending_counts(BY_HAND), x, y)


@cache
def _lab() -> dict[str, list[Any]]:
    """The 1,000 endings from each upcard that paper has in place of the dealer lab."""
    random = Random(printed.SEED)
    return {
        up: [dealer_plays(up, top_cards(up, random)).final for _ in range(1000)] for up in UPCARDS
    }


def lab_chart(hands: int) -> str:
    return dealer_plot("6", Counter(_lab()["6"][:hands]), from_a_six, False)


def lab_table(heading: str) -> str:
    shares = {
        str(ending): [f"{finals.count(ending) / 1000:.0%}" for finals in _lab().values()]
        for ending in from_a_six
    }
    return printed.across({heading: UPCARDS, **shares})
