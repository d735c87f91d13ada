"""What lesson.md, worksheet.md and guide.md quote by name."""

from collections.abc import Iterable

from blackjack_kit.authoring import RANKS, Hand, Table, hand_of
from blackjack_kit.content import printed
from blackjack_kit.content.cells import Cells
from blackjack_kit.content.lesson_02.counting import countings
from blackjack_kit.content.pictures import hand_text

from .question import ACE_DROPS
from .tasks import lowers_one_ace


def total(cards: str) -> int:
    return Hand(cards).total


def after_a_hit(cards: str) -> list[Hand]:
    return [Hand(cards).plus(rank) for rank in RANKS]


def busts(cards: str) -> int:
    """How many of the 13 ranks bust this hand."""
    return sum(hand.is_bust for hand in after_a_hit(cards))


# You hit A-6: the ranks that bring the ace down, and the times in 100 from a real shoe.
drops = sum(not hand.is_soft for hand in after_a_hit("A 6"))
drops_in_100 = ACE_DROPS.exact()


def ways_to_count(cards: str, aces: str, sums: str, totals: str) -> str:
    """The hand builder's table, under these three headings."""
    ways = countings(Hand(cards))
    added = [" + ".join(map(str, way)) for way in ways]
    return printed.columns({aces: range(len(ways)), sums: added, totals: map(sum, ways)})


def counted(hands: Iterable[Hand]) -> list[str]:
    """Such as "soft 17"."""
    return [hand_text(hand) for hand in hands]


def prepared_hands() -> list[Hand]:
    """The player's hand after each card of the prepared deal."""
    table = Table(stack=Cells(__file__).stack("cell-16"), seed=printed.SEED)
    cards = printed.play_to(table, 18).hands[0].cards
    return [Hand(cards[:count]) for count in range(2, len(cards) + 1)]


# Task 02.3: the hands that the faulty function was tested on, and six more for paper.
THEIR_TESTS = [[10, 6], [10, 9, 5], [11, 6], [11, 6, 10], [11, 11]]
MORE_HANDS = [[11, 11, 10], [11, 5, 10], [10, 10, 11], [11, 11, 9], [11, 11, 5, 10], [11, 11, 11]]
their_totals = [lowers_one_ace(values) for values in MORE_HANDS]
true_totals = [hand_of(values).total for values in MORE_HANDS]
