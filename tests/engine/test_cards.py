from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_kit import Card, Hand
from blackjack_kit.engine.cards import DECK


@pytest.mark.parametrize(
    "written",
    [
        "A♠ 6♥",
        "AS 6H",
        " as ,\t6h ",
        "a s, 6 h",
        "A ♠ 6 ♥",
        "A♠6♥",
        "A♠\ufe0f6♥\ufe0f",
        "A♤\u00a06♡",
        "AS-6H",
        ["AS", " 6h"],
        (Card("AS"), Card("6H")),
    ],
)
def test_every_spelling_gives_the_same_hand(written):
    assert repr(Hand(written)) == "Hand('A♠ 6♥')"


@pytest.mark.parametrize(
    ("cards", "total", "soft", "blackjack", "bust"),
    [
        ("a, 6", 17, True, False, False),
        (["A", 6, 10], 17, False, False, False),
        ("A-A-9", 21, True, False, False),
        ("T K", 20, False, False, False),
        ("10 A", 21, True, True, False),
        ("7 7 7", 21, False, False, False),
        ("A 10 A", 12, False, False, False),
        ("K Q 2", 22, False, False, True),
        ("", 0, False, False, False),
    ],
)
def test_totals(cards, total, soft, blackjack, bust):
    hand = Hand(cards)
    assert (hand.total, hand.is_soft, hand.is_blackjack, hand.is_bust) == (
        total,
        soft,
        blackjack,
        bust,
    )


@given(st.lists(st.sampled_from(DECK), max_size=9))
def test_a_total_is_the_best_of_all_ways_to_count_the_aces(cards):
    totals = set(map(sum, product(*[(1, 11) if c.rank == "A" else (c.value,) for c in cards])))
    assert Hand(cards).total == max((t for t in totals if t <= 21), default=min(totals))
    assert list(Hand(str(Hand(cards)))) == cards


def test_a_card_has_a_rank_and_a_value():
    assert (Card("Q♦").rank, Card(" q d").value, Card("A").value, Card("t").rank) == (
        "Q",
        10,
        11,
        "10",
    )


@pytest.mark.parametrize("written", ["1Z", "1", "11", "22", "-5", "AX", "♠", "A♠♠"])
def test_a_bad_card_is_named(written):
    with pytest.raises(ValueError, match=r"is not a card\. Write a rank"):
        Hand(written)


@pytest.mark.parametrize("thing", [None, True, 2.5, b"AS"])
def test_other_types_are_not_cards(thing):
    with pytest.raises(TypeError):
        Card(thing)
    with pytest.raises(TypeError):
        Hand(thing)


def test_an_endless_hand_is_refused():
    with pytest.raises(ValueError, match="at most 10,000"):
        Hand(iter(lambda: "2", None))


def test_a_hand_knows_whether_it_holds_a_card():
    held = [card in Hand("AS 6H") for card in ("a", Card("A♠"), 6, "AH", "K")]
    assert held == [True, True, True, False, False]
