"""A check passes no small change to a model solution, unless the change makes no difference."""

import ast
import inspect
import random
from copy import copy, deepcopy
from random import Random

import matplotlib
import pytest

import blackjack_kit
from blackjack_kit import Hand, exact
from blackjack_kit.authoring import OUTCOMES, RANKS
from blackjack_kit.checks.comparing import same
from blackjack_kit.checks.course import Course
from tests.checks.models import every_lesson, models, stands_alone
from tests.checks.mutation import defined, mutants
from tests.content import lesson_tests
from tests.helpers import run_cell

matplotlib.use("agg")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:FigureCanvasAgg", "ignore::SyntaxWarning"),
]
NETS = [-15, -10, -5, 0, 5, 10, 15]


def evening(r):
    return (r.choices(OUTCOMES, k=r.randint(0, 12)),)


def hand(r):
    return (r.choices([*range(2, 12), 2, 11, 11], k=r.randint(2, 8)),)


def payouts(r):
    weights = {net: r.random() for net in r.sample(range(-9, 40), r.randint(1, 8))}
    return ({net / 2: weight / sum(weights.values()) for net, weight in weights.items()},)


def two_records(r):
    rounds = r.randint(1, 12)
    return r.choices(NETS, k=rounds), r.choices(NETS, k=rounds)


def situation(r):
    soft = r.random() < 0.5
    return r.randint(12, 21) if soft else r.randint(4, 20), soft, r.randint(2, 11)


# For each task, a function from a random generator to any arguments that its prompt allows.
WIDER = {
    "01.3": evening,
    "01.5": evening,
    "02.2": hand,
    "02.4": hand,
    "02.5": hand,
    "03.1": lambda r: (r.randint(4, 26),),
    "03.3": lambda r: (r.choices([*RANKS, "A", "2", "3"], k=15),),
    "04.2": payouts,
    "04.4": lambda r: (r.uniform(-1, 1), r.randint(10, 10 ** r.randint(2, 6))),
    "05.2": lambda r: (r.randint(4, 30), r.randint(17, 26), r.choice(["house", "push"])),
    "06.3": lambda r: (r.randint(1, 8),),
    "07.2": lambda r: (tens := r.randint(0, 128), tens + r.randint(1, 288)),
    "07.3": lambda r: (r.randint(1, 100) / 2,),
    "08.2": two_records,
    "09.3": situation,
    "10.2": lambda r: (r.randint(1, 8), r.sample([*RANKS] * 4, r.randint(0, 30))),
    "11.2": lambda r: (r.randint(10, 60), r.choices(NETS, k=r.randint(1, 12))),
    "11.3": lambda r: (r.choices(range(0, 1500, 5), k=r.randrange(1, 12, 2)),),
    "12.2": lambda r: (r.choices(range(-30, 30), k=r.randint(1, 20)), r.randint(-35, 35)),
}


def like(cases):
    """For a task with no entry above: its own cases, mixed up, with the gaps between filled."""

    def one(r, seen, length):
        if all(type(value) is int for value in seen):
            return r.randint(min(seen), max(seen))
        if all(isinstance(value, list) for value in seen) and any(seen):
            return [r.choice(r.choice([v for v in seen if v])) for _ in range(length)]
        return r.choice(seen)

    def draw(r):
        lengths = [len(value) for value in r.choice(cases) if isinstance(value, list)]
        length = max([*lengths, 1]) + r.choice([0, 0, 1, 4])
        return tuple(one(r, seen, length) for seen in zip(*cases, strict=True))

    return draw


def result(function, case):
    if "random" in inspect.unwrap(function).__code__.co_names:
        random.seed(0)
    try:
        return function(*map(copy, case))
    except Exception as error:
        return error


def ready(model, monkeypatch):
    """The names that a solution runs among, and its judge."""
    names = {}
    monkeypatch.setattr(blackjack_kit, "check", lambda *_, **__: None)
    for cell in [] if stands_alone(model) else model.above:
        if not model.task.is_numbered or cell.id == "imports":
            run_cell(cell.source, names)
    if model.task.uses_data:
        getattr(lesson_tests(model.task.id), "play_along", dict)(names)
    run_cell(model.code, names)
    data = [run_cell(ast.unparse(keyword.value), names) for keyword in model.check.keywords]
    return names, model.task.draw(Random(model.task.id), *data).judge


def faults(model, names, judge):
    """What is wrong with each mutant that the judge passes."""
    right, cases = names[model.function.name], []

    def spy(*case):
        cases.append(deepcopy(case))
        return right(*case)

    assert judge(spy).state == "right", model.task.id
    wider = {**WIDER, **getattr(lesson_tests(model.task.id), "WIDER", {})}
    draw, r = wider.get(model.task.id) or like(cases), Random(0)
    inputs = sorted((draw(r) for _ in range(1000)), key=lambda case: len(repr(case)))
    valid = [(c, v) for c in inputs if not isinstance(v := result(right, c), Exception)]
    assert valid, model.task.id
    asked = inspect.getclosurevars(judge).nonlocals
    is_strategy = {"rules", "within"} <= asked.keys()
    # Diagnosing is slow, so the judge is spared a mutant that is far out on one of its own cases.
    far = (asked.get("within") or 0) + 0.01
    own = [] if is_strategy or "cases" not in asked else [(c, result(right, c)) for c in cases]
    for code in mutants(model.function, cases[0]):
        if not (mutant := defined(code, names)):
            continue
        if not all(same(result(mutant, case), wanted, far) for case, wanted in own):
            continue
        if judge(mutant).state != "right":
            continue
        if is_strategy:  # It may differ from the model, if it is as good.
            cost = 100 * (exact(asked["rules"]).ev - exact(asked["rules"], mutant).ev)
            if cost > asked["within"]:
                yield f"{model.task.id} passes this, which costs {cost:.3f}:\n{code}"
            continue
        for case, wanted in valid:
            if not same(given := result(mutant, case), wanted, 1e-9):
                yield (
                    f"{model.task.id} needs a case such as {case}, for which the answer is "
                    f"{wanted!r}. This gives {given!r}, and passes:\n{code}"
                )
                break


@pytest.mark.sweep
@every_lesson
def test_no_mutant_that_behaves_differently_is_passed(path, monkeypatch):
    tasks = [model for model in models(path) if model.function]
    found = [fault for model in tasks for fault in faults(model, *ready(model, monkeypatch))]
    advice = "If a case is not valid, give the lesson's test file a WIDER, like this file's."
    if found:
        pytest.fail("\n\n".join([*found, advice]), pytrace=False)


def knows_no_court_cards(cards):
    hand = Hand([])
    for card in cards:
        if hand.total < 17:
            hand = hand.plus(card if card == "A" else str(int(card)))
    return hand.total


def stops_at_the_first_other_card(decks, gone):
    aces = next((n for n, card in enumerate(gone) if card != "A"), len(gone))
    return (4 * decks - aces) / (52 * decks - len(gone))


WRONG = {
    "03.3": knows_no_court_cards,
    "08.2": lambda before, after: -abs(sum(after) - sum(before)) / len(before),
    "10.2": stops_at_the_first_other_card,
    "11.3": lambda chips: sorted(chips, key=str)[len(chips) // 2],
}


@pytest.mark.parametrize("task", WRONG)
def test_a_function_that_is_right_only_for_easy_cases_fails(task):
    assert Course().tasks[task].judge(WRONG[task]).state == "not yet"
