from random import Random

import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, Hand, best_strategy, exact, hand_odds
from blackjack_kit.authoring import RANKS, FinishedHand, outcome
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_16 import figures
from blackjack_kit.engine.hands import final
from blackjack_kit.explore import rule_maker
from tests import own_rules
from tests.content.pages import code, lesson, prepared_deals
from tests.helpers import run_cell, sources


def ties_pay(net):
    return lambda hand: net if hand.outcome == "tie" else None


def pushes(test):
    return lambda hand: 0 if test(hand) else None


ANSWERS = {
    "16.1": (2.2, (6.6, "only what the rule adds"), (4.4, "how often"), (0.022, "out of 100")),
    "16.2": (
        lambda hand: 1.0 if hand.outcome in ("tie", "win") else None,
        (ties_pay(0), "That is a push"),
        (ties_pay(2), "whole net"),
        (lambda hand: 1 if hand.outcome == "tie" else 0, "paid as usual"),
        (lambda hand: 1 if hand.total == hand.dealer_total else None, "both have bust"),
        (lambda hand: 1 if hand.outcome == "draw" else None, "Did you mean 'tie'?"),
    ),
    "16.3": (
        pushes(lambda h: h.dealer_total == 22 and h.total < 22 and h.outcome != "blackjack"),
        (pushes(lambda hand: hand.dealer_total == 22), "A blackjack and a bust"),
        (pushes(lambda hand: hand.dealer_total == 22 and hand.total < 22), "blackjack still"),
        (pushes(lambda hand: hand.dealer_total > 21 and hand.outcome == "win"), "higher bust"),
    ),
    "16.4": (515.5, (51_600, "Divide by 100"), (4000, "every chip bet")),
    "16.5": ("B", ("a", "long enough"), ("c", "no bug"), ("d", "do not know")),
    "16.6": (
        HOUSE.with_rule(lambda hand: 5.5 if hand.outcome == "loss" and hand.total == 20 else None),
        (HOUSE.with_rule(ties_pay(1)), "too much"),
        (HOUSE.with_rule(ties_pay(0)), "too little"),
        (HOUSE.with_rule(lambda hand: 0), "Choose rarer hands"),
        (CASINO.with_rule(ties_pay(0.25)), "Start from HOUSE"),
        (ties_pay(0.5), "not a table"),
    ),
}


def gain_hand_by_hand(n, _):
    prize, _one, rounds, hands, winners = n[:5]
    before = [1] * int(winners) + [-1] * int(hands - winners)
    return 100 * sum(prize - net for net in before) / rounds


def better_gift_by_cross_multiplying(n, text):
    if text.count("once in") < 2:
        return "Nothing here"
    big, _winners, seldom, small, often = n
    lead = big * often - small * seldom
    return "the same" if lead == 0 else "big prize" if lead > 0 else "small bonus"


SECOND_METHODS = {
    "16.gift": gain_hand_by_hand,
    "16.fair": lambda n, _: next(p for p in range(999) if (p + 1) / n[2] == n[0] / 100),
    "16.meaning": lambda n, _: sum(n[5] * (n[0] - n[2]) / 100 for _ in range(int(n[4]))),
    "16.poster": better_gift_by_cross_multiplying,
}


def five(test, net=1):
    return f"def five_cards_win(hand):\n    if {test}:\n        return {net}"


WRONG_TURNS = {
    "16.a": {
        five("hand.card_count >= 5"): "has bust is being paid",
        five("hand.card_count == 5 and hand.total <= 21"): "Six or seven",
        five("hand.card_count > 5 and hand.total <= 21"): "Five cards are enough",
        five("hand.card_count >= 5 and hand.total < 21"): "21 is not a bust",
        five("hand.card_count >= 5 or hand.total <= 21"): "use and",
        five("hand.card_count >= 5 and hand.total <= 21", 10): "on a bet of 1",
        five("hand.card_count >= 5 and hand.outcome == 'win'"): "winning anyway",
        five("hand.cards >= 5"): "Did you mean hand.card_count",
    },
    "16.b": {
        "per_100 = 0.54": "step of 2",
        "per_100 = 2.12": "wins anyway",
        "per_100 = 1.06": "Take out the hands",
        "per_100 = 108": "10,000 chips",
        "per_100 = 10.8": "on a bet of 10",
    },
    "16.c": {
        "five_worth = -five_worth": "Five cards: -2.45",
        "sevens_worth = loss(HOUSE.with_rule(three_sevens))": "still lose",
    },
    "16.d": {"hitting = 700 / 13": "how often", "hitting = 40": "jack", "hitting = 1": "13 chips"},
}


def finished_hand(r):
    held = Hand(r.choices(RANKS, k=2))
    while held.total < 21 and r.random() < 0.7:
        held = held.plus(r.choice([*RANKS, *"2233A"]))
    dealer, values = r.randint(17, 26), tuple(sorted(card.value for card in held))
    ending = outcome(final(held.total, len(held)), final(dealer, 3))
    return (FinishedHand(ending, held.total, len(held), values, r.randint(2, 11), dealer),)


def any_but_a_win(r):
    """A rule may return 1 for a win, or nothing. It is paid the same."""
    (hand,) = case = finished_hand(r)
    return any_but_a_win(r) if hand.outcome == "win" else case


WIDER = {"16.a": finished_hand, "16.2": any_but_a_win, "16.3": finished_hand}


def test_the_lessons_deals():
    gifts, both = prepared_deals(lesson("16"))
    assert gifts.follow("Press **Deal** and **Stand**,") == (19, 19, -5)
    assert gifts.follow("then **Deal** and **Hit**.") == (21, 18, 30)
    step = "press **Deal**, **Hit** three times, and **Stand**."
    assert [both.follow(step), both.follow(step)] == [(17, 20, -10, 10), (20, 18, 10, 10)]


@pytest.mark.parametrize(
    ("name", "label", "worth"),
    [
        ("half_ties", "Half back on a tie", figures.half_worth),
        ("five_cards_win", "Five cards win", figures.five_worth),
        ("three_sevens", "Three sevens pay 3:1", figures.sevens_worth),
    ],
)
def test_the_code_the_prediction_and_the_prose_are_about_the_same_gift(name, label, worth):
    names = {}
    run_cell([cell for cell in code(lesson("16")) if cell.startswith(f"def {name}(")][-1], names)
    for gift in (names[name], getattr(own_rules, name)):
        assert 100 * (exact(HOUSE.with_rule(gift)).ev - exact(HOUSE).ev) == approx(worth, abs=0.001)
    assert Course().questions["gifts"].parts[label].exact() == approx(worth, abs=0.001)


def test_the_claims_in_words():
    habits, gift = best_strategy(HOUSE), HOUSE.with_rule(own_rules.five_cards_win)
    kept = 100 * (exact(gift, habits).ev - exact(HOUSE, habits).ev)
    assert figures.by_hand == approx(kept, abs=0.01)
    assert figures.half_worth > figures.five_worth > 2 * figures.by_hand
    assert figures.cost_of_22 > figures.half_worth
    assert figures.worth_of_ties > figures.baseline
    sevens = exact(HOUSE.with_rule(own_rules.three_sevens), habits).effects["three_sevens"]
    assert 1 / sevens.applies == approx(figures.SEVENS_ONE_IN, rel=0.02)
    assert [hand_odds(rules, "2 3 4 5", 6).best for rules in (HOUSE, gift)] == ["stand", "hit"]
    safe = [rank for rank in RANKS if not Hand("2 3 4 5").plus(rank).is_bust]
    assert (len(safe), len(RANKS)) == (figures.SAFE_RANKS, figures.RANKS)


def test_the_guides_inventions_meet_the_two_challenges():
    def poster(hand):
        return 10 if hand.card_count >= 7 and hand.total <= 21 else None

    def dull(hand):
        return 1 if hand.outcome == "loss" and hand.total == 20 else None

    assert figures.baseline - figures.loss(poster) < 1
    assert 3 < figures.baseline - figures.loss(dull) < 5


def test_the_makers_own_example_meets_neither_challenge():
    assert "worth between 3 and 5" in " ".join(sources(lesson("16"), "markdown"))
    assert 100 * (exact(rule_maker().rules).ev - exact(HOUSE).ev) > 5


@pytest.mark.parametrize("kind", ["16.gift", "16.fair", "16.meaning"])
def test_no_one_guess_passes_a_tenth_of_the_practice(kind):
    problems = [Course().tasks[kind].draw(Random(seed)) for seed in range(300)]
    for guess in {problem.answer for problem in problems}:
        assert sum(abs(p.answer - guess) <= p.within for p in problems) < 30
    assert not any(problem.mistakes_that_pass() for problem in problems)
