import math
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_kit import CASINO, HOUSE, IllegalMove, Rules, Table
from blackjack_kit.engine import events
from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.shoe import shuffled
from tests.helpers import finish

any_rules = st.builds(
    Rules,
    ties=st.sampled_from(["house", "push"]),
    blackjack_pays=st.sampled_from(["1:1", "3:2", "7:3"]),
    insurance=st.booleans(),
    dealer_hits_soft_17=st.booleans(),
    decks=st.integers(1, 8),
    hole_card=st.sampled_from(["hidden", "peek", "european"]),
    shuffle=st.sampled_from(["cut", "machine"]),
)


def cards_of(game):
    return [card for hand in (*game.hands, game.dealer) for card in hand]


@given(any_rules, st.integers(1, 7), st.integers(0, 999))
def test_chips_and_cards_are_conserved(rules, players, seed):
    table, whim = Table(rules, players=players, ante=5, chips=22, seed=seed), Random(seed)
    won = 0
    while not table.is_over and table.rounds_dealt < 25:
        game = table.deal()
        while not game.is_over:
            if "insure" in game.moves:
                game.insure(game.insurance_limit(game.turn) * whim.choice([0, 1]))
            else:
                whim.choice([game.hit, game.stand])()
        won += sum(result.net for result in game.results)
        assert sum(table.chips) == 22 * players + won
        assert all(type(chips) in (int, Fraction) and chips >= 0 for chips in table.chips)
        everywhere = cards_of(game) + table._shoe.discards + table._shoe._pile
        assert Counter(everywhere) == Counter(DECK * rules.decks)


def test_one_deck_never_runs_dry_for_seven_greedy_seats():
    greedy = dict.fromkeys(range(7), lambda total, soft, upcard: True)
    table = Table(HOUSE.replace(decks=1), players=7, strategies=greedy, seed=1)
    games = [table.deal() for _ in range(300)]
    assert all(game.is_over and len(set(cards_of(game))) == len(cards_of(game)) for game in games)
    assert sum(events.Shuffled(discards_only=True) in game.events for game in games) > 50


def test_the_shuffle_is_uniform():
    random = Random(1)
    counts = Counter(tuple(shuffled(DECK[:4], random)) for _ in range(24_000))
    assert len(counts) == 24
    # Chi-squared with 23 degrees of freedom is below 49.7 in 999 cases of 1,000.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 49.7


def test_a_stack_leaves_the_other_cards_fairly_shuffled():
    rules, trials = HOUSE.replace(decks=1), 2000
    upcards = (Table(rules, stack="A A A", seed=n).deal() for n in range(trials))
    aces = sum(finish(game).dealer[1].rank == "A" for game in upcards)
    assert abs(aces - trials / 49) < 3 * math.sqrt(trials / 49)


def test_the_cut_card_comes_out_at_three_quarters():
    table, dealt, shuffles = Table(HOUSE.replace(decks=2), seed=2), 0, 0
    for _ in range(100):
        game = finish(table.deal())
        assert isinstance(game.events[0], events.Shuffled) == (dealt >= 78)
        shuffles += dealt >= 78
        dealt = len(cards_of(game)) + (dealt if dealt < 78 else 0)
    assert shuffles >= 4


def test_a_machine_shuffles_before_every_round():
    table = Table(HOUSE.replace(shuffle="machine"), seed=2)
    finish(table.deal())
    assert all(finish(table.deal()).events[0] == events.Shuffled(False) for _ in range(5))


@pytest.mark.parametrize(
    ("decks", "expected"),
    [
        (6, "<Round: 7♠ A♣ against 5♣ A♥ K♥ 10♥; win>"),
        (math.inf, "<Round: 7♠ A♣ against 6♣ A♥; win>"),
    ],
)
def test_a_seed_deals_these_cards_everywhere(decks, expected):
    assert repr(finish(Table(HOUSE.replace(decks=decks), seed=1).deal())) == expected


def test_no_seed_means_fresh_cards():
    assert Table(players=7).deal().hands != Table(players=7).deal().hands


def test_a_seat_sits_out_and_then_the_game_ends():
    table = Table(players=2, chips=10, stack="10 10 9 7 K 9   5 10 5 10   5 10 5 10")
    finish(table.deal())
    game = table.deal()
    assert (game.turn, len(game.hands[0])) == (1, 0)
    assert [result.seat for result in finish(game).results] == [1]
    finish(table.deal())
    with pytest.raises(IllegalMove, match="nobody can cover the ante"):
        table.deal()


def test_new_rules_keep_the_shoe_unless_the_decks_change():
    table = Table(stack="10 9 K 9   2♠ 3♠ 4♠ 5♠", seed=1)
    finish(table.deal())
    table.rules = CASINO
    assert str(finish(table.deal()).hands[0]) == "2♠ 4♠"
    table.rules = CASINO.replace(decks=1)
    assert len(cards_of(finish(table.deal()))) + len(table._shoe._pile) == 52


@pytest.mark.parametrize(
    ("options", "allowed"),
    [
        ({"players": 8}, "1 to 7"),
        ({"players": list("abcdefgh")}, "1 to 7 names, not a list of 8"),
        ({"players": []}, "1 to 7"),
        ({"players": "Ana"}, "list of 1 to 7 names"),
        ({"players": [" "]}, "1 to 40"),
        ({"players": ["a\x00"]}, "printable"),
        *[({"ante": ante}, "chips above 0") for ante in (0, -5, math.nan, math.inf, "ten", True)],
        ({"chips": -1}, "chips above 0"),
        ({"seed": "lucky"}, "None or a whole number"),
        ({"stack": "1Z"}, "not a card"),
        ({"rules": Rules(decks=1), "stack": "A A A A A"}, "5 cards of rank A.*only 4"),
        ({"rules": Rules(decks=1), "stack": "AS as"}, "2 copies of A♠.*only 1"),
        ({"rules": "casino"}, "HOUSE, CASINO"),
        ({"strategies": {1: print}}, "from 0 to 0"),
        ({"strategies": {0: True}}, "a function of"),
        ({"strategies": [print]}, "a dict such as"),
    ],
)
def test_a_bad_option_says_what_is_allowed(options, allowed):
    with pytest.raises((TypeError, ValueError), match=allowed):
        Table(**options)


def test_a_decimal_ante_is_exact():
    assert Table(ante=0.1, stack="A 9 K 9").deal().results[0].net == Fraction(1, 10)


def test_playing_a_round_loads_no_heavy_library():
    code = (
        "import sys, blackjack_kit as kit\n"
        "kit.Table(strategies={0: kit.mimic_dealer}).deal()._repr_html_()\n"
        "print({'numpy', 'matplotlib', 'ipywidgets'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
