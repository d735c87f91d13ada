import itertools
import math
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from blackjack_kit import (
    CASINO,
    HOUSE,
    Chart,
    Hand,
    Rules,
    StrategyError,
    best_strategy,
    compare,
    dealer_odds,
    exact,
    hand_odds,
    mimic_dealer,
    never_bust,
    review,
    simulate,
)
from blackjack_kit.engine.cards import DECK
from blackjack_kit.engine.settlement import outcome, payout
from blackjack_kit.odds.solver import Solver
from blackjack_kit.odds.unseen import Unseen, count_values
from tests.helpers import reference

STRATEGIES = {"best": None, "mimic_dealer": mimic_dealer, "never_bust": never_bust}
EVERY_SHOE = [*range(1, 9), math.inf]


def rules_of(row):
    names = ("ties", "blackjack_pays", "dealer_hits_soft_17")
    return Rules(decks=float(row["decks"]), **{name: row[name] for name in names if name in row})


def test_the_reference_odds():
    for row in reference("odds"):
        odds = exact(rules_of(row), STRATEGIES[row["strategy"]])
        for figure in ("ev", "win", "tie", "loss"):
            assert getattr(odds, figure) == approx(row[figure], abs=1e-9), row


def test_the_reference_dealer():
    for row in reference("dealer"):
        odds = dealer_odds(rules_of(row), upcard=row["upcard"])
        assert list(odds) == [17, 18, 19, 20, 21, "blackjack", "bust"]
        assert list(odds.values()) == approx([row[str(end)] for end in odds], abs=1e-9), row


# A second calculator, slow and plain, that deals a short deck card by card in every order.

SHORT = Counter({"A": 2, "3": 1, "5": 2, "7": 1, "10": 4})
SEEN = list((Counter("10" if c.value == 10 else c.rank for c in DECK) - SHORT).elements())


def draws(deck):
    return [(card, Fraction(n, deck.total()), deck - Counter([card])) for card, n in deck.items()]


def play_out(rules, strategy, player, dealer, deck):
    """(player's hand, dealer's hand, chance) for every way the round can end."""
    peeked = rules.hole_card == "peek" and dealer.is_blackjack
    if not peeked and player.may_hit and strategy(player.total, player.is_soft, dealer[0].value):
        steps = [(player.plus(card), dealer, p, rest) for card, p, rest in draws(deck)]
    elif rules.dealer_hits(dealer.total, dealer.is_soft):
        steps = [(player, dealer.plus(card), p, rest) for card, p, rest in draws(deck)]
    else:
        yield player, dealer, 1
        return
    for mine, theirs, chance, rest in steps:
        for *hands, later in play_out(rules, strategy, mine, theirs, rest):
            yield *hands, chance * later


def deals(deck, count):
    if not count:
        yield [], 1, deck
        return
    for card, chance, rest in draws(deck):
        for cards, later, left in deals(rest, count - 1):
            yield [card, *cards], chance * later, left


@pytest.mark.parametrize("hole_card", ["hidden", "peek"])
def test_finals_and_insurance_match_dealing_every_order(hole_card):
    rules = CASINO.replace(decks=1, hole_card=hole_card, dealer_hits_soft_17=True)
    finals, nets = Counter(), Counter()
    for (a, up, b, hole), dealt, deck in deals(SHORT, 4):
        for player, dealer, p in play_out(
            rules, mimic_dealer, Hand([a, b]), Hand([up, hole]), deck
        ):
            finals[player.final if player.total > 16 else 16, dealer.final] += dealt * p
            insurance = 0 if up != "A" else 1 if dealer.is_blackjack else Fraction(-1, 2)
            nets[payout(rules, outcome(player.final, dealer.final)) + insurance] += dealt * p
    odds = exact(rules, mimic_dealer, always_insure=True, seen=SEEN)
    assert dict(odds.finals) == approx({pair: finals[pair] for pair in odds.finals}, abs=1e-12)
    assert {n: p for n, p in odds.payouts.items() if p > 1e-12} == approx(dict(nets), abs=1e-12)
    assert odds.variance == approx(sum(p * (n - odds.ev) ** 2 for n, p in nets.items()))


@pytest.mark.parametrize("hole_card", ["hidden", "peek"])
def test_one_decision_matches_dealing_every_order(hole_card):
    rules, hand = Rules(decks=1, hole_card=hole_card), Hand("10 10")
    holes = draws(SHORT - Counter(["10", "10", "A"]))
    holes = [(card, p, deck) for card, p, deck in holes if hole_card != "peek" or card != "10"]

    def average(strategy, value):
        return sum(
            chance * p * value(player, dealer)
            for card, chance, deck in holes
            for player, dealer, p in play_out(rules, strategy, hand, Hand(["A", card]), deck)
        ) / sum(chance for _, chance, _ in holes)

    def net(player, dealer):
        return payout(rules, outcome(player.final, dealer.final))

    odds = hand_odds(rules, hand, "A", seen=SEEN)
    assert odds.stand == approx(average(lambda *_: False, net))
    assert odds.hit == approx(average(lambda *_: True, net))
    assert odds.bust == approx(average(lambda *_: True, lambda player, _: player.is_bust))


def test_the_chance_of_busting_counts_the_cards_seen():
    assert hand_odds(Rules(decks=math.inf), "10 6", 10, seen="5 5").bust == approx(8 / 13)
    assert hand_odds(Rules(decks=1), "10 6", "k", seen="5 5 9").bust == approx(28 / 46)
    assert hand_odds(HOUSE, "A 6", 11).bust == 0


def test_the_hole_card_style_changes_no_return():
    returns = [exact(Rules(hole_card=style)).ev for style in ("hidden", "peek", "european")]
    assert returns == approx([returns[0]] * 3, abs=1e-12)


def test_best_play_insures_only_a_shoe_rich_in_tens():
    rules, low = CASINO.replace(decks=1), "2 3 4 5 6 " * 2
    bare = rules.replace(insurance=False)
    assert exact(rules).ev == exact(bare).ev
    assert exact(rules, seen=low).ev > exact(bare, seen=low).ev + 0.001
    assert exact(CASINO).ev - exact(CASINO, always_insure=True).ev == approx(0.00284, abs=5e-6)
    assert exact(HOUSE, always_insure=True).ev == exact(HOUSE).ev


@pytest.mark.parametrize("decks", EVERY_SHOE)
def test_the_best_chart_is_within_six_hundredths_of_a_point_of_best_play(decks):
    for ties, soft_17 in itertools.product(["house", "push"], [False, True]):
        rules = Rules(decks=decks, ties=ties, dealer_hits_soft_17=soft_17)
        assert -1e-12 < exact(rules).ev - exact(rules, best_strategy(rules)).ev < 0.0006


def test_ties_change_eight_cells():
    house = best_strategy(HOUSE)
    changed = house.differences(best_strategy(CASINO))
    assert {cell for cell in changed if house(*cell)} == {(17, False, 11), (18, True, 8)}
    stands = {(total, up) for total, soft, up in changed if not house(total, soft, up)}
    assert stands == {(12, 2), (12, 3), (15, 10), (16, 8), (16, 9), (16, 10)}


@pytest.mark.parametrize("rules", [HOUSE, CASINO.replace(decks=1, hole_card="peek")])
@pytest.mark.parametrize("strategy", [mimic_dealer, never_bust, lambda *_: True])
def test_the_costs_of_mistakes_add_up_to_the_gap(rules, strategy):
    marked = review(rules, strategy)
    assert marked.cost == approx(exact(rules, best_strategy(rules)).ev - exact(rules, strategy).ev)
    costs = [mistake.cost for mistake in marked.mistakes]
    assert costs == sorted(costs, reverse=True)


def test_a_single_slip_is_the_only_mistake():
    best = best_strategy()
    slip = review(HOUSE, lambda *cell: cell == (20, False, 6) or best(*cell))
    assert [(m.cell, m.move) for m in slip.mistakes] == [((20, False, 6), "hit")]
    assert review(HOUSE, best).cost == 0


def test_the_three_costs_add_exactly_in_any_order():
    split = {rule: gap.change for rule, gap in compare().by_rule.items()}
    assert split == approx({"ties": -0.08277, "blackjack_pays": -0.02266, "insurance": 0}, abs=5e-6)
    for count in (1, 2, 3):
        for changed in itertools.combinations(split, count):
            rules = CASINO.replace(**{rule: getattr(HOUSE, rule) for rule in changed})
            gap = exact(rules).ev - exact(CASINO).ev
            assert gap == approx(sum(split[rule] for rule in changed), abs=1e-12)


@pytest.mark.parametrize("answer", [bool, np.bool_, lambda hit: " HIT" if hit else "Stand "])
def test_the_ways_a_strategy_may_answer(answer):
    assert Chart(lambda total, soft, upcard: answer(total < 17)) == Chart(mimic_dealer)


@pytest.mark.parametrize("function", [exact, simulate, review])
def test_a_bad_strategy_is_named_with_its_hand(function):
    flips = itertools.cycle([True, False])
    for slip, words in [
        (lambda: None, "answered None"),
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: next(flips), "both hit and stand"),
    ]:
        with pytest.raises(StrategyError, match=f"soft 18 against an ace.*{words}"):
            function(HOUSE, lambda *cell, slip=slip: slip() if cell == (18, True, 11) else False)
    with pytest.raises(StrategyError, match=r"hard 4 against 2.*three arguments"):
        function(HOUSE, lambda total: True)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: exact("house"), "HOUSE, CASINO"),
        (lambda: exact(always_insure="yes"), "True or False"),
        (lambda: exact(Rules(decks=1), seen="A A A A A"), "5 aces"),
        (lambda: exact(Rules(decks=1), seen=DECK[:50]), "might run out"),
        (lambda: dealer_odds(upcard=1), "2 to 11"),
        (lambda: dealer_odds(Rules(decks=1), "a", seen="A A A A"), "5 aces"),
        (lambda: hand_odds(HOUSE, "K Q 5", 6), "not bust"),
        (lambda: compare({"one": HOUSE}), "2 to 12"),
        (lambda: compare([HOUSE, CASINO]), "a dict"),
        (lambda: compare(players=3), "one seat"),
    ],
)
def test_bad_input(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()


def test_an_upcard_that_stands_for_any_ten_needs_only_some_ten_left():
    rules = Rules(decks=1)
    assert dealer_odds(rules, 10, seen="10 10 10 10") == dealer_odds(rules, "K", seen="J J J J")


@pytest.mark.parametrize("cell", [(12, "hard", 10), ("8", False, 10), (12.5, False, 10), (8, 0, 1)])
def test_a_chart_refuses_a_question_it_cannot_read(cell):
    with pytest.raises((TypeError, ValueError), match="must be"):
        best_strategy()(*cell)


def test_a_chart_stands_on_a_finished_hand_and_hits_a_lone_card():
    cells = [(21, False, 10), (25, False, 10), (11, True, 10), (2, False, 10)]
    assert [best_strategy()(*cell) for cell in cells] == [False, False, True, True]


def test_a_comparison_keeps_its_keys():
    by_decks = compare({decks: HOUSE.replace(decks=decks) for decks in (1, 6)})
    assert by_decks[6] == exact(HOUSE)
    assert ">6</th>" in by_decks._repr_html_()


def test_rounding_noise_never_picks_the_move():
    """With so few cards left, many hands are worth exactly the same hit or stood."""
    left = count_values(Hand("Q 6 6 K 7 5 A Q 9 K 5 A").cards)
    solver = Solver.at(HOUSE, Unseen(left, depletes=True))
    stand, hit = solver.values()
    level = (abs(hit - stand) < 1e-15) & (stand != 0) & solver.hands.may_hit[:, None]
    assert not solver.best_hits()[level].any()
    assert level.any()


def test_cards_that_are_counted_are_all_seen():
    assert (
        exact(seen=Counter(["10"] * 20)).ev == exact(seen=["10"] * 20).ev != exact(seen=["10"]).ev
    )
    with pytest.raises(ValueError, match="The count of '10'"):
        exact(seen={"10": -1})
