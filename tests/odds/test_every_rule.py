"""A rule must reach the table, the calculator, the simulator and the result codes alike."""

import math
from dataclasses import dataclass, fields

import pytest
from pytest import approx

from blackjack_kit import (
    CASINO,
    HOUSE,
    Chart,
    Rules,
    Table,
    best_strategy,
    compare,
    dealer_odds,
    exact,
    hand_odds,
    mimic_dealer,
    review,
    simulate,
)
from blackjack_kit.engine.inputs.rule_values import READERS
from blackjack_kit.odds import chances, coach, dealing
from blackjack_kit.odds.unseen import TooFewCards
from blackjack_kit.views.result_codes import fingerprint
from blackjack_kit.views.words import rules_text
from tests.own_rules import ties_win

FIELDS = [field.name for field in fields(Rules)]
# For each rule, a value other than the house's. A new rule needs one here.
OTHER_VALUE = {
    "ties": "push",
    "blackjack_pays": "3:2",
    "insurance": True,
    "dealer_hits_soft_17": True,
    "dealer_stands_on": 16,
    "decks": 1,
    "hole_card": "peek",
    "shuffle": "machine",
    "own_rules": HOUSE.with_rule(ties_win).own_rules,
}
# The only rules that may leave a result as it was.
CANNOT_MATTER = {
    ("exact", "shuffle"): "it always starts from a fresh shoe",
    ("best_strategy", "shuffle"): "it always starts from a fresh shoe",
    ("best_strategy", "blackjack_pays"): "a blackjack has no decision to make",
    ("best_strategy", "insurance"): "it is a separate bet",
    ("best_strategy", "hole_card"): "hit and stand both lose one ante to a blackjack",
}


def rounds_at_a_table(rules, rounds=300):
    table = Table(rules, ante=1, seed=1, strategies={0: mimic_dealer})
    return [table.deal() for _ in range(rounds)]


def figures(odds):
    """Not the odds themselves, which hold their rules and so would always differ."""
    return odds.ev, dict(odds.finals)


RESULTS = {
    "Table": lambda rules: [game.events for game in rounds_at_a_table(rules)],
    "exact": lambda rules: figures(exact(rules, mimic_dealer, always_insure=True)),
    "simulate": lambda rules: figures(
        simulate(rules, mimic_dealer, rounds=5000, seed=1, always_insure=True)
    ),
    "best_strategy": best_strategy,
    "fingerprint": fingerprint,
}


def varied(field):
    assert field in OTHER_VALUE, f"Add {field} to OTHER_VALUE, so that these tests can vary it."
    return HOUSE.replace(**{field: OTHER_VALUE[field]})


@pytest.mark.parametrize("result", RESULTS)
@pytest.mark.parametrize("field", FIELDS)
def test_no_rule_is_ignored(field, result):
    moved = RESULTS[result](varied(field)) != RESULTS[result](HOUSE)
    reason = CANNOT_MATTER.get((result, field))
    assert moved == (reason is None), reason or f"{result} ignores {field}."


def test_every_rule_is_checked_and_put_in_words():
    assert list(READERS) == [*rules_text(HOUSE), "own_rules"] == FIELDS


def test_a_subclass_that_reads_a_global_never_keeps_an_old_price():
    now = {}

    class Changing(Rules):
        def dealer_hits(self, total, soft):
            return total < now["dealer_stands_on"]

        @property
        def blackjack_payout(self):
            return now["blackjack_pays"]

    rules = Changing()
    for now["dealer_stands_on"], now["blackjack_pays"] in (17, 1), (19, 1), (19, 2), (17, 1):
        for name in ("Table", "exact", "simulate", "best_strategy"):
            assert RESULTS[name](rules) == RESULTS[name](Rules(**now)), name


def test_a_change_of_payouts_repeats_no_slow_work():
    exact(HOUSE)
    before = chances.shoe_chances.cache_info().misses
    exact(CASINO.replace(blackjack_pays="7:5", hole_card="peek", shuffle="machine"))
    assert chances.shoe_chances.cache_info().misses == before
    assert best_strategy(HOUSE.replace(blackjack_pays="7:5")) is best_strategy(HOUSE)
    chart = Chart(mimic_dealer)
    assert dealing.plan_for(CASINO, chart) is dealing.plan_for(HOUSE, chart)


@pytest.mark.parametrize(
    ("played", "stored"),
    [
        ([HOUSE], "J2P"),
        ([CASINO], "TYB"),
        ([CASINO, HOUSE, CASINO], "2NB"),
        ([Rules(decks=math.inf, hole_card="peek")], "W94"),
        (
            [
                Rules(
                    blackjack_pays="6:5",
                    dealer_hits_soft_17=True,
                    decks=1,
                    hole_card="european",
                    shuffle="machine",
                )
            ],
            "SZ3",
        ),
    ],
)
def test_released_codes_keep_their_fingerprints(played, stored):
    assert fingerprint(*played) == stored


@dataclass(frozen=True, kw_only=True, repr=False)
class Trial(Rules):
    """Rules with one more field, of which the library knows nothing."""

    felt: str = "green"


class NineteenByMachine(Rules):
    """No new field, and the dealer reads a rule that is not about dealers."""

    def dealer_hits(self, total, soft):
        return total < (19 if self.shuffle == "machine" else 17)


NINETEEN = Rules(dealer_stands_on=19, shuffle="machine")


def test_a_new_rule_changes_a_fingerprint_only_when_it_is_off_its_default():
    assert fingerprint(Trial()) == fingerprint(HOUSE)
    assert len({fingerprint(Trial(felt=felt)) for felt in ("green", "red", "blue")}) == 3


@pytest.mark.parametrize("rules", [NINETEEN, NineteenByMachine(shuffle="machine")], ids=repr)
def test_a_dealer_who_stands_on_19_moves_everything(rules):
    usual = HOUSE.replace(shuffle="machine")
    for name, result in RESULTS.items():
        assert result(usual) != result(rules), name
    assert dealer_odds(rules)[17] == dealer_odds(rules)[18] == 0
    assert hand_odds(rules, "10 8", 6).stand != hand_odds(usual, "10 8", 6).stand
    assert hand_odds(rules, "10 8", 6).stand == approx(
        2 * dealer_odds(rules, 6, seen="10 8")["bust"] - 1
    )


def test_everything_agrees_about_a_dealer_who_stands_on_19():
    truth = exact(NINETEEN, mimic_dealer)
    played = simulate(NINETEEN, mimic_dealer, rounds=400_000, seed=1)
    assert played.finals == approx(truth.finals, abs=0.002)
    assert played.ev == approx(truth.ev, abs=4 * played.stderr)

    endless = NINETEEN.replace(decks=math.inf)
    games = rounds_at_a_table(endless, rounds=3000)
    for end, chance in dealer_odds(endless).items():
        assert sum(game.dealer.final == end for game in games) / 3000 == approx(chance, abs=0.03)
    net = sum(game.results[0].net for game in games) / 3000
    assert net == approx(exact(endless, mimic_dealer).ev, abs=0.05)

    gap = exact(NINETEEN, best_strategy(NINETEEN)).ev - truth.ev
    assert review(NINETEEN, mimic_dealer).cost == approx(gap)


def test_the_coach_and_compare_follow_a_new_rule():
    game = Table(NINETEEN, stack="10♠ 6♥ 8♦").deal()
    assert coach.advice(game, 0, len(game.events)).odds == hand_odds(NINETEEN, "10♠ 8♦", "6♥")
    usual = NINETEEN.replace(dealer_stands_on=17)
    gap = compare({17: usual, 19: NINETEEN}).by_rule["dealer_stands_on"]
    assert gap.change == approx(exact(NINETEEN).ev - exact(HOUSE).ev)
    assert compare({19: NINETEEN, 17: HOUSE}).gaps[17].change == approx(-gap.change)


def test_a_dealer_who_draws_longer_needs_more_cards_left():
    seen = "A 2 3 4 5 6 7 8 9 " * 3 + "10 " * 15 + "8"  # Leaves cards worth 47.
    assert sum(exact(Trial(decks=1), seen=seen).outcomes.values()) == approx(1)
    with pytest.raises(TooFewCards, match="more than 48"):
        exact(NINETEEN.replace(decks=1), seen=seen)


@pytest.mark.parametrize(("total", "words"), [(14, "stands on hard 14"), (22, "hits hard 21")])
@pytest.mark.parametrize("decks", [6, math.inf])
def test_a_dealer_whom_the_grid_cannot_hold_is_refused(total, words, decks):
    class Odd(Rules):
        def dealer_hits(self, held, soft):
            return held < total

    rules = Odd(decks=decks)
    for ask in (
        exact,
        dealer_odds,
        best_strategy,
        lambda rules: hand_odds(rules, "10 6", 10),
        lambda rules: review(rules, mimic_dealer),
        lambda rules: simulate(rules, mimic_dealer, rounds=10),
        lambda rules: compare({1: HOUSE, 2: rules}, mimic_dealer, rounds=10),
    ):
        with pytest.raises(ValueError, match=f"this one {words}"):
            ask(rules)
    assert min(game.dealer.total for game in rounds_at_a_table(rules)) == total
