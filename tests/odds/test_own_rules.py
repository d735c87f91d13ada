import math
from collections import Counter
from fractions import Fraction
from functools import cache
from types import SimpleNamespace

import pytest
from pytest import approx

import blackjack_kit
from blackjack_kit import (
    CASINO,
    HOUSE,
    Chart,
    Hand,
    Rules,
    best_strategy,
    compare,
    dealer_odds,
    exact,
    hand_odds,
    mimic_dealer,
    review,
    simulate,
)
from blackjack_kit.odds.chart import CELLS
from tests import own_rules
from tests.helpers import reference
from tests.odds.test_exact import SEEN, SHORT, deals, draws
from tests.own_rules import (
    five_cards_win,
    half_ties,
    match_the_upcard,
    smaller_bust_wins,
    three_sevens,
    ties_win,
)

with_rule = cache(Rules.with_rule)


def test_the_reference_returns():
    for row in reference("own_rules"):
        changes = {"decks": float(row["decks"]), "dealer_stands_on": row["dealer_stands_on"]}
        rules = getattr(blackjack_kit, row["base"]).replace(**changes)
        if row["own_rule"]:
            rules = rules.with_rule(getattr(own_rules, row["own_rule"]))
        assert exact(rules).ev == approx(row["best"], abs=1e-9), row
        assert exact(rules, mimic_dealer).ev == approx(row["mimic_dealer"], abs=1e-9), row


# A second calculator. It calls the function itself, and deals a short deck as a table does.


def three_cards_win(hand):
    """Only a peek stops this from beating a dealer's blackjack."""
    if hand.card_count >= 3 and hand.total <= 21:
        return 2 if hand.upcard == 11 else 1


def paid(function, player, dealer):
    if player.total > 21:
        outcome = "bust"
    elif player.is_blackjack != dealer.is_blackjack:
        outcome = "blackjack" if player.is_blackjack else "loss"
    elif player.total == dealer.total:
        outcome = "tie"
    else:
        outcome = "loss" if player.total < dealer.total <= 21 else "win"
    hand = SimpleNamespace(
        outcome=outcome,
        total=player.total,
        card_count=len(player),
        values=tuple(sorted(card.value for card in player)),
        upcard=dealer[0].value,
        dealer_total=dealer.total,
    )
    net = function(hand)
    return (1 if outcome in ("win", "blackjack") else -1) if net is None else net


class Count:
    """A world is one possible hole card, if any: (its chance, the dealer's hand, the deck)."""

    def __init__(self, function, hole_card, stands_on):
        self.function, self.hole_card, self.stands_on = function, hole_card, stands_on

    def worlds(self, upcard, deck):
        if self.hole_card == "european":
            return [(1, Hand([upcard]), deck)]
        return [(p, Hand([upcard, hole]), rest) for hole, p, rest in draws(deck)]

    def is_peeked(self, world):
        return self.hole_card == "peek" and world[1].is_blackjack

    def stand(self, player, worlds):
        return sum(
            chance * paid(self.function, player, dealer)
            if dealer.total >= self.stands_on
            else self.stand(player, [(chance * p, dealer.plus(c), d) for c, p, d in draws(deck)])
            for chance, dealer, deck in worlds
        )

    def hit(self, player, worlds):
        after = {}
        for chance, dealer, deck in worlds:
            for card, p, rest in draws(deck):
                after.setdefault(card, []).append((chance * p, dealer, rest))
        return sum(self.best(player.plus(card), left) for card, left in after.items())

    def best(self, player, worlds):
        stand = self.stand(player, worlds)
        return max(stand, self.hit(player, worlds)) if player.may_hit else stand

    def whole_round(self):
        total = 0
        for (first, upcard, second), chance, deck in deals(SHORT, 3):
            if first <= second:
                player, worlds = Hand([first, second]), self.worlds(upcard, deck)
                worth = self.stand(player, filter(self.is_peeked, worlds))
                worth += self.best(player, [w for w in worlds if not self.is_peeked(w)])
                total += chance * worth * (1 if first == second else 2)
        return total


@pytest.mark.parametrize("hole_card", ["hidden", "peek", "european"])
@pytest.mark.parametrize(
    ("function", "stands_on"),
    [(three_cards_win, 15), (smaller_bust_wins, 18), (match_the_upcard, 17)],
)
def test_best_play_matches_dealing_every_order(function, stands_on, hole_card):
    rules = with_rule(Rules(decks=1, dealer_stands_on=stands_on), function)
    rules, count = rules.replace(hole_card=hole_card), Count(function, hole_card, stands_on)
    odds = exact(rules, seen=SEEN)
    assert odds.ev == approx(count.whole_round(), abs=1e-12)
    assert sum(odds.finals.values()) == approx(1)
    assert odds.effects[function.__name__].how_often > 0.001
    for upcard in ("A", "10"):
        worlds = count.worlds(upcard, SHORT - Counter(["10", "5", upcard]))
        worlds = [world for world in worlds if not count.is_peeked(world)]
        one, chance = hand_odds(rules, "10 5", upcard, seen=SEEN), sum(w[0] for w in worlds)
        assert one.stand == approx(count.stand(Hand("10 5"), worlds) / chance)
        assert one.hit == approx(count.hit(Hand("10 5"), worlds) / chance)


def test_a_peek_now_changes_the_return():
    hidden = with_rule(HOUSE, five_cards_win)
    assert exact(hidden.replace(hole_card="european")).ev == exact(hidden).ev
    assert exact(hidden.replace(hole_card="peek")).ev < exact(hidden).ev - 0.0005


@pytest.mark.parametrize(
    ("function", "changes"),
    [
        (five_cards_win, {}),
        (five_cards_win, {"hole_card": "peek", "shuffle": "machine", "decks": 1}),
        (match_the_upcard, {"hole_card": "european", "decks": math.inf}),
        (smaller_bust_wins, {"dealer_stands_on": 15}),
    ],
)
def test_a_simulation_agrees_by_default(function, changes):
    rules = with_rule(HOUSE, function).replace(**changes)
    truth, played = exact(rules), simulate(rules, rounds=600_000, seed=1)
    assert played.ev == approx(truth.ev, abs=3 * played.stderr)
    assert played.finals == approx(truth.finals, abs=0.002)
    assert played.payouts == approx({net: truth.payouts[net] for net in played.payouts}, abs=0.002)
    (seen,), (true,) = played.effects.values(), truth.effects.values()
    assert seen.how_often == approx(true.how_often, abs=0.001)


def test_how_often_times_how_much_is_the_price_with_the_same_moves():
    mine = with_rule(with_rule(CASINO, five_cards_win), half_ties)
    odds, usual = exact(mine, mimic_dealer), exact(CASINO, mimic_dealer)
    five, half = odds.effects.values()
    assert (half.applies, half.how_often, half.how_much) == approx((usual.tie, usual.tie, -0.5))
    assert five.applies > five.how_often > 0
    assert five.how_often * five.how_much + half.worth == approx(odds.ev - usual.ev)
    assert "Five cards without busting win" in odds._repr_html_()
    assert exact().effects == {}


def test_the_best_chart_says_how_far_it_falls_short():
    mine = with_rule(HOUSE, five_cards_win)
    chart = best_strategy(mine)
    best = exact(mine, chart).ev
    assert chart.shortfall == approx(exact(mine).ev - best)
    for cell in CELLS[::9]:
        assert exact(mine, Chart.hitting(chart.hits ^ {cell})).ev <= best + 1e-12
    marked = review(mine, mimic_dealer)
    assert marked.cost == approx(best - exact(mine, mimic_dealer).ev)
    for shown in (chart, marked):
        assert f"loses {100 * chart.shortfall:.2f} chips" in shown._repr_html_()
    assert "A chart sees only" not in best_strategy()._repr_html_()


def test_the_very_cards_change_the_move():
    mine = with_rule(HOUSE, five_cards_win)
    assert [hand_odds(mine, cards, 6).best for cards in ("10 4", "2 3 4 5")] == ["stand", "hit"]
    assert hand_odds(mine, "2 3 4 5 2", "A").stand == approx(1)


def test_each_rule_is_priced_and_the_order_is_mentioned_when_it_matters():
    mine = with_rule(with_rule(HOUSE, three_sevens), five_cards_win)
    bill = compare({"house": HOUSE, "mine": mine})
    assert list(bill.by_rule) == ["three_sevens", "five_cards_win"]
    assert bill.by_rule["three_sevens"].change == approx(0.000570797)
    assert sum(gap.change for gap in bill.by_rule.values()) == approx(bill.gaps["mine"].change)
    assert not bill.order_matters
    assert not compare().order_matters
    assert compare({1: CASINO, 2: HOUSE.replace(decks=1)}).order_matters

    # Once ties win, it no longer matters who had them before.
    bill = compare({"casino": CASINO, "mine": with_rule(CASINO.replace(ties="house"), ties_win)})
    assert bill.by_rule["ties"].first_and_last == approx((-0.08277, 0), abs=1e-5)
    assert "order matters" in repr(bill.by_rule)
    assert "The order matters" in bill._repr_html_()


def test_any_two_tables_can_be_compared():
    def on_16(hand):
        return 0 if hand.dealer_total == 16 else None

    both, swapped = (
        with_rule(with_rule(HOUSE, a), b) for a, b in [(half_ties, ties_win), (ties_win, half_ties)]
    )
    soft, lower = Rules(dealer_hits_soft_17=True), Rules(dealer_stands_on=16).with_rule(on_16)
    for first, last, names in [
        (both, swapped, ["own_rules"]),
        (both, HOUSE, ["half_ties", "ties_win"]),
        (soft, lower, ["dealer_hits_soft_17", "dealer_stands_on", "on_16"]),
        (lower, soft, ["dealer_stands_on", "dealer_hits_soft_17", "on_16"]),
    ]:
        bill = compare({1: first, 2: last})
        assert list(bill.by_rule) == names
        assert sum(gap.change for gap in bill.by_rule.values()) == approx(bill.gaps[2].change)
        assert "<img" in bill._repr_html_()


def test_a_simulated_gap_is_dealt_on_the_same_cards():
    tables = {"house": HOUSE, "mine": with_rule(HOUSE, three_sevens)}
    gap = compare(tables, rounds=300_000, seed=1).by_rule["three_sevens"]
    assert gap.change == approx(0.00057, abs=3 * gap.stderr)
    assert gap.stderr < 0.0002


def test_a_bankroll_takes_thirds_and_never_goes_below_nothing():
    def harsh(hand):
        return {"tie": -3, "blackjack": 1 / 3}.get(hand.outcome)

    odds, chips = exact(HOUSE.with_rule(harsh)), {Fraction(25): 1.0}
    for _ in range(4):
        after = Counter()
        for held, chance in chips.items():
            for net, p in odds.payouts.items() if held >= 10 else [(0, 1)]:
                after[max(held + 10 * net, 0)] += chance * p
        chips = after
    found = odds.bankroll(4, chips=25)
    assert list(found.amounts) == approx(sorted(map(float, chips)))
    assert list(found.chances) == approx([chips[held] for held in sorted(chips)])
    assert found.ruin == approx(sum(p for held, p in chips.items() if held < 10))


def test_a_dealer_who_stands_on_15_has_two_more_finals():
    rules = Rules(dealer_stands_on=15)
    assert list(dealer_odds(rules))[:3] == [15, 16, 17]
    assert sum(dealer_odds(rules).values()) == approx(1)
    finals = exact(rules, lambda *_: False).finals
    assert finals[15, 15] > 0
    assert "14 or less" in finals._repr_html_()
