import math
import re
from fractions import Fraction

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, Table, exact
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_01 import figures
from tests.content.pages import lesson, prepared_deals, projector_deal
from tests.widgets.driving import words


def paying(**nets):
    return lambda rounds: sum(nets.get(name, -10) for name in rounds)


ANSWERS = {
    "01.1": (np.int64(-10), (0, "paid as a push"), (10, "sign")),
    "01.2": (Fraction(60, 2), (50, "counted as winnings"), (20, "1:1")),
    "01.3": (
        paying(win=10, blackjack=10),
        (paying(win=10, blackjack=10, tie=0), "paid as a push"),
        (paying(win=10, blackjack=15), "3:2"),
        (paying(win=20, blackjack=20), "counted as winnings"),
        (paying(win=10, blackjack=15, tie=0), "a casino's payouts"),
        (lambda rounds: 10 * len(rounds), "needs its own =="),
        (lambda rounds: print(len(rounds)), "Use return"),
    ),
    "01.4": (" C ", ("a", "Identical robots"), ("b", "Nobody is due")),
    "01.5": (
        lambda rounds: sum({"tie": 10, "blackjack": 5}.get(name, 0) for name in rounds),
        (lambda rounds: 10 * rounds.count("tie"), "blackjack payout is missing"),
        (lambda r: 10 * r.count("tie") + 15 * r.count("blackjack"), "only the bonus"),
    ),
}

WRONG_TURNS = {
    "01.a": {
        'def count_ties(o): return o.count("bust")': "counts the busts",
        'def count_ties(o): return o.count("ties")': "spell the word",
        "def count_ties(o): return len(o)": "every round",
    },
    "01.c": {
        "ahead = sum(net for net in nets if net > 0)": "adds up their chips",
        "ahead = 1": "every time",
    },
    "01.b": {
        'per_100 = 10 * outcomes.count("tie")': "whole bill",
        'per_100 = outcomes.count("tie") / 20': "out of 100",
        'per_100 = 10 * outcomes.count("tie") / 20 * 100': "not by the rounds",
    },
}
DEALS = {"win": "K 10 K 9 ", "blackjack": "A 10 K 9 ", "tie": "K 10 9 9 ", "loss": "K 10 8 9 "}


def played(rules=HOUSE, ante=10, **rounds):
    stack = "".join(DEALS[end] * n for end, n in rounds.items())
    table = Table(rules.replace(decks=math.inf), ante=ante, stack=stack)
    for _ in range(sum(rounds.values())):
        if not (game := table.deal()).is_over:
            game.stand()
    return table


def play_along(names):
    names["game"] = played(win=8, tie=3, loss=9)


def evening(numbers, _):
    ante, *counts = map(int, numbers)
    return played(HOUSE, ante, **dict(zip(DEALS, counts, strict=True))).chips[0]


def bill(numbers, _):
    rounds, ante, ties = map(int, numbers[:3])
    casino, at_house = (played(rules, ante, tie=ties).chips[0] for rules in (CASINO, HOUSE))
    return 100 * Fraction(casino - at_house, rounds * ante)


def advertisement(numbers, prompt):
    if "does not say" in prompt:
        return "cannot judge"
    winners, (usual, hundred, users) = numbers[0], numbers[-3:]
    chance = usual / hundred
    z = (winners - users * chance) / math.sqrt(users * chance * (1 - chance))
    assert abs(z) < 1 or z > 5
    assert winners < users / 2
    return "better than luck" if z > 5 else "about as well"


SECOND_METHODS = {
    "01.evening": evening,
    "01.blackjack": lambda numbers, _: played(CASINO, int(numbers[-1]), blackjack=1).chips[0],
    "01.bill": bill,
    "01.meaning": advertisement,
}


def test_a_game_with_no_ties_still_needs_working_code():
    turn, history = Course().tasks["01.a"], played(win=20).history
    assert turn.judge(lambda _: ..., history).state == "not attempted"
    assert turn.judge(lambda _: 0, history).state == "not yet"
    assert "tied 0 of your 20" in turn.judge(lambda o: o.count("tie"), history).message


def test_the_claims_in_words():
    maya = played(tie=figures.MAYA_TIES, win=figures.MAYA_ROUNDS - figures.MAYA_TIES).history
    assert sum(row.casino_net - row.house_net for row in maya) == figures.maya_bill
    assert exact(HOUSE.replace(decks=1)).bankroll(10).ahead == approx(1 / 4, abs=0.025)
    assert figures.copier_ahead < figures.ahead_after[20]
    assert np.mean(figures.robot_nets()) < -20


def test_the_lessons_deals():
    first, twice = prepared_deals(lesson("01"))
    assert first.follow("hit once and then stand", ["Deal", "Hit", "Stand"]) == (20, 18, 10)
    assert twice.follow("Press **Deal**, then **Stand**.") == (19, 19, -10)
    step = "Turn off the switch **Ties go to the house**. Deal and stand again."
    assert twice.follow(step, ["Ties go to the house", "Deal", "Stand"]) == (19, 19, 0)
    assert twice.follow("Deal a third time. You win this time.", ["Deal"]) == (21, 18, 10)
    assert "blackjack +10 +15 Blackjack pays 1:1" in words(twice.widget)


def test_the_guides_deals():
    deal = projector_deal("01")
    step = "**Deal**, **Hit**, **Stand**. Your 13 becomes 19 and beats 17. You win 10."
    assert (deal.follow(step), deal.hands[0].total) == ((19, 17, 10), 13)
    step = "**Deal**, **Hit**. Your 16 takes a king and busts. You lose 10."
    assert (deal.follow(step), deal.hands[-1][-1].rank) == ((26, 17, -10), "K")
    assert deal.follow("**Deal**, **Stand**. It is 18 against 18") == (18, 18, -10)
    assert "tie −10 0" in words(deal.widget)
    assert deal.follow("**Deal**. Blackjack wins 10; a casino would pay 15.") == (21, 17, 10)
    assert "blackjack +10 +15" in words(deal.widget)
    assert re.search(r"Under casino rules \+15 .* Under house rules 0", words(deal.widget))
