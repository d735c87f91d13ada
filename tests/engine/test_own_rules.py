import copy
import functools
import itertools
import math  # noqa: F401 (a bad rule uses it)
import pickle
import random
import subprocess
import sys
from dataclasses import astuple
from fractions import Fraction

import numpy as np
import pytest

from blackjack_kit import CASINO, HOUSE, Result, RuleError, Rules, Table, exact
from blackjack_kit.engine.finished import players_hands
from blackjack_kit.engine.inputs import guard
from blackjack_kit.odds.hand_lists import finished_hands
from tests import own_rules
from tests.helpers import finish
from tests.own_rules import five_cards_win, half_ties, ties_win

TIE = "K 10 Q J"


def paying(net, outcome="tie"):
    return lambda hand: net if hand.outcome == outcome else None


def result(rules, stack=TIE, **options):
    return finish(Table(rules, stack=stack, **options).deal()).results[0]


@pytest.mark.parametrize(
    ("name", "stands_on"),
    [
        ("five_cards_win", 17),
        ("low_ties_lose", 15),
        ("smaller_bust_wins", 19),
        ("match_the_upcard", 17),
    ],
)
def test_a_table_pays_what_the_function_says_and_deals_the_same_cards(name, stands_on):
    function, base = getattr(own_rules, name), CASINO.replace(dealer_stands_on=stands_on)
    robots = {
        seat: lambda total, soft, up, top=top: total < top for seat, top in enumerate((15, 18))
    }
    mine, usual = (
        Table(rules, players=2, ante=1, seed=1, strategies=robots)
        for rules in (base.with_rule(function), base)
    )
    applied = 0
    for _ in range(500):
        game, plain = mine.deal(), usual.deal()
        assert (game.hands, game.dealer) == (plain.hands, plain.dealer)
        assert game.results_under(base) == plain.results
        assert plain.results_under(mine.rules) == game.results
        for hand, paid, before in zip(
            game.finished_hands, game.results, plain.results, strict=True
        ):
            said = function(hand)
            applied += said is not None
            assert paid == (
                before if said is None else Result(paid.seat, hand.outcome, said, 0, name)
            )
    assert applied > 5


def test_the_hand_that_a_rule_sees():
    game = Table(stack="A 6 K 9 10").deal()
    assert astuple(game.finished_hands[0]) == ("blackjack", 21, 2, (10, 11), 6, 25)
    game = Table(stack="K A 5 K A A Q").deal()
    for _ in range(3):
        game.hit()
    assert astuple(game.finished_hands[0]) == ("bust", 27, 5, (5, 10, 10, 11, 11), 11, 21)


def test_the_engine_and_the_calculator_list_the_same_hands():
    every = players_hands(every=True)
    listed = [(total, values) for (total, _), hands in every.items() for values in hands]
    assert sorted(listed) == sorted(
        zip(finished_hands().total, finished_hands().values, strict=True)
    )
    assert every.keys() == players_hands(every=False).keys()


@pytest.mark.parametrize(
    ("stack", "outcome"),
    [("A A K K", "tie"), ("A A K 5 5", "blackjack"), ("5 A 6 K K", "loss"), ("5 A 6 5 K 5", "tie")],
)
def test_a_dealers_blackjack_is_not_a_drawn_21(stack, outcome):
    pays = {"tie": 2, "blackjack": 3, "loss": 4}
    game = Table(HOUSE.with_rule(lambda hand: pays.get(hand.outcome)), stack=stack).deal()
    if not game.is_over:
        game.hit()
    assert (game.results[0].outcome, game.results[0].net) == (outcome, 10 * pays[outcome])


@pytest.mark.parametrize(
    ("net", "chips"),
    [
        (0.5, 5),
        (1 / 3, Fraction(10, 3)),
        (0.1 + 0.2, 3),
        (Fraction(-1, 7), Fraction(-10, 7)),
        (np.float64(0.25), Fraction(5, 2)),
        (np.int64(2), 20),
        (0, 0),
        (1000, 10_000),
    ],
)
def test_chips_stay_exact(net, chips):
    paid = result(HOUSE.with_rule(paying(net))).net
    assert (paid, type(paid)) == (chips, type(chips))


def test_the_last_rule_that_gives_a_number_decides():
    assert result(HOUSE.with_rule(ties_win).with_rule(half_ties)).net == -5
    assert result(HOUSE.with_rule(half_ties).with_rule(ties_win)).net == 10
    assert result(HOUSE.with_rule(ties_win).with_rule(five_cards_win)).rule == "ties_win"
    assert result(HOUSE.with_rule(paying(2)).with_rule(paying(3))).rule == "your_rule_2"
    again = HOUSE.with_rule(ties_win).with_rule(half_ties).with_rule(ties_win)
    assert again == HOUSE.with_rule(half_ties).with_rule(ties_win)


def test_insurance_is_settled_apart():
    game = Table(CASINO.with_rule(paying(2, "loss")), stack="9 A 9 K").deal()
    game.insure(5)
    game.stand()
    assert game.results[0] == Result(0, "loss", 30, 10, "your_rule")


def test_nobody_loses_more_than_they_have():
    table = Table(HOUSE.with_rule(paying(-5)), chips=25, stack=TIE)
    table.deal().stand()
    assert (table.round.results[0].net, table.chips, table.is_over) == (-25, (0,), True)
    assert result(table.rules).net == -50


def test_a_rule_is_what_it_was_when_it_was_added():
    now = {"pays": 1}

    def bonus(hand):
        return now["pays"] if hand.outcome == "tie" else None

    first = HOUSE.with_rule(bonus)
    now["pays"] = -0.5
    second = HOUSE.with_rule(bonus)
    for rules, net, same in ((first, 10, ties_win), (second, -5, half_ties)):
        assert result(rules).net == net
        assert exact(rules).ev == exact(HOUSE.with_rule(same)).ev
    assert first != second


def test_an_edited_rule_is_not_stacked_on_its_old_self():
    cell = {}
    exec("def gift(hand):\n    return 1 if hand.total == 20 else None", cell)
    mine = HOUSE.with_rule(cell["gift"])
    exec("def gift(hand):\n    return 1 if hand.total == 21 else None", cell)
    with pytest.raises(RuleError, match="already has a different rule called gift"):
        mine.with_rule(cell["gift"])


def test_it_is_a_rules_like_any_other():
    mine = CASINO.replace(decks=2).with_rule(five_cards_win)
    assert mine == CASINO.with_rule(five_cards_win).replace(decks=2) == eval(repr(mine))
    assert len({mine, copy.deepcopy(mine), CASINO}) == 2
    assert mine.replace(own_rules=(), decks=6) == CASINO
    unnamed = HOUSE.with_rule(paying(2))
    assert result(pickle.loads(pickle.dumps(unnamed))).net == 20
    with pytest.raises(TypeError, match="with_rule"):
        Rules(own_rules=[five_cards_win])
    with pytest.raises(ValueError, match="at most 8"):
        functools.reduce(Rules.with_rule, map(paying, range(9)), HOUSE)


def test_a_rule_is_asked_only_about_this_dealer_and_follows_another():
    def by_total(hand):
        if hand.outcome == "tie":
            return {17: 1, 18: 1, 19: 1, 20: 2, 21: 3}[hand.total]

    assert result(HOUSE.with_rule(by_total)).net == 20
    with pytest.raises(RuleError, match="KeyError: 16"):
        HOUSE.with_rule(by_total).replace(dealer_stands_on=16)
    lower = HOUSE.with_rule(ties_win).replace(dealer_stands_on=16)
    assert lower == Rules(dealer_stands_on=16).with_rule(ties_win)
    assert result(lower, "10 10 6 6").net == 10


def test_the_dealer_may_stand_on_15_to_19():
    assert result(Rules(dealer_stands_on=15), "10 10 6 5 5").outcome == "win"
    assert result(Rules(dealer_stands_on=19), "10 10 9 8 2").outcome == "loss"
    for total in (14, 20, 16.5):
        with pytest.raises(ValueError, match="from 15 to 19"):
            Rules(dealer_stands_on=total)
    with pytest.raises(ValueError, match="stands on 17, and not on 16"):
        Rules(dealer_stands_on=16, dealer_hits_soft_17=True)


def test_its_words_come_from_its_docstring_or_its_name():
    def ties(hand, pays):
        """
        a tie pays
        <double>.\x00

        More about it.
        """
        return pays

    rules = HOUSE.with_rule(five_cards_win).with_rule(half_ties)
    rules = rules.with_rule(functools.partial(ties, pays=2)).with_rule(functools.cache(paying(3)))
    assert [(rule.name, rule.words) for rule in rules.own_rules] == [
        ("five_cards_win", "Five cards without busting win"),
        ("half_ties", "Half ties"),
        ("ties_2", "A tie pays <double>."),
        ("your_rule", "Your rule"),
    ]
    assert (result(rules).net, result(rules, "K 9 Q J").net) == (30, 20)


COUNTER, LUCK, PAYS = itertools.count(), random.Random(1), {"tie": 0, "lose": -0.5}
BAD_RULES = {
    "return 1 / (hand.total - 20)": r"raised ZeroDivisionError.*\n.*total=20",
    "raise SystemExit": "raised SystemExit",
    "return rule(hand)": "raised RecursionError",
    "return hand['total']": r"a hand is not subscriptable(.|\n)*with a dot",
    "while hand.total == 19: pass": r"loop that never ends\?\n.*total=19",
    "while hand.values == (7, 7, 7): total = 1": r"never ends\?\n.*values=\(7, 7, 7\)",
    "return LUCK.choice([1, 2]) if hand.values == (7, 7, 7) else None": "cannot be random",
    "return 1 if LUCK.random() < 0.01 else None": "cannot be random",
    "return 1 if next(COUNTER) % 7 == 0 else None": "remember earlier hands",
    "print(1)": "prints, but returns nothing",
    "return 2 if hand.total == 21 else print(1) if hand.total == 20 else None": "prints.*\n.*l=20",
    "return 'win' if hand.outcome == 'tie' else None": "'win', which is text.*\n.*outcome='tie'",
    "return '1'": "which is text",
    "return True if hand.card_count > 4 else None": "True, which does not say how much",
    "return np.int64(hand.total) > 4": "does not say how much",
    "return math.nan": "not a number",
    "return [1]": "not a number",
    "return -1001": "at most 1,000 antes",
    "return 1 if hand.outcome != 'busted' else None": "Did you mean 'bust'",
    "return 1 if hand.outcome in ('win', 'push') else None": "Did you mean 'tie'",
    "return 1 if hand.outcome in {'win', 'Tie'} else None": "Did you mean 'tie'",
    "return PAYS.get(hand.outcome)": "Did you mean 'loss'",
    "return 1 if hand.total == 12 and hand.dealer_totl else None": "Did you mean hand.dealer_total",
    "return hand.cards": "Did you mean hand.card_count or hand.values",
    "hand.total = 21": "tries to change hand.total",
    "return 3 if hand.values == [7, 7, 7] else None": r"never applies(.|\n)*round brackets",
    "return 1 if hand.upcard == 'A' else None": r"never applies(.|\n)*11 is an ace",
    "return 1 if hand.dealer_total == 16 else None": "never applies",
    "pass": r"never applies(.|\n)*Is a return missing",
}


@pytest.mark.parametrize("body", BAD_RULES)
def test_a_bad_rule_is_explained_with_a_hand(body, monkeypatch, capsys):
    monkeypatch.setattr(guard, "SECONDS", 0.2)
    cell = globals().copy()
    exec(f"def rule(hand):\n    {body}", cell)
    with pytest.raises(RuleError, match=BAD_RULES[body]) as caught:
        HOUSE.with_rule(cell["rule"])
    assert str(caught.value).startswith("rule ")
    assert "\nThe hand: outcome=" in str(caught.value)
    assert capsys.readouterr().out == ""


def test_what_is_not_a_function_of_one_hand_is_refused():
    with pytest.raises(TypeError, match="no brackets"):
        HOUSE.with_rule(None)
    with pytest.raises(RuleError, match="must take one argument"):
        HOUSE.with_rule(lambda total, soft, upcard: 1)


def test_printing_while_working_is_no_fault(capsys):
    def chatty(hand):
        print("thinking")
        return ties_win(hand)

    assert result(HOUSE.with_rule(chatty)).net == 10
    assert capsys.readouterr().out == ""


@pytest.mark.slow
def test_playing_a_rule_needs_no_numpy():
    program = (
        "import sys; from blackjack_kit import HOUSE, Table\n"
        "Table(HOUSE.with_rule(lambda hand: 2), stack='A 9 K').deal()\n"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_a_rule_given_in_place_of_a_table_is_told_how_to_get_one():
    def my_rule(hand):
        return 1

    with pytest.raises(TypeError, match=r"HOUSE\.with_rule\(my_rule\)"):
        Table(my_rule)
