import math
from fractions import Fraction

import pytest

from blackjack_kit import CASINO, HOUSE, IllegalMove, StrategyError, Table, mimic_dealer
from blackjack_kit.engine import events
from tests.helpers import finish, reference


@pytest.mark.parametrize("case", reference("rounds"), ids=lambda case: case["name"])
def test_reference_round(case):
    rules = HOUSE.replace(**case["rules"])
    table = Table(rules, players=case["players"], ante=case["ante"], stack=case["stack"])
    game = table.deal()
    for move in case["moves"]:
        name, _, stake = move.partition(":")
        getattr(game, name)(*([int(stake)] if stake else []))
    assert (game.is_over, game.turn, game.moves) == (True, None, ())
    assert [result.outcome for result in game.results] == case["outcomes"]
    assert [str(result.net) for result in game.results] == case["nets"]
    assert [card.rank for card in game.dealer] == case["dealer"].split()
    assert list(table.chips) == list(map(Fraction, case["nets"]))
    assert game.results_under(rules) == game.results


def test_the_same_cards_under_other_rules():
    game = finish(Table(players=3, ante=5, stack="A 10 10 9 K 9 10 10").deal())
    assert [r.net for r in game.results] == [5, -5, 5]
    assert [r.net for r in game.results_under(CASINO)] == [Fraction(15, 2), 0, 5]


def test_an_insurance_stake_is_a_move_and_stays_under_other_rules():
    game = Table(CASINO, stack="A A K K").deal()
    game.insure(5)
    assert [(r.net, r.insurance) for r in game.results_under(HOUSE)] == [(0, 10)]


def test_a_bust_loses_its_ante_at_once():
    table = Table(players=2, chips=50, stack="10 10 9 6 9 9 K")
    table.deal().hit()
    assert table.in_round
    assert table.chips == (40, 50)


@pytest.mark.parametrize(("chips", "limit"), [(None, 5), (100, 5), (12, 2), (10, 0)])
def test_insurance_stops_at_half_the_ante_or_what_is_left(chips, limit):
    game = Table(CASINO, chips=chips, stack="10 A 9 7").deal()
    with pytest.raises(ValueError, match=f"from 0 to {limit},"):
        game.insure(limit + 0.5)
    game.insure(limit)
    assert finish(game).results[0].net == 10 - limit


@pytest.mark.parametrize("stake", [True, -1, math.nan, "5", None])
def test_a_bad_stake_changes_nothing(stake):
    game = Table(CASINO, stack="10 A 9 7").deal()
    with pytest.raises((TypeError, ValueError), match="from 0 to 5"):
        game.insure(stake)
    assert game.moves == ("insure",)


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda table: table.deal(), "cannot deal during a round"),
        (lambda table: setattr(table, "rules", CASINO), "cannot change the rules"),
        (lambda table: table.round.insure(5), "no insurance"),
        (lambda table: table.round.results_under(CASINO), "no results yet"),
        (lambda table: table.round.double(), "only hit and stand"),
        (lambda table: table.round.split(), "only hit and stand"),
        (lambda table: table.round.surrender(), "only hit and stand"),
    ],
)
def test_an_illegal_move_changes_nothing(attempt, words):
    table, twin = (Table(seed=3, stack="5 A 4 9") for _ in range(2))
    table.deal(), twin.deal()
    with pytest.raises(IllegalMove, match=words):
        attempt(table)
    assert finish(table.round).events == finish(twin.round).events
    assert table.deal().events == twin.deal().events


def test_no_hit_after_the_round_or_before_insurance():
    game = Table(CASINO, stack="10 A 9 7").deal()
    with pytest.raises(IllegalMove, match="must insure"):
        game.hit()
    with pytest.raises(IllegalMove, match="round is over"):
        finish(game).hit()


def test_the_hole_card_stays_out_of_sight():
    table = Table(stack="5♠ 9♠ 4♠ Q♦")
    game = table.deal()
    assert repr(game) == "<Round: 5♠ 4♠ against 9♠ ?; seat 0 to move>"
    assert "Q♦" not in repr((table, game.events, game.dealer, game.hands, game.results))


def test_hand_held_cards_stay_down_until_a_bust_or_the_end():
    game = Table(HOUSE.replace(decks=2), players=2, stack="K♠ 8♦ 9♣ Q♠ 7♦ 9♥ 5♠").deal()
    assert [e.card for e in game.events if e.seat is not None] == [None] * 4
    assert repr(game) == "<Round: K♠ Q♠ | ? ? against 9♣ ?; seat 0 to move>"
    game.hit()
    assert game.events[-1] == events.Busted(0, game.hands[0])
    assert "8♦" not in repr(game.events)
    assert "8♦" in repr(finish(game).events)


def test_strategies_play_their_seats_and_decline_insurance():
    table = Table(
        CASINO, players=["Ana", "Bo"], strategies={" bo": mimic_dealer}, stack="10 10 A 9 2 6 7"
    )
    game = table.deal()
    game.insure(0)
    game.stand()
    assert [(r.outcome, r.insurance) for r in game.results] == [("win", 0), ("win", 0)]
    assert len(game.hands[1]) == 3


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (lambda total, soft, upcard: None, "answered None.*return missing"),
        (lambda total, soft, upcard: 1, "answered 1"),
        (lambda total, soft, upcard: " Double", "only hit and stand"),
        (lambda total, soft, upcard: 1 / 0, "raised ZeroDivisionError"),
        (lambda total: True, r"three arguments: \(total, soft, upcard\)"),
    ],
)
def test_a_broken_strategy_names_the_hand_and_leaves_the_seat_waiting(strategy, words):
    table = Table(strategies={0: strategy}, stack="10 9 6 8")
    with pytest.raises(StrategyError, match=f"hard 16 against 9.*{words}"):
        table.deal()
    assert finish(table.round).results[0].outcome == "loss"
