import math
from collections import Counter
from importlib import import_module

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import (
    CASINO,
    HOUSE,
    Rules,
    Table,
    best_strategy,
    compare,
    exact,
    mimic_dealer,
    simulate,
)
from blackjack_kit.engine.cards import DECK
from blackjack_kit.odds.chart import Chart
from blackjack_kit.odds.dealing import plan_for, play_round
from blackjack_kit.odds.grid import PER_DECK, VALUES
from blackjack_kit.odds.paytable import paytable
from blackjack_kit.odds.shoes import new_shoes
from tests.own_rules import five_cards_win, match_the_upcard, smaller_bust_wins

simulation = import_module("blackjack_kit.odds.simulate")
MACHINE = HOUSE.replace(shuffle="machine")
RANKS = [*map(str, VALUES[:-1]), "A"]


@pytest.mark.parametrize("hole_card", ["hidden", "peek", "european"])
@pytest.mark.parametrize("seats", [1, 3, 7])
@pytest.mark.parametrize("own", [False, True])
def test_given_cards_settle_as_they_do_at_a_table(hole_card, seats, own):
    rules = CASINO.replace(hole_card=hole_card, dealer_hits_soft_17=seats == 3)
    rules = rules.replace(shuffle="machine") if seats == 3 else rules
    if own:
        rules = rules.replace(dealer_stands_on={1: 15, 3: 17, 7: 19}[seats])
        rules = rules.with_rule(match_the_upcard if seats == 3 else five_cards_win)
        rules = rules.with_rule(smaller_bust_wins)
    # A machine's next card is 250 places on, which fits in a byte. Twice that does not.
    chart, shoes = best_strategy(rules), new_shoes(rules, tables=250, seed=seats)
    cells, ends = play_round(shoes, plan_for(rules, chart), seats)
    endings, nets = 2 * paytable(rules).endings, paytable(rules).exact_nets()
    for lane, (start, end) in enumerate(zip(shoes.start, ends, strict=True)):
        stack = [RANKS[card] for card in shoes.take(np.arange(start, end, shoes.stride), 1)[0]]
        game = Table(
            rules.replace(decks=math.inf), players=seats, ante=1, stack=stack, seed=0
        ).deal()
        while not game.is_over:
            hand = game.hands[game.turn]
            if "insure" in game.moves:
                game.insure(0.5)
            else:
                game.hit() if chart(hand.total, hand.is_soft, game.dealer.total) else game.stand()
        assert sum(map(len, [*game.hands, game.dealer])) == len(stack)
        assert [(r.outcome, r.rule, r.net) for r in game.results] == [
            (endings[cell].outcome, endings[cell].rule, nets[cell]) for cell in cells[:, lane]
        ]


def test_a_shoe_that_runs_dry_deals_no_card_of_the_round_again():
    rules = Rules(decks=1)
    shoes, plan = new_shoes(rules, tables=200, seed=1), plan_for(rules, Chart(lambda *_: True))
    deck, refills = Counter(VALUES.index(card.value) for card in DECK), 0
    for _ in range(12):
        refills += shoes.refill(play_round(shoes, plan, 7)[1])
        ends = play_round(shoes, plan, 7)[1]
        for start, end in zip(shoes.start, ends, strict=True):
            cards, following = shoes.take(np.arange(start, end), 2)
            assert Counter(cards.tolist()) <= deck
            assert (following[:-1] == cards[1:]).all()
        shoes.next_round(ends)
    assert refills > 3


@pytest.mark.parametrize("shuffle", ["cut", "machine"])
def test_every_place_in_a_shoe_gets_every_card_fairly(shuffle):
    shoes = new_shoes(Rules(decks=1, shuffle=shuffle), tables=20_000, seed=1)
    cards = np.array(shoes.take(shoes.start, 52))
    assert (np.repeat(range(10), PER_DECK) == np.sort(cards, axis=0).T).all()
    counts, expected = (
        np.array([np.bincount(place) for place in cards]),
        np.array(PER_DECK) / 52 * 20_000,
    )
    assert ((counts - expected) ** 2 / expected).sum() < 570  # 468 on average, give or take 31.


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (MACHINE, {}),
        (MACHINE.replace(decks=1, hole_card="european"), {"players": 7}),
        (CASINO.replace(decks=2, shuffle="machine", hole_card="peek"), {"always_insure": True}),
        (CASINO.replace(decks=math.inf, dealer_hits_soft_17=True), {"players": 2}),
    ],
)
def test_a_machine_agrees_with_exact(rules, options):
    played = simulate(rules, rounds=400_000, seed=1, **options)
    truth = exact(rules, best_strategy(rules), always_insure="always_insure" in options)
    assert played.ev == approx(truth.ev, abs=3.5 * played.stderr)
    assert played.variance == approx(truth.variance, abs=0.01)
    for pair, chance in truth.finals.items():
        assert played.finals[pair] == approx(chance, abs=4.5 * math.sqrt(chance / 400_000)), pair


def test_a_cut_card_deals_the_game_that_a_table_does():
    rules, rounds = Rules(decks=1), 3000
    table = Table(
        rules, players=7, ante=1, seed=1, strategies=dict.fromkeys(range(7), mimic_dealer)
    )
    nets = [sum(result.net for result in table.deal().results) / 7 for _ in range(rounds)]
    played = simulate(rules, mimic_dealer, rounds=100_000, players=7, seed=1)
    assert played.ev == approx(np.mean(nets), abs=3.5 * np.std(nets) / math.sqrt(rounds))


@pytest.mark.parametrize(
    ("rules", "rounds", "players"), [(MACHINE, 30, 1), (MACHINE, 500, 7), (Rules(decks=1), 1024, 7)]
)
def test_95_intervals_in_100_cover_the_truth(rules, rounds, players):
    runs = [simulate(rules, rounds=rounds, players=players, seed=seed) for seed in range(400)]
    truth = np.mean([run.ev for run in runs]) if rules.shuffle == "cut" else exact(rules).ev
    assert 0.92 <= np.mean([run.interval[0] <= truth <= run.interval[1] for run in runs]) <= 0.98
    if players == 7:  # Treating hands as independent would be far too confident.
        assert runs[0].stderr > 1.5 * math.sqrt(runs[0].variance / (7 * rounds))


def test_a_seed_gives_this_result_everywhere():
    assert [simulate(rules, rounds=1e4, seed=1).ev for rules in (HOUSE, MACHINE)] == approx(
        [-0.126, -0.1308]
    )
    assert simulate(rounds=1e4).finals != simulate(rounds=1e4).finals


@pytest.mark.parametrize("rounds", [1, 7, 257, 1001])
def test_kept_rounds_add_up(rounds):
    played = simulate(
        CASINO, rounds=rounds, players=3, seed=1, always_insure=True, keep_rounds=True
    )
    assert played.nets.shape == (rounds, 3)
    assert played.nets.mean() == approx(played.ev)
    assert played.win + played.tie + played.loss == approx(1)


def test_on_the_same_cards_only_ties_and_blackjacks_differ():
    both = compare(None, mimic_dealer, rounds=50_000, players=2, seed=1)
    assert both["casino"].finals == both["house"].finals
    assert both.by_rule["ties"].change == approx(-both["house"].tie)
    assert both.by_rule["blackjack_pays"].change == approx(-both["house"].outcomes["blackjack"] / 2)
    assert both.gaps["house"].stderr < both["house"].stderr / 3


def test_the_paired_interval_covers_the_true_gap():
    rules = {"casino": CASINO.replace(shuffle="machine"), "house": MACHINE}
    truth = compare(rules).gaps["house"].change
    gaps = [compare(rules, rounds=512, seed=seed).gaps["house"] for seed in range(300)]
    assert 0.91 <= np.mean([abs(gap.change - truth) <= gap.margin for gap in gaps]) <= 0.985


def test_a_short_run_that_met_no_blackjack_does_not_look_exact():
    rules = {"3:2": MACHINE.replace(blackjack_pays="3:2"), "1:1": MACHINE}
    truth = compare(rules).gaps["1:1"].change
    gaps = [compare(rules, rounds=20, seed=seed).gaps["1:1"] for seed in range(60)]
    assert any(gap.change == 0 for gap in gaps)
    assert all(abs(gap.change - truth) <= gap.margin for gap in gaps)


def test_equal_results_are_equal():
    assert simulate(rounds=1000, seed=1) == simulate(rounds=1000, seed=1)
    assert simulate(rounds=1000, seed=1) != simulate(rounds=1000, seed=2)
    assert compare() == compare() != compare(None, mimic_dealer)


def test_different_shoes_can_be_compared():
    rules = {"one": MACHINE.replace(decks=1), "six": MACHINE}
    gap = compare(rules, rounds=100_000, seed=1).by_rule["decks"]
    assert gap.change == approx(compare(rules).by_rule["decks"].change, abs=3.5 * gap.stderr)


@pytest.mark.parametrize("rounds", [0, -5, 2.5, 1e10, math.nan, math.inf, "many", True])
def test_bad_rounds_are_refused(rounds):
    with pytest.raises((TypeError, ValueError), match="whole number from 1 to 1,000,000,000"):
        simulate(rounds=rounds)


def test_too_many_kept_rounds_are_refused():
    with pytest.raises(ValueError, match="at most 10,000,000 hands"):
        simulate(rounds=2e6, players=7, keep_rounds=True)


def test_a_long_run_shows_progress_and_can_be_interrupted(monkeypatch, capsys):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = simulate(rounds=1000, seed=1).ev
    assert capsys.readouterr().err == ""
    with monkeypatch.context() as patch:
        patch.setattr(simulation, "play_round", interrupt)
        with pytest.raises(KeyboardInterrupt):
            simulate(rounds=1e9)
    assert "/1.00G" in capsys.readouterr().err
    assert simulate(rounds=1000, seed=1).ev == before
