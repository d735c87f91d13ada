import re
from fractions import Fraction
from functools import reduce
from itertools import product

import numpy as np

from blackjack_kit import Hand, explore
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_02 import figures
from blackjack_kit.engine.cards import RANKS
from tests.content.pages import guide, lesson, prepared_deals, projector_deal, prose
from tests.helpers import ROOT, sources
from tests.widgets.driving import click, control, words


def hand(values):
    return Hand(["A" if value == 11 else value for value in values])


def eleven_if_it_fits(values):
    total = sum(value for value in values if value != 11)
    for _ in range(values.count(11)):
        total += 11 if total + 11 <= 21 else 1
    return total


ANSWERS = {
    "02.1": (17.0, (27, "Only one ace"), (37, "No ace")),
    "02.2": (
        lambda values: np.int64(hand(values).total),
        (lambda v: sum(v) - 10 if sum(v) > 21 and 11 in v else sum(v), "Only one ace"),
        (lambda values: sum(values), "always counting 11"),
        (lambda v: sum(v) - 10 * v.count(11) * (sum(v) > 21), "drop at once"),
        (lambda v: sum(v) if 11 not in v or sum(v) < 22 else 12 + (sum(v) - 12) % 10, "again and"),
        (lambda v: sum(v) - 10 * min(v.count(11), max(0, (sum(v) - 11) // 10)), "21 is not a bust"),
        (lambda v: reduce(lambda t, c: t + (1 if c == 11 and t > 10 else c), v), "as it arrives"),
        (eleven_if_it_fits, "no room for the other aces"),
        (hand, "should give a number"),
    ),
    "02.3": (
        (11, 9, 11, 2),
        ([10, 10, 5], "no ace"),
        ([11, 11], "It gives 12, which is correct"),
        (["A", "A"], "values"),
    ),
    "02.4": (
        lambda values: np.bool_(sorted(values) == [10, 11]),
        (lambda values: hand(values).total == 21, "drawn 21 is being called blackjack"),
        (lambda values: 11 in values and 10 in values, "drawn 21 is being called blackjack"),
        (lambda values: values == [11, 10], "first or second"),
        (lambda values: values[0] + values[1] == 21, "first two cards"),
    ),
    "02.5": (
        lambda values: hand(values).is_soft,
        (lambda values: 11 in values, "not enough"),
        (lambda values: 11 in values and sum(values) < 22, "several aces"),
    ),
}

ACES = "def only_aces(n):\n  p = 11 * n\n  {}\n  return p"
WRONG_TURNS = {
    "02.a": {
        ACES.format("if p > 21: p -= 10"): "An if asks once",
        ACES.format("while p >= 21: p -= 10"): "21 is not a bust",
        ACES.format("while p > 21: p -= 11"): "take off 10",
    },
    "02.b": {
        "busts = sum(answers)": "Ask about mine",
        "busts = len(my_answers)": "all the ranks",
        "busts = my_answers.count(False)": "are safe",
    },
    "02.c": {
        "chance = 4 / 13": "stays soft",
        "chance = sum(drops)": "number of ranks",
        'chance = sum(not Hand("A 6").plus(r).is_bust for r in ranks) / 13': "question is_soft",
    },
}


def best_count(ranks):
    """The total and whether it is soft, from every way to count the aces."""
    ways = [(1, 11) if r == "A" else (10,) if r in "JQK" else (int(r),) for r in ranks]
    counts = [(sum(way), 11 in way) for way in product(*ways)]
    return max((count for count in counts if count[0] <= 21), default=min(counts))


def held(prompt):
    return re.search(r"You hold ([\w-]+)", prompt)[1].split("-")


def after_a_hit(wanted):
    def chance(_, prompt):
        pile = re.search(r"cards: (.*?)\.", prompt)[1].split(", ")
        return Fraction(sum(wanted(*best_count([*held(prompt), c])) for c in pile), len(pile))

    return chance


VERBS = {
    "busts": ("bust", "be safe"),
    "late": ("be late", "be on time"),
    "sprouts": ("sprout", "fail"),
    "goes in": ("go in", "miss"),
}


def in_the_long_run(numbers, prompt):
    happens, does_not = next(verbs for word, verbs in VERBS.items() if word in prompt)
    if "complement" in prompt:
        return f"about {100 - 100 * numbers[0]} in 100 will {does_not}"
    return f"about {100 * numbers[0]} in 100 will {happens}"


def against_a_third(numbers, _):
    chance, third = numbers[0] / sum(numbers[:3]), Fraction(1, 3)
    assert chance != Fraction(1, 2)
    return "equally likely" if chance == third else "more than" if chance > third else "less than"


SHARES = ["02.bust", "02.soft"]
SECOND_METHODS = {
    "02.total": lambda _, prompt: best_count(held(prompt))[0],
    "02.bust": after_a_hit(lambda total, soft: total > 21),
    "02.soft": after_a_hit(lambda total, soft: soft),
    "02.meaning": in_the_long_run,
    "02.equal": against_a_third,
}


def test_their_function_breaks_just_when_two_aces_must_drop_and_its_code_is_kept_back():
    task = Course().tasks["02.3"]
    for values in product([2, 9, 10, 11], repeat=4):
        breaks = values.count(11) >= 2 and sum(values) - 10 > 21
        assert (task.judge(values).state == "right") == breaks
    asked = sources(ROOT / "exercises/02_counting_hands.ipynb", "markdown")
    [prompt] = (text for text in asked if task.heading in text)
    assert not re.search(r"def |lower", " ".join([prompt, *task.hints]))


def test_a_hand_that_cannot_be_hit_gets_advice():
    turn = Course().tasks["02.b"]
    assert "bust already" in turn.judge(13, Hand("K Q 5")).message
    assert "Make mine a hand" in turn.judge(7, "9 5").message


def test_the_claims_in_words():
    assert (Hand("A A 9").is_soft, Hand("A A 9 5").is_soft) == (True, False)
    assert [rank for rank in RANKS if best_count(["A", "6", rank])[1]] == ["A", "2", "3", "4"]
    assert [rank for rank in RANKS if Hand(f"10 3 {rank}").is_bust] == ["9", "10", "J", "Q", "K"]
    assert (figures.busts("A 6"), figures.busts("6 5")) == (0, 0)
    assert figures.busts("7 5") > 0
    assert all(figures.lowers_one_ace(v) == hand(v).total for v in figures.THEIR_TESTS)
    assert figures.their_totals != figures.true_totals


def test_the_hand_builder():
    widget = click(explore.hand_builder(), "9")
    assert "11 + 1 + 9 21 ◀" in words(widget)
    assert "1 + 1 + 9 + 5 16 ◀" in words(click(widget, "5"))
    assert control(click(widget, "K"), "2").disabled
    assert click(widget, "Undo").hand.total == 16


def counted(deal):
    return [f"{'soft' if hand.is_soft else 'hard'} {hand.total}" for hand in deal.hands]


def test_the_lessons_deals():
    [deal] = prepared_deals(lesson("02"))
    assert deal.follow("Press **Deal**, then **Hit** twice", ["Deal", "Hit", "Hit", "Stand"]) == (
        20,
        18,
        10,
    )
    assert counted(deal)[:3] == ["soft 17", "hard 15", "hard 20"]


def test_the_guides_deals():
    deal = projector_deal("02")
    assert deal.follow("**Deal**, **Hit** three times, **Stand**.") == (20, 19, 10)
    assert f"It goes {', '.join(counted(deal)[:4])}, and beats 19" in prose(guide("02"))
    step = "**Deal**, **Hit**. 7-7-7 makes 21, which ends your turn. It loses"
    assert deal.follow(step) == (21, 21, -10)
    assert deal.games[0].dealer.is_blackjack


def test_the_hand_builder_lists_every_way_to_count_the_aces():
    assert (
        "0 aces 1 + 1 + 5 7 too low 1 ace 11 + 1 + 5 17 ◀ this one counts "
        "2 aces 11 + 11 + 5 27 over 21"
    ) in words(explore.hand_builder("A A 5"))
