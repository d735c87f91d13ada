from fractions import Fraction
from functools import cache
from itertools import permutations, product
from random import Random

import numpy as np
from pytest import approx

from blackjack_kit import CASINO, HOUSE, best_strategy, exact, explore
from blackjack_kit.checks.course import Course
from blackjack_kit.content.lesson_10 import figures
from blackjack_kit.engine.cards import DECK
from blackjack_kit.views.numbers import signed
from tests.content.pages import projector_deal
from tests.widgets.charts import charts, line
from tests.widgets.driving import click, control, words

ANSWERS = {
    "10.1": (
        0.306,
        (Fraction(4, 13), "with replacement"),
        (15 / 52, "off the total"),
        (16 / 49, "top of"),
    ),
    "10.2": (
        lambda decks, gone: Fraction(
            4 * decks - sum(c == "A" for c in gone), 52 * decks - len(gone)
        ),
        (lambda decks, gone: 4 * decks / (52 * decks - len(gone)), "top of the fraction"),
        (lambda decks, gone: (4 - gone.count("A")) / (52 - len(gone)), "decks is being ignored"),
        (
            lambda decks, gone: (
                (4 * decks - [c == "A" for c in [*gone, ""]].index(False))
                / (52 * decks - len(gone))
            ),
            "first other card",
        ),
    ),
    "10.3": ("c ", ("a", "gambler's fallacy"), ("b", "no memory")),
    "10.4": (0.14, (0.192, "only breaks even"), (0.22, "with replacement")),
}


COUNT = "def running_count(cards):\n    return sum({} for card in cards)"
PLAYED = "played = [n for c, n in zip(record.counts, record.{}) if {}]\n{} = 100 * sum(played) / {}"
GIVEN, BOTH = "given_deck, given_machine = ", "both_deck, both_machine, short_cut = "
WRONG_TURNS = {
    "10.a": {"chance = 96 / 312": "with replacement", "chance = 86 / 302": "all the tens are left"},
    "10.e": {
        GIVEN + "16 / 52, 96 / 312": "with replacement",
        GIVEN + "15 / 52, 96 / 312": "off the total",
        GIVEN + "15 / 51, 95 / 311": "gone back in",
        GIVEN + "15 / 51, ...": "The machine: this one is still to do",
    },
    "10.f": {
        BOTH + "0.0947, 0.0947, 0.0947": "deck's own row",
        BOTH + "0.0905, 0.0947, 32 / 52": "Multiply them",
        BOTH + "0.0905, 0.0947, 0.0905": "plain P(A)",
    },
    "10.c": {
        PLAYED.format("casino", "True", "at_casino", "len(played)"): "every round",
        PLAYED.format("casino", "c >= 10", "at_casino", "10**6"): "Sitting out",
    },
    "10.d": {PLAYED.format("casino", "c >= 10", "at_house", "len(played)"): "casino's nets"},
    "10.b": {
        COUNT.format("(card >= 10) - (card <= 6)"): "signs are swapped",
        COUNT.format("(card <= 6) - (card == 10)"): "An ace",
        COUNT.format("(card < 6) - (card >= 10)"): "A 6",
        COUNT.format("1 if card <= 6 else -1"): "7, 8 or 9",
    },
}


def ten_from_whats_left(numbers, _):
    cards, tens, _, gone, tens_gone, *_ = map(int, numbers)
    pile = [True] * tens + [False] * (cards - tens)
    left = pile[tens_gone : len(pile) - (gone - tens_gone)]
    return Fraction(sum(left), len(left))


def count_by_table(numbers, text):
    tags = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | {"10": -1, "A": -1}
    return numbers[0] + sum(tags[card] for card in text.split(": ")[1].strip("?").split(", "))


def overlap_by_search(numbers, _):
    total, in_a, in_b, _ = numbers
    return next(both for both in range(int(total)) if both / in_b == in_a / total)


def given_by_the_formula(numbers, _):
    total, _, in_b, both, _ = numbers
    return (both / total) / (in_b / total)


def meaning_by_multiplying(numbers, _):
    a, b, given = numbers
    return "leaves the chance" if b * given == a * b else "changes the chance"


SHARES = ["10.left", "10.given"]
SECOND_METHODS = {
    "10.independent": overlap_by_search,
    "10.given": given_by_the_formula,
    "10.meaning": meaning_by_multiplying,
    "10.due": lambda _, text: "fewer other" if "stays out" in text else "the same",
    "10.left": ten_from_whats_left,
    "10.count": count_by_table,
    "10.waiting": lambda n, _: 100 * n[3] / n[2] / n[1],
}


@cache
def recorded(seed):
    record = explore.recorded_rounds(seed=seed)
    return np.array(record.counts), np.array([record.casino, record.house])


def returns(seed):
    """[casino, house] for every round, the same for the counter, and the counter's rounds."""
    counts, nets = recorded(seed)
    return nets.mean(axis=1), nets[:, counts >= 10].mean(axis=1), (counts >= 10).sum()


def test_the_claims_in_words():
    every, counter, played = returns(1)
    quoted = [figures.counter(table) for table in ("casino", "house")]
    assert [one.usual_loss for one in quoted] == approx(-100 * every, abs=0.05)
    assert [one.loss for one in quoted] == approx(-100 * counter, abs=0.05)
    assert [one.rounds for one in quoted] == [played, played]
    assert 0 < quoted[0].loss < quoted[0].usual_loss / 2
    assert quoted[1].usual_loss == approx(-100 * exact(HOUSE, best_strategy(CASINO)).ev, abs=0.05)
    assert figures.dream_house.ev < 0 < figures.dream_casino.ev
    assert figures.due_ten == approx(96 / 302)
    assert figures.rich_halves == approx(Course().task("10.4").problem.answer)
    assert round(1 / figures.rich_halves) == 7


def test_the_turns_on_independence_agree_with_a_list_of_every_two_cards():
    tens = [card.value == 10 for card in DECK]
    deck, machine = (
        np.array(list(permutations(tens, 2))),
        np.array(list(product(tens * 6, repeat=2))),
    )
    given = [pairs[pairs[:, 0], 1].mean() for pairs in (deck, machine)]
    both = [pairs.all(axis=1).mean() for pairs in (deck, machine)]
    assert [*deck.mean(axis=0), *machine.mean(axis=0)] == approx([figures.usual_ten] * 4)
    assert both == approx([figures.both_deck, figures.both_machine])
    assert Course().task("10.e").judge(given).state == "right"
    assert Course().task("10.f").judge([*both, deck.mean(axis=0).prod()]).state == "right"


def test_the_lessons_seed_is_no_lucky_one():
    _, shown, played = returns(1)
    others = np.mean([returns(seed)[1] for seed in (2, 3, 4)], axis=0)
    assert shown == approx(others, abs=2 / played**0.5)
    assert (returns(1)[0] < others).all()  # Counting helps,
    assert (others < 0).all()  # and is not enough.


def test_the_record_pays_what_exact_says_and_counts_the_cards_before_each_round():
    counts, nets = recorded(1)
    chart = best_strategy(CASINO)
    assert nets.mean(axis=1) == approx([exact(r, chart).ev for r in (CASINO, HOUSE)], abs=0.002)
    assert set(zip(*nets[:, :5000], strict=True)) == {(-1, -1), (0, -1), (1, 1), (1.5, 1)}
    # Before a round, the depth is anywhere down to the cut card. 240 of the 312 cards count.
    spread = np.mean([240 / 312 * n * (312 - n) / 311 for n in range(234)])
    assert counts.var() == approx(spread, rel=0.05)
    blackjacks = [(nets[0, picked] == 1.5).mean() for picked in (counts <= -10, counts >= 10)]
    assert blackjacks[0] < 0.04 < 0.05 < blackjacks[1]


def test_a_share_needs_the_halves_behind_it_unless_the_worksheet_never_asked():
    task, random = Course().task("10.4"), Random(2)
    tens = [sum(random.sample([1] * 96 + [0] * 216, 156)) for _ in range(10_000)]
    share = sum(n > 52 for n in tens) / len(tens)
    assert task.judge(share, tens).state == task.judge(share).state == "right"
    for given, work, why in [
        (0.15, ..., "Show your work"),
        (share, tens[:500], "Show your work"),
        (0.15, tens, "not what your list shows"),
        (0.15, [53] * 1500 + [0] * 8500, "48 tens on average"),
    ]:
        assert why in task.judge(given, work).message


def test_only_the_machine_forgets():
    said = words(click(explore.shoe_memory(), *["Deal a ten"] * 4))
    for row in ("One deck 25.0%", "Six-deck shoe 29.9%", "Shuffling machine 30.8%"):
        assert row in said


def test_the_guides_deals():
    deal = projector_deal("10")
    assert deal.follow("**Deal**, **Hit** twice, **Stand**. Your 19 beats 17") == (19, 17, 10)
    showing = [card.value for card in (*deal.hands[-1], *deal.games[0].dealer)]
    assert (len(showing), showing.count(10), deal.games[0].rules.decks) == (9, 0, 1)
    assert max(showing) <= 6


def test_low_cards_leave_the_deck_and_the_shoe_but_not_the_machine():
    with charts() as drawn:
        widget = click(explore.shoe_memory(seed=1), *["Deal a low card"] * 3)
    assert line(drawn[-1], "One deck")[1] == approx([1600 / left for left in (52, 51, 50, 49)])
    for name, decks, seen in [
        ("One deck", 1, widget.dealt),
        ("Six-deck shoe", 6, widget.dealt),
        ("Shuffling machine", 6, []),
    ]:
        ten = 16 * decks / (52 * decks - len(seen))
        returns = [exact(rules.replace(decks=decks), seen=seen).ev for rules in (CASINO, HOUSE)]
        assert f"{name} {ten:.1%} {' '.join(signed(100 * ev) for ev in returns)}" in words(widget)


def test_a_deck_has_twenty_low_cards_to_deal(monkeypatch):
    widget = explore.shoe_memory(seed=1)
    monkeypatch.setattr(widget, "picture", str)  # Six exact returns a card would be slow.
    click(widget, *["Deal a low card"] * 20)
    assert set(widget.dealt) == {card for card in DECK if card.value <= 6}
    assert control(widget, "Deal a low card").disabled
