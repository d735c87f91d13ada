import asyncio
import math
import re
from fractions import Fraction
from functools import cache, partial
from itertools import count
from random import Random
from statistics import fmean

import pytest
from pytest import approx

from blackjack_kit import CASINO, HOUSE, Chart, exact, explore, hand_odds, review
from blackjack_kit import mimic_dealer as copying
from blackjack_kit.content.lesson_15 import figures, learner, robot_trainer
from blackjack_kit.content.lesson_15.dealing import Dealer
from blackjack_kit.content.lesson_15.robot import Notes, Robot
from blackjack_kit.engine.inputs import guard
from blackjack_kit.engine.settlement import payout
from blackjack_kit.odds.chart import CELLS
from tests.content.figures import answer, casino, points
from tests.content.pages import code, lesson, projector_deal
from tests.helpers import run_cell
from tests.widgets.driving import click, control, enabled_buttons, in_a_kernel, words


def better(score):
    return lambda a, b, c, d: ["stand", "hit"][score(a, b) > score(c, d)]


ANSWERS = {
    "15.1": (7.0, (98, "Compare the averages"), (48, "what hitting loses"), (0.07, "out of 100")),
    "15.2": (
        lambda average, tries, net: average + (net - average) / (tries + 1),
        (lambda average, tries, net: (average + net) / 2, "as much as all the others"),
        (lambda average, tries, net: average * tries + net, "new total"),
    ),
    "15.3": (
        lambda a, b, c, d: "hit" if b * c > d * a else "stand",
        (better(lambda n, chips: -chips / n), "worth less"),
        (lambda a, b, c, d: "stand" if b * c < d * a else "hit", "level"),
    ),
    "15.4": ("C", ("a", "only find the best chart"), ("b", "the rules"), ("d", "No chart beats")),
    "15.5": (
        better(lambda n, chips: chips / n + 2 / math.sqrt(n)),
        (better(lambda n, chips: chips / n), "worths alone"),
        (better(lambda n, chips: 100 * chips / n + 200 / n), "square root"),
    ),
}

LEARN = "def learn(tries, chips, moves, net):\n  for move in moves:\n    tries[move] += 1\n"
CHOOSE = "def choose(hit, stand, roll):\n  return 'hit' if (hit > stand) {} else 'stand'"
WRONG_TURNS = {
    "15.a": {
        "def worth(tries, chips): return 100 * chips / tries": "worth(0, 0) raised ZeroDivision",
        "def worth(tries, chips): return tries and chips / tries": "Multiply by 100",
    },
    "15.b": {
        LEARN: "Add the net",
        LEARN + "    chips[move] = net": "forgets every earlier round",
        LEARN + "    chips[move] -= net": "left them as [{'stand on 18': 6}, {'stand on 18': 3}]",
    },
    "15.c": {
        CHOOSE.format(""): "never explores",
        CHOOSE.format("== (roll < 0.1)"): "9 times in 10",
        CHOOSE.format("!= (roll > 0.1)"): "9 times in 10",
        CHOOSE.format("!= (roll > 0.9)"): "high roll",
    },
    "15.d": {"margin = 200 / tries": "square root", "margin = 100 / tries**0.5": "two each way"},
}


def two_notes(r):
    return tuple(x for n in (r.randint(1, 60), r.randint(1, 60)) for x in (n, r.randint(-n, n)))


WIDER = {
    "15.a": lambda r: (n := r.randint(0, 30), r.randint(-n, n)),
    "15.c": lambda r: (r.randint(-9, 9), r.randint(-9, 9), r.random()),
    "15.2": lambda r: (r.uniform(-1, 1), r.randint(1, 50), r.choice([-1, 0, 1])),
    "15.3": two_notes,
    "15.5": two_notes,
}


def train(widget, rounds):
    while widget.rounds < rounds:
        [label] = [label for label in enabled_buttons(widget) if label.startswith("Train")]
        click(widget, label)
    return widget


def play_along(names):
    """A seeded robot, since another might need ten times the rounds to try the rare move."""
    names["robot"] = train(explore.robot_trainer(choose=learner.choose, seed=0), 10_000)


def notes_by_learning(numbers, _):
    tried, down, wins, ties, _ = map(int, numbers)
    tries, chips = {"move": tried}, {"move": -down}
    for ending in ["win"] * wins + ["tie"] * ties:
        learner.learn(tries, chips, ["move"], payout(HOUSE, ending))
    return learner.worth(tries["move"], chips["move"])


def exploring_by_listing(numbers, _):
    good, _, bad, every, _ = map(int, numbers)
    return fmean([bad] + [good] * (every - 1)) - good


def patience_by_counting(numbers, _):
    rare, every, scale, _, margin = numbers
    return rare * every * next(n for n in count(1) if Fraction(scale**2, n) <= margin**2)


def verdict_by_standard_errors(numbers, text):
    _, _, many, first, _, tries, second, *_ = numbers
    errors = (first - second) / math.sqrt(100**2 / many + 100**2 / tries)
    assert not 1.5 < abs(errors) < 4, "Too close to call."
    names = re.findall(r"tries, ([\w ]+) has been", text)
    return "too early" if abs(errors) < 2 else f"very likely {names[errors < 0]}"


SECOND_METHODS = {
    "15.notes": notes_by_learning,
    "15.exploring": exploring_by_listing,
    "15.patience": patience_by_counting,
    "15.meaning": verdict_by_standard_errors,
}


def test_the_claims_in_words():
    kind, harsh = (hand_odds(rules, "10 7", "A") for rules in (CASINO, HOUSE))
    assert (kind.best, harsh.best, hand_odds(HOUSE, "A 6", 3).best) == ("stand", "hit", "hit")
    twenty = [hand_odds(rules, "10 10", 10).stand for rules in (CASINO, HOUSE)]
    assert twenty[0] - twenty[1] == approx(1 / 3, abs=0.01)
    sixteen = [figures.standing(table, "10 6", 10) for table in ("casino", "house")]
    assert sixteen[0] == approx(sixteen[1])
    assert Robot().chart(Notes()) == Chart.hitting(())
    assert figures.chips_left == approx(100 * answer("robot"))


def test_the_guides_deals():
    deal = projector_deal("15")
    assert deal.follow("**Deal**, **Stand** on 20 against a 10. It is a tie") == (20, 20, -10)
    assert deal.follow("**Deal**, **Hit** on the same hand. An ace makes 21") == (21, 19, 10)


def test_the_lessons_round_has_three_moves_and_wins():
    names = {}
    for source in code(lesson("15"))[:3]:
        run_cell(source, names)
    assert (len(names["moves"]), names["net"]) == (3, 1)
    assert set(names["moves"]) <= Notes().tries.keys()


@pytest.mark.parametrize(
    "rules",
    [
        HOUSE,
        CASINO.replace(decks=1, hole_card="peek", dealer_hits_soft_17=True),
        CASINO.replace(decks=math.inf, hole_card="european"),
    ],
    ids=["house", "one deck", "endless decks"],
)
def test_the_robots_dealer_pays_what_exact_says(rules):
    dealer, rounds, odds = Dealer(rules, Random(0)), 60_000, exact(rules, copying)
    nets = [dealer.play(copying) for _ in range(rounds)]
    assert fmean(nets) == approx(odds.ev, abs=3 * math.sqrt(odds.variance / rounds))
    assert fmean(net > 0 for net in nets) == approx(odds.win, abs=1.5 / math.sqrt(rounds))


@cache
def trained(seed, rounds, rules=HOUSE, choose=learner.choose):
    notes = trained(seed, rounds // 10, rules, choose) if rounds > 10_000 else Notes()
    return Robot(choose=choose).practise(notes, rounds - notes.rounds, rules, Random(seed + rounds))


def marked(notes):
    return review(HOUSE, Robot().chart(notes))


@pytest.mark.parametrize("seed", range(2))
def test_a_robot_learns_as_the_lesson_says_that_most_do(seed):
    early, late = trained(seed, 10_000), trained(seed, 100_000)
    assert 100 * marked(early).cost == approx(5, abs=1.5)
    assert 0.9 < 100 * marked(late).cost < 2
    assert -100 * exact(HOUSE, Robot().chart(late)).ev == approx(14, abs=1)
    wrong = [mistake.cell for mistake in marked(late).mistakes]
    assert len(wrong) == approx(45, abs=12)
    assert fmean(cell.soft or cell.total < 12 for cell in wrong) > 0.6
    assert late.tries["stand on hard 20 against 10"] == approx(3800, rel=0.1)
    assert 15 < 200 / math.sqrt(late.tries["stand on soft 17 against 3"]) < 60


def test_two_robots_at_one_table_disagree_by_luck():
    first, second = (Robot().chart(trained(seed, 100_000)) for seed in range(2))
    assert len(first.differences(second)) == approx(50, abs=15)


def test_a_robot_that_never_explores_sticks_on_one_unlucky_try():
    early, late = (trained(0, n, HOUSE, learner.never_explore) for n in (10_000, 100_000))
    assert review(HOUSE, copying).cost < 0.06 < marked(late).cost < 0.12
    assert marked(late).cost == approx(marked(early).cost, abs=0.005)
    assert sum(n == 1 for n in late.tries.values()) > 100


def test_the_trainer_prices_its_chart_and_learns_the_table_that_it_is_at():
    widget = train(explore.robot_trainer(choose=learner.choose, rules=CASINO, seed=0), 10_000)
    ev = exact(CASINO, widget.chart).ev
    said = f"loses {points(ev)} chips per 100 bet, which is {points(casino().ev - ev)} behind"
    assert said in words(widget)
    assert widget.worths["stand on hard 20 against 10"] == approx(44, abs=12)


def test_the_learners_own_functions_do_the_training():
    rounds = []

    def learn(tries, chips, moves, net):
        rounds.append(net)
        learner.learn(tries, chips, moves, net)

    widget = explore.robot_trainer(learn=learn)
    rounds.clear()
    assert "borrows" not in words(train(widget, 100))
    assert len(rounds) == 100


def endless(*_):
    while True:
        pass


@pytest.mark.parametrize("worth", [lambda *_: ..., lambda *_: 1, endless, ...])
def test_the_kit_stands_in_for_a_blank_wrong_or_endless_function(worth, monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.05)
    widget = explore.robot_trainer(worth, seed=0)
    monkeypatch.setattr(guard, "SECONDS", 5)
    assert "borrows the kit's worth." in words(widget)
    assert train(widget, 100).chart == train(explore.robot_trainer(seed=0), 100).chart


@pytest.mark.parametrize(
    ("part", "why"),
    [
        ({"choose": endless}, "took too long"),
        ({"choose": lambda *_: True}, 'It must give "hit" or "stand"'),
        ({"learn": lambda tries, *_: tries.update(oops=1)}, "a number for every move"),
        ({"worth": lambda tries, chips: chips / tries}, "ZeroDivisionError"),
    ],
)
def test_unchecked_code_that_fails_stops_the_training(part, why, callback_errors, monkeypatch):
    monkeypatch.setattr(guard, "SECONDS", 0.05)
    widget = click(explore.robot_trainer(**part, checked=False), "Train to 100 rounds")
    assert why in str(callback_errors.pop())
    assert why in words(widget)
    assert (widget.rounds, enabled_buttons(widget)) == (0, {"Train to 100 rounds"})


def test_a_loop_that_the_check_never_met_is_stopped_too(callback_errors, monkeypatch):
    def worth(tries, chips):
        while tries == 5:
            pass
        return learner.worth(tries, chips)

    widget = train(explore.robot_trainer(worth, seed=0), 100)
    monkeypatch.setattr(guard, "SECONDS", 0.05)
    assert "borrows" not in words(click(widget, "Train to 1,000 rounds"))
    assert "took too long" in str(callback_errors.pop())


def test_only_a_real_while_loop_slows_the_training_down():
    def talks_of_one(tries, chips):
        return learner.worth(tries, chips)  # It may take a while.

    assert not robot_trainer._may_never_end(talks_of_one)
    assert robot_trainer._may_never_end(endless)
    assert robot_trainer._may_never_end(max)  # Its source cannot be read.


def test_in_a_notebook_it_trains_in_slices_and_stops_and_comes_back(monkeypatch):
    make = partial(explore.robot_trainer, choose=learner.choose, seed=0)
    whole, widget = train(make(), 10_000), train(make(remember="mine"), 1000)
    monkeypatch.setattr(robot_trainer, "_SLICE", 0)

    async def watch():
        click(widget, "Train to 10,000 rounds")
        assert (widget.rounds, enabled_buttons(widget)) == (1000, {"Stop"})
        while widget.rounds < 2000:
            await asyncio.sleep(0)
        assert "After 2,000 rounds" in words(widget)
        click(widget, "Stop")
        await asyncio.sleep(3 * robot_trainer._REST)

    in_a_kernel(watch())
    again = make(remember="mine")
    assert (again.rounds, again.chart, words(again)) == (2000, widget.chart, words(widget))
    assert train(again, 10_000).worths == whole.worths


def test_starting_again_can_be_undone_and_damaged_notes_are_reported(course):
    widget = train(explore.robot_trainer(remember="mine"), 100)
    before = widget.worths
    assert click(widget, "Start again").chart == Chart.hitting(())
    assert explore.robot_trainer(remember="mine").rounds == 0
    assert click(widget, "Undo").worths == before
    saved = course / "progress.jsonl"
    saved.write_text(saved.read_text().replace('"notes": [100, [', '"notes": [100, [7, '))
    assert "could not be read" in words(explore.robot_trainer(remember="mine"))


def test_the_chart_fills_in_and_shows_how_often_each_hand_was_met():
    widget = explore.robot_trainer(seed=0)
    assert words(widget).count("·") == len(CELLS)
    tries = train(widget, 100).tries
    met = [a + b for a, b in zip(*[iter(tries.values())] * 2, strict=True)]
    control(widget, "Show times met").value = True
    row = met[CELLS.index((16, False, 2)) :][:10]
    assert " ".join(["16", *(str(n or "·") for n in row)]) in words(widget)
